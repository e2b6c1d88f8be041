package pagetest

import (
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// At returns a cell by the numbers that the page shows, which start at 1.
func At(row, col int) solver.Cell { return solver.Cell{Row: row - 1, Col: col - 1} }

// Boards and cells that many tests use.
var (
	Welcome = doc.Welcome().Board
	Winner  = At(3, 4) // the only winning move on Welcome, and on VeryHard
	Loser   = At(1, 1)
	// VeryHard is the board in most of the links that the tests keep from earlier releases.
	VeryHard   = grid.MustParse("....../X...X./.XX.../....X./..X.X./....X.")
	SecondWins = grid.MustParse("..../..../..../....")
)

// ThreeCases is a text of three boards.
const ThreeCases = "1 2\n..\n1 3\n.X.\n2 2\n..\n..\n"

// Challenge returns b as a puzzle.
func Challenge(b solver.Board) doc.Doc { return doc.Doc{Board: b, Screen: doc.Puzzle} }

// Expect ends the test unless something holds, and then prints what the page shows.
func (r *Rig) Expect(holds bool, what string) {
	r.Helper()
	if !holds {
		r.Fatalf("not so: %s\n#%s\nthe page says %q", what, doc.Encode(r.Doc()), r.Reachable().Text())
	}
}

// English returns the text of a message.
func English(m messages.Message) string { return m.In(messages.English) }

// Text makes a message for a test to expect, from its English. The arguments fill the gaps.
func Text(english string, args ...any) messages.Message {
	t, _ := messages.Translate("{}")
	return t(english, args...)
}

// CountedText is Text for a message whose first gap is a count that may be 1.
func CountedText(singular, english string, args ...any) messages.Message {
	_, plural := messages.Translate("{}")
	return plural(singular, english, args...)
}

// Words returns what the page says around the board: the headline, the lines under the board, and the notices.
func (r *Rig) Words() string {
	var lines []string
	for _, id := range []string{"verdict", "detail", "caption", "problem", "notice", "shared", "question"} {
		lines = append(lines, r.Text(id))
	}
	return strings.Join(lines, "\n")
}

// Says checks that [Rig.Words] holds these words.
func (r *Rig) Says(words string) {
	r.Helper()
	r.Expect(strings.Contains(r.Words(), words), "the page says "+words)
}

// Tells is Says for a message.
func (r *Rig) Tells(m messages.Message) {
	r.Helper()
	r.Says(English(m))
}

// SaysIn checks that an element, such as "panel", shows these words.
func (r *Rig) SaysIn(id, words string) {
	r.Helper()
	r.Expect(strings.Contains(r.Text(id), words), "#"+id+" says "+words)
}

// HidesTheAnswer checks that neither the winner nor a star is shown.
func (r *Rig) HidesTheAnswer() {
	r.Helper()
	v := r.View()
	r.Expect(!v.Verdict.OK && len(v.Scene.Stars) == 0, "the answer is hidden")
}

// PlayOut plays until the game is over. On each turn it asks choose for a list of moves, and clicks the last of them.
func (r *Rig) PlayOut(choose func(*naive.Solver, ...solver.Cell) []solver.Cell) {
	r.Helper()
	for reference := naive.New(r.Doc().Board); len(reference.Legal(r.Doc().Moves...)) > 0; {
		before := len(r.Doc().Moves)
		options := choose(reference, r.Doc().Moves...)
		r.Do(Click(options[len(options)-1]))
		r.Expect(len(r.Doc().Moves) > before, "the move is made")
	}
}

// Pass one of these to PlayOut as its choose function.
var (
	AnyMove     = (*naive.Solver).Legal
	WinningMove = (*naive.Solver).Winning
)

// OutputOf returns what a solution would print for the test pack. answer is given each board's true value, and returns
// the value that the solution finds.
func OutputOf(answer func(value int) int) string {
	var lines []string
	for _, c := range judge.Pack() {
		lines = append(lines, judge.Winner(answer(c.Value)))
	}
	return strings.Join(lines, "\r\n")
}
