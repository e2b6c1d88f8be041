package state

import (
	"testing"

	"wallgame/app/internal/grid"
	"wallgame/solver"
)

func cell(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

var winner = cell(2, 3) // on the welcome board

func TestHistoryIsBoundedAndANewStepEndsRedo(t *testing.T) {
	var h History[int]
	for i := range 3 * maxUndo {
		h.Record(i)
	}
	h.Future.Push(h.Past.Pop())
	if len(h.Past) != maxUndo-1 || h.Future[0] != 3*maxUndo-1 {
		t.Errorf("undo gave %v and left %d steps", h.Future, len(h.Past))
	}
	h.Record(0)
	if len(h.Future) > 0 {
		t.Error("Redo survived a new step")
	}
}

func TestSteppingOutSelectsTheMoveAgain(t *testing.T) {
	d := Welcome()
	d.Mode = Explain
	piece := d.Board.Bounds().Split(winner)[2]
	inner := piece.Split(cell(3, 0))[3]
	d = d.SteppedInto(piece).SteppedInto(inner)
	if out := d.SteppedOut(1); out.Focus() != piece || out.Selected != Some(cell(3, 0)) || d.SteppedOut(0).Selected != Some(winner) {
		t.Errorf("got %+v", out.Display)
	}
	if elsewhere := grid.Spanning(cell(1, 1), cell(0, 0)); len(d.SteppedInto(elsewhere).Trail) != 1 {
		t.Error("the trail kept rectangles that are not around the new one")
	}
}
