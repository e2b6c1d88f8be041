package ui

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// replyDelay lets the user's walls finish growing before the opponent's start.
const replyDelay = 320 * time.Millisecond

// gameView is what Play and Puzzle show of a game beyond the document.
type gameView struct {
	seen       state.Doc
	hints      int // asked for in this position
	growth     int
	replyTimer timer
	scroll     bool // the move list should show its current move
}

// followGame starts the opponent's reply and the animation, and forgets hints,
// when the position changes.
func (p *page) followGame() {
	d, g := p.doc(), &p.game
	if old := g.seen; d.Board != old.Board || d.Mode != old.Mode || !slices.Equal(d.Moves[:d.Ply], old.Moves[:old.Ply]) {
		g.hints, g.growth, g.scroll = 0, 0, true
		g.replyTimer.stop()
		if d.Board == old.Board && d.Mode == old.Mode && d.Ply == old.Ply+1 {
			g.growth = 1 + d.Ply%2
			if p.zoomed() && !p.pointer.byKeys { // the move may be out of view
				p.pointer.cursor, p.stage.recentre = d.Moves[old.Ply], true
			}
		}
		p.stage.zoom = p.stage.zoom && d.Board.Bounds() == old.Board.Bounds()
	}
	g.seen = d
	if _, ready := p.session.Reply(); ready && !g.replyTimer.running() {
		p.schedule(&g.replyTimer, replyDelay, func() {
			if c, played := p.session.PlayReply(); played {
				p.announce(messages.RivalPlayed.With(cellName(c)))
			}
		})
	}
}

// moverName returns who makes the move after ply others.
func (p *page) moverName(ply int) messages.Message {
	switch d := p.doc(); {
	case d.Mode == state.Explain || d.Rival == state.Human:
		return playerName(ply%2 == 0)
	case p.session.RivalMoves(ply):
		return messages.Opponent
	}
	return messages.You
}

// playStatus says whose turn it is, or who has won. The answer may be absent.
func (p *page) playStatus(answer messages.Message) (headline, detail messages.Message) {
	d, over := p.doc(), p.session.Game().Over
	switch rival := p.session.RivalMoves(d.Ply); {
	case over && d.Rival == state.Human:
		headline = messages.PlayerWon.With(playerName(!p.firstToMove()))
	case over && rival:
		headline = messages.YouWon
	case over:
		headline = messages.RivalWon
	case d.Rival == state.Human:
		headline = messages.PlayersTurn.With(playerName(p.firstToMove()))
	case rival:
		headline = messages.RivalsTurn
	default:
		headline = messages.YourTurn
	}
	switch v, known := p.session.Verdict(); {
	case !answer.IsZero():
		return headline, answer
	case over:
		return headline, messages.NoMoveLeft
	case !known && (p.worker.progress.Share > 0 || p.game.hints > 0):
		return headline, messages.Solving
	case p.game.hints > 0 && len(v.Winning) > 0:
		return headline, messages.HintWins.With(cellName(v.Winning[0]))
	case p.game.hints > 0:
		return headline, messages.HintNone
	case d.Ply < len(d.Moves):
		return headline, messages.LookingBack.With(d.Ply, len(d.Moves))
	case d.ShowAnswer || p.session.RivalMoves(d.Ply):
		return headline, messages.Message{}
	case d.Ply > 0 && d.Rival != state.Human:
		return headline, messages.RivalPlayed.With(cellName(d.Moves[d.Ply-1]))
	}
	return headline, messages.PickToPlay
}

func (p *page) playActions() []app.UI {
	d := p.doc()
	rivalsTurn := p.session.RivalMoves(d.Ply)
	first := enabled(!rivalsTurn && !p.session.Game().Over, p.button("hint", messages.Hint, func() { p.game.hints++ }))
	if rivalsTurn && d.Ply < len(d.Moves) {
		first = enabled(true, p.button("play-on", messages.PlayOn, func() { p.session.Do(p.doc().Truncated(p.doc().Ply)) }))
	}
	return []app.UI{first, enabled(len(d.Moves) > 0, p.button("new-game", messages.NewGame, func() { p.session.Do(p.doc().Truncated(0)) }))}
}

func (p *page) playPanel() []app.UI {
	d := p.doc()
	side := 0
	if d.RivalOpens {
		side = 1
	}
	rivals := []messages.Message{state.Perfect: messages.RivalPerfect, state.Casual: messages.RivalCasual, state.Human: messages.RivalHuman}
	return []app.UI{
		p.review(),
		p.moveList(),
		p.choice("rival", messages.Opponent, rivals, int(d.Rival), func(rival int) {
			d := p.doc()
			d.Rival = state.Rival(rival)
			p.session.Amend(d)
		}),
		p.choice("side", messages.YourSide, []messages.Message{messages.SideFirst, messages.SideSecond}, side, func(side int) {
			if d := p.doc().Truncated(0); d.RivalOpens != (side == 1) { // changing sides starts a new game
				d.RivalOpens = side == 1
				p.session.Do(d)
			}
		}).Hidden(d.Rival == state.Human),
		p.checkbox("show-answer", messages.ShowAnswer, d.ShowAnswer, func(on bool) {
			d := p.doc()
			d.ShowAnswer = on
			p.session.Amend(d)
		}),
		p.winningMoves(),
	}
}
