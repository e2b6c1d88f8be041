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
	Hint       Control = "hint"
	NewGame    Control = "new-game"
	PlayOn     Control = "play-on"
	Rival      Control = "rival"
	Side       Control = "side"
	ShowAnswer Control = "show-answer"
	Review     Control = "mistake" // N is the ply
)

// A PlayPanel is Play's panel.
type PlayPanel struct {
	Reviewed   bool
	Mistakes   []Mistake
	Moves      MoveList
	Rival      state.Rival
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

// play is a game against the engine or another person.
type play struct {
	opponent opponent
	hinted   bool // in this position
}

// rivalMoves reports whether, in Play, the engine makes the move after ply others.
func rivalMoves(d state.Doc, ply int) bool {
	return d.Rival != state.Human && (ply%2 == 0) == d.RivalOpens
}

func (*play) enter(s *Session) { s.show(state.Play) }

func (*play) query(s *Session) engine.Query {
	d := s.doc
	q := positionQuery(d)
	q.Review = s.games.Game(d.At(len(d.Moves))).Over
	if d.Ply == len(d.Moves) && rivalMoves(d, d.Ply) {
		q.Mover = map[state.Rival]engine.Player{state.Perfect: engine.Perfect, state.Casual: engine.Casual}[d.Rival]
	}
	return q
}

func (*play) cut(s *Session, c solver.Cell) (state.Cut, error) {
	cut, err := gameCut(s.game(), c)
	if err == nil && rivalMoves(s.doc, s.doc.Ply) {
		err = errRivalsTurn
	}
	return cut, err
}

func (m *play) handle(s *Session, e Event) {
	if c, ok := picked(s, e); ok {
		if _, err := m.cut(s, c); accepted(s, err) {
			s.do(s.doc.WithMove(c))
			s.announce(s.View().Describe(c))
		}
	}
	switch e := e.(type) {
	case moved:
		m.hinted = false
	case Pressed:
		m.press(s, e)
	}
	m.opponent.follow(s, e, s.doc.Mode == state.Play && rivalMoves(s.doc, s.doc.Ply))
}

func (m *play) press(s *Session, e Pressed) {
	switch d := s.doc; e.Control {
	case Hint:
		m.hinted = true
	case NewGame:
		s.do(d.Truncated(0))
	case PlayOn:
		s.do(d.Truncated(d.Ply))
	case Rival:
		d.Rival = state.Rival(e.N)
		s.amend(d)
	case Side:
		if d.RivalOpens != (e.N == 1) { // changing sides starts a new game
			d.RivalOpens = e.N == 1
			s.do(d.Truncated(0))
		}
	case ShowAnswer:
		d.ShowAnswer = e.N == 1
		s.amend(d)
	case Review:
		if e.N < len(d.Moves) {
			s.amend(explaining(d.At(e.N), d.Moves[e.N]))
		}
	default:
		step(s, e)
	}
}

func (m *play) view(s *Session) View {
	d, g := s.doc, s.game()
	v := View{Scene: scene.Of(g), Steps: true, HasMoves: len(d.Moves) > 0}
	panel := PlayPanel{Moves: MoveList{Moves: d.Moves, Ply: d.Ply}, Rival: d.Rival, RivalOpens: d.RivalOpens, ShowAnswer: d.ShowAnswer}
	if winning := s.verdict().Value.Winning; d.ShowAnswer {
		panel.Wins = v.reveal(s, g)
	} else if m.hinted && len(winning) > 0 {
		v.Scene.Stars = winning[:1]
		panel.Wins = WinList{true, true, winning[:1]}
	}
	v.Status = Status{Headline: m.headline(d, g), Detail: m.detail(s, g, v.Verdict)}
	v.preview(s, func(c solver.Cell) (state.Cut, error) { return m.cut(s, c) }, s.pointed())

	first := Action{Hint, messages.Hint, !rivalMoves(d, d.Ply) && !g.Over, false}
	if rivalMoves(d, d.Ply) && d.Ply < len(d.Moves) {
		first = Action{PlayOn, messages.PlayOn, true, false}
	}
	v.Actions = []Action{first, {NewGame, messages.NewGame, len(d.Moves) > 0, false}}
	m.review(s, &panel)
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
		by := messages.You
		if d.Rival == state.Human {
			by = messages.PlayerName(mistake.Ply)
		} else if rivalMoves(d, mistake.Ply) {
			by = messages.Opponent
		}
		panel.Mistakes = append(panel.Mistakes, Mistake{mistake, d.Moves[mistake.Ply], by})
		panel.Moves.Mistakes = append(panel.Moves.Mistakes, mistake.Ply)
	}
}

// headline says whose turn it is, or who has won.
func (*play) headline(d state.Doc, g state.Game) messages.Message {
	switch rival := rivalMoves(d, d.Ply); {
	case g.Over && d.Rival == state.Human:
		return messages.PlayerWon.With(messages.PlayerName(d.Ply + 1))
	case g.Over && rival:
		return messages.YouWon
	case g.Over:
		return messages.RivalWon
	case d.Rival == state.Human:
		return messages.PlayersTurn.With(messages.PlayerName(d.Ply))
	case rival:
		return messages.RivalsTurn
	}
	return messages.YourTurn
}

func (m *play) detail(s *Session, g state.Game, shown state.Maybe[Verdict]) messages.Message {
	switch d, known := s.doc, s.verdict(); {
	case shown.OK:
		return shown.Value.sentence(g)
	case g.Over:
		return messages.NoMoveLeft
	case !known.OK && (s.engine.progress.Share > 0 || m.hinted):
		return messages.Solving
	case m.hinted && len(known.Value.Winning) > 0:
		return messages.HintWins.With(messages.CellName(known.Value.Winning[0]))
	case m.hinted:
		return messages.HintNone
	case d.Ply < len(d.Moves):
		return messages.LookingBack.With(d.Ply, len(d.Moves))
	case d.ShowAnswer || rivalMoves(d, d.Ply):
		return messages.Message{}
	case d.Ply > 0 && d.Rival != state.Human:
		return messages.RivalPlayed.With(messages.CellName(d.Moves[d.Ply-1]))
	}
	return messages.PickToPlay
}
