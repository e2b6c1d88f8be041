// Package play is the screen for a game against the engine or another person.
package play

import (
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/turns"
	"wallgame/app/internal/ui"
)

// The controls of Play.
const (
	NewGame        session.Control = "new-game"
	NewBoard       session.Control = "new-board"
	Size           session.Control = "size" // N is the side
	SendMove       session.Control = "send-move"
	SendTurn       session.Control = "send-turn" // the same, among the main buttons
	Replay         session.Control = "replay"    // N is the ply
	PlayOn         session.Control = "play-on"
	Opponent       session.Control = "rival"
	UserSide       session.Control = "side"
	ShowAnswer     session.Control = "show-answer"
	ExplainMistake session.Control = "mistake" // N is the ply
	ExplainGame    session.Control = "explain-game"
)

// A Panel is Play's panel.
type Panel struct {
	Reviewed      bool
	Mistakes      []Mistake
	Moves         session.MoveList
	Opponent      doc.Player
	OpponentOpens bool
	BoardSide     doc.Maybe[int] // of the board, if such are dealt
	ShowAnswer    bool
	Wins          session.WinList
}

// Screen is Play.
type Screen struct {
	turns   turns.Turns
	games   doc.Replayer
	reasons reasons
	rng     *rand.Rand
}

// New returns the screen.
func New(rng *rand.Rand) *Screen { return &Screen{rng: rng} }

// usualSide is the size of a new board when the current size is not one of [strategy.Sides].
const usualSide = 5

var errOpponentsTurn = &session.Refusal{Why: T("It is the opponent’s turn.")}

func (*Screen) ToMove(s session.State) doc.Player { return s.Doc.ToMove(s.Doc.Ply) }

func (m *Screen) CheckTurn(s session.State) error {
	switch {
	case m.ToMove(s) == doc.Human:
		return nil
	case s.Doc.Ply < len(s.Doc.Moves): // looking back, where the engine does not move
		return errOpponentsTurn
	}
	return turns.ErrWait
}

// engines holds who in the engine moves for each player.
var engines = []engine.Player{
	doc.Perfect: engine.Perfect, doc.Casual: engine.Casual, doc.Medium: engine.Medium, doc.Human: engine.Nobody,
}

func (m *Screen) Query(s session.State) engine.Query {
	d := s.Doc
	q := session.PositionQuery(d)
	q.Review = m.games.Game(d.At(len(d.Moves))).Over
	if d.Ply == len(d.Moves) {
		q.Mover = engines[m.ToMove(s)]
	}
	return q
}

func (m *Screen) Handle(p session.Page, e session.Event) {
	if pressed, ok := e.(session.Pressed); ok && pressed.Control != turns.Build {
		m.press(p, pressed)
		return
	}
	before := p.State().Doc
	made := m.turns.Handle(p, m, e)
	if made.OK && before.Ply < len(before.Moves) { // a move from an earlier position discards a game, so score that
		s := p.State()
		s.Doc.Score = m.score(before)
		p.Amend(s.Work)
	}
	if made.OK && isOtherSide(p.State().Work, before.Ply) {
		p.Notify(T("You moved for the other player. Undo takes it back."))
	}
}

func (m *Screen) press(p session.Page, e session.Pressed) {
	s := p.State()
	switch d := s.Doc; e.Control {
	case session.Hint:
		session.AskIfHidden(p, func() {
			d.Hints = 1
			p.Reveal()
			p.SetDisplay(d)
		})
	case NewGame:
		p.Step(s.With(m.nextGame(d, 0)))
	case PlayOn:
		p.Step(s.With(m.nextGame(d, d.Ply)))
	case Replay:
		p.Step(s.With(m.nextGame(d, e.N)))
	case NewBoard:
		if side := dealtSide(d.Board); side.OK {
			m.deal(p, side.Value)
		} else {
			m.deal(p, usualSide)
		}
	case Size:
		if dealtSide(d.Board) != doc.Some(e.N) && slices.Contains(strategy.Sides, e.N) {
			m.deal(p, e.N)
		}
	case SendMove, SendTurn:
		send(p, s)
	case Opponent:
		m.setOpponent(p, doc.Player(e.N))
	case UserSide:
		if d.OpponentOpens != (e.N == 1) { // changing sides starts a new game
			d = m.nextGame(d, 0)
			d.OpponentOpens = e.N == 1
			if start := func() { p.Step(s.With(d)) }; d.ToMove(0) == doc.Human {
				start()
			} else { // the computer's first move may be the winning one
				session.AskIfHidden(p, start)
			}
		}
	case ShowAnswer:
		if d.ShowAnswer = e.N == 1; d.ShowAnswer {
			p.Reveal()
			d.HideAnswer = false
		}
		p.SetSettings(d.Settings)
	case ExplainMistake, ExplainGame:
		if e.N < len(d.Moves) {
			p.Jump(s.With(d.At(e.N).Explaining(d.Moves[e.N])))
		}
	default:
		session.StepThrough(p, e)
	}
}

func (m *Screen) View(s session.State) session.View {
	v, _ := m.show(s)
	return v
}

// Panel implements [ui.Screen].
func (m *Screen) Panel(s session.State) ui.Panel {
	_, panel := m.show(s)
	return panel
}

