package puzzle

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
)

func (m *Screen) View(s session.State) session.View {
	d, o := s.Doc, judge(s)
	v := session.View{Scene: scene.Of(s.Game), Caption: m.caption(s, o)}
	v.Scene.Missed = missedCells(s)
	if s.Framed {
		v.History.Fragment = doc.Encode(m.withAttempts(d))
	}
	v.Status.Label, v.Status.Headline = m.label(s, o), m.headline(s, o)
	switch hints := m.hintsFor(s); {
	case o.solved:
		m.showWin(&v, s, o)
	case o.mistake.OK:
		showMistake(&v, s, o)
	case d.GaveUp:
		v.Verdict = s.Verdict()
		v.Scene.Stars, v.Status.Detail = v.Verdict.Value.Winning, T("The star is the winning move.")
	case d.Hints > 0 && len(hints) > 0:
		v.Status.Detail = hints[min(d.Hints, len(hints))-1].show(&v)
	}
	v.Actions, _ = m.actions(s, o)
	m.turns.Show(s, m, &v)
	if !o.refuted && !o.solved {
		showMove(&v, s)
	}
	if s.Framed && d.Set != nil && !setGoesOn(d) && m.log(d).Ended() { // a frame has no panel to show it in
		v.Status.Note = setResult(m.setLogs(d))
	}
	if v.Status.Detail.IsZero() && len(v.Shapes) == 0 && !o.noMove {
		v.Status.Detail = prompt(s, o, v)
	}
	return v
}

// prompt fills the strip when there is nothing to tell: with the rules at first, and then with the opponent's move.
func prompt(s session.State, o outcome, v session.View) (words messages.Message) {
	switch d := s.Doc; {
	case !v.LeavesShapes.IsZero():
		return T("This move would leave no empty cell.")
	case len(v.Scene.Missed) > 0:
		return T("What you have tried is struck out. Try another cell.")
	case d.Ply <= o.first:
		return messages.RulesInBrief
	case !o.opponentsTurn && !o.mistake.OK:
		return T("The opponent has replied, and a wrong move can still lose.")
	}
	return words
}

// label names the puzzle, with its level, on which the way to solve it depends.
func (m *Screen) label(s session.State, o outcome) messages.Message {
	d, r := s.Doc, m.keeper.Record(s.Doc)
	var parts []messages.Message
	add := func(applies bool, part messages.Message) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(d.Trying, T("As your friend will see it"))
	add(d.Set != nil, T("{1} of {2}", d.Index+1, len(d.Set)))
	add(d.Day != 0, T("Daily puzzle {1}", d.Day.Number()))
	if grade := o.grade.Value; o.grade.OK && !o.noMove {
		add(true, messages.GradeName(grade))
	} else if d.Difficulty.OK {
		add(true, messages.Difficulties[d.Difficulty.Value])
	}
	if d.Day != 0 {
		streak := m.historyOn(s.Today()).Streak
		counts := r.Day != 0 && r.Log.Ended() || !r.Log.Ended() && m.streakDay(s, r) != 0
		add(d.Day < s.Today(), messages.Date(d.Day.Date()))
		add(!counts, msgPastDay)
		add(counts && streak > 0, T("streak {1}", streak))
	}
	add(d.Title != "", messages.Plain.With(d.Title))
	return messages.List(parts, messages.Dotted, messages.Dotted, messages.Message{})
}

func (m *Screen) headline(s session.State, o outcome) messages.Message {
	switch d := s.Doc; {
	case o.noMove:
		return messages.NoMoveAtAll
	case o.refuted:
		return T("That move loses")
	case o.mistake.OK && s.Game.Over:
		return messages.OpponentWon
	case o.mistake.OK:
		return T("Playing it out")
	case o.solved && (d.GaveUp || m.log(d).Ended() && !m.log(d).Solved()):
		return messages.YouWon
	case o.solved && d.Set != nil && !slices.ContainsFunc(m.setLogs(d), func(l progress.Log) bool { return !l.Ended() }):
		return T("Set finished!")
	case o.solved:
		return T("Solved!")
	case d.GaveUp:
		return T("The solution")
	case o.opponentsTurn && d.Ply == d.Given:
		return T("The opponent opens")
	case d.Ply > d.Given && (!o.grade.OK || o.opponentsTurn && !o.judged):
		return messages.Checking
	case o.opponentsTurn:
		return T("That wins")
	case d.Ply > o.first && len(missedCells(s)) == 0:
		return T("Right! Find the next one")
	case len(s.Verdict().Value.Winning) > 1:
		return T("Find a winning move")
	}
	return T("Find the winning move")
}

