package state

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/naive"
	"wallgame/solver"
)

func cell(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

var (
	winner = cell(2, 3) // on the welcome board
	loser  = cell(0, 0)
)

// A table is a session with an engine that answers at once.
type table struct {
	Session
	t      *testing.T
	engine *engine.Engine
}

func open(t *testing.T, d Doc, mode Mode) *table {
	s := &table{t: t, engine: engine.New(1)}
	d.Mode = mode
	s.Open(d)
	s.settle()
	return s
}

func (s *table) answer() {
	q := s.Query()
	reply, err := s.engine.Handle(s.t.Context(), engine.Request{Query: &q}, func(engine.Progress) {})
	if err != nil {
		s.t.Fatal(err)
	}
	s.Learn(q, reply.Analysis)
}

func (s *table) settle() {
	s.answer()
	if _, played := s.PlayReply(); played {
		s.answer()
	}
}

func (s *table) move(c solver.Cell) {
	s.t.Helper()
	if err := s.Move(c); err != nil {
		s.t.Fatalf("%v: %v", c, err)
	}
	s.settle()
}

func TestAVerdictIsAlwaysForThePositionOnScreen(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	s, checked := open(t, Welcome(), Edit), 0
	for range 6000 {
		d, c := s.Doc(), cell(rng.IntN(6), rng.IntN(6))
		switch rng.IntN(12) {
		case 0:
			s.Do(d.WithBoard(d.Board.WithMark(c, rng.IntN(4) == 0)))
		case 1:
			s.SetMode(Mode(rng.IntN(3)))
		case 2:
			s.Undo()
		case 3:
			s.Redo()
		case 4:
			s.Amend(d.At(rng.IntN(8)))
		case 5:
			s.PlayReply()
		case 6, 7, 8:
			if d.Mode != Edit {
				_ = s.Move(c) // most are refused
			}
		default:
			s.answer()
		}
		d, reference := s.Doc(), naive.New(s.Doc().Board)
		if !slices.Equal(s.Game().Moves(), reference.Legal(d.shownMoves()...)) || s.ended != (len(reference.Legal(d.Moves...)) == 0) {
			t.Fatalf("the game is out of step with %+v", d)
		}
		if v, known := s.Verdict(); known {
			checked++
			value := reference.After(d.shownMoves()...)
			if want := (Verdict{value, (value != 0) != (len(d.shownMoves())%2 == 1), reference.Winning(d.shownMoves()...)}); !reflect.DeepEqual(v, want) {
				t.Fatalf("%+v: got %+v, want %+v", d, v, want)
			}
		}
	}
	if checked < 1500 {
		t.Errorf("only %d verdicts were checked", checked)
	}
}

func TestUndoTakesBackAMoveWithItsReply(t *testing.T) {
	s := open(t, Welcome(), Play)
	s.move(loser)
	played := s.Doc()
	if s.Undo(); len(played.Moves) != 2 || len(s.Doc().Moves) != 0 || s.CanUndo() {
		t.Fatalf("%v was undone to %v", played.Moves, s.Doc().Moves)
	}
	if s.Redo(); !reflect.DeepEqual(s.Doc(), played) {
		t.Errorf("redo gave %+v", s.Doc())
	}
	reloaded := open(t, played, Play)
	if reloaded.Undo(); len(reloaded.Doc().Moves) != 0 || len(reloaded.Game().Cuts) != 0 {
		t.Errorf("after a reload, undo left %v", reloaded.Doc().Moves)
	}
}

func TestEditingClearsMovesInOneStep(t *testing.T) {
	s := open(t, Welcome(), Play)
	s.move(loser)
	s.SetMode(Edit)
	s.Do(s.Doc().WithBoard(Inverted(s.Doc().Board)))
	if len(s.Doc().Moves) != 0 {
		t.Fatal("the moves survived an edit")
	}
	if s.Undo(); len(s.Doc().Moves) != 2 || s.Doc().Board != Welcome().Board {
		t.Errorf("undo gave %+v", s.Doc())
	}
}

func TestHistoryIsBounded(t *testing.T) {
	s := open(t, Welcome(), Edit)
	for range 3 * maxUndo {
		s.Do(s.Doc().WithBoard(Inverted(s.Doc().Board)))
	}
	if len(s.past) != maxUndo {
		t.Errorf("%d steps are kept", len(s.past))
	}
}

func TestPuzzleFailRetrySolve(t *testing.T) {
	s := open(t, Doc{Board: MustParse("XX")}, Edit)
	s.StartPuzzle(MustParse("..."))
	s.StartPuzzle(Welcome().Board)
	s.settle()
	s.move(loser)
	if status := s.Puzzle(); status.State != Failed || len(s.Doc().Moves) != 2 || s.Move(s.Game().Moves()[0]) != ErrRefuted {
		t.Fatalf("after a wrong move: %+v, %v", status, s.Doc().Moves)
	}
	s.Retry()
	for s.settle(); !s.Game().Over; {
		if s.Puzzle().State != Open || !s.AnswerHidden() {
			t.Fatalf("after %v: %+v", s.Doc().Moves, s.Puzzle())
		}
		winning := naive.New(s.Doc().Board).Winning(s.Doc().Moves...)
		s.move(winning[len(winning)-1])
	}
	if s.Puzzle().State != Solved {
		t.Errorf("at the end: %+v", s.Puzzle())
	}
	if s.Undo(); s.Doc().Board != MustParse("XX") || s.Doc().Mode != Edit {
		t.Errorf("undo gave %+v", s.Doc())
	}
}

func TestAPuzzleTakesAMoveRightAfterTheReply(t *testing.T) {
	s := open(t, Welcome(), Puzzle)
	if err := s.Move(winner); err != nil {
		t.Fatal(err)
	}
	s.answer()
	s.PlayReply()
	if err := s.Move(s.Game().Moves()[0]); err != nil {
		t.Errorf("before the engine has seen the reply: %v", err)
	}
}

func TestPuzzleEdges(t *testing.T) {
	if s := open(t, Doc{Board: MustParse("..../..../..../....")}, Puzzle); len(s.Doc().Moves) != 1 || s.Puzzle().State != Open || s.RivalMoves(1) {
		t.Errorf("where Second wins: %+v, %+v", s.Doc(), s.Puzzle())
	}
	if s := open(t, Doc{Board: MustParse("XX")}, Puzzle); !s.Puzzle().Void || s.Puzzle().State == Solved {
		t.Errorf("with no move: %+v", s.Puzzle())
	}
	s := open(t, Welcome(), Puzzle)
	area := 36
	for step := HintArea; step <= HintCell; step++ {
		r, _ := s.Hint(step)
		if size := (r.Bottom - r.Top) * (r.Right - r.Left); !r.Contains(winner) || size >= area {
			t.Errorf("hint %d is %v", step, r)
		} else {
			area = size
		}
	}
	s.move(loser)
	s.GiveUp()
	s.settle()
	if v, _ := s.Verdict(); s.AnswerHidden() || s.Puzzle().State != Failed || !slices.Equal(v.Winning, []solver.Cell{winner}) {
		t.Errorf("after giving up: %+v, %+v", s.Puzzle(), v)
	}
}

func TestSteppingOutSelectsTheMoveAgain(t *testing.T) {
	d := Welcome()
	d.Mode = Explain
	piece := d.Board.Bounds().Split(winner)[2]
	inner := piece.Split(cell(3, 0))[3]
	d = d.SteppedInto(piece).SteppedInto(inner)
	if out := d.SteppedOut(1); out.Focus() != piece || out.Selected != Some(cell(3, 0)) || d.SteppedOut(0).Selected != Some(winner) {
		t.Errorf("got %+v", out.Lens)
	}
	if elsewhere := Spanning(cell(1, 1), cell(0, 0)); len(d.SteppedInto(elsewhere).Trail) != 1 {
		t.Error("the trail kept rectangles that are not around the new one")
	}
}

func TestPaintedLeavesNoGaps(t *testing.T) {
	if got := Painted(MustParse("...../...../....."), cell(2, 4), cell(0, 0), true); got != MustParse("X..../.XX../...XX") {
		t.Errorf("got %v", got)
	}
}
