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

// A study is what one drawing explains: the move that is previewed or, without one, the position.
type study struct {
	session.State
	values *engine.Explanation // nil while they are unknown or hidden
	move   doc.Maybe[solver.Cell]

	// terms are the pieces whose values are XORed. The first few may be what the move leaves of its own piece.
	terms     []engine.Piece
	leftByCut int // how many those are
}

func newStudy(s session.State, preview doc.Maybe[doc.Cut]) study {
	st := study{State: s, values: shownValues(s), move: doc.Maybe[solver.Cell]{Value: preview.Value.Cell, OK: preview.OK}}
	switch {
	case st.values == nil:
	case st.move.OK:
		sum := st.values.Sum(st.move.Value)
		st.terms, st.leftByCut = slices.Concat(sum.Parts, sum.Others), len(sum.Parts)
	case len(st.values.Pieces) > 1: // a single piece leaves nothing to XOR
		st.terms = st.values.Pieces
	}
	return st
}

// showsMoves reports whether the page may show things that point to a winning move.
func (st study) showsMoves() bool { return st.values != nil && stageOf(st.State) == movesShown }

// piece returns the piece whose moves are listed by value: that of the previewed move, or else the first.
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
	}
	if st.showsMoves() {
		st.showMoves(&v)
	}
	v.Actions = append(m.actions(s), v.Actions...)
	v.Panel = m.panel(k, st, wins)
	return v
}

func (m *Screen) actions(s session.State) []ui.Action {
	_, hasMove := selectedMove(s)
	actions := []ui.Action{{ID: "play-selected", Label: T("Play this move"), Do: m.playSelected, Disabled: !hasMove}}
	if isInPiece(s.Doc) {
		actions = []ui.Action{
			{ID: "step-out", Label: T("Step out"), Do: m.stepOut},
			{ID: "copy-piece", Label: T("Copy as judge text"), Do: m.copyPiece},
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
		v.Status = ui.Status{Headline: winner, Label: T("The values and the moves are still hidden.")}
	default:
		v.Status = ui.Status{Headline: winner, Label: sayValue(s)}
	}
	return ui.WinList{}
}

// sayValue names the player to move, and the value that they face.
func sayValue(s session.State) messages.Message {
	return T("{1} to move · value {2}", messages.PlayerName(s.Doc.Ply), s.Verdict().Value.Value)
}

// showPreview shows the rectangle that is being dragged over, or else the move that is pointed at or selected.
func showPreview(s session.State, v *ui.View) {
	if c, ok := selectedMove(s); ok {
		v.Scene.KeepInView = grid.Spanning(c, c)
	}
	if drag := s.Pointer.Drag; drag.OK {
		v.Scene.Outlined = []solver.Rect{drag.Value}
		return
	}
	v.Preview(s, func(c solver.Cell) (doc.Cut, error) { return cutAt(s, c) }, s.Pointed(), s.Doc.Selected)
	if cut := v.Scene.Preview; cut.OK {
		pieces := cut.Value.Piece.Split(cut.Value.Cell)
		v.Scene.Tint(slices.DeleteFunc(pieces[:], solver.Rect.Empty)...)
		v.Scene.PreviewSelected = true
	}
}

// showValues writes the pieces' values on the board, and says what they come to.
func (st study) showValues(v *ui.View) {
	v.Scene.PieceBadges, v.Scene.OtherBadges = ui.Badges(st.terms[:st.leftByCut]), ui.Badges(st.terms[st.leftByCut:])
	if len(st.terms) > 0 && !st.Framed {
		v.Caption = T("Choose a piece in the table below to step in.")
	}
	if isInPiece(st.Doc) {
		v.Status.Label = T("This piece alone · {1}", messages.RectName(st.Doc.Focus()))
		v.Status.Headline = T("A win: value {1}", st.values.Value())
		if st.values.Value() == 0 {
			v.Status.Headline = T("A loss: value 0")
		}
	}
	if st.move.OK {
		after := engine.XOR(st.terms)
		v.PreviewValue = doc.Some(after)
		leaves := T("{1} leaves {2}", messages.CellName(st.move.Value), st.listedTerms().formula())
		v.Status.Detail = T("{1}, so it wins.", leaves)
		if after != 0 {
			v.Status.Detail = T("{1}, so it loses.", leaves)
		}
	} else if v.Verdict.OK && !isInPiece(st.Doc) && !st.Game.Over {
		v.Status.Detail = T("{1}. Pick a cell to see the pieces that it leaves.", sayValue(st.State))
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

// sayOutcome says whether the move at c wins, given the value that it leaves.
func sayOutcome(d doc.Doc, c solver.Cell, after int) messages.Message {
	sentence := T("{1} leaves 0, so it wins: the opponent is left with no good move.", messages.CellName(c))
	if after != 0 {
		sentence = T("{1} leaves {2}, not 0, so it loses: the opponent has a winning reply.", messages.CellName(c), after)
	}
	if isInPiece(d) {
		return T("{1} This counts the piece alone.", sentence)
	}
	return sentence
}
