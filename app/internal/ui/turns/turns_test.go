package turns_test

import (
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

const replyDelay = 320 * time.Millisecond

// game opens Play on a board with room for several moves.
func game(t *testing.T) *Rig {
	return Open(t, doc.Doc{Board: Welcome, Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Perfect}})
}

// untilTheReplyIsReady makes a first move, and returns a cell that is still empty after the reply.
func untilTheReplyIsReady(r *Rig) solver.Cell {
	r.Send(Click(Winner))
	r.Answer()
	return r.Doc().WithMove(*r.State().Analysis.Move, doc.Perfect).Game().Moves()[0]
}

func TestTheReplyWaitsForItsTimerAndJoinsTheUsersStep(t *testing.T) {
	r := game(t)
	untilTheReplyIsReady(r)
	r.Send(Wait(replyDelay - time.Millisecond))
	r.Send(Hover(Loser))
	r.Expect(len(r.Doc().Moves) == 1, "other actions do not hurry it")
	r.Send(Wait(time.Millisecond))
	r.Expect(len(r.Doc().Moves) == 2, "nor do they delay it")
	said := Text("The computer played: {1}.", messages.CellName(r.Doc().Moves[1]))
	r.Expect(English(r.Feedback().Announcement) == English(said), "it is spoken")
	r.Do(Undo)
	r.Expect(len(r.Doc().Moves) == 0, "Undo takes back both moves")
}

func TestAPickDuringTheOpponentsTurnIsPlayedAfterIt(t *testing.T) {
	r := game(t)
	next := untilTheReplyIsReady(r)
	r.Send(Click(next))
	r.Expect(len(r.Doc().Moves) == 1 && r.View().Scene.Preview.Value.Cell == next, "it waits, in view")
	r.Send(Wait(replyDelay))
	r.Expect(len(r.Doc().Moves) == 3 && r.Doc().Moves[2] == next, "it follows the reply")
}

func TestAnEarlyPickThatTheReplyWallsIsRefused(t *testing.T) {
	r := game(t)
	untilTheReplyIsReady(r)
	r.Do(Click(*r.State().Analysis.Move))
	r.Says(English(Text("There is a wall on that cell already.")))
	r.Expect(len(r.Doc().Moves) == 2, "it is still the user's turn")
}

func TestAnEarlyPickWaitsForNoOtherPosition(t *testing.T) {
	for name, e := range map[string]Action{
		"Undo":       Undo,
		"Start over": Press("new-game"),
		"New board":  Press("new-board"),
		"a link":     Follow(doc.Encode(doc.Doc{Board: grid.Cleared(Welcome), Screen: doc.Play})),
	} {
		r := game(t)
		r.Send(Click(untilTheReplyIsReady(r)))
		r.Do(e)
		for ply := range r.Doc().Moves { // the opponent may open a new board
			r.Expect(r.Doc().Mover(ply) != doc.Human, "it is dropped after "+name)
		}
		r.Expect(!r.View().Scene.Preview.OK, "it no longer shows after "+name)
	}
}

func TestAFingerAimsFirst(t *testing.T) {
	for _, confirm := range []Action{Tap(Winner), Press("build")} {
		r := game(t)
		r.Do(Tap(Loser), Tap(Winner))
		v := r.View()
		r.Expect(len(r.Doc().Moves) == 0 && v.Scene.Preview.Value.Cell == Winner && r.Offers("build"),
			"a tap on another cell aims again")
		r.Do(confirm)
		r.Expect(len(r.Doc().Moves) == 2 && r.Doc().Moves[0] == Winner &&
			!r.Offers("build"), "the move is made once")
	}
}

func TestASecondPressBeforeTheNextDrawingBuildsNothing(t *testing.T) {
	r := game(t)
	r.Do(Tap(Winner))
	actions := r.View().Actions
	build := Call(func(*session.Session) { actions[len(actions)-1].Do() })
	r.Do(build, build)
	r.Expect(len(r.Doc().Moves) == 2 && r.Feedback().Notice.IsZero(), "the move is made once, with no complaint")
}

func TestAFingerCannotAimAtAMark(t *testing.T) {
	r := game(t)
	r.Do(Tap(Winner), Tap(At(2, 2)))
	r.Says(English(Text("You can’t pick an ×. Pick a white cell.")))
	r.Expect(!r.Offers("build"), "the earlier aim is gone too")
}
