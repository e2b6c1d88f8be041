package puzzle

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

func (m *Screen) drawPanel(k ui.Kit, s session.State, o outcome, more []ui.Action, wins ui.WinList, moves ui.MoveList) app.UI {
	d, log, h := s.Doc, m.recorder.log(s.Doc), m.recorder.history()
	state := "open" // for programs that read the page; docs/interface.md lists the states
	if o.mistake.OK || d.GaveUp {
		state = "failed"
	} else if o.solved {
		state = "solved"
	}
	analyse := k.Button("analyse", T("Analyse"), m.askToAnalyse).Class("quiet").Hidden(o.noMove || s.Framed)
	panel := ui.El("div", "stack",
		m.drawOtherSet(k, d),
		m.drawResult(k, s, h).Hidden(!log.Ended() || state == "open" || d.Set != nil),
		m.drawSet(k, d),
		k.Actions(more).Class("lesser"),
		k.Wins(wins, m.turns.Play),
		m.drawChoices(k, d, h).Hidden(d.Trying),
		ui.El("div", "heading", k.MoveList(moves), analyse, k.UndoButtons(m.session.CanUndo(), m.session.CanRedo())),
		ui.El("div", "",
			&missedList{Kit: k, Puzzles: h.missed}, &dayList{Kit: k, Days: h.days}, m.progress.draw(k, h),
		).Hidden(d.Trying),
	).Attr("id", "puzzle").DataSet("state", state).
		DataSet("misses", log.Count(progress.Miss)).DataSet("hints", log.Count(progress.Hinted))
	if d.Day != 0 {
		panel.DataSet("streak", h.streak)
	}
	return panel
}

// drawOtherSet draws a link back to the set that the user last played, if it is unfinished and d is not part of it.
func (m *Screen) drawOtherSet(k ui.Kit, d doc.Doc) app.HTMLElem {
	if set, ok := m.recorder.lastSet(); ok && !slices.Equal(set.Set, d.Set) && !d.Trying {
		if set = set.AtBoard(m.recorder.placeInSet(set)); m.recorder.isUnfinished(set) {
			label := T("Continue your set at puzzle {1} of {2}", set.Index+1, len(set.Set))
			return k.Link(doc.Encode(set), label).Class("button").Attr("id", "continue-set")
		}
	}
	return ui.El("span", "").Hidden(true)
}

const calendarDays = 21

// drawResult says how the puzzle went. After a daily puzzle, it adds a calendar of the last weeks.
func (m *Screen) drawResult(k ui.Kit, s session.State, h history) app.HTMLElem {
	var lines, days []app.UI
	for i, line := range resultLines(m.recorder.recordOf(s.Doc)) {
		tag := "p"
		if i == 0 {
			tag = "b"
		}
		lines = append(lines, k.Say(tag, "", line.words))
	}
	for _, d := range slices.Backward(h.days[:min(len(h.days), calendarDays)]) {
		look, said := tileOf(d.log, d.counted)
		name := k.Translate(messages.CellIs.With(messages.Date(d.day.Date()), said))
		date := ui.Text("span", "", strconv.Itoa(d.day.Date().Day())).Attr("role", "img").Aria("label", name)
		days = append(days, ui.El("li", "", date).Attr("title", name).DataSet("day", look))
	}
	brokeRun := m.ladder.applies(s.Doc) && !m.recorder.log(s.Doc).Clean()
	nextDaily := Plural("The next daily puzzle comes at midnight, in under an hour.",
		"The next daily puzzle comes at midnight, in under {1} hours.", 24-s.Now().Hour())
	return ui.El("section", "card stack result",
		ui.El("div", "stack", lines...).Attr("id", "result"),
		k.Say("p", "", T("Solve three new puzzles in a row with no wrong move or hint, and they get harder.")).Hidden(!brokeRun),
		ui.El("div", "stack",
			k.Say("p", "streak", h.sayStreak()).Hidden(h.streak == 0),
			ui.El("ol", "calendar", days...).Aria("label", k.Translate(T("The last three weeks"))),
			k.Say("p", "", nextDaily).Hidden(h.todayIsOpen),
			m.drawOfferToKeep(k, h),
		).Hidden(s.Doc.Day == 0))
}

