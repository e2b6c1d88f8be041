package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// solvingActions returns the buttons for working on a puzzle: the main row, and those that go in the panel.
func (m *Screen) solvingActions(k ui.Kit, s session.State, o outcome) (row, more []ui.Action) {
	giveUp := ui.Action{ID: "give-up", Label: T("Show the solution"), Do: m.askToGiveUp}
	retry := ui.Action{ID: "puzzle-retry", Label: messages.Retry, Do: m.retry, Primary: true}
	if o.refuted {
		why := ui.Action{ID: "why", Label: T("Why?"), Do: m.askWhy, Disabled: o.opponentsTurn}
		playOut := ui.Action{ID: "play-out", Label: T("Keep playing anyway"), Do: m.playOut, Disabled: o.opponentsTurn || s.Game.Over}
		return []ui.Action{why, retry}, []ui.Action{playOut, giveUp}
	}
	if o.mistake.OK {
		return []ui.Action{giveUp, retry}, nil
	}
	hint := ui.Action{ID: "hint", Label: messages.Hint, Do: m.hinter.give, Disabled: !m.hinter.canGive(s, o)}
	switch {
	case s.Doc.Trying:
		return []ui.Action{hint, k.BookAction(), m.dealer.nextAction(s.Doc)}, []ui.Action{giveUp}
	case s.Framed: // a frame has no panel for the other buttons to go in
		return []ui.Action{hint, k.BookAction(), giveUp}, nil
	}
	example := ui.Action{ID: "how-to-play", Label: T("Show me how it works"), Primary: m.isNewcomer() && !m.sawExample}
	example.Do = func() {
		m.sawExample = true
		k.ShowRules()
	}
	return []ui.Action{hint, example}, []ui.Action{k.BookAction(), giveUp}
}

// isNewcomer reports whether the user has yet to finish a puzzle on this device, and so may not know the game.
func (m *Screen) isNewcomer() bool {
	for _, r := range m.session.Keeper.Puzzles {
		if r.Log.Ended() {
			return false
		}
	}
	return true
}

// askWhy plays out the loss, from its start if it has been played before.
func (m *Screen) askWhy() {
	s := m.session.State()
	s.Doc.Why = judge(s).refuted
	m.loss.rewind()
	m.session.SetDisplay(s.Doc)
}

func (m *Screen) playOut() {
	s := m.session.State()
	s.Doc.Display = doc.Display{PlayOut: judge(s).mistake.OK}
	m.session.SetDisplay(s.Doc)
}

// retry takes a wrong move back. Its cell is struck out, and the hints that the user had there come back.
func (m *Screen) retry() {
	s := m.session.State()
	mistake := judge(s).mistake
	if !mistake.OK {
		return
	}
	d := s.Doc.Truncated(mistake.Value)
	d.Hints = m.hinter.givenIn(s, d)
	m.session.Step(withMiss(s.With(d), s.Doc.Moves[d.Ply]))
	m.recorder.recordPosition()
}

// askToGiveUp asks first only for a daily puzzle that can still count, because there is no other that day.
func (m *Screen) askToGiveUp() {
	if d := m.session.Doc(); d.Day != 0 && m.recorder.canBeSolved(d) {
		m.session.Ask(T("If you see the solution, this daily puzzle won’t count as solved. Show it anyway?"), m.giveUp)
	} else {
		m.giveUp()
	}
}

// giveUp shows the solution, in the last position that the user could still win.
func (m *Screen) giveUp() {
	s := m.session.State()
	d := s.Doc
	d.GaveUp = true
	if mistake := judge(s).mistake; mistake.OK {
		d = d.Truncated(mistake.Value)
	}
	m.session.Step(s.With(d))
	m.recorder.recordEvent(progress.Resigned)
	m.dealer.showBoard()
}

func (m *Screen) askToAnalyse() {
	s := m.session.State()
	if o := judge(s); m.recorder.canBeSolved(s.Doc) && !o.solved && !o.noMove {
		m.session.Ask(T("Analyse shows the answer, so this puzzle will not count as solved."), m.analyse)
	} else {
		m.analyse()
	}
}

// analyse opens the board in Explain, at the move that the user is most likely to wonder
// about: their first if the puzzle is solved, their mistake, or else a winning move.
func (m *Screen) analyse() {
	s := m.session.State()
	d, o := s.Doc.In(doc.Explain), judge(s)
	if !o.solved && !o.noMove {
		m.recorder.recordEvent(progress.Looked)
	}
	d.PuzzleInfo, d.Display = doc.PuzzleInfo{}, doc.Display{}
	switch winning := s.Verdict().Value.Winning; {
	case o.solved:
		d = d.At(o.first).Explaining(d.Moves[o.first])
	case o.mistake.OK:
		d = d.At(o.mistake.Value).Explaining(d.Moves[o.mistake.Value])
	case len(winning) > 0:
		d = d.Explaining(winning[0])
	}
	m.session.Jump(s.OwnWork().With(d))
	m.session.Reveal()
}
