package explain_test

import (
	"math/rand/v2"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/explain"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

func TestDrillDownToOneCellAndBack(t *testing.T) {
	r, reference := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain}), naive.New(Welcome)
	studies := func(piece solver.Rect) {
		t.Helper()
		r.Expect(r.Doc().Focus() == piece && PanelOf[explain.Panel](r).Alone == doc.Some(reference.Value(piece)),
			"the piece has its own value")
	}
	r.Do(Click(Winner))
	for _, term := range PanelOf[explain.Panel](r).Calculation.Terms {
		r.Expect(term.Value == reference.Value(term.Rect), "each term is right")
	}
	r.Do(Press(explain.Piece, 2))
	studies(solver.Rect{Top: 3, Bottom: 6, Right: 3})
	r.Do(Click(At(1, 1)))
	r.Says("outside this piece")
	r.Do(Click(At(5, 2)), Press(explain.Piece, 0))
	studies(solver.Rect{Top: 3, Bottom: 4, Right: 1})
	r.Do(Press(explain.Trail, 1), Press(session.Escape), Press(session.Escape))
	r.Expect(r.Doc().Selected == doc.Some(Winner) &&
		PanelOf[explain.Panel](r).After == doc.Some(0), "the first move is selected again")

	r.Do(Fill(explain.Rectangle, "1", "2", "4", "7"))
	r.Says("Right must be a whole number from 1 to 6")
	r.Do(Fill(explain.Rectangle, "4", "6", "1", "2"))
	studies(solver.Rect{Left: 1, Bottom: 4, Right: 6})
}

func TestNumbersAndLitCellsAreRightMidGame(t *testing.T) {
	move, reference := At(4, 2), naive.New(Welcome)
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(move), Press(explain.PlaySelected), Press(explain.Numbers, 1))
	numbers := r.View().Scene.Numbers
	r.Expect(len(numbers) == len(reference.Legal(move)), "every move has a number")
	for _, n := range numbers {
		r.Expect(n.Value == reference.After(move, n.Cell), "the number is right")
	}
	strip := PanelOf[explain.Panel](r).ValueRow.Value
	for value, moves := range strip.Moves {
		r.Do(Press(explain.ChosenValue, value))
		r.Expect(len(r.View().Scene.Lit) == moves, "the number lights its moves")
	}
}

func TestTheStripIsAboutTheRegionOfTheSum(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain, Moves: []solver.Cell{Winner}, Ply: 1})
	for _, c := range r.State().Game.Moves() {
		r.Do(Hover(c))
		r.Expect(PanelOf[explain.Panel](r).ValueRow.Value.Piece.Contains(c), "the strip follows the pointer")
	}
}

func TestTheCursorFollowsAStepInAndOut(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(session.Gestured{Gesture: scene.Gesture{Kind: scene.Picked, Cell: Winner, Device: scene.Keys}},
		Press(explain.Piece, 2))
	r.Expect(r.Doc().Focus().Contains(r.View().Scene.Cursor.Value), "the cursor is in the piece")
	r.Tells(Text("A win: value {1}", 1))
	r.Do(Press(explain.CopyPiece))
	r.Expect(r.Copied == "3 3\n...\n..X\n...\n", "the piece is copied")
	r.Do(Press(session.Escape))
	r.Expect(r.View().Scene.Preview.Value.Cell == Winner, "the selection shows again")
}

func TestATeacherCanKeepTheAnswerBack(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Press(explain.Numbers, 1), Press(explain.HideAnswer, 1))
	r.Reload()
	r.Do(Click(Winner))
	r.HidesTheAnswer()
	v, p := r.View(), PanelOf[explain.Panel](r)
	r.Expect(len(v.Scene.Numbers)+len(v.Scene.PieceBadges)+len(p.Calculation.Terms) == 0 && !p.ValueRow.OK &&
		!p.After.OK && v.Scene.Preview.OK, "no value shows")
	r.Do(Press(session.ShowHidden))
	r.Says("2 ⊕ 2 ⊕ 1 ⊕ 1 = 0")
}

