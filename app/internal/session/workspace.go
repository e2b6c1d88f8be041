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

// A step is the state of the work after one of the user's actions.
type step struct {
	doc.Work
	changesScreen bool                // the action also switched screens, so Undo switches back
	setChange     *progress.SetChange // what the action did to the user's set, if anything

	link string // caches doc.Encode, because every change saves the nearby steps again
}

// These limits keep the steps from taking ever more memory, however long someone edits.
const (
	maxSteps     = 1000
	maxTextBytes = 64 << 20
)

// work returns the step at the cursor with the workspace's current settings, and not those that the step was made with.
func (ws *workspace) work() doc.Work {
	w := ws.steps[ws.cursor].Work
	w.Doc = w.Doc.WithSettings(ws.settings)
	return w
}

// amend replaces the work at the cursor.
func (ws *workspace) amend(w doc.Work) {
	ws.steps[ws.cursor].Work, ws.steps[ws.cursor].link = w, ""
}

// add makes a new step after the cursor, and discards any steps that Redo could have reached.
func (ws *workspace) add(next step) {
	if len(ws.steps) > 0 {
		ws.amend(ws.work()) // record the current settings, such as the opponent, in the step that is being left
		next.changesScreen = next.Doc.Screen != ws.work().Doc.Screen
		ws.steps = slices.Delete(ws.steps, ws.cursor+1, len(ws.steps))
	}
	ws.steps = append(ws.steps, next)
	ws.steps = slices.Delete(ws.steps, 0, ws.stepsToForget())
	ws.cursor = len(ws.steps) - 1
}

// stepsToForget returns how many of the oldest steps must go to keep within the limits.
func (ws *workspace) stepsToForget() int {
	var newer []string // the texts of the following step; a text that both steps share is counted once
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

// A workspace is named after its screen, except for these two.
const (
	ownWorkspace   = "own"
	trialWorkspace = "trial" // for trying out a puzzle that the user has made, without losing the one that they are solving
)

// workspaceOf returns the name of the workspace that d belongs in.
func (s *Session) workspaceOf(d doc.Doc) string {
	switch {
	case !s.routes[d.Screen].OwnBoards:
		return ownWorkspace
	case d.Trying:
		return trialWorkspace
	}
	return d.Screen.String()
}

// own returns the workspace that holds the user's own board.
func (s *Session) own() *workspace { return s.workspaces[ownWorkspace] }

func (s *Session) onOwnBoard() bool { return s.current == s.own() }

// adoptSettings copies the settings of d, which comes from a link, to its workspace. A hidden answer stays hidden,
// because a user who follows a link or goes Back has not asked to see it.
func (s *Session) adoptSettings(d doc.Doc) {
	name := s.workspaceOf(d)
	if s.workspaces[name] == nil || s.starting { // a link that opens the page leaves nothing to undo
		s.workspaces[name] = &workspace{}
		s.workedOn = s.workedOn && name != ownWorkspace
	}
	if ws := s.workspaces[name]; d.Screen.CanHideAnswer() {
		leavesHidden := s.current.settings.HideAnswer && !s.starting
		// Test my code has its own workspace, but it is about the user's board.
		testsHidden := d.Screen == doc.TestCode && s.own().settings.HideAnswer && !s.starting
		d.HideAnswer = d.HideAnswer || ws.settings.HideAnswer || leavesHidden || testsHidden
		if len(ws.steps) > 0 {
			ws.amend(ws.work())
		}
		ws.settings = d.Settings
	}
}
