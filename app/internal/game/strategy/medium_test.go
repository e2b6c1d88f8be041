package strategy

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// readableWins reads every move of p in full.
func readableWins(p solver.Position) []solver.Cell {
	return slices.DeleteFunc(p.Moves(), func(c solver.Cell) bool {
		reading := shape.After(p, c)
		value, _ := reading.Value()
		return reading.CellsToKnow() > 3 || value != 0
	})
}

func TestMediumTakesAReadableWinOrLeavesNone(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 0)), map[string]int{}
	for game := range 300 {
		b := naive.RandomBoard(rng, 2+rng.IntN(6), 2+rng.IntN(6), 0.6*rng.Float64())
		if game < 4 { // pieces so large that glance only counts their cells; some match, and some only seem to
			b = naive.RandomBoard(rng, 9, 19, 0.01*float64(game))
		}
		reference := naive.New(b)
		var moves []solver.Cell
		for p := solver.Start(b); len(p.Moves()) > 0; {
			c := Medium(p, rng)
			safe := func(c solver.Cell) bool { return len(readableWins(After(p, c))) == 0 }
			switch wins := readableWins(p); {
			case len(wins) > 0:
				seen["win"]++
				if !slices.Contains(wins, c) || reference.After(append(moves, c)...) != 0 {
					t.Fatalf("%vafter %v it plays %v, not a win of %v", b, moves, c, wins)
				}
			case safe(c):
				seen["safe"]++
			case slices.ContainsFunc(p.Moves(), safe):
				t.Fatalf("%vafter %v, %v leaves a readable win and need not", b, moves, c)
			default:
				seen["lost"]++
			}
			if rng.IntN(3) == 0 {
				c = Casual(p, rng)
			}
			p, moves = After(p, c), append(moves, c)
		}
	}
	if min(seen["win"], seen["safe"], seen["lost"]) < 50 {
		t.Errorf("came upon only %v", seen)
	}
}

func TestMediumTellsLargeMatchingPiecesFromPiecesOfOneSize(t *testing.T) {
	empty, _ := solver.NewBoard(9, 19, nil)
	empty = empty.WithMark(solver.Cell{}, true)
	rng := rand.New(rand.NewPCG(1, 0))
	for _, mark := range []solver.Cell{{Row: 8, Col: 18}, {Row: 4, Col: 14}} {
		// The first move's row is fully marked, so that it leaves two pieces of 80 empty cells.
		b, _ := solver.NewBoard(10, 19, func(c solver.Cell) bool {
			return c.Row == 9 && c.Col != 9 || c == mark || c.Row < 9 && empty.Marked(c)
		})
		centre, chosen := solver.Cell{Row: 9, Col: 9}, 0
		for range 20 {
			if Medium(solver.Start(b), rng) == centre {
				chosen++
			}
		}
		if matching := mark.Row == 8; matching != (chosen > 5) {
			t.Errorf("with a mark at %v, the cut down the middle is chosen %d times of 20", mark, chosen)
		}
	}
}

func TestADealtBoardIsWonByTheSideAskedFor(t *testing.T) {
	var table Analyzer
	for _, side := range Sides {
		boards := map[solver.Board]bool{}
		for seed := range uint64(60) {
			b, err := Deal(t.Context(), &table, side, seed%2 == 1, seed)
			if err != nil || b.Height() != side || b.Width() != side || (naive.New(b).After() == 0) != (seed%2 == 1) {
				t.Fatalf("seed %d gives %v%v", seed, b, err)
			}
			boards[b] = true
		}
		if len(boards) < 57 {
			t.Errorf("60 deals of side %d give only %d boards", side, len(boards))
		}
	}
}

// Each player gets the winning side of the same dealt boards, so every loss is a win thrown away.
func TestStrongerOpponentsKeepMoreWins(t *testing.T) {
	const games = 200
	var table Analyzer
	players := map[string]func(solver.Position, *rand.Rand) solver.Cell{
		"Casual": Casual, "Medium": Medium, "Perfect": table.Perfect,
	}
	want := map[[2]string][4]int{ // the games that the first of the two wins, for each of the Sides
		{"Casual", "Casual"}:  {121, 99, 101, 99},
		{"Casual", "Medium"}:  {71, 35, 13, 12},
		{"Casual", "Perfect"}: {45, 21, 6, 1},
		{"Medium", "Casual"}:  {200, 199, 188, 186},
		{"Medium", "Medium"}:  {200, 182, 119, 107},
		{"Medium", "Perfect"}: {200, 183, 96, 6},
		{"Perfect", "Medium"}: {games, games, games, games},
	}
	for i, side := range Sides {
		won := map[[2]string]int{}
		for seed := range uint64(games) {
			b := must(Deal(t.Context(), &table, side, seed%2 == 1, seed))
			must(0, table.Load(t.Context(), b, nil))
			for pair := range want {
				rng, turn := rand.New(rand.NewPCG(seed, 1)), int(seed%2)
				for p := solver.Start(b); len(p.Moves()) > 0; turn = 1 - turn {
					p = After(p, players[pair[turn]](p, rng))
				}
				won[pair] += turn // the player to move has lost
			}
		}
		for pair, wins := range want {
			if won[pair] != wins[i] {
				t.Errorf("side %d: %s beats %s in %d games, not %d", side, pair[0], pair[1], won[pair], wins[i])
			}
		}
	}
}

// BenchmarkMedium times a move on the largest boards, beside the solve that comes before it.
func BenchmarkMedium(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	empty, _ := solver.NewBoard(63, 63, nil)
	for name, p := range map[string]solver.Position{
		"random":   solver.Start(naive.RandomBoard(rng, 64, 64, 0.3)),
		"sparse":   solver.Start(naive.RandomBoard(rng, 64, 64, 0.95)),
		"empty":    solver.Start(empty),
		"matching": After(solver.Start(empty), solver.Cell{Row: 31, Col: 31}),
	} {
		b.Run(name+"/move", func(b *testing.B) {
			for b.Loop() {
				Medium(p, rng)
			}
		})
		b.Run(name+"/solve", func(b *testing.B) {
			for b.Loop() {
				new(Analyzer).Load(b.Context(), p.Board(), nil)
			}
		})
	}
}
