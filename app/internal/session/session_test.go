package session_test

import (
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/boardtext"
)

func TestAnOldAnnouncementDoesNotOutliveItsPosition(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(Winner))
	r.Expect(!r.View().Announcement.IsZero(), "the move's value is spoken")
	r.Do(Tab(doc.Play))
	r.Expect(r.View().Announcement.IsZero(), "it is gone where the answer is hidden")
}

func TestOnlyASecondSilentEngineReloadsThePage(t *testing.T) {
	r := Open(t, doc.Welcome())
	restart := func() session.Effect {
		r.Send(session.Stopped{})
		r.Send(Press(session.RetryEngine))
		return r.Last[0]
	}
	r.Expect(restart() == session.RestartEngine{}, "the first try starts an engine")
	r.Answer()
	r.Expect(restart() == session.RestartEngine{}, "so does one after that engine has worked")
	r.Expect(restart() == session.RestartEngine{Reload: true}, "one after it has said nothing reloads")

	r.Start()
	r.Send(session.Navigated{})
	r.Expect(restart() == session.RestartEngine{}, "a first engine that never spoke gets a second chance")
}

func TestUndoEndsAStroke(t *testing.T) {
	r := Open(t, doc.Doc{Board: SecondWins})
	r.Do(Click(At(4, 4)), Click(At(1, 1)), Press(session.Undo),
		session.Gestured{Gesture: scene.Gesture{Kind: scene.Dragged, From: At(4, 4), Cell: At(1, 3)}})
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
	r.Says("That wins")
	r.Do(Press(session.Undo), Click(Loser))
	r.Expect(r.View().Scene.Wrong == doc.Some(Loser) && len(r.Doc().Moves) == 2, "a wrong move is marked, and answered")
}

func TestValuesAreNeverThoseOfAnotherBoard(t *testing.T) {
	r := Open(t, Challenge(SecondWins))
	r.Send(session.Linked{Fragment: doc.Encode(Challenge(Welcome))})
	r.Expect(r.State().Values() == nil && !r.Doc().OpponentOpens, "the sides wait for this board's value")
}

func TestAnEditedAddressDropsTheTextsOfItsEntry(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("X."))
	r.Load(session.Navigated{Fragment: doc.Encode(doc.Doc{Board: SecondWins}), Saved: doc.Some(r.Entries[r.On])})
	r.Expect(r.View().Fields[edit.BoardText] == SecondWins.String(), "the text is the new board's")
}

func TestAPasteThatReplacesATextOpensItsFirstBoard(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("1 2\nX."), session.PasteRequested{Control: edit.BoardText, Before: "1", Text: "1 2\nX.\n1 1\n.\n", After: " 2\nX."})
	r.Expect(r.Doc().Board == grid.MustParse("X."), "even if the old text began with it")
}

func TestMendingATypoStaysOnItsBoard(t *testing.T) {
	r := Open(t, doc.Welcome())
	const text = "1 1\n.\n1 2\n..\n1 3\n...\n"
	r.Do(Paste(text), Press(boardtext.LaterBoard), Press(boardtext.LaterBoard), Typed(text[:len(text)-2]))
	r.Expect(PanelOf[edit.Panel](r).BadText, "the text is bad for a moment")
	r.Do(Typed(text[:len(text)-2] + "X"))
	r.Expect(r.Doc().Board == grid.MustParse("..X"), "the third board shows")
}

func TestAPasteThatReplacesSeveralBoardsSaysSo(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("1 1\n.\n1 2\n.."), session.PasteRequested{Control: edit.BoardText, Before: "1 1\n.\n", Text: "1 1\nX", After: "1 2\n.."})
	r.Says("The paste replaced your boards")
}

func TestALinkToTheBoardOnScreenReplacesABadText(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Typed("2 3\nX"), session.PasteRequested{Control: edit.BoardText, Before: "2 3", Text: "https://walls.example/#" + doc.Encode(r.Doc()), After: "\nX"})
	r.Expect(r.View().Fields[edit.BoardText] == Welcome.String(), "the text is the link's")
	r.Do(Press(session.Undo))
	r.Expect(r.View().Fields[edit.BoardText] == "2 3\nX", "one Undo takes it back")
}
