package explain

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

var (
	//go:embed code/Main.java
	java string
	//go:embed code/main.cpp
	cpp string
	//go:embed code/main.py
	python string
)

// programs are whole solutions to the judge's problem. Each has a function g(t, l, b, r)
// that returns the value of a rectangle, so one trace of its calls suits them all.
var programs = [...]struct{ language, text string }{{"Java", java}, {"C++", cpp}, {"Python", python}}

// functionG extracts the function g from a program, and removes its indentation. It relies on g being the second to
// last of the blocks that blank lines separate.
func functionG(program string) string {
	paragraphs := strings.Split(program, "\n\n")
	g := paragraphs[len(paragraphs)-2]
	unindented := strings.TrimLeft(g, " ")
	return strings.ReplaceAll(unindented, "\n"+g[:len(g)-len(unindented)], "\n")
}

// codeDetails draws the "As code" section. It shows the function g, and traces its calls for the current piece and
// move.
func (m *Screen) codeDetails(k ui.Kit, st study, board scene.Scene) app.HTMLElem {
	var languages []app.UI
	for i, p := range programs {
		button := k.Button(ui.NumberedID("code-language", i), messages.Plain.With(p.language), func() { m.program = i })
		languages = append(languages, button.Aria("pressed", i == m.program))
	}
	rectangles, moves := cost(st.Doc.Board)
	copyProgram := func() { m.session.Copy(programs[m.program].text, T("The program is copied.")) }
	return k.Details("as-code", T("As code: solving the judge problem"), ui.El("div", "stack as-code",
		k.Say("p", "", T("This game is problem L of the JAG Spring Contest 2015. "+
			"Online judges list it as AOJ 2698 and BOJ 11717.")),
		ui.El("div", "segments", languages...).Attr("translate", "no"),
		verbatim(functionG(programs[m.program].text)).Class("card").Attr("id", "recurrence"),
		k.Say("p", "", T("The function g returns the value of the rectangle with rows t to b − 1 and columns l to r − 1, "+
			"counting from 0. The first player wins if the whole board’s value is not 0.")),
		m.trace(k, st, board).Attr("id", "trace"),
		k.Say("p", "", T("The program remembers each rectangle’s value, so it never solves one twice. "+
			"On this board, that limits its work to {1} rectangles and {2} moves.",
			withCommas(rectangles), withCommas(moves))).Attr("id", "cost"),
		k.Button("copy-program", T("Copy the whole program"), copyProgram)))
}

// trace shows the stack of calls to g that leads to the current piece, the move that the innermost call is trying, and
// the value that this call returns.
func (m *Screen) trace(k ui.Kit, st study, board scene.Scene) app.HTMLElem {
	piece, ok := st.piece()
	if !ok {
		return ui.El("section", "card trace").Hidden(true)
	}
	var stack, seen []string
	for depth, r := range callsTo(piece.Rect, st.State) {
		const maxIndent = 8 // keeps the deep stack of a long game from running off the page
		stack = append(stack, strings.Repeat(" ", min(depth, maxIndent))+call(r))
	}
	for value, moves := range st.values.Reached(st.Doc.Board, piece) {
		if moves > 0 {
			seen = append(seen, strconv.Itoa(value))
		}
	}
	move := []app.UI{k.Say("p", "", T("Pick a white cell to see the four calls that g makes for it."))}
	if st.move.OK {
		move = m.fourCalls(k, st.move.Value, st.values.Sum(st.move.Value), board)
	}
	return ui.El("section", "card trace",
		k.Say("h2", "label", T("The calls in progress, starting with the outermost")),
		verbatim(strings.Join(stack, "\n")).Attr("id", "call-stack"),
		ui.El("div", "tried", move...),
		verbatim(fmt.Sprintf("seen = {%s}\nmex = %d", strings.Join(seen, ", "), piece.Value)),
	).Hidden(false)
}

// fourCalls lists the four calls that g makes for the move at c. Unless a call's rectangle is empty, the call is drawn
// as a button, which steps into that rectangle.
func (m *Screen) fourCalls(k ui.Kit, c solver.Cell, sum engine.Sum, board scene.Scene) []app.UI {
	lines := []app.UI{verbatim(fmt.Sprintf("y = %d, x = %d", c.Row, c.Col))}
	var values []string
	for i, r := range sum.Piece.Split(c) {
		id, part := ui.NumberedID("call", i), slices.IndexFunc(sum.Parts, func(p engine.Piece) bool { return p.Rect == r })
		if r.Empty() {
			lines = append(lines, k.Say("p", "code", T("{1} (no cells)", call(r)+" = 0")).Attr("id", id))
			values = append(values, "0")
			continue
		}
		value := strconv.Itoa(sum.Parts[part].Value)
		button := ui.Text("button", "piece code", call(r)+" = "+value).DataSet("tint", board.TintName(r)).
			Attr("title", k.Translate(T("Follow this call: {1}", messages.RectName(r))))
		lines = append(lines, k.Clickable(button, id, func() { m.followCall(r) }))
		values = append(values, value)
	}
	return append(lines, verbatim(strings.Join(values, " ^ ")+" = "+strconv.Itoa(engine.XOR(sum.Parts))))
}

// followCall steps into a call's rectangle and selects a move there, so that there are more calls to follow. It scrolls
// to the trace only after the worker's last answer, because each answer changes the height of the sections above.
func (m *Screen) followCall(r solver.Rect) {
	m.stepInto(r)
	m.whenAnswered(func() {
		m.selectFirstMove()
		m.whenAnswered(func() { m.session.Browser.ScrollTo("trace") })
	})
}

// callsTo returns the rectangles of the calls that lead to r, from the outermost to r itself. It finds them among the
// pieces that the game's moves have cut and those that the user has stepped into. If no move in any of them leaves r,
// as may happen when the user looks up a rectangle, it returns only r.
func callsTo(r solver.Rect, s session.State) []solver.Rect {
	var around []solver.Rect
	for _, wall := range s.Game.Walls {
		around = append(around, wall.Piece)
	}
	stack := []solver.Rect{r}
	for _, outer := range slices.Backward(slices.Concat(around, s.Game.Regions(), s.Doc.Trail)) {
		if canLeave(s.Doc.Board, outer, stack[0]) {
			stack = slices.Insert(stack, 0, outer)
		}
	}
	return stack
}

// canLeave reports whether some move in outer leaves the piece. Such a move touches one of the piece's corners.
func canLeave(b solver.Board, outer, piece solver.Rect) bool {
	// A move at each of these cells would leave the piece to its upper left, upper right, lower left and lower right,
	// in that order. Split returns its pieces in the same order.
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

// cost counts the rectangles of b, and the moves in all of them together. A white cell counts as one move for each
// rectangle that contains it.
func cost(b solver.Board) (rectangles, moves int64) {
	h, w := b.Height(), b.Width()
	for c := range b.Unmarked(b.Bounds()) {
		moves += int64((c.Row + 1) * (h - c.Row) * (c.Col + 1) * (w - c.Col))
	}
	return int64(h * (h + 1) / 2 * w * (w + 1) / 2), moves
}

// verbatim draws code, which a browser's translator must leave alone.
func verbatim(text string) app.HTMLElem { return ui.Text("pre", "", text).Attr("translate", "no") }

func call(r solver.Rect) string {
	return fmt.Sprintf("g(%d, %d, %d, %d)", r.Top, r.Left, r.Bottom, r.Right)
}

// withCommas writes a count in groups of three digits.
func withCommas(n int64) string {
	text := strconv.FormatInt(n, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
