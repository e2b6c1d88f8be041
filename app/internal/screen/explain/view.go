package explain

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// A study holds what the screen is explaining at the moment: the previewed move if there is one, and otherwise the
// position.
type study struct {
	session.State
	values *engine.Explanation // nil while they are unknown or hidden
	move   doc.Maybe[solver.Cell]
	reply  doc.Maybe[reply] // the reply that beats the move; set only if the move is selected and loses

	// terms are the pieces whose values are XORed. If there is a move, the new pieces that it makes come first.
	terms []engine.Piece
}

func newStudy(s session.State, preview doc.Maybe[doc.Wall]) study {
	st := study{State: s, values: shownValues(s), move: doc.Maybe[solver.Cell]{Value: preview.Value.Cell, OK: preview.OK}}
	switch {
	case st.values == nil:
	case st.move.OK:
		sum := st.values.Sum(st.move.Value)
		st.terms = slices.DeleteFunc(slices.Concat(sum.Parts, sum.Others), func(p engine.Piece) bool {
			return !doc.HasMove(s.Doc.Board, p.Rect)
		})
	case len(st.values.Pieces) > 1: // a single piece leaves nothing to XOR
		st.terms = st.values.Pieces
	}
	if q, ok := replyQueryOf(s); ok && st.values != nil && st.move == s.Doc.Selected {
		st.reply, _ = session.Result(s, findReply, q)
	}
	return st
}

// drawnPieces returns the pieces that the board shows. They are what is left after the previewed move and the reply to
// it, if there are such moves.
func (st study) drawnPieces() []engine.Piece {
	if st.reply.OK {
		return st.reply.Value.Left
	}
	return st.terms
}

// showsMoves reports whether the page may show things that point to a winning move.
func (st study) showsMoves() bool { return st.values != nil && stageOf(st.State) == movesShown }

// piece returns the piece whose value the panel explains. It is the piece that contains the previewed move, or the
// first piece if no move is previewed.
func (st study) piece() (engine.Piece, bool) {
	switch {
	case !st.showsMoves() || len(st.values.Pieces) == 0:
		return engine.Piece{}, false
	case st.move.OK:
		return st.values.PieceAt(st.move.Value)
	default:
		return st.values.Pieces[0], true
	}
}

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	v := ui.View{Scene: scene.Of(s.Game), Drags: true, Rulers: true, OffersUndo: true, StepsThroughMoves: true}
	wins := m.showVerdict(k, s, &v)
	if focus := s.Doc.Focus(); isInPiece(s.Doc) {
		v.Scene = scene.Scene{Board: s.Doc.Board, Focus: focus, Outlined: []solver.Rect{focus}, KeepInView: focus}
		wins = ui.WinList{}
	}
	showPreview(s, &v)
	st := newStudy(s, v.Scene.Preview)
	if st.values != nil {
		st.showValues(&v)
	} else {
		showPiecesOnly(s, &v)
	}
	if st.showsMoves() {
		st.showMoves(&v)
	}
	v.Actions = append(m.actions(s), v.Actions...)
	// A frame has no panel, so there the formula goes in the strip under the board.
	if sum := m.sumSection(k, st, v.Scene); s.Framed {
		v.Strip = sum
	} else {
		v.Panel = m.panel(k, st, v.Scene, wins, sum)
	}
	return v
}

func (m *Screen) actions(s session.State) []ui.Action {
	_, hasMove := selectedMove(s)
	actions := []ui.Action{{ID: "play-selected", Label: T("Play this move"), Do: m.playSelected, Disabled: !hasMove}}
	if isInPiece(s.Doc) {
		actions = []ui.Action{
			{ID: "step-out", Label: T("Step out"), Do: m.stepOut},
			{ID: "copy-piece", Label: T("Copy as text"), Do: m.copyPiece},
		}
	}
	if hasMove {
		actions = append(actions, ui.Action{ID: "escape", Label: T("Deselect"), Do: m.Escape})
	}
	return actions
}

