package session_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"wallgame/app/internal/engine"
	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/board"
)

var hide = Tick("conceal", true)

// drawn returns all that a page shows, even in its hidden parts. It leaves out what is about
// the page's own past: Undo, the notices, the keyboard's cursor and the growing of the last wall.
func drawn(r *Rig) string {
	var lines []string
	var describe func(e *Element)
	describe = func(e *Element) {
		if id := e.Attrs["id"]; id != "undo" && id != "redo" && id != board.ID && e.Attrs["class"] != "notices" {
			lines = append(lines, fmt.Sprint(e.Tag, e.Attrs))
			for _, child := range e.Children {
				describe(child)
			}
		}
	}
	describe(r.Drawn())
	v := r.View()
	v.Scene.Grows, v.Actions, v.Panel, v.Strip = false, nil, nil, nil // the last three are among the elements
	return fmt.Sprint(r.Fragment(), lines, v)
}

// ifOffered does an action only if the page has the control that it needs.
func ifOffered(id string, action Action) Action {
	return func(r *Rig) {
		if r.Offers(id) {
			action(r)
		}
	}
}

func mayPress(id string) Action { return ifOffered(id, Press(id)) }

func TestAHiddenAnswerDrawsThePageOfItsOwnLink(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		b := naive.RandomBoard(rng, 4+rng.IntN(3), 4+rng.IntN(3), 0.2)
		r := Open(t, doc.Doc{Board: b, Screen: doc.Explain, Settings: doc.Settings{Opponent: doc.Human}})
		for range rng.IntN(8) {
			cell := Click(At(1+rng.IntN(b.Height()), 1+rng.IntN(b.Width())))
			ways := [][]Action{
				{cell}, {cell, mayPress("play-selected")}, {cell, mayPress(ui.NumberedID("piece", rng.IntN(2)))},
				{mayPress("step-back")}, {ifOffered("mex", Pick("mex", 0))}, {Tick("numbers", true)},
				{Tab(doc.Play), mayPress("hint"), Tick("show-answer", true), Tab(doc.Explain)},
			}
			r.Do(ways[rng.IntN(len(ways))]...)
		}
		r.Do(hide)
		for range 5 {
			other := NewDevice().Visit(t, r.Fragment())
			if d := other.Doc(); d.Screen == doc.Play { // a link to Play would also make its reader one of the two players
				other = Open(t, d.In(doc.Edit))
				other.Do(Tab(doc.Play))
			}
			r.Expect(drawn(r) == drawn(other), "it is the page of "+r.Fragment())
			r.HidesTheAnswer()
			ways := []Action{
				Tab(doc.Edit), Tab(doc.Explain), Tab(doc.Play), Undo, Redo,
				Key("ArrowLeft"), Key("End"), Key("Escape"),
			}
			r.Do(ways[rng.IntN(len(ways))])
		}
	}
}

func TestThePageCannotTellTwoHiddenAnswersApart(t *testing.T) {
	for _, screen := range []doc.ScreenID{doc.Edit, doc.Explain, doc.Play} {
		hidden := doc.Doc{Board: Welcome, Screen: screen, Settings: doc.Settings{HideAnswer: true}}
		truthful, lying := Open(t, hidden), NewDevice().Visit(t, doc.Encode(doc.Doc{Board: SecondWins}))
		lying.Send(Follow(doc.Encode(hidden)))
		reply := engine.New(1).Run(t.Context(), *lying.Waiting, func(engine.Progress) {})
		lie := engine.Decode[engine.Analysis](reply.Output)
		lie.Values[0], lie.Winning = 0, nil
		reply.Output, lying.Waiting = engine.Encode(lie), nil
		lying.Do(Call(func(s *session.Session) { s.Receive(reply) }))
		lying.Expect(lying.State().Answered, "the false answer has arrived")
		lying.Expect(drawn(lying) == drawn(truthful), screen.String()+" draws the same")
	}
}

func TestHidingInsideAPieceShowsThatPieceAlone(t *testing.T) {
	r := NewDevice().Visit(t, "v1-explain-6x6-08j04a10-q-t0008-lrf6bs8")
	piece := grid.MustParse(".../X..")
	shared, err := doc.Decode(r.Fragment())
	r.Expect(r.Doc().Board == piece && !r.Offers("step-out"), "the board is the piece")
	r.Expect(err == nil && shared.Board == piece && shared.Trail == nil, "so is the link's")
	r.Do(Key("Escape"), Press("reveal-more"), Press("reveal-more"), Press("reveal-more"))
	r.Expect(r.Doc().Board == piece && r.View().Verdict.Value.Value == naive.New(piece).After(), "the answer is the piece's")
	r.Do(Undo)
	r.Expect(r.Doc().Board == VeryHard, "the whole board is one Undo away")

	r = Open(t, doc.Doc{Board: grid.MustParse("..X/..X/XX."), Screen: doc.Explain})
	r.Do(Click(At(3, 3)), Press("piece", 0), hide, Press("reveal-more"))
	r.Tells(messages.Wins.With(messages.SecondPlayer))
}

func TestAHiddenAnswerHidesTheMovesThatFollow(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(Winner), Press("play-selected"), Press("step-back"), hide, Key("End"))
	r.Expect(len(r.Find("moves").Children) == 0 && r.Doc().Ply == 0, "the list does not name the move")
	r.Reload()
	r.Do(Tick("conceal", false), Press("to-end"))
	r.Expect(r.Doc().Ply == 1, "the move is back with the answer")
	r.Do(hide, Press("step-back"), Undo)
	r.Expect(r.Doc().Ply == 1, "stepping back while it is hidden can be undone")
}

func TestGoingBackToTestYourCodeKeepsAnAnswerThatWasHiddenSince(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Tab(doc.Explain), hide, Tab(doc.Learn))
	r.Expect(r.Travel(-2) && r.Doc().Screen == doc.TestCode, "Back leads to Test my code")
	r.Expect(r.Doc().HideAnswer, "the answer stays hidden there, and so in any link that is sent from there")
}

func TestWhatDependsOnAHiddenAnswerAsksFirst(t *testing.T) {
	for name, actions := range map[string][]Action{
		"Try it":           {Tab(doc.Edit), Press("try-puzzle")},
		"Send as a puzzle": {Tab(doc.Edit), Press("send-puzzle")},
		"Send the set":     {Tab(doc.Edit), Press("add-to-set"), Press("send-set")},
		"Worksheet":        {Tab(doc.Edit), Press("add-to-set"), Press("print-set")},
		"Hint":             {Tab(doc.Play), Press("hint")},
		"moving second":    {Tab(doc.Play), Press("side", 1)},
	} {
		r := NewDevice().Visit(t, "v1-explain-5x5-a3go700-q-81jl478")
		last := len(actions) - 1
		r.Do(actions[:last]...)
		before := r.State().Work
		r.Do(actions[last])
		r.Tells(Text("The answer is hidden, and this may show it to you. Do you want to go ahead?"))
		r.Do(Press("decline"))
		r.Expect(r.State().Equal(before) && r.Copied == "", name+" does nothing if the user declines")
		r.Do(actions[last], Press("agree"))
		r.Expect(!r.State().Equal(before) || r.Copied != "", name+" goes ahead if they agree")
	}
}
