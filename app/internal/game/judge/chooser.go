package judge

import "slices"

// A chooser picks a quiz's next board among those without an answer. Each
// way to pick returns the board's number, or 0 if none would help.
type chooser struct {
	answers []Answer
	byValue bool
}

func (c chooser) asked(board Case) bool { return c.answers[board.Number-1].Kind != Missing }

func (s wrongSolver) on(board Case) int { return s.values[board.Number-1] }

// against counts the solvers that an answer to the board would tell from one that has the value.
func (c chooser) against(board Case, value int, solvers ...wrongSolver) (count int) {
	for _, s := range solvers {
		other := s.on(board)
		if value != unknown && other != unknown && other != value && (c.byValue || value == 0 || other == 0) {
			count++
		}
	}
	return count
}

// best picks the first of the boards with the highest score.
func (c chooser) best(boards []Case, score func(Case) int) (number int) {
	highest := 0
	for _, board := range boards {
		if s := score(board); s > highest && !c.asked(board) {
			number, highest = board.Number, s
		}
	}
	return number
}

// bestSmall is best within the first size that has any score. Some mistakes need
// brute force, and so must show before a board comes that they would never finish.
func (c chooser) bestSmall(score func(Case) int) int {
	for _, most := range []int{9, 20, 64} {
		if number := c.best(upTo(most), score); number != 0 {
			return number
		}
	}
	return c.best(Pack(), score)
}

// upTo returns the pack's boards of at most so many cells.
func upTo(most int) []Case {
	return slices.DeleteFunc(slices.Clone(Pack()), func(c Case) bool { return cells(c.Board) > most })
}

// toCatch picks the board that most of the suspects get wrong.
func (c chooser) toCatch(suspects []wrongSolver) int {
	return c.bestSmall(func(board Case) int { return c.against(board, board.Value, suspects...) })
}

// toName picks the board that adds most to the case for one suspect: it
// contradicts the others, and is one more wrong answer while those are too few.
func (c chooser) toName(s wrongSolver, suspects []wrongSolver) int {
	others := slices.DeleteFunc(slices.Clone(suspects), func(o wrongSolver) bool { return o.mistake == s.mistake })
	explained, _ := s.explains(c.answers)
	return c.bestSmall(func(board Case) int {
		if explained < minEvidence {
			return c.against(board, s.on(board), others...) + c.against(board, board.Value, s)
		}
		return c.against(board, s.on(board), others...)
	})
}

// toRefute picks the board on which the suspect stands most apart from other wrong solvers, since an
// unknown bug is the least likely to agree with it there. A mistake that shows only on large boards is
// right on the small ones, like most other bugs, so the search reaches the size of the failing board.
func (c chooser) toRefute(s wrongSolver, failing Case) int {
	boards := upTo(max(20, cells(failing.Board)))
	return c.best(boards, func(board Case) int { return c.against(board, s.on(board), pack.wrongSolvers...) })
}

// firstFailed picks the first of the boards that any suspect gets wrong.
func (c chooser) firstFailed(boards []Case, suspects []wrongSolver) int {
	return c.best(boards, func(board Case) int { return min(c.against(board, board.Value, suspects...), 1) })
}

// hardest picks the one of the boards that most wrong solvers fail.
func (c chooser) hardest(boards []Case) int {
	return c.best(boards, func(board Case) int { return c.against(board, board.Value, pack.wrongSolvers...) })
}

// halfway picks the middle one of the boards after the last with an answer, among those won as the value is.
func (c chooser) halfway(boards []Case, value int) int {
	var between []int
	for _, board := range boards {
		switch {
		case Winner(board.Value) != Winner(value):
		case c.asked(board):
			between = nil
		default:
			between = append(between, board.Number)
		}
	}
	if len(between) == 0 {
		return 0
	}
	return between[len(between)/2]
}
