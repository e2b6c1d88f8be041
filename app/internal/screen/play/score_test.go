package play_test

import (
	"slices"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

func scores(r *Rig, one string, wins int, other string, losses int) {
	r.Helper()
	r.Tells(Text("Wins: {1} {2} · {3} {4}", one, wins, other, losses))
}

func TestADealtBoardCanBeWonAndIsOneStep(t *testing.T) {
	for side := range 2 {
		r := against(t, doc.Perfect, grid.MustParse("../.."))
		r.Do(Press("side", side), Press("new-board"))
		r.Expect(r.Doc().Board.Height() == 5, "a board of another size gives way to the usual one")
		for _, size := range strategy.Sides {
			before := r.State().Work
			r.Do(Press("size", size))
			dealt := r.State().Work
			r.Do(Press("size", size))
			r.Expect(r.State().Equal(dealt), "the size in effect changes nothing")
			r.Do(Undo)
			r.Expect(r.State().Equal(before), "one Undo takes the deal back")
			r.Do(Redo, Press("new-board"))
			r.Expect(r.Doc().Board != dealt.Doc.Board && r.Doc().Board.Width() == size &&
				len(r.Doc().Moves) == side, "the next has the same size")
			r.HidesTheAnswer()
			r.PlayOut(WinningMove)
			r.Says("You won")
		}
		scores(r, "You", 4, "Perfect", 0)
	}
}

func TestTheScoreCountsEachFinishedGameOnce(t *testing.T) {
	r := against(t, doc.Perfect, Welcome)
	r.Do(Click(Loser), Press("new-game"))
	r.Tells(Text("Playing the computer ({1})", "Perfect"))
	r.PlayOut(AnyMove)
	r.Do(Press("to-start"), Press("to-end"), Tab(doc.Edit), Tab(doc.Play))
	scores(r, "You", 0, "Perfect", 1)
	r.Do(Press("new-game"))
	r.PlayOut(WinningMove)
	r.Reload()
	scores(r, "You", 1, "Perfect", 1)
	r.Do(Undo)
	scores(r, "You", 0, "Perfect", 1)
	r.Do(Redo, Press("to-start"), Click(Loser))
	scores(r, "You", 1, "Perfect", 1)
	r.PlayOut(AnyMove)
	r.Do(Press("side", 1))
	r.PlayOut(AnyMove)
	scores(r, "You", 1, "Perfect", 3)
	r.Do(Press("rival", int(doc.Medium)))
	r.Tells(Text("Playing the computer ({1})", "Medium"))
}

func TestTheMediumOpponentTakesAWinThatItCanRead(t *testing.T) {
	r := against(t, doc.Perfect, grid.MustParse("X.XX/..../..XX/X..X/X..X"))
	r.Do(Press("rival", int(doc.Medium)), Press("side", 1))
	r.Expect(slices.Equal(r.Doc().Moves, []solver.Cell{At(2, 2)}), "it leaves two lines")
	r.Do(Press("rival", int(doc.Perfect)))
	r.Reload()
	r.Expect(r.Doc().Mover(0) == doc.Medium, "the link says who moved")
}

func TestTheReviewGivesReasonsAndPlaysOn(t *testing.T) {
	r := against(t, doc.Perfect, grid.MustParse("X.XX/..../..XX/X..X/X..X"))
	r.Do(Click(At(3, 2)))
	r.PlayOut(AnyMove)
	r.SaysIn("review", "Row 3, column 2 left three straight pieces.")
	r.SaysIn("review", "Row 2, column 2 would have left two straight pieces.")
	r.Do(Press("replay", 0))
	r.PlayOut(WinningMove)
	scores(r, "You", 1, "Perfect", 1)

	r = against(t, doc.Perfect, Welcome)
	r.PlayOut(AnyMove)
	r.Expect(!strings.Contains(r.Text("review"), "column 6 left"), "a piece too large to read gives no reason")
}

func TestAGameByLinks(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play, Score: doc.Score{Wins: [2]int{2, 1}}, Settings: doc.Settings{Opponent: doc.Human, ShowAnswer: true}})
	reference := naive.New(Welcome)
	for !r.State().Game.Over {
		legal := reference.Legal(r.Doc().Moves...)
		r.Do(Click(legal[0]))
		sendMove(r)
		sender := r.Doc()
		r.Expect((r.View().Status.Mood == ui.Won) == r.State().Game.Over, "the last move wins")
		r = r.Recipient()
		r.Expect(slices.Equal(r.Doc().Moves, sender.Moves) && r.Doc().Ply == sender.Ply &&
			r.Doc().Opponent == doc.Human, "the game goes on")
		r.Do(Tab(doc.Explain))
		r.HidesTheAnswer()
		r.Do(Tab(doc.Play))
		r.HidesTheAnswer()
	}
	r.Expect(r.View().Status.Mood == ui.Lost, "whoever is sent the last move has lost")
	r.Says("Your friend won")
	if firstWon := len(r.Doc().Moves)%2 == 1; firstWon {
		scores(r, "You", 1, "Friend", 3)
	} else {
		scores(r, "You", 2, "Friend", 2)
	}
	r.Expect(!r.Shows("review") &&
		r.Offers("reveal"), "the review waits to be asked for")
	r.Do(Press("reveal"))
	r.Expect(r.Shows("review") && !strings.Contains(doc.Encode(r.Doc()), "-q-"), "it shows")
}

