package session

import (
	"encoding/json"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
)

// This file saves work in two places. The browser's history entry holds every workspace with its
// nearest steps, for a reload. The device holds only the user's own work, for their next visit.

// These limit how much is saved. A typed text with more bytes than its limit is left out, but its board is still saved.
const (
	savedSteps      = 30 // this many steps are saved for Undo, and as many again for Redo
	maxSavedText    = 1 << 20
	maxSavedOldText = 2 << 10   // for a text in any step but the current one
	maxStoredText   = 256 << 10 // for a text on the device, whose storage must also hold the user's progress
)

// workStore is the name under which the device keeps a storedWork. docs/links.md specifies the format.
const workStore = "work.v1"

type storedWork struct {
	Link   string    `json:"link"`
	Text   *string   `json:"text,omitempty"`
	Chosen int       `json:"chosen,omitempty"`
	Title  string    `json:"title,omitempty"`
	Notes  doc.Notes `json:"notes,omitempty"`
}

// storeOwnWork keeps the user's own work for their next visit.
func (s *Session) storeOwnWork() {
	w := s.own().work()
	drafts := w.Drafts.UpTo(maxStoredText)
	stored := storedWork{Link: doc.Encode(w.Doc), Chosen: drafts.Chosen, Title: drafts.Title, Notes: drafts.Notes}
	if drafts.Board.OK {
		stored.Text = &drafts.Board.Value
	}
	text, _ := json.Marshal(stored) // it holds only numbers and strings
	s.Store(workStore).Save(string(text))
}

// lastOwnWork returns what the user last worked on, or else the opening board.
func (s *Session) lastOwnWork() doc.Work {
	var stored storedWork
	text, _ := s.Store(workStore).Load()
	_ = json.Unmarshal([]byte(text), &stored) // a missing or damaged value leaves no link to decode
	d, err := doc.Decode(stored.Link)
	if err != nil || s.workspaceOf(d) != ownWorkspace {
		return doc.Work{Doc: doc.Welcome()}
	}
	w := doc.Work{Doc: d, Drafts: doc.Drafts{Chosen: stored.Chosen, Title: stored.Title, Notes: stored.Notes}}
	if stored.Text != nil {
		w.Drafts.Board = doc.Some(*stored.Text)
	}
	return w
}

type savedWorkspace struct {
	Steps    []savedStep
	Cursor   int
	Settings doc.Settings
}

type savedStep struct {
	Link          string
	Drafts        doc.Drafts          `json:",omitzero"`
	ChangesScreen bool                `json:",omitzero"`
	SetChange     *progress.SetChange `json:",omitzero"`
}

// saveWorkspaces encodes every workspace with the steps nearest to its cursor, so that Undo still works after a reload.
func (s *Session) saveWorkspaces() json.RawMessage {
	all := map[string]savedWorkspace{}
	for name, ws := range s.workspaces {
		first, end := max(ws.cursor-savedSteps, 0), min(ws.cursor+savedSteps+1, len(ws.steps))
		saved := savedWorkspace{Cursor: ws.cursor - first, Settings: ws.settings}
		for i := first; i < end; i++ {
			each := &ws.steps[i]
			if each.link == "" {
				each.link = doc.Encode(each.Doc)
			}
			limit := maxSavedOldText
			if i == ws.cursor && ws != s.current { // the texts on screen are saved in HistoryEntry.Drafts
				limit = maxSavedText
			}
			saved.Steps = append(saved.Steps, savedStep{each.link, each.Drafts.UpTo(limit), each.changesScreen, each.setChange})
		}
		all[name] = saved
	}
	data, _ := json.Marshal(all) // it holds only numbers, strings and boards
	return data
}

// restoreWorkspaces reads what saveWorkspaces wrote. It passes over a workspace that it cannot read.
func (s *Session) restoreWorkspaces(data json.RawMessage) {
	var all map[string]savedWorkspace
	_ = json.Unmarshal(data, &all)
	for name, saved := range all {
		ws := &workspace{cursor: saved.Cursor, settings: saved.Settings}
		for _, each := range saved.Steps {
			if d, err := doc.Decode(each.Link); err == nil {
				ws.steps = append(ws.steps, step{doc.Work{Doc: d, Drafts: each.Drafts}, each.ChangesScreen, each.SetChange, each.Link})
			}
		}
		if len(ws.steps) == len(saved.Steps) && 0 <= ws.cursor && ws.cursor < len(ws.steps) {
			s.workspaces[name] = ws
		}
	}
}
