package session

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

// lastHumanMove returns the ply of the last move that a person made, or -1.
func lastHumanMove(d doc.Doc) int {
	for ply := len(d.Moves) - 1; ply >= d.Given; ply-- {
		if d.Mover(ply) == doc.Human {
			return ply
		}
	}
	return -1
}

func (ws *workspace) canUndo() bool { return ws.cursor > 0 || lastHumanMove(ws.work().Doc) >= 0 }

func (ws *workspace) canRedo() bool { return ws.cursor+1 < len(ws.steps) }

// undo moves the cursor back, and returns the step that this takes back.
func (ws *workspace) undo() step {
	if ws.cursor == 0 {
		// No earlier step exists, as when the moves came from a link. Make one for the position before the last move
		// that a person made.
		w := ws.work()
		ws.steps[0].changesScreen, ws.steps[0].setChange = false, nil
		ws.steps = slices.Insert(ws.steps, 0, step{Work: w.With(w.Doc.Truncated(lastHumanMove(w.Doc)))})
		ws.cursor++
	}
	undone := ws.steps[ws.cursor]
	ws.moveTo(ws.cursor-1, undone.changesScreen, atSamePlace)
	return undone
}

// redo moves the cursor forward, and returns the step that this makes again.
func (ws *workspace) redo() step {
	redone := ws.steps[ws.cursor+1]
	ws.moveTo(ws.cursor+1, redone.changesScreen, atNewMove)
	return redone
}

// moveTo moves the cursor to another step. If that is in the same game, choosePly picks the position to show.
func (ws *workspace) moveTo(cursor int, changesScreen bool, choosePly func(left, reached doc.Doc) doc.Doc) {
	left := ws.work()
	ws.amend(left)
	ws.cursor = cursor
	if changesScreen {
		return
	}
	reached := ws.work().In(left.Doc.Screen)
	if reached.Doc.Board == left.Doc.Board {
		reached.Doc = choosePly(left.Doc, reached.Doc)
	}
	ws.amend(reached)
}

// atSamePlace chooses the position to show after Undo. If the user was looking at an earlier position, and the game
// still passes through it, they stay there.
func atSamePlace(left, reached doc.Doc) doc.Doc {
	lookingBack := left.Ply < len(left.Moves)
	if lookingBack && left.Ply < reached.Ply && slices.Equal(reached.Moves[:left.Ply], left.Moves[:left.Ply]) {
		reached.Ply, reached.Display = left.Ply, left.Display
	}
	return reached
}

// atNewMove shows the move that Redo has made again, wherever the user was when they took it back.
func atNewMove(left, reached doc.Doc) doc.Doc {
	if slices.Equal(reached.Moves, left.Moves) {
		return reached
	}
	return reached.At(len(reached.Moves))
}

// CanUndo reports whether the work on screen has a step to take back.
func (s *Session) CanUndo() bool { return s.current.canUndo() }

// CanRedo reports whether the work on screen has an undone step that Redo can make again.
func (s *Session) CanRedo() bool { return s.current.canRedo() }

// Undo takes back the last step of the work on screen.
func (s *Session) Undo() {
	if !s.current.canUndo() {
		return
	}
	if change := s.current.undo().setChange; change != nil {
		s.repeatSetChange(change.Reversed())
	}
	s.afterUndoOrRedo(T("Undone."))
}

// Redo makes again the step that Undo took back.
func (s *Session) Redo() {
	if !s.current.canRedo() {
		return
	}
	if change := s.current.redo().setChange; change != nil {
		s.repeatSetChange(*change)
	}
	s.afterUndoOrRedo(T("Redone."))
}

func (s *Session) afterUndoOrRedo(announcement messages.Message) {
	s.afterStep()
	s.workedOn = s.workedOn || s.onOwnBoard()
	s.Announce(announcement)
}