// caption is the one thing most worth knowing beside the puzzle.
func (m *Screen) caption(s session.State, o outcome) (caption messages.Message) {
	d := s.Doc
	switch log, h := m.log(d), m.historyOn(s.Today()); {
	case s.Framed || d.Trying:
	case !m.keeper.WhyNotSaved.IsZero():
		return m.keeper.WhyNotSaved
	case !log.Ended() && (log.Count(progress.Looked) > 0 || m.unlogged[progress.Key(d)].looked):
		return T("You have seen the answer, so a win won’t count as solved.")
	case h.Unfinished != 0 && d.Day != 0 && d.Day != h.Unfinished:
		return T("Yesterday’s puzzle can still be finished today, for your streak.")
	case h.Unfinished != 0 && d.Day != 0:
		return T("You opened this yesterday. Finish it today, and it counts.")
	}
	switch {
	case d.Ply > o.first || o.noMove || d.GaveUp:
		return caption
	case s.Touch:
		return messages.TapToSee
	}
	return T("Point at a cell to see its wall, and click to build it.")
}

// actions returns the main row of buttons, and the others that apply.
func (m *Screen) actions(s session.State, o outcome) (row, more []session.Action) {
	var (
		d       = s.Doc
		hint    = session.Action{Control: session.Hint, Label: messages.Hint, Disabled: !m.canHint(s, o)}
		shapes  = session.Action{Control: session.Book, Label: messages.Shapes}
		rules   = session.Action{Control: session.HowToPlay, Label: messages.HowToPlay}
		next    = session.Action{Control: NextPuzzle, Label: T("Next puzzle")}
		giveUp  = session.Action{Control: GiveUp, Label: T("Solution")}
		again   = session.Action{Control: PlayAgain, Label: T("Play again")}
		analyse = session.Action{Control: Analyse, Label: T("Analyse")}
		share   = session.Action{Control: ShareResult, Label: T("Share result")}
		retry   = session.Action{Control: RetryMove, Label: messages.Retry, Primary: true}
		why     = session.Action{Control: Why, Label: T("Why?"), Disabled: o.opponentsTurn}
		playOut = session.Action{Control: PlayOut, Label: T("Play it out"), Disabled: o.opponentsTurn || s.Game.Over}

		finished  = o.solved || d.GaveUp || o.noMove
		hasResult = !setGoesOn(d) && (d.Set != nil || m.log(d).Ended())
	)
	if d.Trying {
		next = session.Action{Control: BackToEdit, Label: T("Back to Edit")}
		rules = next
	} else if s.Framed {
		rules = giveUp
	}
	if d.Set != nil && !setGoesOn(d) {
		next.Label = T("Leave the set")
	}
	switch {
	case o.noMove:
		row = []session.Action{next}
	case o.refuted:
		row, more = []session.Action{why, retry}, []session.Action{playOut, giveUp, analyse, next}
	case o.mistake.OK:
		row, more = []session.Action{giveUp, retry}, []session.Action{analyse, next}
	case !finished:
		row, more = []session.Action{hint, shapes, rules}, []session.Action{giveUp, analyse, next}
	case hasResult && d.Set != nil: // where Next stood on the set's other boards
		share.Primary = true
		row, more = []session.Action{again, share}, []session.Action{analyse, next}
	case hasResult && !s.Framed:
		share.Primary = o.solved && (d.Day != 0 || !d.Difficulty.OK)
		next.Primary = o.solved && !share.Primary
		row, more = []session.Action{share, next}, []session.Action{analyse, again}
	default:
		next.Primary = o.solved
		row, more = []session.Action{again, next}, []session.Action{analyse}
	}
	if finished && d.Difficulty.OK {
		more = append(more, session.Action{Control: sets.AddBoard, Label: messages.AddToSet})
	}
	if hasResult {
		more = append(more, share)
	}
	if s.Framed { // where the board is its author's, and there is no panel
		more = nil
		row = slices.DeleteFunc(row, func(a session.Action) bool { return a.Control == NextPuzzle && !setGoesOn(d) })
	}
	return row, slices.DeleteFunc(more, func(a session.Action) bool {
		return slices.ContainsFunc(row, func(main session.Action) bool { return main.Control == a.Control })
	})
}
