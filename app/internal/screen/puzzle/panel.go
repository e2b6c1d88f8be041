package puzzle

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// A State is how a puzzle stands. The values are those of the page's data-state.
type State string

// The states of a puzzle.
const (
	Open   State = "open"
	Failed State = "failed"
	Solved State = "solved"
)

// A Panel is Puzzle's panel.
type Panel struct {
	State      State
	Log        progress.Log     // of the first attempt
	More       []session.Action // those that the main row has no room for
	Moves      session.MoveList
	Wins       session.WinList
	Difficulty int // or -1

	Day         doc.Day // of a daily puzzle
	HoursToNext int     // until the next one
	SetLogs     []progress.Log
	Index       int
	Trying      bool
	OtherSet    doc.Maybe[doc.Doc] // that the player has left unfinished

	History    history
	HasDamaged bool
	Resetting  bool
}

// Panel implements [ui.Screen].
func (m *Screen) Panel(s session.State) ui.Panel {
	d, o := s.Doc, judge(s)
	p := Panel{
		State: Open, Log: m.log(d), Moves: session.MoveList{Moves: d.Moves, Ply: d.Ply, Fixed: true}, Difficulty: -1,
		Day: d.Day, HoursToNext: 24 - s.Now().Hour(), SetLogs: m.setLogs(d), Index: d.Index, Trying: d.Trying,
		History: m.historyOn(s.Today()), HasDamaged: m.keeper.Damaged != "", Resetting: m.resetting,
	}
	_, p.More = m.actions(s, o)
	if set, ok := m.unfinishedSet(); ok && !slices.Equal(set.Set, d.Set) && !d.Trying {
		p.OtherSet = doc.Some(set)
	}
	if o.mistake.OK || d.GaveUp {
		p.State = Failed
	} else if o.solved {
		p.State = Solved
	}
	if answer := s.Verdict(); d.GaveUp && !o.mistake.OK && !o.solved {
		p.Wins = session.WinList{Shown: true, Known: answer.OK, Cells: answer.Value.Winning}
	}
	if d.Difficulty.OK && d.Day == 0 {
		p.Difficulty = d.Difficulty.Value
	}
	return p
}

// Draw implements [ui.Panel].
func (p Panel) Draw(k ui.Kit, v session.View) app.UI {
	p.Moves.Ply = len(v.Scene.Cuts) // a reason takes the board back to an earlier move
	return &drawn{Kit: k, Panel: p, CanUndo: v.CanUndo, CanRedo: v.CanRedo}
}

type drawn struct {
	app.Compo
	Kit ui.Kit
	Panel
	CanUndo, CanRedo bool
}

func (p *drawn) Render() app.UI {
	k, h := p.Kit, p.History
	more := slices.DeleteFunc(slices.Clone(p.More), func(a session.Action) bool { return a.Control == Analyse })
	analyse := k.Button(Analyse, T("Analyse")).Class("quiet").Hidden(len(more) == len(p.More))
	box := ui.El("div", "stack").Body(
		p.otherSet(),
		p.result(),
		p.set(),
		k.Actions(more).Class("lesser"),
		&ui.Wins{Kit: k, WinList: p.Wins},
		ui.El("section", "card stack",
			k.Link(dailyAddress(h.Unfinished), T("Finish yesterday’s puzzle")).Class("button").
				Attr("id", "finish-daily").
				Hidden(h.Unfinished == 0 || h.Unfinished == p.Day),
			k.Link(doc.DailyAddress, T("Play today’s puzzle, number {1}", h.today.Number())).Class("button").
				Attr("id", "new-daily").
				Hidden(!h.TodayIsOpen || p.Day == h.today),
			k.Choice(Difficulty, T("New puzzle"), p.Difficulty, messages.Difficulties...),
		).Hidden(p.Trying),
		ui.El("div", "heading", k.MoveList(p.Moves), analyse, k.UndoButtons(p.CanUndo, p.CanRedo)),
		ui.El("div", "", p.missed(), p.days(), p.progress()).Hidden(p.Trying),
	).Attr("id", "puzzle").DataSet("state", string(p.State)).
		DataSet("misses", p.Log.Count(progress.Miss)).DataSet("hints", p.Log.Count(progress.Hinted))
	if p.Day != 0 {
		box.DataSet("streak", h.Streak)
	}
	return box
}

// otherSet leads back to a set that the player has left unfinished.
func (p *drawn) otherSet() app.HTMLElem {
	set := p.OtherSet.Value
	if !p.OtherSet.OK {
		return ui.El("span", "").Hidden(true)
	}
	label := T("Continue your set, at puzzle {1} of {2}", set.Index+1, len(set.Set))
	return p.Kit.Link(doc.Encode(set), label).Class("button").Attr("id", "continue-set")
}

