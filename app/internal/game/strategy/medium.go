package strategy

import (
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// The medium opponent knows the value of every shape with up to knownCells empty cells. Apart from straight pieces,
// there are six of those.
const knownCells = 3

// Medium chooses a move in p, which must have a legal move. It plays as a practised person would, without the solver.
// It takes a win that it can see from straight pieces, matching pieces and the six smallest shapes. Failing that, it
// tries to leave the other player no such win.
func Medium(p solver.Position, rng *rand.Rand) solver.Cell {
	e := newEvaluator(p.Board(), rng)
	moves := e.moves(p.Regions())
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	var glanced, read sum
	for _, piece := range p.Regions() {
		glanced, read = glanced^e.glance(piece), read^e.read(piece)
	}
	byChange := map[sum][]move{}
	for _, m := range moves {
		if m.change == glanced && change(m.piece, m.cell, e.read) == read {
			return m.cell
		}
		byChange[m.change] = append(byChange[m.change], m)
	}
	for _, m := range moves {
		wins := func(reply move) bool {
			return reply.piece != m.piece && m.change^reply.change == glanced &&
				change(m.piece, m.cell, e.read)^change(reply.piece, reply.cell, e.read) == read
		}
		pieces := m.piece.Split(m.cell)
		if !slices.ContainsFunc(byChange[m.change^glanced], wins) && !slices.ContainsFunc(e.moves(pieces[:]), wins) {
			return m.cell
		}
	}
	return moves[0].cell
}

// A sum is the XOR of the weights of some pieces. If Medium knows a piece's value, that value is the piece's weight.
// Any other piece gets a random weight that belongs to its shape, so only a matching piece can cancel it. A move that
// leaves a sum of 0 is therefore a win that Medium can see.
type sum uint64

// A move is a cell of a piece, with the change that it makes to the sum as estimated by glance.
type move struct {
	cell   solver.Cell
	piece  solver.Rect
	change sum
}

// change returns the number that a move at c XORs into the sum. It uses weigh to find the weight of each piece.
func change(piece solver.Rect, c solver.Cell, weigh func(solver.Rect) sum) sum {
	pieces := piece.Split(c)
	return weigh(piece) ^ weigh(pieces[0]) ^ weigh(pieces[1]) ^ weigh(pieces[2]) ^ weigh(pieces[3])
}

// An evaluator weighs the pieces of one board.
type evaluator struct {
	board   solver.Board
	rng     *rand.Rand
	empty   [solver.MaxSide + 1][solver.MaxSide + 1]int // how many empty cells lie above and left of each corner
	pieces  map[solver.Rect]sum
	unknown map[shape.Shape]sum
}

func newEvaluator(b solver.Board, rng *rand.Rand) *evaluator {
	e := &evaluator{board: b, rng: rng, pieces: map[solver.Rect]sum{}, unknown: map[shape.Shape]sum{}}
	for row := range b.Height() {
		inRow := 0
		for col := range b.Width() {
			if !b.Marked(solver.Cell{Row: row, Col: col}) {
				inRow++
			}
			e.empty[row+1][col+1] = e.empty[row][col+1] + inRow
		}
	}
	return e
}

func (e *evaluator) moves(pieces []solver.Rect) (moves []move) {
	for _, piece := range pieces {
		for c := range e.board.Unmarked(piece) {
			moves = append(moves, move{c, piece, change(piece, c, e.glance)})
		}
	}
	return moves
}

// read returns the exact weight of a piece.
func (e *evaluator) read(piece solver.Rect) sum {
	weight, seen := e.pieces[piece]
	if seen {
		return weight
	}
	if s := shape.Of(e.board, piece); s.IsStraight() || s.Cells() <= knownCells {
		value, _ := s.Value()
		weight = sum(value)
	} else {
		if e.unknown[s] == 0 {
			e.unknown[s] = sum(e.rng.Uint64())
		}
		weight = e.unknown[s]
	}
	e.pieces[piece] = weight
	return weight
}

// glance is a quick estimate of read. It assumes that two large pieces match if they have the same number of empty
// cells. Any move that wins according to read also wins according to glance. So read only has to confirm a few moves,
// instead of working out the shapes of thousands of pieces.
func (e *evaluator) glance(r solver.Rect) sum {
	const scramble = 0x9e3779b97f4a7c15
	above, below := &e.empty[r.Top], &e.empty[r.Bottom]
	cells := below[r.Right] - below[r.Left] - above[r.Right] + above[r.Left]
	if cells > solver.MaxSide { // too many for a straight piece
		return sum(cells) * scramble
	}
	return e.read(r)
}
