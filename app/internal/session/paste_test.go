package session

import (
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/grid"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/mode/edit"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
)

func TestOneRuleForAPaste(t *testing.T) {
	const own, good, damaged = "1 3\n...\n", "1 2\n.X\n", "2 3\nX.o\n..."
	for name, c := range map[string]struct {
		entered                    bool
		before, paste, after, want string
	}{
		"in the middle":            {true, "1 3\n.", good, "..\n", good},
		"damaged":                  {true, "1 3\n.", damaged, "..\n", damaged},
		"at the start":             {true, "", good, own, good},
		"at the end of a row":      {true, "1 3\n...", good, "\n", good},
		"over the last row":        {true, "1 3\n", good, "", good},
		"on an empty last line":    {true, own, good, "", own + good},
		"damaged, on that line":    {true, own, damaged, "", own + damaged},
		"below the page's text":    {false, own, good, "", good},
		"a row":                    {false, "1 3\n", "X.X", "\n", "1 3\nX.X\n"},
		"a link that is not ours":  {true, own, "https://example.com/", "", "https://example.com/"},
		"a link to a board, below": {true, own, "https://example.com/#v1-edit-1x1-g0-catvj30\n", "", "1 1\nX\n"},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t, state.Doc{Board: grid.MustParse(own)})
			if c.entered {
				r.do(typed(own))
			}
			before := r.timeline.Work
			r.do(mode.PasteRequested{Control: edit.BoardText, Before: c.before, Text: c.paste, After: c.after})
			r.expect(r.View().Fields[edit.BoardText] == c.want, "the text is "+c.want)
			r.expect(c.paste != good || r.Doc().Board == grid.MustParse(good), "the pasted board is open")
			r.do(press(mode.Undo))
			r.expect(r.timeline.Equal(before), "one Undo takes it back")
		})
	}
}

func TestEditingKeepsTheOtherBoardsOfAText(t *testing.T) {
	r := open(t, state.Welcome())
	holds := func(second string) {
		t.Helper()
		r.expect(r.View().Fields[edit.BoardText] == "1 2\n..\n"+second+"2 2\n..\n..\n" && r.Doc().Board == grid.MustParse(second), "the second board is "+second)
	}
	r.do(paste(threeCases), press(mode.LaterBoard), click(at(1, 1)))
	holds("1 3\nXX.\n")
	r.do(mode.Gestured{Gesture: scene.Gesture{Kind: scene.Dragged, From: at(1, 1), Cell: at(1, 3)}})
	holds("1 3\nXXX\n")
	r.do(fill(edit.Height, "2"), press(edit.Invert))
	holds("2 3\n...\nXXX\n")
	r.do(press(mode.Undo), press(mode.Undo), press(mode.Undo))
	holds("1 3\n.X.\n")
}

func TestUndoKeepsTheLastStepsAndANewOneEndsRedo(t *testing.T) {
	r := open(t, state.Welcome())
	step := func(n int) {
		w := r.timeline.Work
		w.Drafts.Chosen = n
		r.timeline.step(w)
	}
	for n := range 3 * maxUndo {
		step(n + 1)
	}
	for r.timeline.undo() {
	}
	r.expect(r.timeline.Drafts.Chosen == 2*maxUndo && r.View().CanRedo, "the last steps are undone, and no more")
	step(0)
	r.expect(!r.View().CanRedo, "a new step ends Redo")
}

func TestUndoKeepsOnlySoManyCopiesOfALargeText(t *testing.T) {
	for name, set := range map[string]func(*state.Drafts, string){
		"board":  func(d *state.Drafts, text string) { d.Board = state.Some(text) },
		"output": func(d *state.Drafts, text string) { d.Output = text },
		"table":  func(d *state.Drafts, text string) { d.Table = text },
	} {
		r := open(t, state.Welcome())
		for i := range 9 {
			w := r.timeline.Work
			set(&w.Drafts, strings.Repeat(strconv.Itoa(i), 15<<20))
			r.timeline.step(w)
			w.Drafts.Chosen++ // a step that shares the text
			r.timeline.step(w)
		}
		if steps := len(r.timeline.past); steps != 7 {
			t.Errorf("%s: %d steps are kept, want those of the last four texts", name, steps)
		}
	}
}
