package doc

import (
	"testing"

	"wallgame/app/internal/game/grid"
)

var winner = cell(2, 3) // on the welcome board

func TestSteppingOutSelectsTheMoveAgain(t *testing.T) {
	d := Welcome()
	d.Screen = Explain
	piece := d.Board.Bounds().Split(winner)[2]
	inner := piece.Split(cell(3, 0))[3]
	d = d.SteppedInto(piece).SteppedInto(inner)
	if out := d.SteppedOut(1); out.Focus() != piece || out.Selected != Some(cell(3, 0)) ||
		d.SteppedOut(0).Selected != Some(winner) {
		t.Errorf("got %+v", out.Display)
	}
	if elsewhere := grid.Spanning(cell(1, 1), cell(0, 0)); len(d.SteppedInto(elsewhere).Trail) != 1 {
		t.Error("the trail kept rectangles that are not around the new one")
	}
}
