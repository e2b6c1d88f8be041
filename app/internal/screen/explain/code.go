package explain

import (
	_ "embed"
	"slices"
	"strings"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// The controls of As code.
const (
	Call         session.Control = "call"          // N is as for Piece
	CodeLanguage session.Control = "code-language" // N is an index of Programs
	CopyProgram  session.Control = "copy-program"
)

var (
	//go:embed code/Main.java
	java string
	//go:embed code/main.cpp
	cpp string
	//go:embed code/main.py
	python string
)

// A Program is a whole solution to the judge's problem.
type Program struct{ Language, Text string }

// Programs all have a function g(t, l, b, r) of the same meaning, so that one trace suits them all.
var Programs = [...]Program{{"Java", java}, {"C++", cpp}, {"Python", python}}

// Recurrence returns the program's function g, which is its last paragraph but one.
func (p Program) Recurrence() string {
	paragraphs := strings.Split(p.Text, "\n\n")
	g := paragraphs[len(paragraphs)-2]
	unindented := strings.TrimLeft(g, " ")
	return strings.ReplaceAll(unindented, "\n"+g[:len(g)-len(unindented)], "\n")
}

// Code is the recurrence, and what is on the board as the recurrence sees it.
type Code struct {
	Language          int
	Rectangles, Moves int64 // of the whole board; the moves are those of all its rectangles

	Stack []solver.Rect  // the calls under way, outermost first; none while the answer is hidden
	Cell  solver.Cell    // the move that the last of them is trying, if there are Calls
	Calls []engine.Piece // the four that it makes for that move
	Seen  []int          // what all its moves leave
	Mex   int
}

// A codeChoice is the language on show.
type codeChoice int

func (c *codeChoice) handle(p session.Page, event session.Event) {
	switch e, _ := event.(session.Pressed); e.Control {
	case CodeLanguage:
		*c = codeChoice(e.N)
	case CopyProgram:
		p.Run(session.Copy{Text: Programs[*c].Text, Done: T("Program copied.")})
	}
}

// show traces the call for the region whose row of values is on screen.
func (c codeChoice) show(s session.State, v *session.View, panel *Panel) Code {
	code := Code{Language: int(c)}
	code.Rectangles, code.Moves = cost(s.Doc.Board)
	if !panel.ValueRow.OK {
		return code
	}
	row := &panel.ValueRow.Value
	code.Stack, code.Mex = callsTo(row.Piece.Rect, s), row.Piece.Value
	for value, moves := range row.Moves {
		if moves > 0 {
			code.Seen = append(code.Seen, value)
		}
	}
	if cut := v.Scene.Preview; cut.OK {
		code.Cell = cut.Value.Cell
		pieces := s.Analysis.Explanation.Sum(code.Cell).Parts
		for _, r := range row.Piece.Split(code.Cell) {
			made := engine.Piece{Rect: r}
			if !r.Empty() {
				made, pieces = pieces[0], pieces[1:]
			}
			code.Calls = append(code.Calls, made)
		}
	}
	return code
}

// callsTo returns the calls that lead to r by way of the game's moves and the pieces stepped
// into. A rectangle that was looked up may be no piece of those, and then stands alone.
func callsTo(r solver.Rect, s session.State) []solver.Rect {
	var around []solver.Rect
	for _, cut := range s.Game.Cuts {
		around = append(around, cut.Piece)
	}
	around = append(append(around, s.Game.Regions()...), s.Doc.Trail...)
	stack := []solver.Rect{r}
	for _, outer := range slices.Backward(around) {
		if leaves(s.Doc.Board, outer, stack[0]) {
			stack = append([]solver.Rect{outer}, stack...)
		}
	}
	return stack
}

// leaves reports whether a move in outer leaves the piece. Such a move touches one of its corners.
func leaves(b solver.Board, outer, piece solver.Rect) bool {
	// The moves that leave it as their upper left, upper right, lower left and lower right piece.
	for i, c := range [...]solver.Cell{
		{Row: piece.Bottom, Col: piece.Right}, {Row: piece.Bottom, Col: piece.Left - 1},
		{Row: piece.Top - 1, Col: piece.Right}, {Row: piece.Top - 1, Col: piece.Left - 1},
	} {
		if outer.Contains(c) && !b.Marked(c) && outer.Split(c)[i] == piece {
			return true
		}
	}
	return false
}

// cost counts b's rectangles, and their moves: an empty cell is a move in each rectangle that holds it.
func cost(b solver.Board) (rectangles, moves int64) {
	h, w := b.Height(), b.Width()
	for c := range b.Unmarked(b.Bounds()) {
		moves += int64((c.Row + 1) * (h - c.Row) * (c.Col + 1) * (w - c.Col))
	}
	return int64(h * (h + 1) / 2 * w * (w + 1) / 2), moves
}
