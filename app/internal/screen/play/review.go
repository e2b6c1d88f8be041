package play

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// A review lists the moves of a finished game that gave a win away.
type review struct {
	asked    engine.Query // the query for the game under review; the zero Query if there is no review
	mistakes []mistake
}

// A mistake is a move that gave a win away.
type mistake struct {
	engine.Mistake
	whyItLoses, whyBetterWins reason
}

func (m mistake) sentence(d doc.Doc) messages.Message {
	return T("{1} had a certain win, but let it slip at move {2}.", moverName(d, m.Ply), m.Ply+1)
}

// deciding returns the mistake that decided the game. That is the last one, and it is always the loser's.
func deciding(mistakes []mistake) mistake { return mistakes[len(mistakes)-1] }

// A reason says which pieces a move leaves. It is empty if they are too large for a person to work out.
type reason struct {
	words  messages.Message
	shapes []ui.Shape
}

func (r reason) draw(k ui.Kit) app.UI {
	return ui.El("div", "because", k.Say("p", "note", r.words), k.Shapes(r.shapes)).Hidden(r.words.IsZero())
}

// mostMovesToRead keeps the review of a huge game quick. The review gives no reasons for a mistake in a position with
// more legal moves than this, since nobody could work such a position out by eye.
const mostMovesToRead = 200

// review returns the review of the game on screen, whichever of its positions is shown. Finding the reasons is slow, so
// the review is cached until the game changes.
func (m *Screen) review(s session.State) review {
	d := s.Doc
	reviewsThisGame := func(q engine.Query) bool { return q.Review && q.Board == d.Board && slices.Equal(q.Moves, d.Moves) }
	if !reviewsThisGame(s.Last.Query) {
		return review{}
	}
	if !reviewsThisGame(m.lastReview.asked) {
		m.lastReview = review{s.Last.Query, withReasons(d, s.Last.Analysis.Mistakes)}
	}
	return m.lastReview
}

func withReasons(d doc.Doc, found []engine.Mistake) (mistakes []mistake) {
	p, ply := solver.Start(d.Board), 0
	for _, each := range found {
		for ; ply < each.Ply; ply++ {
			p, _ = p.Play(d.Moves[ply]) // a Doc holds only legal moves
		}
		m := mistake{Mistake: each}
		if len(p.Moves()) <= mostMovesToRead {
			m.whyItLoses = easiestReason(T("{1} left {2}. From there, the other player can move last."), p, d.Moves[ply])
			m.whyBetterWins = easiestReason(T("{1} would have left {2}. The other player then runs out of moves first."), p, each.Better...)
		}
		mistakes = append(mistakes, m)
	}
	return mistakes
}

// easiestReason gives the reason for whichever of the moves leaves the simplest pieces. It fills in words with the move
// as {1} and the pieces as {2}.
func easiestReason(words messages.Message, p solver.Position, moves ...solver.Cell) (r reason) {
	move, left, ok := shape.Easiest(p, moves...)
	if !ok {
		return reason{}
	}
	for _, piece := range left.Pieces() {
		r.shapes = append(r.shapes, ui.Shape{Picture: shape.Squeeze(p.Board(), piece.Rect)})
	}
	r.words = words.With(messages.CellName(move), messages.Pieces(left))
	return r
}

func (m *Screen) drawReview(k ui.Kit, d doc.Doc, r review) app.UI {
	var items []app.UI
	for _, found := range r.mistakes {
		items = append(items, m.drawMistake(k, d, found))
	}
	body := ui.El("ul", "", items...)
	if len(items) == 0 {
		body = k.Say("p", "", T("Nobody gave a win away. The winner could force a win from the start."))
	}
	return ui.El("section", "card stack review", k.Say("h2", "label", T("Review")), body).Attr("id", "review").Hidden(!r.asked.Review)
}

func (m *Screen) drawMistake(k ui.Kit, d doc.Doc, found mistake) app.UI {
	id := ui.NumberedID("mistake", found.Ply)
	button := func(buttonID string, label messages.Message, do func(ply int)) app.HTMLElem {
		return k.Button(buttonID, label, func() { do(found.Ply) }).Class("quiet").Aria("describedby", id+"-text")
	}
	return ui.El("li", "",
		k.Say("p", "", found.sentence(d)).Attr("id", id+"-text"),
		found.whyItLoses.draw(k),
		k.Say("p", "note", T("Winning moves there (row, column): {1}", listCells(found.Better))),
		found.whyBetterWins.draw(k),
		ui.El("div", "row",
			button(ui.NumberedID("replay", found.Ply), T("Play on from there"), m.playFrom).Hidden(d.ToMove(found.Ply) != doc.Human),
			button(id, messages.OpenInExplain, m.explain)))
}

// listCells names the first few cells, and counts the rest.
func listCells(cells []solver.Cell) messages.Message {
	const named = 6
	var pairs []string
	for _, c := range cells[:min(len(cells), named)] {
		pairs = append(pairs, messages.CellPair(c))
	}
	if len(cells) > named {
		return T("{1} and {2} more", strings.Join(pairs, " · "), len(cells)-named)
	}
	return messages.Plain.With(strings.Join(pairs, " · "))
}
