// Package play is the mode for a game against the engine or another person.
package play

import (
	"slices"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/app/internal/turns"
	"wallgame/solver"
)

// The controls of Play.
const (
	NewGame     mode.Control = "new-game"
	PlayOn      mode.Control = "play-on"
	Rival       mode.Control = "rival"
	Side        mode.Control = "side"
	ShowAnswer  mode.Control = "show-answer"
	Review      mode.Control = "mistake" // N is the ply
	ExplainGame mode.Control = "explain-game"
)

// A Panel is Play's panel.
type Panel struct {
	Reviewed   bool
	Mistakes   []Mistake
	Moves      mode.MoveList
	Rival      state.Player
	RivalOpens bool
	ShowAnswer bool
	Wins       mode.WinList
}

// A Mistake is a move that threw away a win.
type Mistake struct {
	engine.Mistake
	Cell solver.Cell
	By   messages.Message
}

// Sentence names the mistake.
func (m Mistake) Sentence() messages.Message {
	return messages.Mistake.With(m.Ply+1, m.By, messages.CellPair(m.Cell))
}

// Mode is Play.
type Mode struct {
	turns turns.Turns
	games state.Replayer
}

var errRivalsTurn = mode.Refusal{Why: &messages.IsNotYours}

func (*Mode) Due(s mode.State) state.Player { return s.Doc.Due(s.Doc.Ply) }

func (m *Mode) Allows(s mode.State) error {
	switch {
	case m.Due(s) == state.Human:
		return nil
	case s.Doc.Ply < len(s.Doc.Moves): // looking back, where the engine does not move
		return errRivalsTurn
	}
	return turns.ErrWait
}

func (m *Mode) Query(s mode.State) engine.Query {
	d := s.Doc
	q := mode.PositionQuery(d)
	q.Review = m.games.Game(d.At(len(d.Moves))).Over
	if d.Ply == len(d.Moves) {
		q.Mover = map[state.Player]engine.Player{state.Perfect: engine.Perfect, state.Casual: engine.Casual}[m.Due(s)]
	}
	return q
}

func (m *Mode) Handle(p mode.Page, e mode.Event) {
	if pressed, ok := e.(mode.Pressed); ok {
		m.press(p, pressed)
	} else {
		m.turns.Handle(p, m, e)
	}
}

func (m *Mode) press(p mode.Page, e mode.Pressed) {
	s := p.State()
	switch d := s.Doc; e.Control {
	case mode.Hint:
		d.Hints = 1
		p.Reveal(func() { p.Look(d) })
	case NewGame:
		if len(d.Moves) > 0 {
			p.Step(s.With(d.Truncated(0)))
		}
	case PlayOn:
		p.Step(s.With(d.Truncated(d.Ply)))
	case Rival:
		d.Rival = state.Player(e.N)
		p.Set(d.Settings)
	case Side:
		if d.RivalOpens != (e.N == 1) { // changing sides starts a new game
			d = d.Truncated(0)
			d.RivalOpens = e.N == 1
			p.Step(s.With(d))
		}
	case ShowAnswer:
		show := func() {
			settings := p.State().Doc.Settings
			settings.ShowAnswer = e.N == 1
			p.Set(settings)
		}
		if e.N == 1 {
			p.Reveal(show)
		} else {
			show()
		}
	case Review, ExplainGame:
		if e.N < len(d.Moves) {
			p.Jump(s.With(d.At(e.N).Explaining(d.Moves[e.N])))
		}
	default:
		mode.StepThrough(p, e)
	}
}

