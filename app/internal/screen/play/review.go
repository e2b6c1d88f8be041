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

// A mistake is a move that gave a win away.
type mistake struct {
	engine.Mistake
	by         messages.Message
	replayable bool      // a person is to move there
	reasons    [2]reason // for the move that was made, and for the winning move that is easiest to read
}

func (m mistake) sentence() messages.Message {
	return T("{1} could have won, but gave that away with move {2}.", m.by, m.Ply+1)
}

// A reason says which pieces a move leaves. It is empty if a person cannot read them.
type reason struct {
	words  messages.Message
	shapes []ui.Shape
}

func (r reason) draw(k ui.Kit) app.UI {
	return ui.El("div", "because", k.Say("p", "note", r.words), k.Shapes(r.shapes)).Hidden(r.words.IsZero())
}

// reasons remembers those of one game, which every drawing of its review needs.
type reasons struct {
	board solver.Board
	moves []solver.Cell
	byPly map[int][2]reason
}

// mostMovesToRead keeps the review of a huge game quick. Nobody reads a position that has more.
const mostMovesToRead = 200

func (r *reasons) of(d doc.Doc, mistakes []engine.Mistake) map[int][2]reason {
	if r.board == d.Board && slices.Equal(r.moves, d.Moves) {
		return r.byPly
	}
	*r = reasons{d.Board, d.Moves, map[int][2]reason{}}
	p, ply := solver.Start(d.Board), 0
	for _, mistake := range mistakes {
		for ; ply < mistake.Ply; ply++ {
			p, _ = p.Play(d.Moves[ply]) // a Doc holds only legal moves
		}
		if len(p.Moves()) <= mostMovesToRead {
			r.byPly[ply] = [2]reason{
				easiestReason(T("{1} left {2}. From there, the other player can move last."), p, d.Moves[ply]),
				easiestReason(T("{1} would have left {2}. The other player then runs out of moves first."), p, mistake.Better...),
			}
		}
	}
	return r.byPly
}

// easiestReason reads whichever of the moves is easiest to read. The words have gaps for the move and its pieces.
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

// A review lists the moves of a finished game that gave a win away.
type review struct {
	ready    bool
	mistakes []mistake
}

// review returns that of the game on screen. It holds while the user steps through the moves.
func (m *Screen) review(s session.State) review {
	d, asked := s.Doc, s.Last.Query
	if !asked.Review || asked.Board != d.Board || !slices.Equal(asked.Moves, d.Moves) {
		return review{}
	}
	r, reasons := review{ready: true}, m.reasons.of(d, s.Last.Analysis.Mistakes)
	for _, found := range s.Last.Analysis.Mistakes {
		ply := found.Ply
		r.mistakes = append(r.mistakes, mistake{
			Mistake: found, by: moverName(d, ply),
			replayable: d.ToMove(ply) == doc.Human, reasons: reasons[ply],
		})
	}
	return r
}

func (m *Screen) drawReview(k ui.Kit, r review) app.UI {
	var items []app.UI
	for _, found := range r.mistakes {
		items = append(items, m.drawMistake(k, found))
	}
	body := ui.El("ul", "", items...)
	if len(items) == 0 {
		body = k.Say("p", "", T("Nobody gave a win away. The winner could force a win from the start."))
	}
	return ui.El("section", "card stack review", k.Say("h2", "label", T("Review")), body).Attr("id", "review").Hidden(!r.ready)
}

func (m *Screen) drawMistake(k ui.Kit, found mistake) app.UI {
	id := ui.NumberedID("mistake", found.Ply)
	button := func(id string, label messages.Message, do func(ply int)) app.HTMLElem {
		return k.Button(id, label, func() { do(found.Ply) }).Class("quiet").
			Aria("describedby", ui.NumberedID("mistake", found.Ply)+"-text")
	}
	return ui.El("li", "",
		k.Say("p", "", found.sentence()).Attr("id", id+"-text"),
		found.reasons[0].draw(k),
		k.Say("p", "note", T("Winning moves there (row, column): {1}", listCells(found.Better))),
		found.reasons[1].draw(k),
		ui.El("div", "row",
			button(ui.NumberedID("replay", found.Ply), T("Play on from there"), m.playFrom).Hidden(!found.replayable),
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
