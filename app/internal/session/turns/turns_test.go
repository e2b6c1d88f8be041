package turns_test

import (
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/screen/play"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/turns"
	"wallgame/solver"
)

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
	r.Send(Hover(Loser))
	r.Expect(len(r.Doc().Moves) == 1 && r.Timers[turns.ReplyTimer] == 1, "other events neither hurry nor delay it")
	r.Elapse(turns.ReplyTimer)
	said := Text("The opponent played: {1}.", messages.CellName(r.Doc().Moves[1]))
	r.Expect(English(r.View().Announcement) == English(said), "it is spoken")
	r.Do(Press(session.Undo))
	r.Expect(len(r.Doc().Moves) == 0, "Undo takes back both moves")
}

func TestAPickDuringTheOpponentsTurnIsPlayedAfterIt(t *testing.T) {
	r := game(t)
	next := untilTheReplyIsReady(r)
	r.Send(Click(next))
	r.Expect(len(r.Doc().Moves) == 1 && r.View().Scene.Preview.Value.Cell == next, "it waits, in view")
	r.Elapse(turns.ReplyTimer)
	r.Expect(len(r.Doc().Moves) == 3 && r.Doc().Moves[2] == next, "it follows the reply")
}

func TestAnEarlyPickThatTheReplyWallsIsRefused(t *testing.T) {
	r := game(t)
	untilTheReplyIsReady(r)
	r.Do(Click(*r.State().Analysis.Move))
	r.Says(English(Text("That cell is already wall.")))
	r.Expect(len(r.Doc().Moves) == 2, "it is still the user's turn")
}

func TestAnEarlyPickWaitsForNoOtherPosition(t *testing.T) {
	for name, e := range map[string]session.Event{
		"Undo":       Press(session.Undo),
		"Start over": Press(play.NewGame),
		"New board":  Press(play.NewBoard),
		"a link":     session.Linked{Fragment: doc.Encode(doc.Doc{Board: grid.Cleared(Welcome), Screen: doc.Play})},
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
	for _, confirm := range []session.Event{Tap(Winner), Press(turns.Build)} {
		r := game(t)
		r.Do(Tap(Loser), Tap(Winner))
		v := r.View()
		r.Expect(len(r.Doc().Moves) == 0 && v.Scene.Preview.Value.Cell == Winner && r.Offers(turns.Build),
			"a tap on another cell aims again")
		r.Do(confirm, Press(turns.Build))
		r.Expect(len(r.Doc().Moves) == 2 && r.Doc().Moves[0] == Winner &&
			!r.Offers(turns.Build), "the move is made once")
	}
}

func TestAFingerCannotAimAtAMark(t *testing.T) {
	r := game(t)
	r.Do(Tap(Winner), Tap(At(2, 1)))
	r.Says(English(Text("That cell is marked, and a mark can’t be picked.")))
	r.Expect(!r.Offers(turns.Build), "the earlier aim is gone too")
}
