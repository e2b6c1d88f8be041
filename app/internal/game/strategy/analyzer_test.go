package strategy

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func loaded(t testing.TB, b solver.Board) *Analyzer {
	table := new(Analyzer)
	if err := table.Load(t.Context(), b, nil); err != nil {
		t.Fatal(err)
	}
	return table
}

func TestPerfectWinsEveryWonGame(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		b := naive.RandomBoard(rng, 2+rng.IntN(9), 2+rng.IntN(9), 0.5*rng.Float64())
		table, reference := loaded(t, b), naive.New(b)
		for _, opponent := range []func(solver.Position, *rand.Rand) solver.Cell{Casual, table.Perfect} {
			p, moves := solver.Start(b), []solver.Cell{}
			play := func(c solver.Cell) { p, moves = After(p, c), append(moves, c) }
			for opening := rng.IntN(4); opening > 0 && len(p.Moves()) > 0; opening-- {
				play(Casual(p, rng))
			}
			if reference.After(moves...) != 0 {
				play(table.Perfect(p, rng))
			}
			for len(p.Moves()) > 0 {
				play(opponent(p, rng))
				if len(p.Moves()) == 0 {
					t.Fatalf("%vlost by %v", b, moves)
				}
				play(table.Perfect(p, rng))
				if reference.After(moves...) != 0 {
					t.Fatalf("%v%v lets the win go", b, moves)
				}
			}
		}
	}
}

func TestPerfectLeavesFewestRepliesWhenLost(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	choices := 0
	for range 150 {
		b := naive.RandomBoard(rng, 4+rng.IntN(5), 4+rng.IntN(5), 0.3)
		table, reference := loaded(t, b), naive.New(b)
		p, moves := solver.Start(b), []solver.Cell{}
		for len(p.Moves()) > 0 {
			c := table.Perfect(p, rng)
			if reference.After(moves...) == 0 {
				replies := func(c solver.Cell) int { return len(reference.Winning(append(slices.Clone(moves), c)...)) }
				for _, other := range p.Moves() {
					if replies(other) < replies(c) {
						t.Fatalf("%vafter %v, %v leaves fewer replies than %v", b, moves, other, c)
					} else if replies(other) > replies(c) {
						choices++
					}
				}
			}
			p, moves = After(p, c), append(moves, c)
		}
	}
	if choices < 100 {
		t.Errorf("only %d moves were worse than the chosen one", choices)
	}
}

func TestPerfectVariesAmongWinningMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	b := naive.RandomBoard(rng, 9, 9, 0)
	table, played := loaded(t, b), map[solver.Cell]bool{}
	for range 200 {
		played[table.Perfect(solver.Start(b), rng)] = true
	}
	if want := len(naive.New(b).Winning()); want < 2 || len(played) != want {
		t.Errorf("played %d of %d winning moves", len(played), want)
	}
}

func TestRandomPlayBeatsCasualOften(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	wins := 0
	for range 400 {
		moves := 0
		for p := solver.Start(naive.RandomBoard(rng, 6, 6, 0.2)); len(p.Moves()) > 0; moves++ {
			p = After(p, Casual(p, rng))
		}
		wins += moves % 2
	}
	if wins < 160 {
		t.Errorf("won %d of 400 games", wins)
	}
}
