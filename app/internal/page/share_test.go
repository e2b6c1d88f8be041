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
