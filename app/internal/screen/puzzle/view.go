package puzzle

import (
	"slices"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	d, o := s.Doc, judge(s)
	row, more := m.actions(k, s, o)
	v := ui.View{Scene: scene.Of(s.Game), Actions: row, Caption: m.caption(s, o)}
	v.Scene.Missed = missedCells(s.Work)
	v.Status.Label, v.Status.Headline = m.label(s, o), m.headline(s, o)
	if m.ladder.applies(d) && m.recorder.history().hasPlayed() {
		m.ladder.show(&v.Status, d)
	}
	m.turns.Show(s, &v)
	if v.Scene.PreviewSelected { // a phone has no room for both "Build here" and "Show me how it works"
		v.Actions = slices.DeleteFunc(v.Actions, func(a ui.Action) bool { return a.ID == "how-to-play" })
		v.Caption = T("Tap the cell again to build this wall.")
	}
	var wins ui.WinList
	var deeper details
	switch hints := m.hinter.all(s); {
	case o.solved:
		deeper = m.showWin(&v, s, o)
	case o.mistake.OK:
		deeper = m.showMistake(&v, s, o)
	case d.GaveUp:
		deeper = showSolution(&v, s)
		wins = ui.WinList{Shown: true, Known: v.Verdict.OK, Cells: v.Scene.Stars}
	case d.Hints > 0 && len(hints) > 0:
		deeper = hints[min(d.Hints, len(hints))-1].show(&v)
	}
	if !o.refuted && !o.solved && len(v.Shapes) == 0 {
		v.PreviewPieces(s.Game)
	}
	m.showSetResult(&v, s)
	if deeper.moves != nil && !s.Framed {
		v.Actions = slices.Insert(v.Actions, 0, ui.Action{ID: "show-replies", Label: T("Show how"), Do: m.showReplies})
	}
	if v.Status.Detail.IsZero() && !o.noMove {
		v.Status.Detail = prompt(s, o, v)
	}
	// The list marks the position that the board shows. That can be earlier than d.Ply, because the board goes back to
	// show why a move won or lost.
	moves := ui.MoveList{Moves: d.Moves, Ply: min(len(v.Scene.Walls), len(d.Moves)), Fixed: true}
	v.Panel = ui.El("div", "stack", deeper.draw(k, m.showsReplies), m.drawPanel(k, s, o, more, wins, moves))
	return v
}

func (m *Screen) headline(s session.State, o outcome) messages.Message {
	d, log := s.Doc, m.recorder.recordOf(s.Doc).Latest().Log
	sawAnswer := d.GaveUp || log.Ended() && !log.Solved()
	awaitsWorker := !o.grade.OK || o.opponentsTurn && !o.judged
	switch {
	case o.noMove:
		return messages.NoMoveAtAll
	case o.refuted:
		return T("That move loses")
	case o.mistake.OK && s.Game.Over:
		return messages.OpponentWon
	case o.mistake.OK:
		return T("Playing to the end")
	case o.solved && sawAnswer:
		return messages.YouWon
	case o.solved && m.recorder.hasFinishedSet(d):
		return T("Set finished!")
	case o.solved:
		return T("Solved!")
	case d.GaveUp:
		return T("The solution")
	case o.opponentsTurn && d.Ply == d.Given:
		return T("The computer starts")
	case d.Ply > d.Given && awaitsWorker:
		return messages.Checking
	case o.opponentsTurn:
		return T("That move wins")
	case d.Ply > o.first && len(missedCells(s.Work)) == 0:
		return T("Right! Your turn again")
	case len(s.Verdict().Value.Winning) > 1:
		return T("Find a winning move")
	}
	return T("Find the winning move")
}

// label returns the line that names the puzzle. For a newcomer, it starts with the name of the game. It includes the
// difficulty, because that tells the user what kind of move to look for.
func (m *Screen) label(s session.State, o outcome) messages.Message {
	d, r := s.Doc, m.session.Keeper.Record(s.Doc)
	var parts []messages.Message
	add := func(applies bool, part messages.Message) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(!d.Trying && m.isNewcomer(), messages.Title)
	add(d.Title != "", messages.UsersText(d.Title))
	add(d.Trying, T("As your friend will see it"))
	add(d.Set != nil, T("Puzzle {1} of {2}", d.Index+1, len(d.Set)))
	add(d.Day != 0, T("Daily puzzle {1}", d.Day.Number()))
	if grade := o.grade.Value; o.grade.OK && !o.noMove {
		add(true, messages.GradeName(grade))
	} else if d.Difficulty.OK {
		add(true, messages.Difficulties[d.Difficulty.Value])
	}
	if d.Day != 0 {
		streak := m.recorder.history().streak
		counts := r.Day != 0 // a finished puzzle's record has a day only if it was played in time to count for the streak
		if !r.Log.Ended() {
			counts = m.recorder.streakDay(s, r) != 0
		}
		add(d.Day < s.Today(), messages.Date(d.Day.Date()))
		add(!counts, T("not for the streak"))
		add(counts && streak > 0, T("{1}-day streak", streak))
	}
	return messages.Join(messages.Dotted, parts...)
}

// prompt is the text under the board, when there is no hint or reason to give.
func prompt(s session.State, o outcome, v ui.View) messages.Message {
	switch d := s.Doc; {
	case !v.LeavesShapes.IsZero() && len(v.Shapes) == 0:
		return T("This move would leave no white cell.")
	case len(v.Scene.Missed) > 0:
		return T("The red signs show the moves that you have already tried. Pick another white cell.")
	case d.Ply <= o.first:
		return messages.PuzzleRules
	case !o.opponentsTurn && !o.mistake.OK:
		return T("The computer has replied. Keep finding winning moves, and you will move last.")
	}
	return messages.Message{}
}

// caption is the line under the buttons. It has a warning about the user's record, or else says how to make a move.
func (m *Screen) caption(s session.State, o outcome) messages.Message {
	d, yesterday := s.Doc, m.recorder.history().unfinished
	if isRecorded := !s.Framed && !d.Trying; isRecorded {
		switch whyNotSaved := m.session.Keeper.WhyNotSaved; {
		case !whyNotSaved.IsZero():
			return whyNotSaved
		case m.recorder.hasSeenAnswer(d):
			return T("You have seen the answer, so a win won’t count as solved.")
		case yesterday != 0 && d.Day == yesterday:
			return T("You opened this puzzle yesterday. If you finish it today, it still counts for your streak.")
		case yesterday != 0 && d.Day != 0:
			return T("You can still finish yesterday’s puzzle today, and it will count for your streak.")
		}
	}
	switch {
	case d.Ply > o.first || o.noMove || d.GaveUp:
		return messages.Message{}
	case s.Touch:
		return T("You can’t pick an ×, but walls pass through it. Tap a white cell to see its wall.")
	}
	return T("You can’t pick an ×, but walls pass through it. Point at a white cell to see its wall.")
}