// drawOfferToKeep draws "Protect my streak", which asks the browser not to clear the page's storage. Firefox responds
// with a permission prompt, so the page explains the reason first, and stops offering once the button has been pressed.
func (m *Screen) drawOfferToKeep(k ui.Kit, h history) app.HTMLElem {
	s := m.session
	asked, _ := s.Store(askedToKeepStore).Load()
	keep := k.Button("keep-streak", T("Protect my streak"), func() {
		s.Store(askedToKeepStore).Save("yes")
		s.Browser.KeepStorage()
		s.Notify(T("The browser has been asked to keep your progress."))
	})
	why := T("A browser may clear your progress when it runs short of space. This page can ask it not to, which may need your permission.")
	return ui.El("div", "stack", k.Say("p", "", why), keep).Hidden(h.streak == 0 || asked != "" || !s.Keeper.WhyNotSaved.IsZero())
}

// drawSet shows how each board of d's set has gone, on a button that opens it.
func (m *Screen) drawSet(k ui.Kit, d doc.Doc) app.HTMLElem {
	if d.Set == nil {
		return ui.El("section", "").Hidden(true)
	}
	var boards []app.UI
	logs := m.recorder.setLogs(d)
	for i, log := range logs {
		look, said := tileOf(log, log.Solved())
		button := k.Button(ui.NumberedID("in-set", i), messages.Plain.With(i+1), func() { m.dealer.goToBoard(i) }).
			Aria("current", i == d.Index).Aria("label", k.Translate(messages.CellIs.With(i+1, said)))
		boards = append(boards, ui.El("li", "", button).DataSet("day", look))
	}
	return ui.El("section", "card stack",
		k.Say("b", "", setResult(logs)).Attr("id", "set-result").Hidden(m.recorder.showsSetResult(m.session.State())),
		ui.El("ol", "calendar", boards...),
		k.Say("p", "", T("Only your first attempt at each puzzle counts here.")).Hidden(m.recorder.recordOf(d).Again.Log == ""),
	).Attr("id", "set").DataSet("index", d.Index+1).DataSet("count", len(logs)).Hidden(false)
}

// tileOf describes an attempt for its tile in the calendar or in a set. The result look is a name for the style sheet,
// and said is the description for the user.
func tileOf(log progress.Log, counted bool) (look string, said messages.Message) {
	switch {
	case !log.Ended():
		return "none", T("Not finished")
	case counted:
		return "counted", result(log)
	}
	return "played", result(log)
}

// drawChoices offers today's and yesterday's puzzles while they can still count for the streak, and a random puzzle of
// each difficulty.
func (m *Screen) drawChoices(k ui.Kit, d doc.Doc, h history) app.HTMLElem {
	chosen := -1
	if isRandom(d) {
		chosen = d.Difficulty.Value
	}
	yesterday := k.Link(dailyAddress(h.unfinished), T("Finish yesterday’s puzzle")).Class("button").Attr("id", "finish-daily")
	today := ui.El("span", "").Hidden(true)
	if h.todayIsOpen && d.Day != h.today && !m.offersDaily(m.session.State()) {
		today = k.Link(doc.DailyAddress, T("Play today’s puzzle, number {1}", h.today.Number())).Class("button").Attr("id", "new-daily")
	}
	return ui.El("section", "card stack",
		yesterday.Hidden(h.unfinished == 0 || h.unfinished == d.Day), today,
		k.Choice("level", T("Start a new puzzle"), messages.Difficulties, chosen, func(i int) { m.dealer.deal(maker.Difficulty(i)) }))
}
