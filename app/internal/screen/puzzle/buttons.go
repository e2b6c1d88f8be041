package puzzle

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// actions returns the main row of buttons, and the lesser ones that go in the panel.
func (m *Screen) actions(k ui.Kit, s session.State, o outcome) (row, more []ui.Action) {
	d, next := s.Doc, m.nextAction(s.Doc)
	finished := o.solved || d.GaveUp || o.noMove
	switch {
	case m.recorder.showsSetResult(s):
		row, more = m.finishedActions(s, o)
	case o.noMove:
		row = []ui.Action{next}
	case finished && !o.mistake.OK:
		row, more = m.finishedActions(s, o)
	default:
		row, more = m.solvingActions(k, s, o)
		more = append(more, next)
	}
	if s.Framed { // a frame has no panel, and offers Next puzzle only within the set that the embedding site chose
		return slices.DeleteFunc(row, func(a ui.Action) bool { return a.ID == "next-puzzle" && !setGoesOn(d) }), nil
	}
	if finished && d.Difficulty.OK {
		add := func() { m.session.AddToSet(m.session.Doc().Board) }
		more = append(more, ui.Action{ID: "add-to-set", Label: messages.AddToSet, Do: add})
	}
	if m.hasResult(d) {
		more = append(more, m.shareAction())
	}
	return row, slices.DeleteFunc(more, func(a ui.Action) bool {
		return slices.ContainsFunc(row, func(inRow ui.Action) bool { return inRow.ID == a.ID })
	})
}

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
		return []ui.Action{hint, k.BookAction(), m.nextAction(s.Doc)}, []ui.Action{giveUp}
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

// finishedActions returns the buttons to show once a puzzle is over: the main row, and those that go in the panel.
func (m *Screen) finishedActions(s session.State, o outcome) (row, more []ui.Action) {
	d := s.Doc
	again := ui.Action{ID: "puzzle-again", Label: T("Play again"), Do: m.dealer.playAgain}
	next, share := m.nextAction(d), m.shareAction()
	switch easier, offersEasier := m.ladder.easier(d); {
	case isLastOfSet(d): // Share result takes the place that Next puzzle had on the set's earlier boards
		share.Primary = true
		row, more = []ui.Action{again, share}, []ui.Action{next}
	case offersEasier && !s.Framed:
		next.Primary = o.solved
		goDown := ui.Action{ID: "easier-puzzle", Label: T("Try {1}", messages.Difficulties[easier]), Do: func() { m.dealer.deal(easier) }}
		row, more = []ui.Action{goDown, next}, []ui.Action{again}
	case m.hasResult(d) && !s.Framed:
		// Highlight Share result after a win, unless the puzzle was random. Friends won't have played the same random
		// puzzle, so highlight Next puzzle instead.
		share.Primary, next.Primary = o.solved && !isRandom(d), o.solved && isRandom(d)
		row, more = []ui.Action{share, next}, []ui.Action{again}
	default:
		next.Primary = o.solved
		row = []ui.Action{again, next}
	}
	if m.offersDaily(s) {
		row = slices.Insert(row, 1, ui.Action{ID: "new-daily", Label: messages.Daily, Do: func() { m.dealer.openDaily(0) }})
	}
	return row, more
}

// nextAction returns the button that leaves d's puzzle.
func (m *Screen) nextAction(d doc.Doc) ui.Action {
	next := ui.Action{ID: "next-puzzle", Label: T("Next puzzle"), Do: m.dealer.next}
	if d.Trying {
		next = ui.Action{ID: "back-to-edit", Label: T("Back to Edit"), Do: func() {
			m.session.Jump(m.session.State().OwnWork().In(doc.Edit))
		}}
	}
	if isLastOfSet(d) {
		next.Label = T("Leave the set")
	}
	return next
}

// offersDaily reports whether the main row should have a button for today's puzzle. The button appears after the user
// solves another puzzle, as long as today's is unfinished, but never in the middle of a set.
func (m *Screen) offersDaily(s session.State) bool {
	d, h := s.Doc, m.recorder.history()
	return judge(s).solved && h.todayIsOpen && d.Day != h.today && !setGoesOn(d) && !d.Trying && !s.Framed
}

// hasResult reports whether there is a result to share. A set has one result for all its boards, which is offered on
// the last board.
func (m *Screen) hasResult(d doc.Doc) bool {
	return isLastOfSet(d) || d.Set == nil && m.recorder.log(d).Ended()
}

func (m *Screen) shareAction() ui.Action {
	return ui.Action{ID: "share-result", Label: T("Share result"), Do: func() {
		s := m.session.State()
		m.session.ShareText(m.resultText(s), s.Doc.AsPuzzle(), T("Your result is copied, with a link to the puzzle."))
	}}
}