func (m *Screen) show(s session.State) (session.View, Panel) {
	d, g := s.Doc, s.Game
	v := session.View{Scene: scene.Of(g), MoveButtons: session.MoveButtonsFor(d), OffersUndo: true, Rulers: true}
	panel := Panel{
		Moves:    session.MoveList{Moves: d.Moves, Ply: d.Ply},
		Opponent: d.Opponent, OpponentOpens: d.OpponentOpens, BoardSide: dealtSide(d.Board), ShowAnswer: d.ShowAnswer,
	}
	if winning := s.Verdict().Value.Winning; d.ShowAnswer {
		panel.Wins = v.ShowAnswer(s, g)
	} else if d.Hints > 0 && len(winning) > 0 {
		v.Scene.Stars = winning[:1]
		panel.Wins = session.WinList{Shown: true, Known: true, Cells: winning[:1]}
	}
	m.review(s, &panel)
	v.Status = session.Status{Label: m.label(d), Headline: m.headline(s),
		Detail: m.detail(s, v.Verdict, panel.Mistakes)}
	v.Status.Turn = doc.Maybe[int]{Value: d.Ply % 2, OK: !g.Over}
	if g.Over && d.Ply > 0 {
		v.Status.Mood = session.Won
		if d.Mover(d.Ply-1) != doc.Human || isOtherSide(s.Work, d.Ply-1) {
			v.Status.Mood = session.Lost
		}
	}
	if d.Ply < 2 && !g.Over && s.Touch {
		v.Caption = messages.TapToSee
	}
	v.Actions = m.actions(s, panel.Mistakes)
	m.turns.Show(s, m, &v)
	return v, panel
}

func (m *Screen) actions(s session.State, mistakes []Mistake) []session.Action {
	d := s.Doc
	finished := s.Game.Over && len(d.Moves) > 0
	canMove := m.ToMove(s) == doc.Human && !s.Game.Over
	first := session.Action{Control: session.Hint, Label: messages.Hint, Disabled: !canMove}
	switch {
	case isOtherSide(s.Work, d.Ply) && d.Ply == len(d.Moves):
		first = session.Action{Control: SendTurn, Label: T("Send my move"), Primary: !finished}
	case finished && len(mistakes) > 0:
		ply := mistakes[0].Ply
		first = session.Action{Control: ExplainGame, N: ply, Label: T("Explain move {1}", ply+1)}
	case finished && d.HideAnswer:
		first = session.Action{Control: session.ShowHidden, Label: T("Show the review")}
	case finished:
		first = session.Action{Control: ExplainGame, Label: messages.Explain}
	case m.CheckTurn(s) == errOpponentsTurn:
		first = session.Action{Control: PlayOn, Label: T("Play on from here")}
	}
	again := session.Action{Control: NewGame, Label: T("Start over"), Disabled: len(d.Moves) == 0}
	if finished {
		again.Label = T("Rematch")
	}
	// A frame keeps its author's board, and has neither the review nor tabs to come back from Explain by.
	switch {
	case s.Framed && finished:
		again.Primary = true
		return []session.Action{again}
	case s.Framed:
		return []session.Action{first, again}
	}
	return []session.Action{first, again, {Control: NewBoard, Label: T("New board"), Primary: s.Game.Over}}
}

// moverName names who really made a move, whoever the opponent is now.
func moverName(d doc.Doc, ply int) messages.Message {
	if by := d.Mover(ply); by != doc.Human {
		return []messages.Message{doc.Perfect: T("Perfect opponent"), doc.Casual: T("Casual opponent"),
			doc.Medium: T("Medium opponent")}[by]
	}
	if againstEngine(d, ply) {
		return T("You")
	}
	return messages.PlayerName(ply)
}

// againstEngine reports whether the engine has played, or is to play, the other side than that of a move.
func againstEngine(d doc.Doc, ply int) bool {
	for other := 1 - ply%2; other < len(d.Moves); other += 2 {
		if d.Mover(other) != doc.Human {
			return true
		}
	}
	return len(d.Moves) == 1 && d.ToMove(1) != doc.Human
}

// headline says whose turn it is, or who has won.
func (m *Screen) headline(s session.State) messages.Message {
	switch d, over := s.Doc, s.Game.Over; {
	case over && d.Ply > 0 && d.Mover(d.Ply-1) != doc.Human:
		return messages.OpponentWon
	case over && d.Ply > 0 && againstEngine(d, d.Ply-1):
		return messages.YouWon
	case over:
		return T("{1} won", messages.PlayerName(d.Ply+1))
	case d.Opponent == doc.Human:
		return T("{1} to move", messages.PlayerName(d.Ply))
	case m.ToMove(s) != doc.Human:
		return messages.OpponentsTurn
	}
	return T("Your move")
}

func (m *Screen) detail(s session.State, shown doc.Maybe[session.Verdict], mistakes []Mistake) messages.Message {
	switch d, known := s.Doc, s.Verdict(); {
	case s.Game.Over && len(mistakes) > 0: // on a phone, the review is out of view
		return messages.Sentences.With(T("No empty cell is left."), mistakes[0].Sentence())
	case shown.OK:
		return shown.Value.Sentence(s.Game)
	case s.Game.Over:
		return T("No empty cell is left.")
	case !known.OK && (s.Progress.Fraction > 0 || d.Hints > 0):
		return messages.Solving
	case d.Hints > 0 && len(known.Value.Winning) > 0:
		return T("{1} wins.", messages.CellName(known.Value.Winning[0]))
	case d.Hints > 0:
		return T("Every move loses against perfect play.")
	case d.Ply == 0 && len(d.Moves) > 0:
		return T("The start of the game. You can play on from here.")
	case d.Ply < len(d.Moves):
		return T("After move {1} of {2}. You can play on from here.", d.Ply, len(d.Moves))
	case d.ShowAnswer || m.ToMove(s) != doc.Human:
		return messages.Message{}
	case isOtherSide(s.Work, d.Ply):
		return T("It is the other player’s turn. Send them your move.")
	case d.Ply < 2:
		return messages.RulesInBrief
	}
	return T("The last to move wins.")
}
