package puzzle

import (
	"cmp"
	"strconv"
	"strings"

	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
)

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
