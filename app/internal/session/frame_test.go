package session_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

func framed(t *testing.T, d doc.Doc) *Rig {
	device := NewDevice()
	device.Framed = true
	return device.Visit(t, doc.Encode(d))
}

func TestNothingInAFrameLeavesItsAuthorsBoardsOrScreen(t *testing.T) {
	rng, boards := rand.New(rand.NewPCG(1, 1)), []solver.Board{Welcome, SecondWins}
	for _, d := range []doc.Doc{
		{Board: Welcome},
		{Board: Welcome, Settings: doc.Settings{HideAnswer: true}},
		{Board: Welcome, Screen: doc.Explain},
		{Board: Welcome, Screen: doc.Play},
		{Board: Welcome, Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Human, HideAnswer: true}},
		Challenge(Welcome),
		doc.SetOf(doc.Puzzle, "Two", boards),
		doc.SetOf(doc.Worksheet, "Two", boards),
	} {
		r := framed(t, d)
		for range 150 {
			actions := []Action{Paste(ThreeCases), Paste("https://walls.example/#daily")}
			for _, a := range r.View().Actions {
				r.Expect(a.ID != "how-to-play" &&
					English(a.Label) != English(messages.Explain), "no button names what it lacks")
				if !a.Disabled {
					actions = append(actions, Press(a.ID))
				}
			}
			if moves := r.State().Game.Moves(); d.Screen != doc.Edit && moves != nil {
				actions = append(actions, slices.Repeat([]Action{Click(moves[rng.IntN(len(moves))])}, 6)...)
			}
			r.Do(actions[rng.IntN(len(actions))])
			r.Expect(r.Doc().Screen == d.Screen &&
				slices.Equal(r.Doc().Boards(), d.Boards()), "the frame shows what its author chose")
		}
	}
}

func TestAFrameLeadsNowhereThatItCannotComeBackFrom(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.PlayOut(AnyMove)
	r.Expect(r.Offers("explain-game"), "the full page offers Explain")
	r = framed(t, r.Doc())
	r.Expect(!r.Offers("explain-game") && r.Offers("new-game"), "a frame has no tabs, so it does not")
}
