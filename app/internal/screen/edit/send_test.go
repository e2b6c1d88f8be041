package edit_test

import (
	"strings"
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

func TestTheSenderIsToldWhatIsSent(t *testing.T) {
	const title = "For {1} <b>you</b>"
	for _, c := range []struct {
		board       solver.Board
		remark      string
		offersToFix bool
	}{
		{easy, "This one is easy.", false},
		{hard, "This one is hard.", false},
		{VeryHard, "There is one winning move, and it is very hard to spot.", true},
		{SecondWins, "The second player wins", true},
		{grid.MustParse("..."), "Several moves win", false}, // it is too small to be made a puzzle
	} {
		r := editing(t, c.board)
		r.Do(Fill("title", " For  {1} <b>you</b> "), Press("send-puzzle"))
		r.Expect(strings.HasPrefix(r.Copied, Address), "one press sends only a link")
		r.Says("Link copied. " + c.remark)
		r.Says(title)
		r.Expect(r.Offers("make-puzzle-notice") == c.offersToFix, "only a poor puzzle can be improved")

		friend := r.Recipient()
		friend.Expect(friend.Doc().Board == c.board && friend.Doc().Screen == doc.Puzzle && !friend.Doc().Trying, "it is a puzzle")
		friend.HidesTheAnswer()
		friend.Says(title)
	}
}

func TestTheNoticeMakesAPoorPuzzleAGoodOne(t *testing.T) {
	for _, hasShareSheet := range []bool{false, true} {
		device := NewDevice()
		device.CanShare = hasShareSheet
		r := device.Visit(t, doc.Encode(doc.Doc{Board: SecondWins}))
		r.Do(Press("send-puzzle"), Wait(8*time.Second), Press("make-puzzle-notice"))
		difficulty, _ := naiveGrade(r.Doc().Board)
		r.Expect(difficulty == "medium" && r.Text("notice") == "", "the empty 4×4 board has become a Medium puzzle")
	}
	for _, leave := range []Action{Click(Loser), Tab(doc.Play), Wait(time.Minute)} {
		r := editing(t, SecondWins)
		r.Do(Press("send-puzzle"), leave)
		r.Expect(!r.Offers("make-puzzle-notice"), "the offer goes with its notice")
	}
}

func TestATitleThatIsTooLongIsNeitherCutNorSent(t *testing.T) {
	for field, uses := range map[string][]string{"title": {"send-puzzle", "try-puzzle"}, "set-title": {"send-set", "print-set"}} {
		for _, letter := range []string{"a", "벽", "ش", "🙂", "<"} {
			longest := strings.Repeat(letter, doc.MaxTitle)
			r := editing(t, Welcome)
			collect(r, easy, medium)
			r.Do(Fill(field, "🇰🇷"+longest))
			r.Reload()
			r.Expect(r.Field(field) == "🇰🇷"+longest, "the field holds all that was typed")
			r.SaysIn(field+"-warning", "2 characters too long")
			for _, use := range uses {
				r.Do(Press(use))
				r.Says("The title is too long")
				r.Expect(r.Copied == "" && r.Doc().Screen == doc.Edit, "nothing is sent")
			}
			r.Do(Fill(field, longest))
			r.Expect(r.Text(field+"-warning")+r.Text("problem") == "", "the warnings go once it fits")
			r.Do(Press(uses[0]))
			r.Expect(r.Recipient().Doc().Title == longest, "the link has all of it")
		}
	}
}

func TestShareAndTheWorksheetSayThatTheyLeaveOutATitleThatIsTooLong(t *testing.T) {
	r := editing(t, easy)
	r.Do(Fill("title", strings.Repeat("a", doc.MaxTitle+1)), Press("share"), Press("copy-challenge"))
	r.SaysIn("sheet", "title is too long")
	r.Expect(r.Copied == Address+doc.Encode(Challenge(easy)), "the link has no part of the title")

	r = editing(t, easy)
	r.Do(addToSet, Fill("set-title", strings.Repeat("a", doc.MaxTitle+1)), Follow("worksheet"))
	r.Says("title is too long")
	r.Expect(r.Doc().Screen == doc.Worksheet && r.Doc().Title == "", "nor has the worksheet")
}
