package engine

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func ask(t *testing.T, e *Engine, q Query) *Analysis {
	t.Helper()
	reply := e.Run(t.Context(), Analyze.With(q).Request(1), func(Progress) {})
	if reply.Error != "" {
		t.Fatal(reply.Error)
	}
	return Decode[*Analysis](reply.Output)
}

func randomGame(rng *rand.Rand, reference *naive.Solver) (moves []solver.Cell) {
	for legal := reference.Legal(); len(legal) > 0; legal = reference.Legal(moves...) {
		moves = append(moves, legal[rng.IntN(len(legal))])
	}
	return moves
}

// checkExplanation compares every number with the reference. after gives the value that a move leaves.
func checkExplanation(t *testing.T, b solver.Board, e *Explanation, legal []solver.Cell, after func(solver.Cell) int) {
	t.Helper()
	reference, explained := naive.New(b), 0
	for _, piece := range e.Pieces {
		counts := make([]int, len(e.Reached(b, piece)))
		for c := range b.Unmarked(piece.Rect) {
			explained++
			sum, total, own := e.Sum(c), 0, 0
			for i, term := range slices.Concat(sum.Parts, sum.Others) {
				if term.Value != reference.Value(term.Rect) {
					t.Fatalf("%v%v has the wrong value", b, term)
				}
				total ^= term.Value
				if i < len(sum.Parts) {
					own = total
				}
			}
			if !slices.Contains(legal, c) || sum.After != after(c) || total != sum.After || e.Leaves(c) != own {
				t.Fatalf("%v%v: %+v, want %d", b, c, sum, after(c))
			}
			counts[own]++
		}
		if piece.Value != reference.Value(piece.Rect) || !slices.Equal(counts, e.Reached(b, piece)) ||
			slices.Index(counts, 0) != piece.Value {
			t.Fatalf("%v%v reaches %v, want %v", b, piece, e.Reached(b, piece), counts)
		}
	}
	for c, value := range e.Afters(b) {
		if value != after(c) {
			t.Fatalf("%v%v leaves %d, want %d", b, c, value, after(c))
		}
	}
	if explained != len(legal) {
		t.Fatalf("%vexplains %d of %d moves", b, explained, len(legal))
	}
}

func TestEveryNumberEqualsTheNaiveSolvers(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(1, 1)), New(1)
	for range 80 {
		b := naive.RandomBoard(rng, 1+rng.IntN(13), 1+rng.IntN(13), 0.5*rng.Float64())
		reference := naive.New(b)
		moves := randomGame(rng, reference)
		for ply := range len(moves) + 1 {
			a, shown := ask(t, e, Query{Board: b, Moves: moves, Ply: ply, Explain: true}), moves[:ply:ply]
			if want := reference.After(shown...); a.Values[ply] != want || a.Explanation.Value() != want ||
				!slices.Equal(a.Winning, reference.Winning(shown...)) {
				t.Fatalf("%vafter %v: %+v", b, shown, a)
			}
			checkExplanation(t, b, a.Explanation, reference.Legal(shown...), func(c solver.Cell) int { return reference.After(append(shown, c)...) })
		}

		top, left := rng.IntN(b.Height()), rng.IntN(b.Width())
		focus := solver.Rect{Top: top, Left: left, Bottom: top + 1 + rng.IntN(b.Height()-top),
			Right: left + 1 + rng.IntN(b.Width()-left)}
		a := ask(t, e, Query{Board: b, Moves: moves, Ply: len(moves), Explain: true, Focus: focus})
		checkExplanation(t, b, a.Explanation, slices.Collect(b.Unmarked(focus)), func(c solver.Cell) (sum int) {
			for _, piece := range focus.Split(c) {
				sum ^= reference.Value(piece)
			}
			return sum
		})
	}
}

