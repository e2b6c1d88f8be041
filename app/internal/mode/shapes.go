package mode

import (
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// A Shape is the picture of a squeezed piece.
type Shape struct {
	Picture solver.Board
	Tint    state.Maybe[int] // which of the scene's tints its piece has
	Value   state.Maybe[int] // written beside it
}
