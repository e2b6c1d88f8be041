package session

import (
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
)

func TestUndoKeepsTheLastStepsAndANewOneEndsRedo(t *testing.T) {
	var ws workspace
	add := func(n int) { ws.add(step{Work: doc.Work{Doc: doc.Welcome(), Drafts: doc.Drafts{Chosen: n}}}) }
	for n := range 3 * maxSteps {
		add(n + 1)
	}
	for ws.canUndo() {
		ws.undo()
	}
	if reached := ws.work().Drafts.Chosen; reached != 2*maxSteps {
		t.Errorf("Undo went back to step %d", reached)
	}
	if add(0); ws.canRedo() {
		t.Error("a new step does not end Redo")
	}
}

func TestUndoKeepsOnlySoManyCopiesOfALargeText(t *testing.T) {
	for name, set := range map[string]func(*doc.Drafts, string){
		"board":  func(d *doc.Drafts, text string) { d.Board = doc.Some(text) },
		"output": func(d *doc.Drafts, text string) { d.Notes = d.Notes.With("output", text) },
	} {
		var ws workspace
		for i := range 9 {
			w := doc.Work{Doc: doc.Welcome()}
			set(&w.Drafts, strings.Repeat(strconv.Itoa(i), 15<<20))
			ws.add(step{Work: w})
			w.Drafts.Chosen++ // a step that shares the text
			ws.add(step{Work: w})
		}
		if ws.cursor != 7 {
			t.Errorf("%s: %d steps are kept, want those of the last four texts", name, ws.cursor)
		}
	}
}
