package explain_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/app/internal/game/naive"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

func call(r solver.Rect) string {
	return fmt.Sprintf("g(%d, %d, %d, %d)", r.Top, r.Left, r.Bottom, r.Right)
}

// stackOf writes calls as the page does, each indented under the one that made it.
func stackOf(calls ...solver.Rect) string {
	var lines []string
	for depth, r := range calls {
		lines = append(lines, strings.Repeat(" ", depth)+call(r))
	}
	return strings.Join(lines, "\n")
}

func TestTheTraceIsWhatTheRecurrenceDoes(t *testing.T) {
	r, reference, whole := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain}), naive.New(Welcome), Welcome.Bounds()
	r.Expect(!r.Shows("call-0") && r.Text("call-stack") == stackOf(whole), "g starts on the board")
	var seen []int
	for c := range Welcome.Unmarked(whole) {
		r.Do(Click(c))
		var values []string
		for i, piece := range whole.Split(c) {
			values = append(values, strconv.Itoa(reference.Value(piece)))
			got := strings.TrimSuffix(r.Text(ui.NumberedID("call", i)), " (no cells)")
			r.Expect(got == call(piece)+" = "+values[i], "a call is right")
		}
		r.SaysIn("trace", fmt.Sprintf("y = %d, x = %d\n", c.Row, c.Col))
		r.SaysIn("trace", fmt.Sprintf("%s = %d\n", strings.Join(values, " ^ "), reference.After(c)))
		r.SaysIn("trace", fmt.Sprintf("mex = %d", reference.Value(whole)))
		seen = append(seen, reference.After(c))
	}
	slices.Sort(seen)
	r.SaysIn("trace", "seen = "+strings.NewReplacer("[", "{", "]", "}", " ", ", ").Replace(fmt.Sprint(slices.Compact(seen))))
}

func TestFollowingACallKeepsTheCallsInView(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(At(1, 1)))
	r.Send(Press("call", 3))
	for r.Waiting != nil {
		r.Expect(r.ScrolledTo == "", "the page does not scroll while its height may still change")
		r.Answer()
	}
	r.Expect(r.Doc().Focus() == Welcome.Bounds().Split(At(1, 1))[3], "the call's piece is open")
	r.Expect(r.Shows("call-3") && r.ScrolledTo == "trace", "its own calls are in view")
}

func TestTheStackHoldsOnlyCallsThatAreMade(t *testing.T) {
	b := grid.MustParse("....../....../....../....../...X../......")
	whole, piece := b.Bounds(), solver.Rect{Bottom: 4, Right: 4}
	inner := solver.Rect{Top: 2, Left: 2, Bottom: 4, Right: 4}
	r := Open(t, doc.Doc{Board: b, Screen: doc.Explain})
	stackIs := func(why string, want ...solver.Rect) {
		t.Helper()
		r.Expect(r.Text("call-stack") == stackOf(want...), why)
	}
	stepIn := func() { r.Do(Click(At(2, 2)), Press("piece", 3)) }

	r.Do(Click(At(5, 5)), Press("piece", 0))
	stepIn()
	stackIs("each step is a call", whole, piece, inner)

	r.Do(Press("trail", 0), Click(At(5, 5)), Press("play-selected"))
	stepIn()
	stackIs("so is each move that was played", whole, piece, inner)

	lookUp(r, "1", "1", "4", "3")
	stackIs("only the marked cell would leave this", solver.Rect{Bottom: 4, Right: 3})
}

func TestTheCostIsEveryRectangleAndItsMoves(t *testing.T) {
	for _, b := range []solver.Board{Welcome, grid.MustParse("X"), grid.MustParse("..X.X../X......")} {
		var rectangles, moves int64
		for rect := range boards.Rects(b) {
			rectangles, moves = rectangles+1, moves+int64(len(slices.Collect(b.Unmarked(rect))))
		}
		got := strings.ReplaceAll(Open(t, doc.Doc{Board: b, Screen: doc.Explain}).Text("cost"), ",", "")
		if !strings.HasSuffix(got, fmt.Sprintf("to %d rectangles and %d moves.", rectangles, moves)) {
			t.Errorf("got %q, want %d and %d for\n%v", got, rectangles, moves, b)
		}
	}
}

func TestAHiddenAnswerHasNoTrace(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Tick("conceal", true), Click(Winner))
	for range 3 {
		r.Expect(len(r.Find("trace").Children) == 0, "nothing is given away")
		r.Do(Press("reveal-more"))
	}
	r.SaysIn("trace", fmt.Sprintf("mex = %d", naive.New(Welcome).After()))
}

func TestTheChosenProgramIsShownAndCopied(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	for i, want := range []struct{ file, start string }{
		{"Main.java", "static int g("}, {"main.cpp", "int g("}, {"main.py", "@lru_cache"},
	} {
		r.Do(Press("code-language", i), Press("copy-program"))
		program, err := os.ReadFile("code/" + want.file)
		r.Expect(err == nil && r.Copied == string(program), want.file+" is copied")
		g := r.Text("recurrence")
		r.Expect(strings.HasPrefix(g, want.start) && strings.Count(g, "g(") == 5, want.file+" has its g")
	}
}
