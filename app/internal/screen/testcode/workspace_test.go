package testcode_test

import (
	"slices"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/session"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

func failingOutput() string {
	return strings.Replace(labelledOutput(rightAnswer), "First", "Second", 1)
}

func TestTheNextVisitOpensWhatTheUserLastWorkedOn(t *testing.T) {
	for name, visit := range map[string][]Action{
		"only looking":   {Tab(doc.TestCode)},
		"its address":    {Follow("check"), Paste(failingOutput())},
		"the quiz":       {Tab(doc.TestCode), Press("check-one"), Press("said-first"), Undo, Undo, Undo},
		"a table":        {Tab(doc.TestCode), Paste("1 1\n.\n"), Paste("0 0 0 0 1")},
		"a failure":      {Tab(doc.TestCode), Paste(failingOutput()), Press("check-explain"), Tab(doc.TestCode)},
		"a link's board": {Follow(doc.Encode(doc.Doc{Board: SecondWins, Screen: doc.TestCode})), Paste(failingOutput())},
	} {
		for _, screen := range []doc.ScreenID{doc.Edit, doc.Play} {
			r := NewDevice().Visit(t, "")
			r.Do(Tab(screen), Click(Loser))
			worked := doc.Encode(r.Doc())
			r.Do(visit...)
			r.Expect(r.Doc().Screen == doc.TestCode, "the tab is closed on this screen, after "+name)
			next := r.Visit(t, "")
			next.Expect(doc.Encode(next.Doc()) == worked, "the work in "+screen.String()+" opens, after "+name)
		}
	}
}

func TestTheDraftsStayWhileTheUsersBoardChanges(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste(labelledOutput(rightAnswer)), Tab(doc.Edit), Click(Loser))
	edited := r.Doc().Board
	r.Do(Tab(doc.TestCode))
	r.Expect(state(r) == "passed" && tableBoard(r) == edited, "the output is kept, beside the new board")
	r.Do(Tab(doc.Edit), Undo, Tab(doc.TestCode))
	r.Expect(state(r) == "passed" && tableBoard(r) == Welcome, "Undo in Edit takes back only the edit")
}

func TestALinkBringsItsWholeGame(t *testing.T) {
	linked := doc.Doc{Board: SecondWins, Moves: []solver.Cell{At(1, 1)}, Ply: 1, Screen: doc.TestCode}
	followed := NewDevice().Visit(t, "")
	followed.Do(Follow(doc.Encode(linked)))
	for _, r := range []*Rig{Open(t, linked), followed} {
		r.Reload()
		r.Expect(r.Fragment() == doc.Encode(linked) && tableBoard(r) == SecondWins, "the link opens")
		r.Do(Tab(doc.Explain))
		r.Expect(r.Doc().Board == SecondWins && slices.Equal(r.Doc().Moves, linked.Moves), "Explain has its moves")
	}
	followed.Expect(followed.Travel(-2) && followed.Doc().Board == Welcome, "Back returns from the link")
}

func TestDraftsFromAnEarlierReleaseSurviveAReload(t *testing.T) {
	own := grid.MustParse("..X/...")
	r, link := NewDevice().Visit(t, ""), doc.Encode(doc.Doc{Board: own})
	r.Entries[r.On] = session.HistoryEntry{Fragment: link, Link: link, Drafts: doc.Drafts{
		Board: doc.Some(own.String() + ThreeCases),
		Notes: doc.Notes{"check-output": failingOutput(), "check": `{"Replies":[{"Board":1,"Text":"First"}]}`},
	}}
	r.Reload()
	r.Expect(r.Doc().Screen == doc.Edit && r.Doc().Board == own && r.Field("board-text") == own.String()+ThreeCases,
		"the board opens in Edit, with its text")
	r.Do(Tab(doc.TestCode))
	r.Expect(failing(r) == judge.Pack()[0].Board && r.Text("check-one") == "Continue", "the output and the answers are kept")
}

// wholeBoardEntry has a wrong value for all of the opening board, so comparing it would tell who wins.
const wholeBoardEntry = "0 0 5 6 9"

func TestAHiddenAnswerStaysHidden(t *testing.T) {
	for _, screen := range []doc.ScreenID{doc.Explain, doc.TestCode} {
		r := Open(t, doc.Doc{Board: Welcome, Screen: screen, Settings: doc.Settings{HideAnswer: true}})
		r.Do(Tab(doc.TestCode), Paste(wholeBoardEntry))
		r.Reload()
		r.Expect(tableState(r) == "" && r.Doc().HideAnswer, "the table is not compared")
		r.Do(Tab(doc.Explain))
		r.HidesTheAnswer()
		r.Do(Tab(doc.Edit), Press("reveal"), Tab(doc.TestCode))
		r.Expect(tableState(r) == "wrong", "the table is compared once the answer is shown")
	}
}

func TestAHiddenComparisonSaysWhyAndCanBeShown(t *testing.T) {
	hidden := doc.Doc{Board: Welcome, Screen: doc.Explain, Settings: doc.Settings{HideAnswer: true}}
	r := Open(t, hidden)
	r.Do(Tab(doc.TestCode))
	r.Expect(!r.Shows("table-reveal"), "nothing is said before there is a table")
	r.Do(Paste(wholeBoardEntry))
	r.SaysIn("table-result", "the answer to your board is hidden")
	r.Expect(r.ScrolledTo == "table-result", "the reason is in view")
	r.Do(Press("table-reveal"))
	r.Expect(r.Doc().Screen == doc.TestCode && tableState(r) == "wrong", "the table is compared on request")
	r.Expect(!r.State().OwnWork().Doc.HideAnswer, "the other screens show the answer too")
}

func TestTypedTextSurvivesAReloadOnAnotherScreen(t *testing.T) {
	drafts := map[string]string{"check-command": "py sol.py", "check-output": "First\nSec", "check-table": "0 0 1"}
	r := NewDevice().Visit(t, "check")
	r.Do(Fill("check-command", drafts["check-command"]), TypeIn("check-output", drafts["check-output"]),
		Press("compare-tables"), TypeIn("check-table", drafts["check-table"]), Tab(doc.Play))
	r.Reload()
	r.Do(Tab(doc.TestCode))
	for id, typed := range drafts {
		r.Expect(r.Field(id) == typed, "#"+id+" holds what was typed")
	}
}

func TestGoingBackDoesNotShowAnAnswerThatWasHiddenSince(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste(wholeBoardEntry))
	r.Expect(tableState(r) == "wrong", "the table is compared")
	r.Do(Follow(doc.Encode(doc.Doc{Board: Welcome, Settings: doc.Settings{HideAnswer: true}})), Follow("learn"))
	r.Expect(r.Travel(-2) && r.Doc().Screen == doc.TestCode && tableState(r) == "", "the table is no longer compared")
	r.SaysIn("table-result", "the answer to your board is hidden")
}
