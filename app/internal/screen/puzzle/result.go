package puzzle

import (
	"cmp"
	"strconv"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
)

// result says how the first attempt went.
func result(log progress.Log) messages.Message {
	misses, hints := log.Count(progress.Miss), log.Count(progress.Hinted)
	switch {
	case log.Count(progress.Resigned) > 0:
		return T("Gave up.")
	case !log.Solved():
		return T("Won after seeing the answer.")
	case log.Clean():
		return T("Solved clean, with no miss or hint.")
	case hints == 0:
		return msgResultWith.With(Plural("1 miss", "{1} misses", misses))
	case misses == 0:
		return msgResultWith.With(Plural("1 hint", "{1} hints", hints))
	}
	return msgResultWith.With(messages.Both.With(Plural("1 miss", "{1} misses", misses),
		Plural("1 hint", "{1} hints", hints)))
}

// symbols draws a log. Each symbol has a shape of its own, and a name that a screen reader can say.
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

// setLogs returns the attempt at each board of d's set.
func (m *Screen) setLogs(d doc.Doc) (logs []progress.Log) {
	for i := range d.Set {
		logs = append(logs, m.log(d.AtBoard(i)))
	}
	return logs
}

// setResult says how a whole set went.
func setResult(logs []progress.Log) messages.Message {
	var t progress.Tally
	for _, log := range logs {
		t.Add(log)
	}
	return T("{1} of {2} solved, {3} clean", t.Solved, len(logs), t.Clean)
}

// resultText is a result to send. It names no cell.
func (m *Screen) resultText(s session.State, o outcome) messages.Message {
	d := s.Doc
	var name any = strconv.Itoa(d.Board.Height()) + "×" + strconv.Itoa(d.Board.Width())
	switch grade := o.grade.Value; {
	case d.Title != "":
		name = d.Title
	case d.Set != nil:
		name = T("a set of {1}", len(d.Set))
	case d.Day != 0:
		name = T("daily puzzle {1}", d.Day.Number())
	case o.grade.OK && grade.Flaw == maker.NoFlaw:
		name = messages.Difficulties[grade.Difficulty]
	}
	if d.Set == nil {
		return T("{1}, {2}\n{3}\n{4}", messages.Title, name, result(m.log(d)), symbols(m.log(d)))
	}
	var lines []string
	logs := m.setLogs(d)
	for i, log := range logs {
		lines = append(lines, strconv.Itoa(i+1)+" "+cmp.Or(symbols(log), "⬜"))
	}
	return T("{1}, {2}\n{3}\n{4}", messages.Title, name, setResult(logs), strings.Join(lines, "\n"))
}
