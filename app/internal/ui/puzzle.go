package ui

import (
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// puzzleView is what Puzzle remembers beyond the document.
type puzzleView struct {
	level puzzle.Level
	left  state.Doc // an unfinished puzzle that the user left by a tab
	daily solver.Board
	date  string // of the daily board
}

// enterPuzzle makes a puzzle, unless the board is that of an unfinished one.
func (p *page) enterPuzzle() {
	if p.doc().Board == p.puzzle.left.Board {
		p.session.Do(p.puzzle.left)
	} else {
		p.nextPuzzle()
	}
}

func (p *page) leavePuzzle(to state.Mode) {
	p.puzzle.left = state.Doc{}
	if status := p.session.Puzzle(); status.State != state.Solved && !status.Void && !p.doc().GaveUp {
		p.puzzle.left = p.doc()
	}
	if to == state.Edit && p.session.InGeneratedPuzzle() {
		p.notify(messages.UndoLeaves)
	}
	p.session.SetMode(to)
}

func (p *page) nextPuzzle() {
	p.order(engine.Order{Level: p.puzzle.level, Seed: rand.Uint64()}, p.startPuzzle)
}

func (p *page) dailyPuzzle() {
	year, month, day := browser.Today()
	level, seed := puzzle.Daily(year, month, day)
	p.order(engine.Order{Level: level, Seed: seed}, func(b solver.Board) {
		p.puzzle.daily, p.puzzle.date = b, time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		p.startPuzzle(b)
	})
}

func (p *page) startPuzzle(b solver.Board) {
	if !p.session.InGeneratedPuzzle() { // Back returns to the user's own board, or the challenge they were sent
		p.writeAddress()
		browser.ForkHistory()
	}
	p.session.StartPuzzle(b)
}

// puzzleHint returns the part of the board that the hints so far have lit.
func (p *page) puzzleHint() (solver.Rect, bool) {
	if p.doc().Mode != state.Puzzle || p.doc().GaveUp {
		return solver.Rect{}, false
	}
	return p.session.Hint(p.game.hints)
}

func (p *page) puzzleStatus(answer messages.Message) (headline, detail messages.Message) {
	d, status := p.doc(), p.session.Puzzle()
	switch rivalsTurn := p.session.RivalMoves(d.Ply); {
	case status.Void:
		return messages.NoPuzzle, detail
	case status.State == state.Solved:
		return messages.PuzzleSolved, messages.SolvedIn.With((len(d.Moves) + 1) / 2)
	case status.Mistake.OK && len(d.Moves) > status.Mistake.Value+1:
		return messages.WrongMove.With(cellName(d.Moves[status.Mistake.Value])), messages.Refutation.With(cellName(d.Moves[status.Mistake.Value+1]))
	case status.Mistake.OK:
		return messages.WrongMove.With(cellName(d.Moves[status.Mistake.Value])), detail
	case d.GaveUp && p.session.Game().Over:
		return answer, messages.NoMoveLeft
	case d.GaveUp:
		return answer, messages.SolutionShown
	case !status.Ready:
		return messages.Checking, detail
	case rivalsTurn && d.Ply == 0:
		return messages.RivalOpening, detail
	case rivalsTurn && !status.Judged:
		return messages.Checking, detail
	case rivalsTurn:
		return messages.RightMove, messages.RivalsTurn
	}
	headline = []messages.Message{messages.FindTheMove, messages.FindTheReply, messages.KeepGoing}[min(d.Ply, 2)]
	switch area, hinted := p.puzzleHint(); {
	case !hinted:
		return headline, messages.PickToPlay
	case p.game.hints == state.HintArea:
		return headline, messages.HintArea.With(rectName(area))
	case p.game.hints == state.HintRow:
		return headline, messages.HintRow.With(area.Bottom)
	default:
		return headline, messages.HintWins.With(rectName(area))
	}
}

// puzzleActions gives each kind of button a place of its own, so that a double
// click on "Show solution" cannot land on "Next".
func (p *page) puzzleActions() []app.UI {
	d, status := p.doc(), p.session.Puzzle()
	var help app.HTMLElem
	switch {
	case status.Mistake.OK:
		help = enabled(true, p.button("puzzle-retry", messages.Retry, p.session.Retry).Class("primary"))
	case d.GaveUp || status.State == state.Solved:
		help = enabled(true, p.button("puzzle-explain", messages.ModeExplain, p.explainPuzzle))
	default:
		canHint := !status.Void && !p.session.RivalMoves(d.Ply) && p.game.hints < state.HintCell
		help = enabled(canHint, p.button("hint", messages.Hint, func() { p.game.hints++ }))
	}
	next := p.button("next-puzzle", messages.Next, p.nextPuzzle)
	if status.State == state.Solved {
		next.Class("primary")
	}
	canGiveUp := !status.Void && status.State != state.Solved && (!d.GaveUp || status.Mistake.OK)
	return []app.UI{help, enabled(canGiveUp, p.button("give-up", messages.ShowSolution, p.session.GiveUp)), next}
}

// explainPuzzle opens Explain where the user stopped or, after the end, at their first move.
func (p *page) explainPuzzle() {
	wins := p.shownWins()
	p.leavePuzzle(state.Explain)
	d := p.doc()
	if p.session.Game().Over && len(d.Moves) > 0 {
		d = d.At(1 - len(d.Moves)%2)
		d.Selected = state.Some(d.Moves[d.Ply])
	} else if len(wins) > 0 {
		d.Selected = state.Some(wins[0])
	}
	p.session.Amend(d)
}

func (p *page) puzzlePanel() []app.UI {
	var origin, leave messages.Message
	if p.doc().Board == p.puzzle.daily {
		origin = messages.DailyOf.With(p.puzzle.date)
	}
	if p.session.CanUndo() {
		leave = messages.UndoLeaves
	}
	levels := []messages.Message{puzzle.Easy: messages.Easy, puzzle.Medium: messages.Medium, puzzle.Hard: messages.Hard}
	return []app.UI{el("div", "stack",
		p.say("p", "", origin),
		p.moveList(),
		p.winningMoves(),
		p.choice("level", messages.Difficulty, levels, int(p.puzzle.level), func(level int) {
			p.puzzle.level = puzzle.Level(level)
			p.nextPuzzle()
		}),
		p.button("daily", messages.Daily, p.dailyPuzzle),
		p.say("p", "note", leave),
	).Attr("id", "puzzle").DataSet("state", string(p.session.Puzzle().State))}
}
