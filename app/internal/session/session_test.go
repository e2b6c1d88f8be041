package session_test

import (
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
)

func TestAnOldAnnouncementDoesNotOutliveItsPosition(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(Winner))
	r.Expect(!r.Feedback().Announcement.IsZero(), "the move's value is spoken")
	r.Do(Tab(doc.Play))
	r.Expect(r.Feedback().Announcement.IsZero(), "it is gone where the answer is hidden")
}

func TestOnlyASecondSilentWorkerReloadsThePage(t *testing.T) {
	retry := func(r *Rig, restarts, reloads int, what string) {
		r.Send(Call((*session.Session).WorkerStopped))
		r.Send(Press("retry"))
		r.Expect(r.Restarts == restarts && r.Reloads == reloads, what)
	}
	r := Open(t, doc.Welcome())
	r.Send(Click(Loser))
	retry(r, 1, 0, "the first try starts a worker")
	r.Answer()
	retry(r, 2, 0, "so does one after that worker has answered")
	retry(r, 2, 1, "one after it has said nothing reloads")
	retry(NewDevice().StartVisit(t, ""), 1, 0, "a first worker that never spoke gets a second chance")
}

func TestUndoEndsAStroke(t *testing.T) {
	r := Open(t, doc.Doc{Board: SecondWins})
	r.Do(Click(At(4, 4)), Click(At(1, 1)), Undo,
		Gesture(scene.Gesture{Kind: scene.Dragged, From: At(4, 4), Cell: At(1, 3)}))
	r.Expect(r.Doc().Board == SecondWins.WithMark(At(4, 4), true), "dragging on paints nothing")
}

func TestAFingerCanAimWhileTheOpponentThinks(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Send(Click(Winner))
	r.Send(Tap(r.State().Game.Moves()[0]))
	r.Expect(r.View().Scene.Preview.OK, "the walls are previewed")
}

func TestAPuzzleSaysOnlyWhatItKnowsOfAMove(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	r.Send(Click(Winner))
	r.Tells(messages.Checking)
	r.Answer()
	r.Says("That move wins")
	r.Do(Undo, Click(Loser))
	r.Expect(r.View().Scene.Wrong == doc.Some(Loser) && len(r.Doc().Moves) == 2, "a wrong move is marked, and answered")
}

func TestValuesAreNeverThoseOfAnotherBoard(t *testing.T) {
	r := Open(t, Challenge(SecondWins))
	r.Send(Follow(doc.Encode(Challenge(Welcome))))
	r.Expect(r.State().Values() == nil && !r.Doc().OpponentOpens, "the sides wait for this board's value")
}

func TestAnEditedAddressDropsTheTextsOfItsEntry(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("X."))
	r.ReloadAt(doc.Encode(doc.Doc{Board: SecondWins}))
	r.Expect(r.Field("board-text") == SecondWins.String(), "the text is the new board's")
}

func TestAPasteThatReplacesATextOpensItsFirstBoard(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("1 2\nX."), PasteBetween("board-text", "1", "1 2\nX.\n1 1\n.\n", " 2\nX."))
	r.Expect(r.Doc().Board == grid.MustParse("X."), "even if the old text began with it")
}

func TestMendingATypoStaysOnItsBoard(t *testing.T) {
	r := Open(t, doc.Welcome())
	const text = "1 1\n.\n1 2\n..\n1 3\n...\n"
	r.Do(Paste(text), Press("later-board"), Press("later-board"), Typed(text[:len(text)-2]))
	r.Expect(r.Find("board-text").Attrs["aria-invalid"] == "true", "the text is bad for a moment")
	r.Do(Typed(text[:len(text)-2] + "X"))
	r.Expect(r.Doc().Board == grid.MustParse("..X"), "the third board shows")
}

func TestAPasteThatReplacesSeveralBoardsSaysSo(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("1 1\n.\n1 2\n.."), PasteBetween("board-text", "1 1\n.\n", "1 1\nX", "1 2\n.."))
	r.Says("The paste replaced your boards")
}

func TestALinkToTheBoardOnScreenReplacesABadText(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("2 3\nX"), PasteBetween("board-text", "2 3", "https://walls.example/#"+doc.Encode(r.Doc()), "\nX"))
	r.Expect(r.Field("board-text") == Welcome.String(), "the text is the link's")
	r.Do(Undo)
	r.Expect(r.Field("board-text") == "2 3\nX", "one Undo takes it back")
}
