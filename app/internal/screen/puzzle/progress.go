package puzzle

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

const (
	chooserID = "progress-file"
	resetID   = "reset-progress"
)

// A progressSection is "Your progress" in the panel: the totals, and the buttons to save, merge and reset them.
type progressSection struct {
	session         *session.Session
	recorder        *recorder
	confirmingReset bool
}

func (p *progressSection) draw(k ui.Kit, h history) app.HTMLElem {
	keeper, browser := p.session.Keeper, p.session.Browser
	save := k.Button("save-progress", T("Save to a file"), func() {
		keeper.Sync()
		browser.Download("wallgame-progress.json", keeper.String())
	})
	saveDamaged := k.Button("save-damaged", T("Save that copy"), func() {
		browser.Download("wallgame-progress-damaged.txt", keeper.Damaged)
	})
	merge, chooser := k.FileButton("merge-progress", T("Add from a file…"), chooserID)
	// Don't report a broken streak while finishing yesterday's puzzle could still save it.
	streakCanBeSaved := h.streak == 0 && h.unfinished != 0
	return k.Details("your-progress", T("Your progress"), ui.El("div", "stack",
		k.Say("p", "", h.sayStreak()).Hidden(h.best == 0 || streakCanBeSaved),
		drawTallies(k, h.tallies),
		k.Say("p", "", T("Only first attempts count. A perfect one has no wrong move and no hint.")),
		ui.El("div", "actions", save, merge),
		chooser,
		ui.El("div", "heading",
			k.Say("p", "note", T("Some of your earlier progress could not be read, so a copy of it was kept.")), saveDamaged.Class("quiet"),
		).Hidden(keeper.Damaged == ""),
		p.drawReset(k).Attr("id", resetID)))
}

func drawTallies(k ui.Kit, tallies []progress.Tally) app.HTMLElem {
	column := func(m messages.Message) app.HTMLElem { return k.Say("th", "", m).Attr("scope", "col") }
	count := func(n int) app.HTMLElem { return ui.Text("td", "", strconv.Itoa(n)) }
	var rows []app.UI
	for difficulty, t := range tallies {
		name := k.Say("th", "", messages.Difficulties[difficulty]).Attr("scope", "row")
		rows = append(rows, ui.El("tr", "", name, count(t.Played), count(t.Solved), count(t.Clean)))
	}
	head := ui.El("tr", "", column(T("Difficulty")), column(T("Played")), column(T("Solved")), column(T("Perfect")))
	return ui.El("table", "sum", ui.El("thead", "", head), ui.El("tbody", "", rows...))
}

func (p *progressSection) drawReset(k ui.Kit) app.HTMLElem {
	if !p.confirmingReset {
		return ui.El("div", "heading", k.Say("p", "note", T("Your progress is saved only in this browser.")),
			k.Button("reset-progress-0", T("Reset…"), func() { p.showQuestion(true) }).Class("quiet"))
	}
	return ui.El("div", "stack",
		k.Say("p", "", T("Do you want to delete all your results, your streak and your place in the lesson? You can’t undo this.")),
		ui.El("div", "actions",
			k.Button("reset-progress-1", T("Delete them"), p.reset),
			k.Button("reset-progress-2", messages.Cancel, func() { p.showQuestion(false) })))
}

func (p *progressSection) showQuestion(shown bool) {
	p.confirmingReset = shown
	p.session.Browser.ScrollTo(resetID)
}

func (p *progressSection) reset() {
	s := p.session
	p.showQuestion(false)
	s.Step(restarted(s.State().Work))
	s.Keeper.Reset()
	p.recorder.ladder.run.save(run{})
	clear(p.recorder.unlogged)
	if why := s.Keeper.WhyNotSaved; why.IsZero() {
		s.Notify(T("Your progress has been deleted."))
	} else {
		s.Report("", why)
	}
}

// importFile reports whether f is a file of saved progress, and merges it if so. It looks only at the start of the
// file, so that a damaged progress file gets an error about progress, instead of being read as a board.
func (p *progressSection) importFile(f session.File) bool {
	head := f.Text[:min(len(f.Text), 100)]
	isProgress := f.Chooser == chooserID || strings.Contains(head, `"version"`) && strings.Contains(head, `"resets"`)
	if isProgress {
		p.merge(f)
	}
	return isProgress
}

// merge adds the progress in a file to this device's. A bad file changes nothing.
func (p *progressSection) merge(f session.File) {
	s := p.session
	switch saved, err := progress.Parse(f.Text); {
	case err == progress.ErrNewer:
		s.Report("", messages.OfFile(f.Name,
			T("A newer version of this page saved the file. Reload the page and try again. Your progress has not changed.")))
	case err != nil || f.Text == "":
		s.Report("", messages.OfFile(f.Name,
			T("This file holds no saved progress, or it is damaged. Your progress has not changed.")))
	default:
		changed := s.Keeper.Merge(saved)
		if why := s.Keeper.WhyNotSaved; !why.IsZero() {
			s.Report("", messages.Paragraph(T("The file’s results were added, but they will be lost when you close this page."), why))
			return
		}
		s.ClearProblem()
		s.Notify(Plural("The file added or updated {1} puzzle.", "The file added or updated {1} puzzles.", changed))
	}
}