func TestExplainStepsThroughTheBoardsOfAPaste(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	shows := func(number, rows string) {
		t.Helper()
		b := grid.MustParse(rows)
		r.Expect(r.Doc().Screen == doc.Explain && r.Doc().Board == b &&
			r.View().Fields[boardtext.WhichBoard] == number, "Explain has board "+number)
		r.Expect(r.View().Verdict.Value.Value == naive.New(b).After(), "its value is right")
	}
	r.Do(Paste(ThreeCases+"And this:\nX.\n.."), Press(boardtext.EarlierBoard))
	shows("1", "..")
	r.Do(Click(Loser), Press(explain.PlaySelected), Press(boardtext.LaterBoard))
	shows("2", ".X.")
	r.Do(Fill(boardtext.WhichBoard, "5"))
	r.Says("from 1 to 4")
	r.Do(Fill(boardtext.WhichBoard, "4"), Press(boardtext.LaterBoard))
	shows("4", "X./..")
	r.Expect(!PanelOf[explain.Panel](r).Guess.IsZero(), "the guess is disclosed")
	r.Reload()
	r.Do(Press(boardtext.EarlierBoard))
	shows("3", "../..")
}

func TestAHiddenAnswerIsRevealedInStages(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain, Settings: doc.Settings{HideAnswer: true, Numbers: true}})
	more := Press(explain.RevealMore)
	r.Do(Click(Winner), more)
	r.Tells(messages.Wins.With(messages.FirstPlayer))
	r.Tells(Text("The values and the moves are still hidden."))
	r.Expect(len(r.View().Scene.PieceBadges)+len(PanelOf[explain.Panel](r).Calculation.Terms) == 0, "no value shows")
	r.Do(more)
	r.Says("2 ⊕ 2 ⊕ 1 ⊕ 1 = 0")
	r.HidesTheAnswer()
	p := PanelOf[explain.Panel](r)
	r.Expect(len(r.View().Scene.Numbers) == 0 && !p.ValueRow.OK && !p.Nim.OK, "nothing points to a move")
	NewDevice().Visit(t, r.View().History.Fragment).Says("Who wins")
	r.Do(Tab(doc.Edit))
	r.HidesTheAnswer()
	r.Do(Tab(doc.Explain))
	r.Says("Who wins")
	r.Do(more, more, more)
	r.Expect(len(r.View().Scene.Stars) == 1 && !r.Doc().HideAnswer, "the last stage ends the hiding")

	r.Do(Paste(ThreeCases), Press(explain.HideAnswer, 1), more, more, more)
	r.Expect(len(r.View().Scene.Stars) == 2, "the moves of the first board show")
	r.Do(Press(boardtext.LaterBoard))
	r.Says("Who wins")
	r.HidesTheAnswer()
}

