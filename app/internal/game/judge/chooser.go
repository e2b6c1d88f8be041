package judge

import "slices"

// A chooser picks the next board for a quiz, among those that have no answer yet. Each method that picks a board
// returns its number, or 0 if no board would help. A suspect is a wrong solver that agrees with every answer so far.
type chooser struct {
	answers []Answer
	byValue bool
}

func (c chooser) asked(board Case) bool { return c.answers[board.Number-1].Kind != Missing }

func (s wrongSolver) on(board Case) int { return s.values[board.Number-1] }

// against counts the solvers that visibly disagree with the given value for the board. If the user's program prints
// numbers, any other value is visible. Otherwise only a value that changes the winner is.
func (c chooser) against(board Case, value int, solvers ...wrongSolver) (count int) {
	for _, s := range solvers {
		other := s.on(board)
		if value != Unknown && other != Unknown && other != value && (c.byValue || value == 0 || other == 0) {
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

// bestSmall is like best, but tries small boards before larger ones. A program that misreads the rules has
// to play out every game, so its mistake must be found before it meets a board that it would never finish.
func (c chooser) bestSmall(score func(Case) int) int {
	for _, most := range []int{9, 20, 64} {
		if number := c.best(upTo(most), score); number != 0 {
			return number
		}
	}
	return c.best(Pack(), score)
}

// upTo returns the pack's boards that have at most the given number of cells.
func upTo(most int) []Case {
	return slices.DeleteFunc(slices.Clone(Pack()), func(c Case) bool { return cells(c.Board) > most })
}

// toCatch picks the board that the largest number of suspects get wrong. It prefers small boards.
func (c chooser) toCatch(suspects []wrongSolver) int {
	return c.bestSmall(func(board Case) int { return c.against(board, board.Value, suspects...) })
}

// toName picks the board that best tells s apart from the suspects with other mistakes. Until s explains enough wrong
// answers for its mistake to be named, toName also favours boards that s gets wrong.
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

// toRefute picks the board that is most likely to show that s is not the user's bug. That is the board on which the
// most wrong solvers disagree with s, since an unknown bug probably disagrees there too. Boards as large as the failing
// one are included, because on small ones both s and the unknown bug may be right.
func (c chooser) toRefute(s wrongSolver, failing Case) int {
	boards := upTo(max(20, cells(failing.Board)))
	return c.best(boards, func(board Case) int { return c.against(board, s.on(board), wrongSolvers()...) })
}

// firstFailed picks the first of the boards that any suspect gets wrong.
func (c chooser) firstFailed(boards []Case, suspects []wrongSolver) int {
	return c.best(boards, func(board Case) int { return min(c.against(board, board.Value, suspects...), 1) })
}

// hardest picks, among the given boards, the one that the largest number of wrong solvers get wrong.
func (c chooser) hardest(boards []Case) int {
	return c.best(boards, func(board Case) int { return c.against(board, board.Value, wrongSolvers()...) })
}

// halfway does one step of a binary search for the smallest failing board. It considers only the boards that have the
// same winner as a board with the given value. Of those, it takes the ones after the last that has an answer, and picks
// the one in the middle.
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
