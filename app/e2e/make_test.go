//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// smallPhone is the window that a common phone's browser leaves.
var smallPhone = setup{phone: true, width: 390, height: 664}

// makePuzzle changes the board in Edit into a puzzle of the difficulty that is chosen.
func (b *tab) makePuzzle(from solver.Board, difficulty string) solver.Board {
	b.Helper()
	b.click("#make-puzzle")
	made := b.waitForOtherBoard(from)
	b.waitFor(`$('#grade').dataset.level == args[0]`, difficulty)
	b.expectInView("#board", "#send-puzzle")
	return made
}

func TestAPuzzleIsMadeAndSentOnAPhoneAndAFriendSolvesIt(t *testing.T) {
	t.Parallel()
	s := smallPhone
	s.script = shareSheet
	author := visit(t, site, s)
	author.pick(winner)
	author.expectAnswer(toggled(welcome, winner))
	board := author.makePuzzle(toggled(welcome, winner), "medium")
	link := author.sendBy("#send-puzzle")

	friend := visit(t, link, smallPhone)
	friend.waitForText("#verdict", messages.Difficulties[maker.Medium].In("en"))
	friend.solve(board)
	friend.expect(`$('#puzzle').dataset.misses == '0'`)
	if result := friend.copyBy("#share-result"); !strings.HasSuffix(result, "\n"+link) {
		t.Errorf("the result is %q, and the puzzle %s", result, link)
	}
}

func TestSendingAnEmptyBoardOffersToMakeItAPuzzle(t *testing.T) {
	t.Parallel()
	empty := grid.New(4, 4, nil)
	b := visit(t, linkTo(doc.Doc{Board: empty}), smallPhone)
	b.expectAnswer(empty)
	b.click("#send-puzzle", "#make-puzzle-notice")
	b.expectAnswer(b.waitForOtherBoard(empty))
	b.waitFor(`$('#grade').dataset.level == 'medium'`)
}

func TestTypingInAFullTitleIsLeftAlone(t *testing.T) {
	t.Parallel()
	full := strings.Repeat("a", doc.MaxTitle-2) + "🇰🇷"
	b := visit(t, site, setup{})
	b.click("#add-to-set")
	for _, field := range []string{"#title", "#set-title"} {
		b.fill(field, full)
		b.eval(`$(args[0]).setSelectionRange(0, 0)`, field)
		for _, half := range []string{"ㅂ", "벼", "벽"} {
			b.call(proto.InputImeSetComposition{Text: half, SelectionStart: 1, SelectionEnd: 1})
			b.waitForText(field+"-warning", "1 character too long")
		}
		b.check(b.page.InsertText("벽"))
		b.check(b.page.InsertText("b"))
		b.waitForText(field+"-warning", "2 characters too long")
		b.expect(`$(args[0]).value == args[1] && $(args[0]).selectionStart == 2`, field, "벽b"+full)
	}
}

func TestASetIsMadeAndSentOnAPhoneAndAFriendSolvesIt(t *testing.T) {
	t.Parallel()
	const title = `<img src=x> & <b>벽</b>`
	const titleIsText = `$('main').innerText.includes(args[0]) && !$('img[src=x]')`
	author := visit(t, linkTo(doc.Doc{Board: medium}), smallPhone)
	author.click("#add-to-set", "#level-0")
	boards := []solver.Board{medium, author.makePuzzle(medium, "easy")}
	author.click("#add-to-set")
	author.fill("#set-title", title)
	author.reload()
	author.waitFor(`$('#set-title').value == args[0] && !$('img[src=x]')`, title)
	link := author.copyBy("#send-set")
	author.click("#print-set")
	author.waitFor(`$$('#worksheet [data-answer]').length == 2 && `+titleIsText, title)

	friend := visit(t, link, smallPhone)
	friend.waitFor(`$('#set').dataset.index == 1 && $('#set').dataset.count == 2 && `+titleIsText, title)
	friend.solve(boards[0])
	friend.click("#next-puzzle")
	friend.waitFor(`$('#set').dataset.index == 2`)

	friend.reloadBy(func() { friend.startLoading(strings.Replace(link, "#", "?later#", 1)) })
	friend.waitFor(`$('#set').dataset.index == 2`)
	friend.solve(boards[1])
	if result := friend.copyBy("#share-result"); !strings.Contains(result, title) || !strings.HasSuffix(result, link) {
		t.Errorf("the result is %q, and the set %s", result, link)
	}
}

func TestTheGradeAndTheTogglesFollowTheBoard(t *testing.T) {
	t.Parallel()
	b, board := visit(t, linkTo(doc.Doc{Board: medium}), setup{}), medium
	b.waitFor(`$('#grade').dataset.level == 'medium' && $('#grade-reason .shape')`)
	expectToggles := func(listed func(solver.Board) bool) (want []solver.Cell) {
		t.Helper()
		for c := range grid.Cells(board) {
			if listed(toggled(board, c)) {
				want = append(want, c)
			}
		}
		b.expectAnswer(board)
		b.waitFor(`$('#toggles').dataset.state == 'ready'`)
		if got := b.cells("#toggles"); !slices.Equal(got, want) || b.shapes("toggle") != len(want) {
			t.Fatalf("%vlists %v and marks %d, want %v", board, got, b.shapes("toggle"), want)
		}
		return want
	}
	flips := func(other solver.Board) bool {
		return (naive.New(other).After() == 0) != (naive.New(board).After() == 0)
	}

	b.click("#show-flips")
	board = toggled(board, expectToggles(flips)[0])
	b.click("#toggles [data-cell]")
	expectToggles(flips)
	b.expect(`$('#verdict').dataset.winner == 'Second' && $('#grade').dataset.level == 'none'`)

	b.click("#show-puzzles")
	expectToggles(func(other solver.Board) bool {
		grade, _ := maker.Solve(other)
		return grade.Flaw == maker.NoFlaw
	})
	b.click("#show-puzzles")
	b.expect(`!$('#toggles [data-cell], #board [data-layer=toggle][d]')`)
}

func TestTryingAPuzzleRecordsNothing(t *testing.T) {
	t.Parallel()
	b := visit(t, linkTo(doc.Doc{Board: medium}), setup{})
	b.click("#try-puzzle")
	b.solve(medium)
	b.click("#back-to-edit")
	b.expectAnswer(medium)
	b.expect(`$('#mode-edit').ariaPressed == 'true' && !localStorage['wallgame.progress.v1']?.includes('"log"')`)
}