func (m *Mode) View(s mode.State) mode.View {
	d, g := s.Doc, s.Game
	v := mode.View{Scene: scene.Of(g), Steps: mode.Steps{Back: d.Ply > 0, On: d.Ply < len(d.Moves)}, Legend: mode.GameLegend(d.ShowAnswer || d.Hints > 0)}
	panel := Panel{Moves: mode.MoveList{Moves: d.Moves, Ply: d.Ply}, Rival: d.Rival, RivalOpens: d.RivalOpens, ShowAnswer: d.ShowAnswer}
	if winning := s.Verdict().Value.Winning; d.ShowAnswer {
		panel.Wins = v.ShowAnswer(s, g)
	} else if d.Hints > 0 && len(winning) > 0 {
		v.Scene.Stars = winning[:1]
		panel.Wins = mode.WinList{Shown: true, Known: true, Cells: winning[:1]}
	}
	m.review(s, &panel)
	v.Status = mode.Status{Headline: m.headline(s), Detail: m.detail(s, v.Verdict, panel.Mistakes)}
	m.turns.Show(s, m, &v)

	first := mode.Action{Control: mode.Hint, Label: messages.Hint, Disabled: m.Due(s) != state.Human || g.Over}
	switch {
	case g.Over && len(panel.Mistakes) > 0:
		ply := panel.Mistakes[0].Ply
		first = mode.Action{Control: ExplainGame, N: ply, Label: messages.ExplainMove.With(ply + 1)}
	case g.Over && len(d.Moves) > 0:
		first = mode.Action{Control: ExplainGame, Label: messages.ModeExplain}
	case m.Allows(s) == errRivalsTurn:
		first = mode.Action{Control: PlayOn, Label: messages.PlayOn}
	}
	v.Actions = []mode.Action{first, {Control: NewGame, Label: messages.NewGame, Disabled: len(d.Moves) == 0, Primary: g.Over && len(d.Moves) > 0}}
	if s.Framed && first.Control == ExplainGame { // a frame has no tabs to come back by
		v.Actions = v.Actions[1:]
	}
	v.Panel = panel
	return v
}

// review lists a finished game's mistakes. They hold while the user steps through it.
func (m *Mode) review(s mode.State, panel *Panel) {
	d, asked := s.Doc, s.Last.Query
	panel.Reviewed = asked.Review && s.Hidden.IsZero() && asked.Board.Board == d.Board && slices.Equal(asked.Moves, d.Moves)
	if !panel.Reviewed {
		return
	}
	for _, mistake := range s.Last.Analysis.Mistakes {
		panel.Mistakes = append(panel.Mistakes, Mistake{mistake, d.Moves[mistake.Ply], moverName(d, mistake.Ply)})
		panel.Moves.Mistakes = append(panel.Moves.Mistakes, mistake.Ply)
	}
}

// moverName names who really made a move, whoever the opponent is now.
func moverName(d state.Doc, ply int) messages.Message {
	if by := d.Mover(ply); by != state.Human {
		return []messages.Message{state.Perfect: messages.ByPerfect, state.Casual: messages.ByCasual}[by]
	}
	if againstEngine(d, ply) {
		return messages.You
	}
	return messages.PlayerName(ply)
}

// againstEngine reports whether the engine has played, or is to play, the other side than that of a move.
func againstEngine(d state.Doc, ply int) bool {
	for other := 1 - ply%2; other < len(d.Moves); other += 2 {
		if d.Mover(other) != state.Human {
			return true
		}
	}
	return len(d.Moves) == 1 && d.Due(1) != state.Human
}

// headline says whose turn it is, or who has won.
func (m *Mode) headline(s mode.State) messages.Message {
	switch d, over := s.Doc, s.Game.Over; {
	case over && d.Ply > 0 && d.Mover(d.Ply-1) != state.Human:
		return messages.RivalWon
	case over && d.Ply > 0 && againstEngine(d, d.Ply-1):
		return messages.YouWon
	case over:
		return messages.PlayerWon.With(messages.PlayerName(d.Ply + 1))
	case d.Rival == state.Human:
		return messages.PlayersTurn.With(messages.PlayerName(d.Ply))
	case m.Due(s) != state.Human:
		return messages.RivalsTurn
	}
	return messages.YourTurn
}

func (m *Mode) detail(s mode.State, shown state.Maybe[mode.Verdict], mistakes []Mistake) messages.Message {
	switch d, known := s.Doc, s.Verdict(); {
	case s.Game.Over && len(mistakes) > 0: // on a phone, the review is out of view
		return messages.Sentences.With(messages.NoMoveLeft, mistakes[0].Sentence())
	case shown.OK:
		return shown.Value.Sentence(s.Game)
	case s.Game.Over:
		return messages.NoMoveLeft
	case !known.OK && (s.Progress.Share > 0 || d.Hints > 0):
		return messages.Solving
	case d.Hints > 0 && len(known.Value.Winning) > 0:
		return messages.HintWins.With(messages.CellName(known.Value.Winning[0]))
	case d.Hints > 0:
		return messages.HintNone
	case d.Ply == 0 && len(d.Moves) > 0:
		return messages.AtTheStart
	case d.Ply < len(d.Moves):
		return messages.LookingBack.With(d.Ply, len(d.Moves))
	case d.ShowAnswer || m.Due(s) != state.Human:
		return messages.Message{}
	case d.Ply > 0 && d.Mover(d.Ply-1) != state.Human:
		return messages.RivalPlayed.With(messages.CellName(d.Moves[d.Ply-1]))
	}
	return messages.PickToPlay
}