func TestReviewFindsEveryThrownWin(t *testing.T) {
	rng, e, found := rand.New(rand.NewPCG(2, 2)), New(2), 0
	for range 50 {
		b := naive.RandomBoard(rng, 7, 7, 0.2)
		reference := naive.New(b)
		moves := randomGame(rng, reference)
		var want []Mistake
		for ply, move := range moves {
			if winning := reference.Winning(moves[:ply]...); len(winning) > 0 && !slices.Contains(winning, move) {
				want = append(want, Mistake{ply, winning})
			}
		}
		got := ask(t, e, Query{Board: b, Moves: moves, Review: true}).Mistakes
		if !slices.EqualFunc(got, want, func(a, b Mistake) bool { return a.Ply == b.Ply && slices.Equal(a.Better, b.Better) }) {
			t.Fatalf("%v%v: got %v, want %v", b, moves, got, want)
		}
		found += len(got)
	}
	if found < 50 {
		t.Errorf("only %d mistakes were found", found)
	}
}

func TestMovesCauseNoSolving(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(3, 3)), New(3)
	b := naive.RandomBoard(rng, 12, 12, 0.2)
	ask(t, e, Query{Board: b})
	q := Query{Board: b, Moves: randomGame(rng, naive.New(b))[:2], Ply: 2, Mover: Perfect}
	reply := e.Run(t.Context(), Analyze.With(q).Request(1), func(Progress) { t.Error("the engine solved again") })
	if Decode[Analysis](reply.Output).Move == nil {
		t.Errorf("got %+v", reply)
	}
}

func TestABurstOfRequestsCostsOneAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	slow, last := naive.RandomBoard(rng, 64, 64, 0.2), naive.RandomBoard(rng, 9, 9, 0.2)
	requests := make(chan Request, 10)
	requests <- Analyze.With(Query{Board: slow}).Request(1)
	var answers []Reply
	New(4).Serve(requests, func(r Reply) {
		if r.Output != nil {
			answers = append(answers, r)
		}
	}, sync.OnceFunc(func() {
		requests <- Analyze.With(Query{Board: slow}).Request(2)
		requests <- Analyze.With(Query{Board: last}).Request(3)
		close(requests)
	}))
	if len(answers) != 1 || answers[0].ID != 3 || Decode[Analysis](answers[0].Output).Values[0] != naive.New(last).After() {
		t.Errorf("got %+v", answers)
	}
}

func TestAnErrorIsSentBack(t *testing.T) {
	requests := make(chan Request, 1)
	requests <- Analyze.With(Query{}).Request(7)
	close(requests)
	var got Reply
	New(5).Serve(requests, func(r Reply) { got = r }, func() {})
	if got.ID != 7 || got.Error != solver.ErrSize.Error() {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyThePerfectPlayerNeverErrs(t *testing.T) {
	e, b := New(6), naive.RandomBoard(rand.New(rand.NewPCG(6, 6)), 7, 7, 0.2)
	winning, errs := naive.New(b).Winning(), map[Opponent]int{}
	for _, player := range slices.Repeat([]Opponent{Perfect, Casual}, 40) {
		if !slices.Contains(winning, *ask(t, e, Query{Board: b, Mover: player}).Move) {
			errs[player]++
		}
	}
	if errs[Perfect] != 0 || errs[Casual] < 20 {
		t.Errorf("of 40 moves, the perfect player missed %d and the casual one %d", errs[Perfect], errs[Casual])
	}
}

func TestAGradeIsOfThePositionWhereThePuzzleStarts(t *testing.T) {
	// The first move buries the added row and column, and leaves a Medium puzzle.
	b := grid.MustParse("......./...XX.X/.X.X.X./....XXX/..XX.XX/.XXX.XX")
	reference, given := naive.New(b), []solver.Cell{{}}
	a := ask(t, New(7), Query{Board: b, Moves: given, Ply: 1, Grade: true, Start: 1})
	if !a.Grade.Is(maker.Medium) || a.Grade.Move != reference.Winning(given...)[0] ||
		a.Depth != reference.Depth(given...) {
		t.Errorf("got %+v", a)
	}
}

func TestAGameIsSettledOnceNoMoveCanLose(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(8, 8)), New(8)
	for range 60 {
		b := naive.RandomBoard(rng, 5, 5, 0.4)
		reference := naive.New(b)
		moves := randomGame(rng, reference)
		start := rng.IntN(len(moves))
		want := start + 1
		for reference.CanLose(moves[:want]...) {
			want++
		}
		if got := ask(t, e, Query{Board: b, Moves: moves, Grade: true, Start: start}).Settled; got != want {
			t.Fatalf("%v%v from %d: settled at %d, want %d", b, moves, start, got, want)
		}
	}
}
