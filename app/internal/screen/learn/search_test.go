package learn

import (
	"slices"
	"testing"

	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/ui/book"
	"wallgame/solver"
)

// search finds a move as the lesson says to, with no XOR and only the values on
// the book's card. It returns how many cells it tried, or 0 if none would do.
func search(p solver.Position, legal []solver.Cell, card []book.Entry) (move solver.Cell, tried int) {
	for i, c := range legal {
		left := shape.After(p, c)
		withValue, known := map[int]int{book.Straight.Value: len(left.Straight)}, 0
		for _, e := range card {
			if slices.ContainsFunc(left.Others, func(piece shape.Piece) bool { return piece.Shape.Board() == e.Picture }) {
				withValue[e.Value]++
				known++
			}
		}
		if known == len(left.Others) && withValue[1]%2 == 0 && withValue[2]%2 == 0 {
			return c, i + 1
		}
	}
	return move, 0
}

func TestTheSearchThatIsTaughtWinsPuzzlesAgainstEveryReply(t *testing.T) {
	const puzzles = 60
	for difficulty, card := range [][]book.Entry{maker.Easy: nil, maker.Medium: book.SixShapes()} {
		total := 0
		for seed := range uint64(puzzles) {
			b, err := maker.Generate(t.Context(), new(strategy.Analyzer), maker.Difficulty(difficulty), seed)
			if err != nil {
				t.Fatal(err)
			}
			reference := naive.New(b)
			var win func(p solver.Position, moves ...solver.Cell) int
			win = func(p solver.Position, moves ...solver.Cell) int {
				move, tried := search(p, reference.Legal(moves...), card)
				if tried == 0 || !slices.Contains(reference.Winning(moves...), move) {
					t.Fatalf("%vafter %v, the search finds no win", b, moves)
				}
				p, _ = p.Play(move)
				moves = slices.Concat(moves, []solver.Cell{move})
				for _, reply := range reference.Legal(moves...) {
					next, _ := p.Play(reply)
					win(next, append(moves, reply)...)
				}
				return tried
			}
			total += win(solver.Start(b))
		}
		t.Logf("difficulty %d: the first move takes %.1f cells on average", difficulty, float64(total)/puzzles)
	}
}
