package mode

import (
	"strconv"
	"strings"
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// A PuzzleState is how a puzzle stands. The values are those of the page's data-state.
type PuzzleState string

// The states of a puzzle.
const (
	Open   PuzzleState = "open"
	Failed PuzzleState = "failed"
	Solved PuzzleState = "solved"
)

// A PuzzlePanel is Puzzle's panel.
type PuzzlePanel struct {
	State   PuzzleState
	Title   messages.Message // of a daily puzzle
	Warning messages.Message
	Result  messages.Message // of the first attempt, once that is over
	Symbols string
	More    []Action // those that the main row has no room for
	Moves   MoveList
	Wins    WinList
	Level   int // or -1

	Daily        bool
	Streak, Best int
	Tallies      []progress.Tally // by level
	Trouble      messages.Message
	Resetting    bool
}

// Levels names the levels.
var Levels = []messages.Message{puzzle.Easy: messages.Easy, puzzle.Medium: messages.Medium, puzzle.Hard: messages.Hard}

func (m *puzzles) view(s *Session) View {
	d, g, p, log := s.doc, s.game(), judge(s), s.progress.record(s.doc).Log
	v := View{Scene: scene.Of(g), SharesChallenge: true, RulesFirst: log == "", Legend: gameLegend(d.GaveUp)}
	panel := m.panel(s, p, log)
	var answer, hint messages.Message
	if areas := m.hintAreas(s); d.GaveUp {
		if panel.Wins = v.reveal(s, g); v.Verdict.OK {
			answer = v.Status.Headline
		}
	} else if n := min(d.Hints, len(areas)); n > 0 {
		v.Scene.Lit, v.Scene.Outlined, v.Scene.Interest = areas[n-1:n], areas[n-1:n], areas[n-1]
		hint = messages.HintArea.With(messages.RectName(areas[n-1]))
	}
	if p.mistake.OK {
		v.Scene.Wrong = state.Some(d.Moves[p.mistake.Value])
	}
	if v.Status = (Status{}); panel.Daily {
		v.Status.Label = messages.DailyLabel.With(d.Day.Number(), panel.Streak)
	}
	v.Status.Headline, v.Status.Detail = p.words(s, log, answer, hint)
	if a := s.analysis(); a != nil && d.Why && p.refuted {
		v.Status.Detail = v.showWhy(a.Explanation)
	}
	if p.won && log.Solved() && !d.GaveUp { // the status has said it
		panel.Result = messages.Message{}
	}
	m.turns.show(s, m, &v)
	v.Actions, panel.More = m.actions(s, p, log)
	if _, ok := s.own(); ok {
		panel.More = append(panel.More, Action{Control: OwnBoard, Label: messages.OwnBoard})
	}
	v.Panel = func(p Panels) { p.Puzzle(panel) }
	return v
}

func (m *puzzles) panel(s *Session, p standing, log progress.Log) PuzzlePanel {
	d := s.doc
	panel := PuzzlePanel{
		State: Open, Moves: MoveList{Moves: d.Moves, Ply: d.Ply, Fixed: true}, Level: -1,
		Daily: d.Day != 0, Trouble: s.progress.trouble, Resetting: m.resetting,
	}
	if p.mistake.OK || d.GaveUp || p.won && log.Count(progress.Resigned) > 0 {
		panel.State = Failed
	} else if p.won {
		panel.State = Solved
	}
	if d.Level.OK {
		panel.Level = d.Level.Value
	}
	if panel.Daily {
		panel.Title = messages.DailyOf.With(d.Day.Date().Format(time.DateOnly))
	}
	switch {
	case log.Ended():
		panel.Result, panel.Symbols = result(log), symbols(log)
	case log.Count(progress.Looked) > 0:
		panel.Warning = messages.HasLooked
	}
	if panel.Daily && d.Day < s.host.Today() {
		panel.Warning = messages.NewDaily
	}
	panel.Streak, panel.Best = s.progress.Streaks(s.host.Today())
	for level := range Levels {
		panel.Tallies = append(panel.Tallies, s.progress.Tally(level))
	}
	return panel
}

func (p standing) words(s *Session, log progress.Log, answer, hint messages.Message) (headline, detail messages.Message) {
	switch d, over := s.doc, s.game().Over; {
	case p.void:
		return messages.NoPuzzle, detail
	case p.refuted:
		if reply := p.mistake.Value + 1; reply < len(d.Moves) {
			detail = messages.Refutation.With(messages.CellName(d.Moves[reply]))
		}
		return messages.WrongMove.With(messages.CellName(d.Moves[p.mistake.Value])), detail
	case p.mistake.OK && over:
		return messages.RivalWon, messages.LostAt.With(messages.CellName(d.Moves[p.mistake.Value]))
	case p.mistake.OK:
		return messages.PlayingOut, messages.PickToPlay
	case p.won && log.Solved() && !d.GaveUp:
		return messages.PuzzleSolved, result(log)
	case p.won && (log.Ended() || d.GaveUp):
		return messages.YouWon, messages.AnswerWasSeen
	case p.won: // in a link, by someone else
		return messages.PuzzleSolved, messages.SolvedIn.With((len(d.Moves) + 1) / 2)
	case d.GaveUp:
		return answer, messages.SolutionShown
	case p.ready && p.rivalsTurn && d.Ply == 0:
		return messages.RivalOpening, detail
	case !p.ready, p.rivalsTurn && !p.judged:
		return messages.Checking, detail
	case p.rivalsTurn:
		return messages.RightMove, messages.RivalsTurn
	case hint.IsZero():
		hint = messages.PickToPlay
	}
	if s.doc.Ply == 0 && len(s.verdict().Value.Winning) > 1 {
		return messages.FindAMove, hint
	}
	return []messages.Message{messages.FindTheMove, messages.FindTheReply, messages.KeepGoing}[min(s.doc.Ply, 2)], hint
}

// showWhy shows what the refutation left: twins, or else values that cancel.
func (v *View) showWhy(e *engine.Explanation) messages.Message {
	if len(e.Regions) == 0 {
		return messages.WhyNoMove
	}
	twins, paired := puzzle.Twins(v.Scene.Board, rectsOf(e.Regions))
	if paired {
		for i, pair := range twins {
			tint := &v.Scene.Tinted[i%len(v.Scene.Tinted)]
			*tint = append(*tint, pair[:]...)
		}
		return messages.WhyTwins
	}
	v.Scene.Tint(rectsOf(e.Regions)...)
	v.Scene.Pieces = badges(e.Regions)
	return messages.WhyValues.With(Working{Terms: e.Regions, Total: e.Value()}.Formula())
}

func rectsOf(regions []engine.Region) (rects []solver.Rect) {
	for _, r := range regions {
		rects = append(rects, r.Rect)
	}
	return rects
}

// actions returns the main row of buttons, and the others that apply.
func (m *puzzles) actions(s *Session, p standing, log progress.Log) (row, more []Action) {
	var (
		d       = s.doc
		next    = Action{Control: NextPuzzle, Label: messages.Next}
		giveUp  = Action{Control: GiveUp, Label: messages.ShowSolution}
		again   = Action{Control: Again, Label: messages.PlayAgain}
		explain = Action{Control: ExplainPuzzle, Label: messages.ModeExplain}
		share   = Action{Control: ShareResult, Label: messages.ShareResult, Primary: d.Day != 0 || !d.Level.OK}
		retry   = Action{Control: Retry, Label: messages.Retry, Primary: true}
	)
	switch {
	case p.void:
		return []Action{next}, nil
	case p.refuted:
		waits := p.rivalsTurn
		row = []Action{retry, {Control: Why, Label: messages.Why, Disabled: waits}, {Control: PlayOut, Label: messages.PlayItOut, Disabled: waits}}
		if s.game().Over {
			return append(row[:2], giveUp), []Action{next}
		}
		return row, []Action{giveUp, next}
	case p.mistake.OK:
		return []Action{retry, giveUp, next}, nil
	case (p.won || d.GaveUp) && s.host.Framed:
		return []Action{again, next}, nil
	case (p.won || d.GaveUp) && log.Ended():
		next.Primary = p.won && !share.Primary
		return []Action{explain, share, next}, []Action{again}
	case p.won || d.GaveUp:
		return []Action{explain, again, next}, nil
	case log.Ended():
		share.Primary, more = false, []Action{share}
	}
	return []Action{{Control: Hint, Label: messages.Hint, Disabled: !m.canHint(s, p)}, giveUp, next}, more
}

// result says how the first attempt went.
func result(log progress.Log) messages.Message {
	misses, hints := log.Count(progress.Miss), log.Count(progress.Hinted)
	switch {
	case log.Count(progress.Resigned) > 0:
		return messages.ResultGaveUp
	case !log.Solved():
		return messages.ResultLooked
	case log.Clean():
		return messages.ResultClean
	case hints == 0:
		return messages.ResultWith.With(messages.Misses.With(misses))
	case misses == 0:
		return messages.ResultWith.With(messages.Hints.With(hints))
	}
	return messages.ResultWith.With(messages.Both.With(messages.Misses.With(misses), messages.Hints.With(hints)))
}

// symbols draws a log. Each symbol has a shape of its own, and a name that a screen reader can say.
func symbols(log progress.Log) string {
	const most = 20
	if len(log) > most {
		log = log[:most-1] + "…" + log[len(log)-1:]
	}
	return strings.NewReplacer(
		string(progress.Right), "✅", string(progress.Miss), "❌", string(progress.Hinted), "💡",
		string(progress.Looked), "👀", string(progress.Resigned), "🏳️", string(progress.Won), "").Replace(string(log))
}

// resultText is a result to send. It names no cell.
func resultText(d state.Doc, log progress.Log) messages.Message {
	var name any = strconv.Itoa(d.Board.Height()) + "×" + strconv.Itoa(d.Board.Width())
	if d.Day != 0 {
		name = messages.DailyNumber.With(d.Day.Number())
	} else if d.Level.OK {
		name = Levels[d.Level.Value]
	}
	return messages.ResultToSend.With(messages.Title, name, result(log), symbols(log))
}