func TestTheNimMoveEvensTheColumns(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 0)), map[string]int{}
	for range 150 {
		d := doc.Doc{Board: naive.RandomBoard(rng, 12, 12, 0.3), Screen: doc.Explain}
		for range 1 + rng.IntN(4) {
			legal := d.Game().Moves()
			d = d.WithMove(legal[rng.IntN(len(legal))], doc.Human)
		}
		r, reference, moves := Open(t, d), naive.New(d.Board), d.Moves
		if legal := d.Game().Moves(); rng.IntN(3) == 0 {
			moves = append(moves, legal[0])
			r.Do(Click(legal[0]))
		}
		if !PanelOf[explain.Panel](r).Nim.OK {
			continue
		}
		n, value := PanelOf[explain.Panel](r).Nim.Value, reference.After(moves...)
		for _, heap := range n.Heaps {
			r.Expect(heap.Value == reference.Value(heap.Rect), "a heap is its piece's value")
		}
		r.Expect(engine.XOR(n.Heaps)^n.RestXOR == value &&
			n.Leave.OK == (value != 0), "the heaps are the whole position")
		r.Expect(!n.Leave.OK || n.Leave.Value < n.Heaps[0].Value &&
			n.Leave.Value^n.Heaps[0].Value == value, "taking counters evens the columns")
		r.Expect(n.Move.OK == (n.Leave.OK && !r.Doc().Selected.OK), "a move on the board is named")
		r.Expect(!n.Move.OK || n.Heaps[0].Contains(n.Move.Value) &&
			reference.After(append(moves, n.Move.Value)...) == 0, "it wins")
		for what, so := range map[string]bool{"even": !n.Leave.OK, "move": n.Move.OK, "reply": n.Leave.OK && !n.Move.OK, "many": n.Rest > 0} {
			if so {
				seen[what]++
			}
		}
	}
	if len(seen) < 4 {
		t.Errorf("came only upon %v", seen)
	}
}

func TestALinkWithTheAnswerHiddenDoesNotPointAtIt(t *testing.T) {
	address := func(r *Rig) doc.Doc {
		d, err := doc.Decode(r.View().History.Fragment)
		r.Expect(err == nil && d.HideAnswer, "the address hides the answer")
		return d
	}
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(Winner), Press(explain.HideAnswer, 1))
	r.Expect(!r.Doc().Selected.OK && !r.View().Scene.Preview.OK, "hiding clears the selection")
	r.Expect(r.View().Announcement.IsZero(), "a screen reader no longer finds the answer")

	r.Do(Click(Winner))
	r.Expect(r.Doc().Selected.OK && !address(r).Selected.OK, "a later selection stays out of the link")
	r.Do(Press(explain.PlaySelected), Press(session.ToStart))
	r.Expect(len(address(r).Moves) == 0, "so does a move that is not shown")
	r.Reload()
	r.Do(Press(session.Undo))
	r.Expect(len(r.Doc().Moves) == 1, "Undo still finds it after a reload")

	r = NewDevice().Visit(t, "v1-explain-6x6-08j04a10-n-q-c0f-mvp6bvg")
	r.Expect(!r.Doc().Selected.OK && !address(r).Selected.OK, "a link that was made with a selection opens without it")
}

func TestASelectionHasAButtonThatClearsIt(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Tap(Winner))
	actions := r.View().Actions
	r.Do(Press(actions[len(actions)-1].Control))
	r.Expect(!r.Doc().Selected.OK, "the selection is cleared")
}

func TestBackLeavesAPieceBeforeItLeavesThePage(t *testing.T) {
	twoDeep := func() *Rig {
		r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
		r.Do(Click(Winner), Press(explain.Piece, 2), Click(At(5, 2)), Press(explain.Piece, 0))
		r.Expect(len(r.Doc().Trail) == 2, "a piece of a piece is open")
		return r
	}
	r := twoDeep()
	r.Do(Press(explain.Numbers, 1))
	r.Expect(r.Travel(-1) && len(r.Doc().Trail) == 1, "Back leaves the inner piece")
	r.Expect(r.Travel(-1) && r.Doc().Trail == nil && r.Doc().Selected == doc.Some(Winner), "then the outer one")
	r.Expect(r.Doc().Numbers && !r.View().CanUndo, "that is no step, and changes no setting")
	r.Expect(r.Travel(2) && len(r.Doc().Trail) == 2, "Forward goes in again")

	for name, first := range map[string]func(*Rig){
		"at once":        func(*Rig) {},
		"after Back":     func(r *Rig) { r.Travel(-1) },
		"after a reload": (*Rig).Reload,
	} {
		r = twoDeep()
		first(r)
		r.Do(Press(explain.Trail, 0))
		r.Expect(r.Doc().Trail == nil && !r.Travel(-1), "stepping out "+name+" leaves no entry for Back to go through")
	}
}
