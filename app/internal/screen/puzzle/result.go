package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

const calendarDays = 21

// finishedActions returns the buttons that follow a puzzle: the main row, and those that go in the panel.
func (m *Screen) finishedActions(s session.State, o outcome) (row, more []ui.Action) {
	d := s.Doc
	again := ui.Action{ID: "puzzle-again", Label: T("Play again"), Do: m.dealer.playAgain}
	next, share := m.dealer.nextAction(d), m.shareAction()
	switch {
	case isLastOfSet(d): // Share stands where Next stood on the set's other boards
		share.Primary = true
		return []ui.Action{again, share}, []ui.Action{next}
	case m.hasResult(d) && !s.Framed:
		isRandom := d.Difficulty.OK && d.Day == 0 // no friend has the same puzzle, so there is less reason to share
		share.Primary, next.Primary = o.solved && !isRandom, o.solved && isRandom
		return []ui.Action{share, next}, []ui.Action{again}
	}
	next.Primary = o.solved
	return []ui.Action{again, next}, nil
}

// hasResult reports whether there is a result to share. A set has only one, on its last board.
func (m *Screen) hasResult(d doc.Doc) bool {
	return isLastOfSet(d) || d.Set == nil && m.recorder.log(d).Ended()
}

func (m *Screen) shareAction() ui.Action {
	return ui.Action{ID: "share-result", Label: T("Share result"), Do: func() {
		s := m.session.State()
		m.session.ShareText(m.resultText(s), s.Doc.AsPuzzle(), T("Result copied, with the puzzle’s link."))
	}}
}

// resultText is the result to send to a friend. It names no cell, so it gives nothing away.
func (m *Screen) resultText(s session.State) messages.Message {
	d, log := s.Doc, m.recorder.log(s.Doc)
	var name any = strconv.Itoa(d.Board.Height()) + "×" + strconv.Itoa(d.Board.Width())
	switch grade := judge(s).grade; {
	case d.Title != "":
		name = d.Title
	case d.Set != nil:
		name = T("a set of {1}", len(d.Set))
	case d.Day != 0:
		name = T("daily puzzle {1}", d.Day.Number())
	case grade.OK && grade.Value.Flaw == maker.NoFlaw:
		name = messages.Difficulties[grade.Value.Difficulty]
	}
	summary, picture := result(log), symbols(log)
	if logs := m.recorder.setLogs(d); logs != nil {
		var lines []string
		for i, log := range logs {
			lines = append(lines, strconv.Itoa(i+1)+" "+cmp.Or(symbols(log), "⬜"))
		}
		summary, picture = setResult(logs), strings.Join(lines, "\n")
	}
	return T("{1}, {2}\n{3}\n{4}", messages.Title, name, summary, picture)
}

// result says how an attempt went.
func result(log progress.Log) messages.Message {
	misses, hints := log.Count(progress.Miss), log.Count(progress.Hinted)
	saidMisses, saidHints := Plural("1 miss", "{1} misses", misses), Plural("1 hint", "{1} hints", hints)
	cost := messages.Both.With(saidMisses, saidHints)
	switch {
	case log.Count(progress.Resigned) > 0:
		return T("Gave up.")
	case !log.Solved():
		return T("Won after seeing the answer.")
	case log.Clean():
		return T("Solved clean, with no miss or hint.")
	case hints == 0:
		cost = saidMisses
	case misses == 0:
		cost = saidHints
	}
	return T("Solved with {1}.", cost)
}

// setResult says how a whole set went.
func setResult(logs []progress.Log) messages.Message {
	var t progress.Tally
	for _, log := range logs {
		t.Add(log)
	}
	return T("{1} of {2} solved, {3} clean", t.Solved, len(logs), t.Clean)
}

// symbols writes a log in emoji. They differ in shape as well as colour, and a screen reader can name each.
func symbols(log progress.Log) string {
	const most = 20
	if len(log) > most {
		log = log[:most-1] + "…" + log[len(log)-1:]
	}
	return symbolOf.Replace(string(log))
}

var symbolOf = strings.NewReplacer(
	string(progress.Right), "✅", string(progress.Miss), "❌", string(progress.Hinted), "💡",
	string(progress.Looked), "👀", string(progress.Resigned), "🏳️", string(progress.Won), "")

// drawResult says how the first attempt went. After a daily puzzle, it adds a calendar of the last weeks.
func drawResult(k ui.Kit, s session.State, log progress.Log, h history) app.HTMLElem {
	var days []app.UI
	for _, d := range slices.Backward(h.days[:min(len(h.days), calendarDays)]) {
		look, said := tileOf(d.log, d.counted)
		name := k.Translate(messages.CellIs.With(messages.Date(d.day.Date()), said))
		date := ui.Text("span", "", strconv.Itoa(d.day.Date().Day())).Attr("role", "img").Aria("label", name)
		days = append(days, ui.El("li", "", date).Attr("title", name).DataSet("day", look))
	}
	nextDaily := Plural("The next daily puzzle comes at midnight, in under an hour.",
		"The next daily puzzle comes at midnight, in under {1} hours.", 24-s.Now().Hour())
	return ui.El("section", "card stack result",
		ui.El("p", "heading", k.Say("b", "", result(log)), ui.Text("span", "", symbols(log))).Attr("id", "result"),
		ui.El("div", "stack",
			k.Say("p", "streak", h.sayStreak()).Hidden(h.streak == 0),
			ui.El("ol", "calendar", days...).Aria("label", k.Translate(T("The last three weeks"))),
			k.Say("p", "note", nextDaily).Hidden(h.todayIsOpen),
		).Hidden(s.Doc.Day == 0))
}

// tileOf describes an attempt for its tile in the calendar or in a set: to the style sheet, and in words.
func tileOf(log progress.Log, counted bool) (look string, said messages.Message) {
	switch {
	case !log.Ended():
		return "none", T("Not finished")
	case counted:
		return "counted", result(log)
	}
	return "played", result(log)
}
