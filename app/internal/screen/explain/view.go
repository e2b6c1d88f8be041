package explain

import (
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// A Corner is a field of the form for any rectangle.
type Corner struct {
	Field session.Control
	Label messages.Message
	Most  int
}

// A Panel is Explain's panel.
type Panel struct {
	boardtext.BoardList
	Trail               []solver.Rect
	After               doc.Maybe[int] // the position's value after the selected move
	Alone               doc.Maybe[int] // the value of the rectangle stepped into
	Calculation         Calculation
	Nim                 doc.Maybe[Nim]
	ValueRow            doc.Maybe[ValueRow]
	Hidden              bool // the winning moves are not to be shown
	WholeRow            bool
	Numbers, HideAnswer bool
	Wins                session.WinList
	Moves               session.MoveList
	Corners             []Corner
	Code                Code
}

// A Calculation is an XOR of rectangles, and what it means.
type Calculation struct {
	Sentence, Note messages.Message
	Terms          []engine.Piece
	Pieces         int // how many of the terms, from the first, are pieces of a move
	Rest, RestXOR  int // the regions too many to list
	Total          int
	TotalName      messages.Message
}

// Formula writes the XOR with its result.
func (c Calculation) Formula() string {
	if c.Rest > 0 {
		return session.Formula(append(slices.Clip(c.Terms), engine.Piece{Value: c.RestXOR}))
	}
	return session.Formula(c.Terms)
}

// A ValueRow is the values that one region's moves reach.
type ValueRow struct {
	Piece  engine.Piece
	Moves  []int // how many reach each value
	Lit    doc.Maybe[int]
	Target doc.Maybe[int] // what a move there must reach to win, if there are other regions
}

// listedRegions is how many untouched regions a sum names; the rest make one term.
const listedPieces = 6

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
	d := s.Doc
	v, panel := m.study(s)
	v.MoveButtons, v.Rulers, v.OffersUndo = session.MoveButtonsFor(d), true, true
	actions := []session.Action{{Control: PlaySelected, Label: T("Play this move"), Disabled: !m.selection(s).OK}}
	if !d.Focus().Empty() {
		actions = []session.Action{
			{Control: StepOut, N: len(d.Trail) - 1, Label: T("Step out")},
			{Control: CopyPiece, Label: T("Copy as judge text")},
		}
	}
	if m.selection(s).OK {
		actions = append(actions, session.Action{Control: session.Escape, Label: T("Deselect")})
	}
	if len(panel.Calculation.Terms) > 0 && !s.Framed {
		v.Caption = T("Choose a piece in the table below to step in.")
	}
	v.Actions = append(actions, v.Actions...)
	if v.Status.Detail.IsZero() && v.Verdict.OK && d.Focus().Empty() && !s.Game.Over {
		v.Status.Detail = T("{1}. Pick a cell to see the pieces that it leaves.", sayValue(s, v.Verdict.Value))
	}
	panel.Code = m.code.show(s, &v, &panel)
	panel.BoardList = boardtext.ListBoards(s, m.texts.Of(s.Work))
	v.Fields = map[session.Control]string{boardtext.WhichBoard: strconv.Itoa(panel.Chosen + 1)}
	return v, panel
}

// study returns the board and the panel for the move that is previewed or, without one, for the position.
func (m *Screen) study(s session.State) (session.View, Panel) {
	d, g, focus := s.Doc, s.Game, s.Doc.Focus()
	v := session.View{Scene: scene.Of(g), Drags: true}
	panel := Panel{
		Trail: d.Trail, Numbers: d.Numbers, HideAnswer: d.HideAnswer,
		Moves: session.MoveList{Moves: d.Moves, Ply: d.Ply}, Corners: corners(d.Board),
	}
	panel.Wins, panel.Hidden = m.showStage(s, &v), reached(s) < moves
	if !focus.Empty() {
		v.Scene = scene.Scene{Board: d.Board, Focus: focus, Outlined: []solver.Rect{focus}, KeepInView: focus}
		panel.Wins = session.WinList{}
	}
	selected := m.selection(s)
	if selected.OK {
		v.Scene.KeepInView = grid.Spanning(selected.Value, selected.Value)
	}
	if drag := s.Pointer.Drag; drag.OK {
		v.Scene.Outlined = []solver.Rect{drag.Value}
	} else {
		v.Preview(s, func(c solver.Cell) (doc.Cut, error) { return m.cut(s, c) }, s.Pointed(), d.Selected)
	}
	if cut := v.Scene.Preview; cut.OK {
		pieces := cut.Value.Piece.Split(cut.Value.Cell)
		v.Scene.Tint(slices.DeleteFunc(pieces[:], solver.Rect.Empty)...)
		v.Scene.PreviewSelected = true
	}
	if a := s.Analysis; a != nil && reached(s) >= values {
		showValues(&v, d, a.Explanation, selected, &panel)
	}
	if a := s.Analysis; a != nil && !panel.Hidden {
		showMoves(&v, d, a.Explanation, &panel)
		panel.WholeRow = panel.ValueRow.Value.Piece == m.unfolded
	}
	return v, panel
}

