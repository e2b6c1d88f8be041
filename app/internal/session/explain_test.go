package session

import (
	"testing"

	"wallgame/app/internal/mode"
	"wallgame/app/internal/mode/explain"
	"wallgame/app/internal/naive"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

func TestDrillDownToOneCellAndBack(t *testing.T) {
	r, reference := open(t, state.Doc{Board: welcome, Mode: state.Explain}), naive.New(welcome)
	studies := func(piece solver.Rect) {
		t.Helper()
		r.expect(r.Doc().Focus() == piece && r.panel().explain.Alone == state.Some(reference.Value(piece)), "the piece has its own value")
	}
	r.do(click(winner))
	for _, term := range r.panel().explain.Working.Terms {
		r.expect(term.Value == reference.Value(term.Rect), "each term is right")
	}
	r.do(press(explain.Piece, 2))
	studies(solver.Rect{Top: 3, Bottom: 6, Right: 3})
	r.do(click(at(1, 1)))
	r.says("outside this piece")
	r.do(click(at(5, 2)), press(explain.Piece, 0))
	studies(solver.Rect{Top: 3, Bottom: 4, Right: 1})
	r.do(press(explain.Trail, 1), press(mode.Escape), press(mode.Escape))
	r.expect(r.Doc().Selected == state.Some(winner) && r.panel().explain.After == state.Some(0), "the first move is selected again")

	r.do(fill(explain.Rectangle, "1", "2", "4", "7"))
	r.says("Right must be a whole number from 1 to 6")
	r.do(fill(explain.Rectangle, "4", "6", "1", "2"))
	studies(solver.Rect{Left: 1, Bottom: 4, Right: 6})
}

func TestNumbersAndLitCellsAreRightMidGame(t *testing.T) {
	move, reference := at(4, 2), naive.New(welcome)
	r := open(t, state.Doc{Board: welcome, Mode: state.Explain})
	r.do(click(move), press(explain.PlaySelected), press(explain.Numbers, 1))
	numbers := r.View().Scene.Numbers
	r.expect(len(numbers) == len(reference.Legal(move)), "every move has a number")
	for _, n := range numbers {
		r.expect(n.Value == reference.After(move, n.Cell), "the number is right")
	}
	strip := r.panel().explain.Strip.Value
	for value, moves := range strip.Moves {
		r.do(press(explain.ChosenValue, value))
		r.expect(len(r.View().Scene.Lit) == moves, "the number lights its moves")
	}
}

func TestTheStripIsAboutTheRegionOfTheSum(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Explain, Moves: []solver.Cell{winner}, Ply: 1})
	for _, c := range r.state().Game.Moves() {
		r.do(hover(c))
		r.expect(r.panel().explain.Strip.Value.Region.Contains(c), "the strip follows the pointer")
	}
}

func TestTheCursorFollowsAStepInAndOut(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Explain})
	r.do(mode.Gestured{Gesture: scene.Gesture{Kind: scene.Picked, Cell: winner, Device: scene.Keys}}, press(explain.Piece, 2))
	r.expect(r.Doc().Focus().Contains(r.View().Scene.Cursor.Value), "the cursor is in the piece")
	r.says("This piece alone is a win: value 1")
	r.do(press(explain.CopyPiece))
	r.expect(r.copied == "3 3\n...\n..X\n...\n", "the piece is copied")
	r.do(press(mode.Escape))
	r.expect(r.View().Scene.Preview.Value.Cell == winner, "the selection shows again")
}

func TestATeacherCanKeepTheAnswerBack(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Explain})
	r.do(press(explain.Numbers, 1), press(explain.Conceal, 1), click(winner))
	r.reload()
	r.hidesTheAnswer()
	v, p := r.View(), r.panel().explain
	r.expect(len(v.Scene.Numbers)+len(v.Scene.Pieces)+len(p.Working.Terms) == 0 && !p.Strip.OK && !p.After.OK && v.Scene.Preview.OK, "no value shows")
	r.do(press(mode.Reveal))
	r.says("2 ⊕ 2 ⊕ 1 ⊕ 1 = 0")
}

func TestExplainStepsThroughTheBoardsOfAPaste(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Explain})
	shows := func(number, rows string) {
		t.Helper()
		b := state.MustParse(rows)
		r.expect(r.Doc().Mode == state.Explain && r.Doc().Board == b && r.View().Fields[mode.WhichBoard] == number, "Explain has board "+number)
		r.expect(r.View().Verdict.Value.Value == naive.New(b).After(), "its value is right")
	}
	r.do(paste(threeCases+"And this:\nX.\n.."), press(mode.EarlierBoard))
	shows("1", "..")
	r.do(click(loser), press(explain.PlaySelected), press(mode.LaterBoard))
	shows("2", ".X.")
	r.do(fill(mode.WhichBoard, "5"))
	r.says("from 1 to 4")
	r.do(fill(mode.WhichBoard, "4"), press(mode.LaterBoard))
	shows("4", "X./..")
	r.expect(!r.panel().explain.Guess.IsZero(), "the guess is disclosed")
	r.reload()
	r.do(press(mode.EarlierBoard))
	shows("3", "../..")
}