func TestUndoBringsBackAScoreThatAChangeOfOpponentCleared(t *testing.T) {
	for name, then := range map[string]Action{
		"the game is on screen": Key("End"),
		"the next has begun":    Press("new-game"),
	} {
		r := against(t, doc.Perfect, Welcome)
		r.PlayOut(WinningMove)
		r.Do(then, Press("rival", int(doc.Casual)))
		r.Tells(Text("Playing the computer ({1})", "Casual"))
		r.Do(Undo, Press("rival", int(doc.Casual)))
		r.Says("Now Casual · earlier 1–0 with Perfect")
		r.Reload()
		r.Says("Now Casual · earlier 1–0 with Perfect")
		r.Expect(r.Doc().Opponent == doc.Casual, "Undo leaves the opponent when "+name)

		r.Do(Press("rival", int(doc.Perfect)))
		if r.Offers("new-game") {
			r.Do(Press("new-game"))
		}
		r.PlayOut(WinningMove)
		scores(r, "You", 2, "Perfect", 0)

		r.Do(Press("rival", int(doc.Casual)), Undo, Press("new-game"))
		r.PlayOut(WinningMove)
		scores(r, "You", 1, "Casual", 0)
	}
}

func TestAChangeOfOpponentWithNoScoreIsNoStep(t *testing.T) {
	r := against(t, doc.Perfect, Welcome)
	r.Do(Press("rival", int(doc.Casual)))
	r.Expect(!r.Session.CanUndo(), "there is nothing to undo")
}

func TestMovingForTheOtherSideOfAGameByLinksIsNotSilent(t *testing.T) {
	move := func(r *Rig) { r.Do(Click(r.State().Game.Moves()[0])) }
	sender := against(t, doc.Human, grid.New(8, 8, nil))
	move(sender)
	move(sender)
	sender.Expect(sender.Feedback().Notice.IsZero() && !sender.Offers("send-turn"), "two people at one screen take turns")
	sender.Do(Press("send-move"))

	recipient := sender.Recipient()
	recipient.Says("Make your move, and then send it to your friend.")
	move(recipient)
	recipient.Expect(recipient.Feedback().Notice.IsZero() &&
		recipient.Offers("send-turn"), "the recipient has the next move")
	for _, r := range []*Rig{sender, recipient} {
		r.Reload()
		r.Tells(Text("Send your friend the link, and they will send one back with their move."))
		move(r)
		r.Tells(Text("That was your friend’s move to make. Undo takes it back."))
		r.Do(Undo)
		r.Tells(Text("Send your friend the link, and they will send one back with their move."))
	}
}