func showValues(v *session.View, d doc.Doc, e *engine.Explanation, selected doc.Maybe[solver.Cell], panel *Panel) {
	if selected.OK {
		panel.After = doc.Some(e.Sum(selected.Value).After)
	}
	if !d.Focus().Empty() {
		panel.Alone, v.Status.Headline = doc.Some(e.Value()), T("A win: value {1}", e.Value())
		v.Status.Label = T("This piece alone · {1}", messages.RectName(d.Focus()))
		if e.Value() == 0 {
			v.Status.Headline = T("A loss: value 0")
		}
	}
	panel.Calculation = showSum(v, d, e)
	if cut := v.Scene.Preview; cut.OK {
		v.Status.Detail = T("{1} leaves {2}", messages.CellName(cut.Value.Cell), panel.Calculation.Formula())
		outcome := map[bool]messages.Message{true: T("{1}, so it wins."),
			false: T("{1}, so it loses.")}[e.Sum(cut.Value.Cell).After == 0]
		v.Status.Detail = outcome.With(v.Status.Detail)
	}
}

// showMoves adds all that points to a winning move.
func showMoves(v *session.View, d doc.Doc, e *engine.Explanation, panel *Panel) {
	panel.ValueRow = showValueRow(v, d, e)
	if len(panel.Calculation.Terms) > 1 { // where there is an XOR to explain
		panel.Nim = doc.Some(nimOf(v.Scene, e))
	}
	if d.Numbers {
		for c, after := range e.Afters(d.Board) {
			v.Scene.Numbers = append(v.Scene.Numbers, scene.Number{Cell: c, Value: after})
		}
	}
}

// meaning says what leaving a value means for the player.
func meaning(d doc.Doc, c solver.Cell, after int) messages.Message {
	sentence := T("{1} leaves 0, so it wins: the opponent is left with no good move.", messages.CellName(c))
	if after != 0 {
		sentence = T("{1} leaves {2}, not 0, so it loses: the opponent has a winning reply.", messages.CellName(c),
			after)
	}
	if !d.Focus().Empty() {
		return T("{1} This counts the piece alone.", sentence)
	}
	return sentence
}

// showSum writes the values of the previewed move's pieces, or else of the regions, on the board.
func showSum(v *session.View, d doc.Doc, e *engine.Explanation) Calculation {
	calc := Calculation{Sentence: T(
		"The whole position has Grundy value {1}. Select a cell to see what playing it leaves.", e.Value()),
		Total: e.Value(), TotalName: T("XOR: the position’s value")}
	switch c := v.Scene.Preview.Value.Cell; {
	case v.Scene.Preview.OK:
		sum := e.Sum(c)
		v.Scene.PieceBadges, v.Scene.OtherBadges = session.Badges(sum.Parts), session.Badges(sum.Others)
		v.PreviewValue = doc.Some(sum.After)
		calc = Calculation{Sentence: meaning(d, c, sum.After), Total: sum.After,
			TotalName: T("XOR: value after the move")}
		calc.Terms, calc.Pieces = slices.Concat(sum.Parts, sum.Others), len(sum.Parts)
		if len(calc.Terms) == 0 {
			calc.Note = T("No piece is left, and a game with no move has value 0.")
		}
	case len(e.Pieces) == 0:
		calc.Sentence = T("There is no move here, so the Grundy value is 0.")
	case !d.Focus().Empty():
		calc.Sentence = T(
			"As a game of its own, with no walls yet, this piece has Grundy value {1}. Select a cell to split it.",
			e.Value())
	case len(e.Pieces) > 1: // one region's value is the position's
		v.Scene.OtherBadges, calc.Terms = session.Badges(e.Pieces), e.Pieces
	}
	calc.Terms, calc.Rest, calc.RestXOR = shortened(calc.Terms, calc.Pieces+listedPieces)
	return calc
}

// shortened fits regions into so many terms. If they are too many, the last term is for the rest.
func shortened(all []engine.Piece, terms int) (listed []engine.Piece, rest, restXOR int) {
	if len(all) <= terms {
		return all, 0, 0
	}
	return all[:terms-1], len(all[terms-1:]), engine.XOR(all[terms-1:])
}

// showValueRow lights the moves that reach the chosen number, in the previewed move's region or else the first.
func showValueRow(v *session.View, d doc.Doc, e *engine.Explanation) doc.Maybe[ValueRow] {
	if len(e.Pieces) == 0 {
		return doc.Maybe[ValueRow]{}
	}
	piece := e.Pieces[0]
	if cut := v.Scene.Preview; cut.OK {
		piece, _ = e.PieceAt(cut.Value.Cell)
	}
	if d.ChosenValue.OK {
		for c := range d.Board.Unmarked(piece.Rect) {
			if e.Leaves(c) == d.ChosenValue.Value {
				v.Scene.Lit = append(v.Scene.Lit, grid.Spanning(c, c))
			}
		}
		v.Scene.Outlined = append(v.Scene.Outlined, v.Scene.Lit...)
	}
	target := doc.Maybe[int]{Value: e.Target(piece), OK: len(e.Pieces) > 1}
	return doc.Some(ValueRow{piece, e.Reached(d.Board, piece), d.ChosenValue, target})
}
