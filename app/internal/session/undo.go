package session

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
)

// A workspace is one piece of work with its own Undo and its own settings. Edit, Explain and Play share
// the workspace that holds the user's own board, and each other screen has one to itself. That is why a
// visit to a puzzle can neither replace the user's board nor get in the way of its Undo.
type workspace struct {
	steps    []step // oldest first
	cursor   int    // the step on screen; Undo moves it back, and Redo forward
	settings doc.Settings
}

// A step is the work as one action of the user's left it.
type step struct {
	doc.Work
	changesScreen bool                // the action also opened another screen, so Undo returns from that
	setChange     *progress.SetChange // what the action did to the user's set, if anything

	link string // of the document, remembered because every change saves the nearby steps again
}

// These limits keep memory flat, however long someone edits.
const (
	maxSteps     = 1000
	maxTextBytes = 64 << 20
)

// work returns the step at the cursor under today's settings, whatever they were when it was made.
func (ws *workspace) work() doc.Work {
	w := ws.steps[ws.cursor].Work
	w.Doc = w.Doc.WithSettings(ws.settings)
	return w
}

// amend replaces the work at the cursor.
func (ws *workspace) amend(w doc.Work) {
	ws.steps[ws.cursor].Work, ws.steps[ws.cursor].link = w, ""
}

// add makes a new step after the cursor, in place of any that Redo could have reached.
func (ws *workspace) add(next step) {
	if len(ws.steps) > 0 {
		ws.amend(ws.work()) // so that the earlier step records whom its game was last against
		next.changesScreen = next.Doc.Screen != ws.work().Doc.Screen
		ws.steps = slices.Delete(ws.steps, ws.cursor+1, len(ws.steps))
	}
	ws.steps = append(ws.steps, next)
	ws.steps = slices.Delete(ws.steps, 0, ws.stepsToForget())
	ws.cursor = len(ws.steps) - 1
}

// stepsToForget returns how many of the oldest steps must go to keep within the limits.
func (ws *workspace) stepsToForget() int {
	var newer []string // a text that the next step shares takes no more memory
	size := 0
	for i, earlier := range slices.Backward(ws.steps[:len(ws.steps)-1]) {
		texts := earlier.Drafts.Texts()
		for _, text := range texts {
			if !slices.Contains(newer, text) {
				size += len(text)
			}
		}
		if size > maxTextBytes || len(ws.steps)-1-i > maxSteps {
			return i + 1
		}
		newer = texts
	}
	return 0
}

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
	if ws.cursor == 0 { // the moves came with a link, so nobody has made steps of them yet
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

// atSamePlace leaves a user who is looking at an earlier position there, if the game still has it.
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
