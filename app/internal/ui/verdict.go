package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

func playerName(first bool) messages.Message {
	if first {
		return messages.FirstPlayer
	}
	return messages.SecondPlayer
}

func (p *page) firstToMove() bool { return len(p.session.Game().Cuts)%2 == 0 }

func (p *page) verdictSentence(v state.Verdict) messages.Message {
	switch winner := playerName(v.FirstWins); {
	case len(v.Winning) > 0:
		return messages.WinsBy.With(len(v.Winning), winner)
	case p.session.Game().Over:
		return messages.WinsNoMove.With(winner)
	case len(p.session.Game().Cuts) > 0:
		return messages.WinsAnyReply.With(winner)
	default:
		return messages.WinsAnyway.With(winner)
	}
}

func (p *page) shownVerdict() (v state.Verdict, shown bool) {
	v, known := p.session.Verdict()
	return v, known && !p.searching() && !p.session.AnswerHidden()
}

// publishVerdict sets the attributes that scripts read. They are not rendered,
// as they must go the moment the board changes, even while drawing is held.
func (p *page) publishVerdict() {
	var winner, grundy string
	if v, shown := p.shownVerdict(); shown {
		winner, grundy = map[bool]string{true: "First", false: "Second"}[v.FirstWins], strconv.Itoa(v.Value)
	}
	browser.SetAttribute("verdict", "data-winner", winner)
	browser.SetAttribute("verdict", "data-grundy", grundy)
}

// verdict is the card that says who wins or, in a game, whose turn it is.
func (p *page) verdict() app.UI {
	v, shown := p.shownVerdict()
	searching := p.searching()
	var answer, headline, detail messages.Message
	if shown {
		answer = p.verdictSentence(v)
	}
	solving := false
	switch mode := p.doc().Mode; {
	case searching:
		headline, detail = messages.Searching, messages.Tried.With(p.worker.progress.Tried)
	case mode == state.Play:
		headline, detail = p.playStatus(answer)
	case mode == state.Puzzle:
		headline, detail = p.puzzleStatus(answer)
	case shown && !p.doc().Focus().Empty():
		headline, detail = answer, messages.OfTheWhole.With(v.Value)
	case shown:
		headline, detail = answer, messages.ToMoveValue.With(playerName(p.firstToMove()), v.Value)
	case p.worker.dead:
		headline = messages.NoAnswer
	default:
		headline, solving = messages.Solving, true
	}
	words := func(class string, lines [2]string) app.HTMLElem {
		return el("div", class, el("p", "headline").Text(lines[0]), el("p", "detail").Text(lines[1]))
	}
	lines := [2]string{p.t(headline), p.t(detail)}
	verdict := words("verdict", lines).Attr("id", "verdict").Attr("role", "status").Aria("busy", solving || searching)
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
	bar, share := el("progress", "").Attr("id", "progress").Aria("label", p.t(messages.Solving)), p.worker.progress.Share
	if share > 0 {
		bar.Attr("value", share)
	}
	return bar.Hidden(!p.searching() && (share == 0 || p.session.Analysis() != nil))
}

// winningMoves lists the stars. Pointing at one shows its walls.
func (p *page) winningMoves() app.UI {
	var items []chip
	for _, c := range p.shownWins() {
		items = append(items, chip{Text: cellPair(c), Label: p.t(messages.CellIs.With(cellPair(c), cellName(c))), Cell: cellPair(c)})
	}
	point := func(e app.Event) {
		p.pointer.listed = state.Maybe[solver.Cell]{}
		if i, ok := browser.Index(e); ok && i < len(p.shownWins()) {
			p.pointer.listed = state.Some(p.shownWins()[i])
		}
	}
	leave := func(app.Event) { p.pointer.listed = state.Maybe[solver.Cell]{} }
	list := p.list(&chips{ID: "winning-moves", Label: p.t(messages.WinningMoves), Items: items}, func(i int) {
		switch wins := p.shownWins(); {
		case i >= len(wins): // the list is about to be drawn again
		case p.doc().Mode == state.Edit:
			p.pointer.listed = state.Some(wins[i])
		default:
			p.pick(wins[i])
		}
	})
	for event, change := range map[string]func(app.Event){"mouseover": point, "focusin": point, "mouseleave": leave, "focusout": leave} {
		p.on(list, "winning-moves-list", event, change)
	}
	if _, known := p.session.Verdict(); known {
		list.DataSet("empty", p.t(messages.NoneToList))
	}
	hidden := len(items) == 0 && (p.session.AnswerHidden() || !p.doc().Focus().Empty())
	return el("section", "wins", p.say("h2", "label", messages.WinningMoves), list).Hidden(hidden)
}

// listedWin returns the winning move pointed at in the list, while it is one.
func (p *page) listedWin() state.Maybe[solver.Cell] {
	listed := p.pointer.listed
	listed.OK = listed.OK && slices.Contains(p.shownWins(), listed.Value)
	return listed
}