func TestAFrameAsksNobodyToSendAMove(t *testing.T) {
	device := NewDevice()
	device.Framed = true
	game := doc.Doc{Board: grid.New(8, 8, nil), Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Human}}
	r := device.Visit(t, doc.Encode(game.WithMove(At(1, 1), doc.Human)))
	for range 2 {
		r.Do(Click(r.State().Game.Moves()[0]))
		r.Expect(!r.Offers("send-turn") && r.Feedback().Notice.IsZero(), "its reader plays both sides")
		r.Expect(!strings.Contains(r.Words(), English(Text("Send your friend the link, and they will send one back with their move."))),
			"it speaks of no other player")
	}
}

// sendMove presses whichever of the two buttons is offered.
func sendMove(r *Rig) {
	if r.Offers("send-turn") {
		r.Do(Press("send-turn"))
	} else {
		r.Do(Press("send-move"))
	}
}

func TestPlayingTheLastMoveAgainAddsNoWin(t *testing.T) {
	r := against(t, doc.Perfect, Welcome)
	r.PlayOut(WinningMove)
	last := r.Doc().Moves[len(r.Doc().Moves)-1]
	for range 3 {
		r.Do(Press("step-back"), Click(last))
		r.Reload()
		r.Says("You won")
		scores(r, "You", 1, "Perfect", 0)
	}
	r.Do(Press("new-board"))
	r.PlayOut(WinningMove)
	scores(r, "You", 2, "Perfect", 0)
}

func TestTheLabelNamesWhoIsPlaying(t *testing.T) {
	r := against(t, doc.Perfect, Welcome)
	r.PlayOut(WinningMove)
	r.Do(Press("rival", int(doc.Casual)), Undo, Press("new-board"))
	r.Says("Now Casual")
	r.Do(Click(r.State().Game.Moves()[0]))
	r.Expect(r.Doc().Mover(1) == doc.Casual && !strings.Contains(r.Words(), "Perfect"), "only Casual is named")
}

func TestTheSecondPlayerOfAGameByLinksCanAskForARematch(t *testing.T) {
	first := against(t, doc.Human, grid.MustParse(".X/X."))
	first.SaysIn("panel", "make a move and send it to a friend")
	first.Do(Click(At(1, 1)), Press("send-move"))
	second := first.Recipient()
	second.Says("Your move")
	second.Says("Playing a friend by sending links")
	second.Expect(!second.Offers("send-move") && !second.Offers("send-turn"), "there is nothing to send yet")
	second.Do(Click(At(2, 2)))
	second.Says("You won")
	for _, again := range []string{"new-game", "new-board"} {
		second.Do(Press(again))
		second.Says("Your friend’s move")
		second.Do(Press("send-turn"))
		first = second.Recipient()
		first.Says("Your move")
		scores(first, "You", 0, "Friend", 1)
		first.Expect(first.Doc().Board == second.Doc().Board && first.Doc().Ply == 0, "the new game has arrived")
	}
}

func TestABoardThatIsAgainstTheUserIsSaidToBe(t *testing.T) {
	const warning = "the computer’s side wins with best play"
	second := against(t, doc.Perfect, Welcome)
	second.Do(Press("side", 1))
	for _, r := range []*Rig{second, against(t, doc.Casual, SecondWins)} {
		r.Says(warning)
		r.Do(Press("new-board"))
		r.Expect(!strings.Contains(r.Words(), warning), "the new board has no warning")
		r.PlayOut(WinningMove)
		r.Says("You won")
	}
	r := against(t, doc.Perfect, SecondWins)
	r.Expect(!strings.Contains(r.Words(), warning), "nobody else is told who wins")
}
