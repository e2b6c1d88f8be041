package puzzle

import (
	"strings"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
)

// The controls of the player's progress.
const (
	SaveProgress  session.Control = "save-progress"
	SaveDamaged   session.Control = "save-damaged"
	MergeProgress session.Control = "merge-progress" // opens the file chooser
	ProgressFile  session.Control = "progress-file"
	ResetProgress session.Control = "reset-progress" // N is one of the three below
)

// The buttons of a reset.
const (
	AskReset = iota
	ConfirmReset
	CancelReset
)

func (m *Screen) pressInProgress(p session.Page, e session.Pressed) {
	switch e.Control {
	case SaveProgress:
		m.keeper.Sync()
		p.Run(session.Download{Name: "wallgame-progress.json", Text: m.keeper.String()})
	case SaveDamaged:
		p.Run(session.Download{Name: "wallgame-progress-damaged.txt", Text: m.keeper.Damaged})
	case ResetProgress:
		m.resetting = e.N == AskReset
		if e.N == ConfirmReset {
			p.Step(restarted(p.State().Work))
			m.keeper.Reset()
			clear(m.unlogged)
			if why := m.keeper.WhyNotSaved; why.IsZero() {
				p.Notify(T("Progress was reset."))
			} else {
				p.Report("", why)
			}
		}
		p.Run(session.ScrollTo{Control: ResetProgress})
	}
}

// Import takes a file of saved progress, whole or not.
func (m *Screen) Import(p session.Page, e session.Imported, text string) bool {
	head := text[:min(len(text), 100)]
	isProgress := e.Into == ProgressFile || strings.Contains(head, `"version"`) && strings.Contains(head, `"resets"`)
	if isProgress {
		m.mergeFile(p, e.Name, text)
	}
	return isProgress
}

// mergeFile adds the progress in a file to this device's. A bad file changes nothing.
func (m *Screen) mergeFile(p session.Page, name, text string) {
	saved, err := progress.Parse(text)
	switch {
	case err == progress.ErrNewer:
		p.Report("", messages.OfFile(name,
			T("This progress was saved by a newer version. Reload the page and try again. Nothing was changed.")))
	case err != nil || text == "":
		p.Report("",
			messages.OfFile(name, T("This is not a file of saved progress, or it is damaged. Nothing was changed.")))
	default:
		merged := Plural("Merged: {1} puzzle was added or updated.", "Merged: {1} puzzles were added or updated.",
			m.keeper.Merge(saved))
		if why := m.keeper.WhyNotSaved; why.IsZero() {
			p.Report("", messages.Message{})
			p.Notify(merged)
			m.protectStreak(p)
		} else {
			p.Report("", messages.Sentences.With(T("Merged, but only until this page closes."), why))
		}
	}
}
