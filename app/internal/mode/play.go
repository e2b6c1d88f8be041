package mode

import (
	"slices"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Play.
const (
	Hint        Control = "hint"
	NewGame     Control = "new-game"
	PlayOn      Control = "play-on"
	Rival       Control = "rival"
	Side        Control = "side"
	ShowAnswer  Control = "show-answer"
	Review      Control = "mistake" // N is the ply
	ExplainGame Control = "explain-game"
)

// A PlayPanel is Play's panel.
type PlayPanel struct {
	Reviewed   bool
	Mistakes   []Mistake
	Moves      MoveList
	Rival      state.Player
	RivalOpens bool
	ShowAnswer bool
	Wins       WinList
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

// play is a game against the engine or another person.
type play struct{ turns turns }

func (*play) due(s *Session) state.Player { return s.doc.Due(s.doc.Ply) }

func (m *play) allows(s *Session) error {
	switch {
	case m.due(s) == state.Human:
		return nil
	case s.doc.Ply < len(s.doc.Moves): // looking back, where the engine does not move
		return errRivalsTurn
	}
	return errWait
}

func (m *play) query(s *Session) engine.Query {
	d := s.doc
	q := positionQuery(d)
	q.Review = s.games.Game(d.At(len(d.Moves))).Over
	if d.Ply == len(d.Moves) {
		q.Mover = map[state.Player]engine.Player{state.Perfect: engine.Perfect, state.Casual: engine.Casual}[m.due(s)]
	}
	return q
}

func (m *play) handle(s *Session, e Event) {
	if e, ok := e.(Pressed); ok {
		m.press(s, e)
	}
	if s.mode() == m {
		m.turns.handle(s, m, e)
	}
}

func (m *play) press(s *Session, e Pressed) {
	switch d, settings := s.doc, s.doc.Settings; e.Control {
	case Hint:
		s.doc.Hints = 1
	case NewGame:
		if len(d.Moves) > 0 {
			s.do(d.Truncated(0))
		}
	case PlayOn:
		s.do(d.Truncated(d.Ply))
	case Rival:
		settings.Rival = state.Player(e.N)
		s.doc = d.WithSettings(settings)
	case Side:
		if d = d.Truncated(0); d.RivalOpens != (e.N == 1) { // changing sides starts a new game
			d.RivalOpens = e.N == 1
			s.do(d)
		}
	case ShowAnswer:
		s.doc.ShowAnswer = e.N == 1
	case Review, ExplainGame:
		if e.N < len(d.Moves) {
			s.jump(s.with(explaining(d.At(e.N), d.Moves[e.N])))
		}
	default:
		stepThrough(s, e)
	}
}

func (m *play) view(s *Session) View {
	d, g := s.doc, s.game()
	v := View{Scene: scene.Of(g), Steps: Steps{d.Ply > 0, d.Ply < len(d.Moves)}, Legend: gameLegend(d.ShowAnswer || d.Hints > 0)}
	panel := PlayPanel{Moves: MoveList{Moves: d.Moves, Ply: d.Ply}, Rival: d.Rival, RivalOpens: d.RivalOpens, ShowAnswer: d.ShowAnswer}
	if winning := s.verdict().Value.Winning; d.ShowAnswer {
		panel.Wins = v.reveal(s, g)
	} else if d.Hints > 0 && len(winning) > 0 {
		v.Scene.Stars = winning[:1]
		panel.Wins = WinList{true, true, winning[:1]}
	}
	m.review(s, &panel)
	v.Status = Status{Headline: m.headline(s), Detail: m.detail(s, v.Verdict, panel.Mistakes)}
	m.turns.show(s, m, &v)

	first := Action{Control: Hint, Label: messages.Hint, Disabled: m.due(s) != state.Human || g.Over}
	switch {
	case g.Over && len(panel.Mistakes) > 0:
		ply := panel.Mistakes[0].Ply
		first = Action{Control: ExplainGame, N: ply, Label: messages.ExplainMove.With(ply + 1)}
	case g.Over && len(d.Moves) > 0:
		first = Action{Control: ExplainGame, Label: messages.ModeExplain}
	case m.allows(s) == errRivalsTurn:
		first = Action{Control: PlayOn, Label: messages.PlayOn}
	}
	v.Actions = []Action{first, {Control: NewGame, Label: messages.NewGame, Disabled: len(d.Moves) == 0, Primary: g.Over && len(d.Moves) > 0}}
	if s.host.Framed && first.Control == ExplainGame { // a frame has no tabs to come back by
		v.Actions = v.Actions[1:]
	}
	v.Panel = func(p Panels) { p.Play(panel) }
	return v
}

// review lists a finished game's mistakes. They hold while the user steps through it.
func (m *play) review(s *Session, panel *PlayPanel) {
	d, asked := s.doc, s.engine.answered
	if panel.Reviewed = asked.Review && asked.Board.Board == d.Board && slices.Equal(asked.Moves, d.Moves); !panel.Reviewed {
		return
	}
	for _, mistake := range s.engine.answer.Mistakes {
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
func (m *play) headline(s *Session) messages.Message {
	switch d, over := s.doc, s.game().Over; {
	case over && d.Ply > 0 && d.Mover(d.Ply-1) != state.Human:
		return messages.RivalWon
	case over && d.Ply > 0 && againstEngine(d, d.Ply-1):
		return messages.YouWon
	case over:
		return messages.PlayerWon.With(messages.PlayerName(d.Ply + 1))
	case d.Rival == state.Human:
		return messages.PlayersTurn.With(messages.PlayerName(d.Ply))
	case m.due(s) != state.Human:
		return messages.RivalsTurn
	}
	return messages.YourTurn
}

func (m *play) detail(s *Session, shown state.Maybe[Verdict], mistakes []Mistake) messages.Message {
	switch d, known := s.doc, s.verdict(); {
	case s.game().Over && len(mistakes) > 0: // on a phone, the review is out of view
		return messages.Sentences.With(messages.NoMoveLeft, mistakes[0].Sentence())
	case shown.OK:
		return shown.Value.sentence(s.game())
	case s.game().Over:
		return messages.NoMoveLeft
	case !known.OK && (s.engine.progress.Share > 0 || d.Hints > 0):
		return messages.Solving
	case d.Hints > 0 && len(known.Value.Winning) > 0:
		return messages.HintWins.With(messages.CellName(known.Value.Winning[0]))
	case d.Hints > 0:
		return messages.HintNone
	case d.Ply == 0 && len(d.Moves) > 0:
		return messages.AtTheStart
	case d.Ply < len(d.Moves):
		return messages.LookingBack.With(d.Ply, len(d.Moves))
	case d.ShowAnswer || m.due(s) != state.Human:
		return messages.Message{}
	case d.Ply > 0 && d.Mover(d.Ply-1) != state.Human:
		return messages.RivalPlayed.With(messages.CellName(d.Moves[d.Ply-1]))
	}
	return messages.PickToPlay
}
