package session_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/screen/explain"
	"wallgame/app/internal/screen/play"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
)

var hide = Press(explain.HideAnswer, 1)

// drawn returns all that a page shows, apart from what is about its own past: Undo and the last thing said.
func drawn(r *Rig) []any {
	v := r.View()
	v.CanUndo, v.CanRedo, v.Feedback, v.Cursor, v.Scene.Grows = false, false, session.Feedback{}, At(1, 1), false
	v.History = session.HistoryEntry{Fragment: v.History.Fragment}
	return []any{v, PanelOf[any](r)}
}

func TestAHiddenAnswerDrawsThePageOfItsOwnLink(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		b := naive.RandomBoard(rng, 4+rng.IntN(3), 4+rng.IntN(3), 0.2)
		r := Open(t, doc.Doc{Board: b, Screen: doc.Explain, Settings: doc.Settings{Opponent: doc.Human}})
		for range rng.IntN(8) {
			cell := Click(At(1+rng.IntN(b.Height()), 1+rng.IntN(b.Width())))
			ways := [][]session.Event{
				{cell}, {cell, Press(explain.PlaySelected)}, {cell, Press(explain.Piece, rng.IntN(2))},
				{Press(session.StepBack)}, {Press(explain.ChosenValue, 0)}, {Press(explain.Numbers, 1)},
				{Tab(doc.Play), Press(session.Hint), Press(play.ShowAnswer, 1), Tab(doc.Explain)},
			}
			r.Do(ways[rng.IntN(len(ways))]...)
		}
		r.Do(hide)
		for range 5 {
			other := NewDevice().Visit(t, r.View().History.Fragment)
			r.Expect(reflect.DeepEqual(drawn(r), drawn(other)), "it is the page of "+r.View().History.Fragment)
			r.HidesTheAnswer()
			ways := []session.Event{
				Tab(doc.Edit), Tab(doc.Explain), Tab(doc.Play), Press(session.Undo), Press(session.Redo),
				Press(session.StepBack), Press(session.ToEnd), Press(session.Escape),
			}
			r.Do(ways[rng.IntN(len(ways))])
		}
	}
}

func TestThePageCannotTellTwoHiddenAnswersApart(t *testing.T) {
	for _, screen := range []doc.ScreenID{doc.Edit, doc.Explain, doc.Play} {
		hidden := doc.Doc{Board: Welcome, Screen: screen, Settings: doc.Settings{HideAnswer: true}}
		truthful, lying := Open(t, hidden), NewDevice().Visit(t, doc.Encode(doc.Doc{Board: SecondWins}))
		lying.Send(session.Linked{Fragment: doc.Encode(hidden)})
		reply := lying.Replies()[0]
		reply.Analysis.Values[0], reply.Analysis.Winning = 0, nil
		lying.Do(reply)
		lying.Expect(reflect.DeepEqual(drawn(lying), drawn(truthful)), screen.String()+" draws the same")
	}
}

func TestHidingInsideAPieceShowsThatPieceAlone(t *testing.T) {
	r := NewDevice().Visit(t, "v1-explain-6x6-08j04a10-q-t0008-lrf6bs8")
	piece := grid.MustParse(".../X..")
	shared, err := doc.Decode(r.View().History.Fragment)
	r.Expect(r.Doc().Board == piece && !r.Offers(explain.StepOut), "the board is the piece")
	r.Expect(err == nil && shared.Board == piece && shared.Trail == nil, "so is the link's")
	r.Do(Press(session.Escape), Press(explain.RevealMore), Press(explain.RevealMore), Press(explain.RevealMore))
	r.Expect(r.Doc().Board == piece && r.View().Verdict.Value.Value == naive.New(piece).After(), "the answer is the piece's")
	r.Do(Press(session.Undo))
	r.Expect(r.Doc().Board == Welcome, "the whole board is one Undo away")

	r = Open(t, doc.Doc{Board: grid.MustParse("..X/..X/XX."), Screen: doc.Explain})
	r.Do(Click(At(3, 3)), Press(explain.Piece, 0), hide, Press(explain.RevealMore))
	r.Tells(messages.Wins.With(messages.SecondPlayer))
}

func TestAHiddenAnswerHidesTheMovesThatFollow(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(Winner), Press(explain.PlaySelected), Press(session.StepBack), hide, Press(session.ToEnd))
	r.Expect(PanelOf[explain.Panel](r).Moves.Moves == nil && r.Doc().Ply == 0, "the list does not name the move")
	r.Reload()
	r.Do(Press(explain.HideAnswer, 0), Press(session.ToEnd))
	r.Expect(r.Doc().Ply == 1, "the move is back with the answer")
	r.Do(hide, Press(session.StepBack), Press(session.Undo))
	r.Expect(r.Doc().Ply == 1, "stepping back while it is hidden can be undone")
}

func TestWhatDependsOnAHiddenAnswerAsksFirst(t *testing.T) {
	for name, events := range map[string][]session.Event{
		"Try it":           {Tab(doc.Edit), Press(edit.TryPuzzle)},
		"Send as a puzzle": {Tab(doc.Edit), Press(edit.SendPuzzle)},
		"Send the set":     {Tab(doc.Edit), Press(sets.AddBoard), Press(edit.SendSet)},
		"Worksheet":        {Tab(doc.Edit), Press(sets.AddBoard), Press(edit.PrintSet)},
		"Hint":             {Tab(doc.Play), Press(session.Hint)},
		"moving second":    {Tab(doc.Play), Press(play.UserSide, 1)},
	} {
		r := NewDevice().Visit(t, "v1-explain-5x5-a3go700-q-81jl478")
		last := len(events) - 1
		r.Do(events[:last]...)
		before := r.State().Work
		r.Do(events[last])
		r.Tells(Text("The answer is hidden, and this may give it away. Do you want to go ahead?"))
		r.Do(Press(session.Decline))
		r.Expect(r.State().Equal(before) && r.Copied == "", name+" does nothing if the user declines")
		r.Do(events[last], Press(session.Agree))
		r.Expect(!r.State().Equal(before) || r.Copied != "", name+" goes ahead if they agree")
	}
}
