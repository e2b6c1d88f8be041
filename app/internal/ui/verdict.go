package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/state"
	"wallgame/app/internal/text"
	"wallgame/solver"
)

func playerName(first bool) text.Message {
	if first {
		return text.FirstPlayer
	}
	return text.SecondPlayer
}

func (p *page) firstToMove() bool { return len(p.session.Game().Cuts)%2 == 0 }

func (p *page) verdictSentence(v state.Verdict) text.Message {
	switch winner := playerName(v.FirstWins); {
	case len(v.Winning) > 0:
		return text.WinsBy.With(len(v.Winning), winner)
	case p.session.Game().Over:
		return text.WinsNoMove.With(winner)
	default:
		return text.WinsAnyway.With(winner)
	}
}

// verdict is the card that says who wins or, in a game, whose turn it is.
func (p *page) verdict() app.UI {
	v, known := p.session.Verdict()
	searching := p.searching()
	shown := known && !searching && !p.session.AnswerHidden()
	var answer, headline, detail text.Message
	if shown {
		answer = p.verdictSentence(v)
	}
	solving := false
	switch mode := p.doc().Mode; {
	case searching:
		headline, detail = text.Searching, text.Tried.With(p.worker.progress.Tried)
	case mode == state.Play:
		headline, detail = p.playStatus(answer)
	case mode == state.Puzzle:
		headline, detail = p.puzzleStatus(answer)
	case shown:
		headline, detail = answer, text.ToMoveValue.With(playerName(p.firstToMove()), v.Value)
	case p.worker.dead:
		headline = text.NoAnswer
	default:
		headline, solving = text.Solving, true
	}
	words := func(class string, lines [2]string) app.HTMLElem {
		return el("div", class, el("p", "headline").Text(lines[0]), el("p", "detail").Text(lines[1]))
	}
	lines := [2]string{p.t(headline), p.t(detail)}
	verdict := words("verdict", lines).Attr("id", "verdict").Attr("role", "status").Aria("busy", solving || searching)
	if shown {
		verdict.DataSet("winner", map[bool]string{true: "First", false: "Second"}[v.FirstWins]).DataSet("grundy", v.Value)
	}
	// Most solves end within a frame. Fading the old words out, and "Solving" in, spares a flicker.
	var fading app.UI
	if solving {
		fading = words("verdict fading", p.fading).Aria("hidden", true)
	} else {
		p.fading = lines
	}
	return el("div", "card", verdict, p.progressBar(), fading).DataSet("solving", solving)
}

func (p *page) progressBar() app.UI {
	bar, share := el("progress", "").Attr("id", "progress").Aria("label", p.t(text.Solving)), p.worker.progress.Share
	if share > 0 {
		bar.Attr("value", share)
	}
	return bar.Hidden(!p.searching() && (share == 0 || p.session.Analysis() != nil))
}

// winningMoves lists the stars. Pointing at one shows its walls.
func (p *page) winningMoves() app.UI {
	var items []chip
	for _, c := range p.shownWins() {
		items = append(items, chip{Text: cellPair(c), Label: p.t(text.CellIs.With(cellPair(c), cellName(c))), Cell: cellPair(c)})
	}
	point := func(e app.Event) {
		p.pointer.listed = state.Maybe[solver.Cell]{}
		if i, ok := browser.Index(e); ok && i < len(p.shownWins()) {
			p.pointer.listed = state.Some(p.shownWins()[i])
		}
	}
	leave := func(app.Event) { p.pointer.listed = state.Maybe[solver.Cell]{} }
	list := p.list(&chips{ID: "winning-moves", Label: p.t(text.WinningMoves), Items: items}, func(i int) {
		if c := p.shownWins()[i]; p.doc().Mode == state.Edit {
			p.pointer.listed = state.Some(c)
		} else {
			p.pick(c)
		}
	})
	for event, change := range map[string]func(app.Event){"mouseover": point, "focusin": point, "mouseleave": leave, "focusout": leave} {
		p.on(list, "winning-moves-list", event, change)
	}
	if _, known := p.session.Verdict(); known {
		list.DataSet("empty", p.t(text.NoneToList))
	}
	hidden := len(items) == 0 && (p.session.AnswerHidden() || !p.doc().Focus().Empty())
	return el("section", "wins", p.say("h2", "label", text.WinningMoves), list).Hidden(hidden)
}

// listedWin returns the winning move pointed at in the list, while it is one.
func (p *page) listedWin() state.Maybe[solver.Cell] {
	listed := p.pointer.listed
	listed.OK = listed.OK && slices.Contains(p.shownWins(), listed.Value)
	return listed
}