// result says how the first attempt went and, after a daily puzzle, how the last weeks have.
func (p *drawn) result() app.HTMLElem {
	k, h := p.Kit, p.History
	var days []app.HTMLElem
	for _, day := range slices.Backward(h.Days[:min(len(h.Days), calendarDays)]) {
		state, said := "none", T("Not finished")
		if day.Log.Ended() {
			state, said = map[bool]string{true: "counted", false: "played"}[day.Counted], result(day.Log)
		}
		name := k.T(messages.CellIs.With(messages.Date(day.Day.Date()), said))
		date := ui.Text("span", "", strconv.Itoa(day.Day.Date().Day())).Attr("role", "img").Aria("label", name)
		days = append(days, ui.El("li", "", date).Attr("title", name).DataSet("day", state))
	}
	return ui.El("section", "card stack result",
		ui.El("p", "heading", k.Say("b", "", result(p.Log)), ui.Text("span", "", symbols(p.Log))).Attr("id", "result"),
		ui.El("div", "stack",
			k.Say("p", "streak", T("Daily puzzles in a row: {1} · best {2}", h.Streak, h.Best)).Hidden(h.Streak == 0),
			ui.El("ol", "calendar", days...).Aria("label", k.T(T("The last three weeks"))),
			k.Say("p", "note", msgNextDailyIn.With(p.HoursToNext)).Hidden(h.TodayIsOpen),
		).Hidden(p.Day == 0),
	).Hidden(!p.Log.Ended() || p.State == Open || p.SetLogs != nil)
}

// set shows how each board of a set has gone, and leads to it.
func (p *drawn) set() app.HTMLElem {
	k := p.Kit
	if p.SetLogs == nil {
		return ui.El("section", "").Hidden(true)
	}
	var boards []app.HTMLElem
	for i, log := range p.SetLogs {
		state, said := "none", T("Not finished")
		if log.Ended() {
			state, said = map[bool]string{true: "counted", false: "played"}[log.Solved()], result(log)
		}
		board := k.Option(InSet, i, messages.Plain.With(i+1)).Aria("current", i == p.Index).
			Aria("label", k.T(messages.CellIs.With(i+1, said)))
		boards = append(boards, ui.El("li", "", board).DataSet("day", state))
	}
	return ui.El("section", "card stack",
		k.Say("b", "", setResult(p.SetLogs)).Attr("id", "set-result"), ui.El("ol", "calendar", boards...),
	).Attr("id", "set").DataSet("index", p.Index+1).DataSet("count", len(p.SetLogs)).Hidden(false)
}

func (p *drawn) missed() app.HTMLElem {
	var links []app.HTMLElem
	for i, each := range p.History.Missed {
		link := p.Kit.LinkAround(each.Link, ui.Thumbnail(each.Scene))
		links = append(links, ui.El("li", "", link.Aria("label", p.Kit.T(T("Missed puzzle {1}", i+1)))))
	}
	return p.Kit.Details("missed", T("Missed, to try again ({1})", len(links)), ui.El("ul", "thumbnails", links...)).
		Hidden(links == nil)
}

func (p *drawn) days() app.HTMLElem {
	k := p.Kit
	var rows []app.HTMLElem
	for _, day := range p.History.Days {
		went := ui.El("span", "")
		if said := k.T(result(day.Log)); day.Log.Ended() {
			went = ui.Text("span", "", symbols(day.Log)).Attr("role", "img").Aria("label", said).Attr("title", said)
		} else if day.Log != "" {
			went = k.Say("span", "note", T("Begun"))
		}
		name := T("{1} · {2}", day.Day.Number(), messages.Date(day.Day.Date()))
		rows = append(rows, ui.El("li", "heading", k.Link(dailyAddress(day.Day), name), went))
	}
	return k.Details("past-days", T("Past days"), ui.El("ul", "days", rows...))
}

func (p *drawn) progress() app.HTMLElem {
	k, h := p.Kit, p.History
	column := func(m messages.Message) app.HTMLElem { return k.Say("th", "", m).Attr("scope", "col") }
	count := func(n int) app.HTMLElem { return ui.Text("td", "", strconv.Itoa(n)) }
	var rows []app.HTMLElem
	for difficulty, t := range h.Tallies {
		name := k.Say("th", "", messages.Difficulties[difficulty]).Attr("scope", "row")
		rows = append(rows, ui.El("tr", "", name, count(t.Played), count(t.Solved), count(t.Clean)))
	}
	reset := ui.El("div", "heading", k.Say("p", "note", T("Kept on this device only.")),
		k.Option(ResetProgress, AskReset, T("Reset…")).Class("quiet"))
	if p.Resetting {
		reset = ui.El("div", "stack",
			k.Say("p", "", T("Forget all results, the streak and your place in the lesson? This cannot be undone.")),
			ui.El("div", "actions", k.Option(ResetProgress, ConfirmReset, T("Forget them")),
				k.Option(ResetProgress, CancelReset, messages.Cancel)))
	}
	return k.Details("your-progress", T("Your progress"), ui.El("div", "stack",
		k.Say("p", "", T("Daily puzzles in a row: {1} · best {2}", h.Streak, h.Best)).
			Hidden(h.Best == 0 || h.Streak == 0 && h.Unfinished != 0),
		ui.El("table", "sum",
			ui.El("thead", "",
				ui.El("tr", "", column(T("Level")), column(T("Played")), column(T("Solved")), column(T("Clean")))),
			ui.El("tbody", "", rows...)),
		ui.El("div", "actions", k.Button(SaveProgress, T("Save to a file")),
			k.FileButton(MergeProgress, T("Merge a file…"), ProgressFile)),
		k.FileInput(ProgressFile),
		ui.El("div", "heading", k.Say("p", "note", T("Earlier progress was damaged, and is set aside.")),
			k.Button(SaveDamaged, T("Save to a file")).Class("quiet")).
			Hidden(!p.HasDamaged),
		reset.Attr("id", string(ResetProgress))))
}
