package explain

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// asCode is the fold-out that shows the recurrence.
func asCode(k ui.Kit, c Code) app.HTMLElem {
	var languages []app.HTMLElem
	for i, p := range Programs {
		option := k.Option(CodeLanguage, i, messages.Plain.With(p.Language))
		languages = append(languages, option.Aria("pressed", i == c.Language))
	}
	return k.Details("as-code", T("As code"), ui.El("div", "stack as-code",
		ui.El("div", "segments", languages...).Attr("translate", "no"),
		verbatim(Programs[c.Language].Recurrence()).Class("card").Attr("id", "recurrence"),
		k.Say("p", "note", msgBoundsAre),
		trace(k, c),
		k.Say("p", "note", msgCost.With(withCommas(c.Rectangles), withCommas(c.Moves))).Attr("id", "cost"),
		k.Button(CopyProgram, T("Copy the whole program"))))
}

// trace shows the calls under way, the move that the last is trying, and what that call comes to.
func trace(k ui.Kit, c Code) app.HTMLElem {
	var stack []string
	for depth, r := range c.Stack {
		const deepest = 8 // so that a long game's stack stays on the page
		stack = append(stack, strings.Repeat(" ", min(depth, deepest))+call(r))
	}
	move := []app.HTMLElem{k.Say("p", "note", T("Select a cell to see its four calls."))}
	if c.Calls != nil {
		move = tried(k, c)
	}
	return ui.El("section", "card trace",
		k.Say("h2", "label", T("The calls under way, outermost first")),
		verbatim(strings.Join(stack, "\n")).Attr("id", "call-stack"),
		ui.El("div", "tried", move...),
		verbatim("seen = {"+join(", ", c.Seen...)+"}\nmex = "+strconv.Itoa(c.Mex)),
	).Attr("id", "trace").Hidden(c.Stack == nil)
}

// tried lists the four calls for a move. Those that have cells step into their piece.
func tried(k ui.Kit, c Code) []app.HTMLElem {
	lines := []app.HTMLElem{verbatim("y = " + strconv.Itoa(c.Cell.Row) + ", x = " + strconv.Itoa(c.Cell.Col))}
	var values []int
	pieces, xor := 0, 0
	for i, made := range c.Calls {
		text := call(made.Rect) + " = " + strconv.Itoa(made.Value)
		line := k.Say("p", "code", T("{1} (no cells)", text))
		if !made.Empty() {
			line = k.Pressable(ui.Text("button", "piece code", text), Call, pieces).DataSet("tint", pieces).
				Attr("title", k.T(T("Step into: {1}", messages.RectName(made.Rect))))
			pieces++
		}
		lines = append(lines, line.Attr("id", "call-"+strconv.Itoa(i)))
		values, xor = append(values, made.Value), xor^made.Value
	}
	return append(lines, verbatim(join(" ^ ", values...)+" = "+strconv.Itoa(xor)))
}

func verbatim(text string) app.HTMLElem { return ui.Text("pre", "", text).Attr("translate", "no") }

func call(r solver.Rect) string { return "g(" + join(", ", r.Top, r.Left, r.Bottom, r.Right) + ")" }

func join(between string, numbers ...int) string {
	var texts []string
	for _, n := range numbers {
		texts = append(texts, strconv.Itoa(n))
	}
	return strings.Join(texts, between)
}

// withCommas writes a count in groups of three digits.
func withCommas(n int64) string {
	text := strconv.FormatInt(n, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
