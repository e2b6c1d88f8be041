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
	switch easier, offersEasier := m.ladder.easier(d); {
	case isLastOfSet(d): // Share stands where Next stood on the set's other boards
		share.Primary = true
		row, more = []ui.Action{again, share}, []ui.Action{next}
	case offersEasier && !s.Framed:
		next.Primary = o.solved
		goDown := ui.Action{ID: "easier-puzzle", Label: T("Try {1}", messages.Difficulties[easier]), Do: func() { m.dealer.deal(easier) }}
		row, more = []ui.Action{goDown, next}, []ui.Action{again}
	case m.hasResult(d) && !s.Framed:
		// No friend has the same random puzzle, so there is less reason to share one.
		share.Primary, next.Primary = o.solved && !isRandom(d), o.solved && isRandom(d)
		row, more = []ui.Action{share, next}, []ui.Action{again}
	default:
		next.Primary = o.solved
		row = []ui.Action{again, next}
	}
	if m.dealer.offersDaily(s) {
		row = slices.Insert(row, 1, m.dealer.dailyAction())
	}
	return row, more
}

// hasResult reports whether there is a result to share. A set has only one, on its last board.
func (m *Screen) hasResult(d doc.Doc) bool {
	return isLastOfSet(d) || d.Set == nil && m.recorder.log(d).Ended()
}

func (m *Screen) shareAction() ui.Action {
	return ui.Action{ID: "share-result", Label: T("Share result"), Do: func() {
		s := m.session.State()
		m.session.ShareText(m.resultText(s), s.Doc.AsPuzzle(), T("Your result is copied, with a link to the puzzle."))
	}}
}

// resultText is the result to send to a friend. It names no cell, so it gives nothing away.
func (m *Screen) resultText(s session.State) messages.Message {
	d := s.Doc
	var name any = strconv.Itoa(d.Board.Height()) + "×" + strconv.Itoa(d.Board.Width())
	switch grade := judge(s).grade; {
	case d.Title != "":
		name = messages.UsersText(d.Title)
	case d.Set != nil:
		name = T("a set of {1} puzzles", len(d.Set))
	case d.Day != 0:
		name = T("daily puzzle {1}", d.Day.Number())
	case grade.OK && grade.Value.Flaw == maker.NoFlaw:
		name = messages.Difficulties[grade.Value.Difficulty]
	}
	heading := T("{1}, {2}", messages.Title, name)
	if logs := m.recorder.setLogs(d); logs != nil {
		var lines []string
		for i, log := range logs {
			lines = append(lines, strconv.Itoa(i+1)+" "+cmp.Or(symbols(log), "⬜"))
		}
		return T("{1}\n{2}\n{3}\nHow many can you solve?", heading, setResult(logs), strings.Join(lines, "\n"))
	}
	text := heading
	for _, line := range resultLines(m.recorder.recordOf(d)) {
		text = T("{1}\n{2}\n{3}", text, line.words, symbols(line.log))
	}
	return T("{1}\nCan you find the winning move?", text)
}

// A resultLine says how one attempt went.
type resultLine struct {
	words messages.Message
	log   progress.Log
}

// resultLines describes the attempt that has just ended, and also the first attempt if that went differently.
// While a later attempt is still going on, it describes only the first.
func resultLines(r progress.Record) []resultLine {
	latest, first := r.Latest().Log, resultLine{T("First attempt: {1}", result(r.Log)), r.Log}
	switch {
	case !latest.Ended():
		return []resultLine{first}
	case latest == r.Log:
		return []resultLine{{result(latest), latest}}
	}
	return []resultLine{{T("This attempt: {1}", result(latest)), latest}, first}
}

// result says how an attempt went.
func result(log progress.Log) messages.Message {
	misses, hints := log.Count(progress.Miss), log.Count(progress.Hinted)
	saidMisses, saidHints := Plural("1 wrong move", "{1} wrong moves", misses), Plural("1 hint", "{1} hints", hints)
	switch {
	case log.Count(progress.Resigned) > 0:
		return T("Gave up and saw the solution.")
	case !log.Solved():
		return T("Won after seeing the answer.")
	case log.Clean():
		return T("Solved with no wrong move or hint.")
	case hints == 0:
		return T("Solved with {1}.", saidMisses)
	case misses == 0:
		return T("Solved with {1}.", saidHints)
	}
	return T("Solved with {1} and {2}.", saidMisses, saidHints)
}

// setResult says how a whole set went.
func setResult(logs []progress.Log) messages.Message {
	var t progress.Tally
	for _, log := range logs {
		t.Add(log)
	}
	if t.Clean == 0 {
		return T("Solved {1} of {2} puzzles.", t.Solved, len(logs))
	}
	return T("Solved {1} of {2} puzzles, {3} of them with no wrong move and no hint.", t.Solved, len(logs), t.Clean)
}

// symbols writes a log in emoji. They differ in shape as well as colour, so that everyone can tell them apart.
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
