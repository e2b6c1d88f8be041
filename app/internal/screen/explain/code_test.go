package explain_test

import (
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/screen/explain"
	"wallgame/solver"
)

func codeOf(r *pagetest.Rig) explain.Code { return pagetest.PanelOf[explain.Panel](r).Code }

func TestTheTraceIsWhatTheRecurrenceDoes(t *testing.T) {
	b := pagetest.Welcome
	r, reference := pagetest.Open(t, doc.Doc{Board: b, Screen: doc.Explain}), naive.New(b)
	r.Expect(codeOf(r).Calls == nil && slices.Equal(codeOf(r).Stack, []solver.Rect{b.Bounds()}),
		"g starts on the board")
	var seen []int
	for c := range b.Unmarked(b.Bounds()) {
		r.Do(pagetest.Click(c))
		code := codeOf(r)
		for i, piece := range b.Bounds().Split(c) {
			r.Expect(code.Calls[i].Rect == piece && code.Calls[i].Value == reference.Value(piece), "a call is right")
		}
		r.Expect(code.Cell == c && code.Mex == reference.Value(b.Bounds()), "the move and the mex are right")
		seen = append(seen, reference.After(c))
	}
	slices.Sort(seen)
	r.Expect(slices.Equal(codeOf(r).Seen, slices.Compact(seen)), "seen has what each move leaves")
}

func TestTheStackHoldsOnlyCallsThatAreMade(t *testing.T) {
	b := grid.MustParse("....../....../....../....../...X../......")
	whole, piece := b.Bounds(), solver.Rect{Bottom: 4, Right: 4}
	inner := solver.Rect{Top: 2, Left: 2, Bottom: 4, Right: 4}
	r := pagetest.Open(t, doc.Doc{Board: b, Screen: doc.Explain})
	stackIs := func(why string, want ...solver.Rect) {
		t.Helper()
		r.Expect(slices.Equal(codeOf(r).Stack, want), why)
	}
	stepIn := func() { r.Do(pagetest.Click(pagetest.At(2, 2)), pagetest.Press(explain.Piece, 3)) }

	r.Do(pagetest.Click(pagetest.At(5, 5)), pagetest.Press(explain.Piece, 0))
	stepIn()
	stackIs("each step is a call", whole, piece, inner)

	r.Do(pagetest.Press(explain.Trail, 0), pagetest.Click(pagetest.At(5, 5)), pagetest.Press(explain.PlaySelected))
	stepIn()
	stackIs("so is each move that was played", whole, piece, inner)

	r.Do(pagetest.Fill(explain.Rectangle, "1", "1", "4", "3"))
	stackIs("only the marked cell would leave this", solver.Rect{Bottom: 4, Right: 3})
}

func TestTheCostIsEveryRectangleAndItsMoves(t *testing.T) {
	for _, b := range []solver.Board{pagetest.Welcome, grid.MustParse("X"), grid.MustParse("..X.X../X......")} {
		var rectangles, moves int64
		for rect := range boards.Rects(b) {
			rectangles, moves = rectangles+1, moves+int64(len(slices.Collect(b.Unmarked(rect))))
		}
		got := codeOf(pagetest.Open(t, doc.Doc{Board: b, Screen: doc.Explain}))
		if got.Rectangles != rectangles || got.Moves != moves {
			t.Errorf("got %d and %d, want %d and %d for\n%v", got.Rectangles, got.Moves, rectangles, moves, b)
		}
	}
}

func TestAHiddenAnswerHasNoTrace(t *testing.T) {
	r := pagetest.Open(t, doc.Doc{Board: pagetest.Welcome, Screen: doc.Explain})
	r.Do(pagetest.Press(explain.HideAnswer, 1), pagetest.Click(pagetest.Winner))
	for range 3 {
		code := codeOf(r)
		r.Expect(code.Stack == nil && code.Calls == nil && code.Seen == nil && code.Mex == 0, "nothing is given away")
		r.Do(pagetest.Press(explain.RevealMore))
	}
	r.Expect(codeOf(r).Mex > 0, "the last stage shows it")
}

func TestTheChosenProgramIsShownAndCopied(t *testing.T) {
	r := pagetest.Open(t, doc.Doc{Board: pagetest.Welcome, Screen: doc.Explain})
	for i, start := range []string{"static int g(", "int g(", "@lru_cache"} {
		r.Do(pagetest.Press(explain.CodeLanguage, i), pagetest.Press(explain.CopyProgram))
		p := explain.Programs[codeOf(r).Language]
		g := p.Recurrence()
		r.Expect(r.Copied == p.Text && strings.HasPrefix(g, start) &&
			strings.Count(g, "g(") == 5, p.Language+" has its g")
	}
}
