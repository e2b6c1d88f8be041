package page_test

import (
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	. "wallgame/app/internal/page/pagetest"
)

func TestAFrameShowsThePuzzleUnlessTheViewIsChosen(t *testing.T) {
	d := doc.Welcome().In(doc.Play)
	r := Open(t, d)
	r.Do(Press("share"), Press("copy-embed"))
	r.Expect(strings.Contains(r.Copied, "#"+doc.Challenge(d)+`"`), "the frame has the puzzle")
	r.Do(Press("embed-shows", 0), Press("embed-theme", 2), Press("copy-embed"))
	r.Expect(strings.Contains(r.Copied, "?theme=dark#"+doc.Encode(d)+`"`), "the frame has the view")
}

func TestShareGivesEditsTitleToThePuzzleAlone(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Fill("title", "Friday"), Press("share"), Press("copy-challenge"))
	r.SaysIn("sheet", "Friday")
	r.Expect(r.Recipient().Doc().Title == "Friday", "the puzzle has the title")
	r.Do(Press("copy-analysis"))
	r.Expect(r.Copied == Address+doc.Encode(doc.Welcome()), "the view has none")
}

func TestAFrameFromExplainShowsThatView(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome}.Explaining(Winner))
	r.Do(Press("share"), Press("copy-embed"))
	r.Expect(strings.Contains(r.Copied, "#"+r.Fragment()+`"`), "the frame has the view")
}

func TestAPastedLinkOpensWithItsHashEscaped(t *testing.T) {
	escaped := "Try " + strings.Replace(Address+doc.Encode(Challenge(SecondWins)), "#", "%23", 1) + "."
	for _, paste := range []Action{Paste(escaped), PasteIn("board-text", escaped)} {
		r := Open(t, doc.Welcome())
		r.Do(paste)
		r.Expect(r.Doc().Board == SecondWins && r.Doc().Screen == doc.Puzzle, "the puzzle is open")
	}
}