// showVerdict shows as much of the answer as the user has asked for, and offers the next stage.
func (m *Screen) showVerdict(k ui.Kit, s session.State, v *ui.View) ui.WinList {
	shown, verdict := stageOf(s), s.Verdict()
	if shown == movesShown {
		return v.ShowAnswer(k, s, s.Game)
	}
	next := []messages.Message{nothingShown: T("Show who wins"), winnerShown: T("Show the values"), valuesShown: T("Show the moves")}
	v.Actions = []ui.Action{{ID: "reveal-more", Label: next[shown], Do: m.revealMore}}
	switch winner := messages.Wins.With(ui.Winner(verdict.Value)); {
	case shown == nothingShown:
		v.Status = ui.Guess
	case !verdict.OK:
		v.Status = ui.Status{Headline: messages.Solving, Solving: true}
	case shown == winnerShown:
		v.Status = ui.Status{Headline: winner, Label: T("The values are still hidden.")}
	default:
		v.Status = ui.Status{Headline: winner, Label: T("The list of winning moves is still hidden.")}
	}
	return ui.WinList{}
}

// showPreview shows the rectangle that is being dragged over, or else the move that is pointed at or selected.
func showPreview(s session.State, v *ui.View) {
	if move, ok := selectedMove(s); ok {
		v.Scene.KeepInView = grid.Spanning(move.Cell, move.Cell)
	}
	if drag := s.Pointer.Drag; drag.OK {
		v.Scene.Outlined = []solver.Rect{drag.Value}
		return
	}
	v.Preview(s, func(c solver.Cell) (doc.Wall, error) { return wallAt(s, c) }, s.Pointed(), s.Doc.Selected)
	v.Scene.PreviewSelected = v.Scene.Preview.OK
}

// showPiecesOnly colours the pieces that the previewed move leaves. It is used while their values are unknown or
// hidden.
func showPiecesOnly(s session.State, v *ui.View) {
	if wall := v.Scene.Preview; wall.OK {
		v.Scene.Tint(piecesAfter(s.Doc.Board, openPieces(s), wall.Value)...)
	}
	if stageOf(s) < valuesShown && !s.Game.Over {
		v.Status.Detail = T("Pick a white cell to see the pieces that it leaves.")
	}
}

// showValues colours the pieces, writes their values on the board, and says what happens in the game.
func (st study) showValues(v *ui.View) {
	pieces := st.drawnPieces()
	v.Scene.Tint(ui.Rects(pieces)...)
	// A move makes up to four new pieces, which come first in the list. Their values are drawn even if the board is too
	// crowded to show the values of the rest.
	newest := min(len(pieces), 4)
	v.Scene.PieceBadges, v.Scene.OtherBadges = ui.Badges(pieces[:newest]), ui.Badges(pieces[newest:])
	v.Scene.PlainWalls = true
	v.Scene.Reply = doc.Maybe[doc.Wall]{Value: st.reply.Value.Wall, OK: st.reply.OK}
	v.PreviewValue = doc.Maybe[int]{Value: engine.XOR(st.terms), OK: st.move.OK}
	v.Status.Detail = st.story()
	if isInPiece(st.Doc) {
		v.Status.Headline = T("Moving first wins")
		if st.values.Value() == 0 {
			v.Status.Headline = T("Moving first loses")
		}
		v.Status.Label = T("{1}, as a game of its own", messages.RectName(st.Doc.Focus()))
	}
}

// showMoves highlights the moves that leave the chosen value, and writes on each cell the value that it leaves.
func (st study) showMoves(v *ui.View) {
	d := st.Doc
	if piece, ok := st.piece(); ok && d.ChosenValue.OK {
		for c := range d.Board.Unmarked(piece.Rect) {
			if st.values.Leaves(c) == d.ChosenValue.Value {
				v.Scene.Lit = append(v.Scene.Lit, grid.Spanning(c, c))
			}
		}
		v.Scene.Outlined = append(v.Scene.Outlined, v.Scene.Lit...)
	}
	if d.Numbers {
		for c, after := range st.values.Afters(d.Board) {
			v.Scene.Numbers = append(v.Scene.Numbers, scene.Number{Cell: c, Value: after})
		}
	}
}
