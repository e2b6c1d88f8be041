//go:build !js

package e2e

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

func TestHistory(t *testing.T) {
	t.Parallel()
	b := newTab(t, setup{faulty: true}) // a JSON file has no icon
	b.startLoading(site + "manifest.json")
	b.open(linkTo(doc.Welcome()))
	b.pick(loser)
	b.pick(winner)
	edited := toggled(toggled(welcome, loser), winner)
	b.expectAnswer(edited)
	b.reload()
	b.expectAnswer(edited)

	b.follow(fragmentOf(doc.Welcome()))
	b.expectAnswer(welcome)
	b.back()
	b.expectAnswer(edited)
	b.back()
	b.waitFor(`location.pathname == '/manifest.json'`)
}

func TestBackLeavesARunOfPuzzlesAtOnce(t *testing.T) {
	t.Parallel()
	own := grid.Inverted(welcome)
	b := visit(t, linkTo(doc.Doc{Board: own}), setup{})
	isPuzzle := func(d doc.Doc) bool { return d.Screen == doc.Puzzle }
	b.click("#mode-puzzle")
	dealt := b.waitForDoc(isPuzzle).Board
	b.click("#next-puzzle")
	b.waitForOtherBoard(dealt)
	b.back()
	b.expectAnswer(own)
}

// A browser forgets all but its last 50 entries, so Undo must not depend on going back over them.
func TestAnEditAfterUndoingManyLinksSurvivesAReload(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	linked := func(n int) solver.Board { return toggled(grid.New(8, 8, nil), at(n/8+1, n%8+1)) }
	for n := range 55 {
		b.follow(fragmentOf(doc.Doc{Board: linked(n)}))
	}
	for range 52 {
		b.chord(input.KeyZ, input.ControlLeft)
	}
	b.expectAnswer(linked(2))
	b.pick(loser)
	b.reload()
	b.expectAnswer(toggled(linked(2), loser))
}

func TestANewTabOpensOnTheLastWork(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	b.pick(loser)
	b.expectAnswer(toggled(welcome, loser))
	visit(t, site+twoByTwo, setup{in: b.browser}).waitFor(isTwoByTwo)
	visit(t, site, setup{in: b.browser}).expectAnswer(toggled(welcome, loser))
}

func TestBackLeavesAPieceAndReturnsToTheWorksheet(t *testing.T) {
	t.Parallel()
	b := visit(t, linkTo(doc.Welcome().Explaining(winner)), setup{})
	b.click("#piece-2")
	b.waitForDoc(func(d doc.Doc) bool { return d.Focus() == solver.Rect{Top: 3, Bottom: 5, Right: 3} })
	b.waitFor(`$('#explanation').dataset.rectangleValue == '2'`)
	b.back()
	b.waitFor(`$('#explanation').dataset.after == '0' && !$('#explanation').dataset.rectangleValue`)

	b.click("#menu", "#to-worksheet")
	sheet := b.waitForDoc(func(d doc.Doc) bool { return d.Screen == doc.Worksheet })
	for _, away := range []string{"#sheet-play", "#mode-edit"} {
		b.click(away)
		b.waitFor(`!$('#worksheet')`)
		b.back()
		b.waitFor(`$('#worksheet')`)
		b.waitForDoc(func(d doc.Doc) bool { return d.Screen == doc.Worksheet && slices.Equal(d.Set, sheet.Set) })
	}
}

func TestABadLinkSaysSo(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"#100%", setup{}) // go-app would panic on it
	b.waitForText("#problem", "damaged")
	b.click("#share")
	b.waitFor(`$('#analysis-link').value == args[0]`, linkTo(doc.Welcome()))
	b.click("#close-sheet")

	board := welcome
	for fragment, message := range map[string]string{
		twoByTwo[:len(twoByTwo)-3]: "damaged",
		"#%zz":                     "damaged",
		"#v2-edit":                 "newer version",
	} {
		b.pick(loser)
		board = toggled(board, loser)
		b.expectAnswer(board)
		b.expect(`!$('#problem').textContent`)
		b.follow(fragment)
		b.waitForText("#problem", message)
		b.expect(`$('#board-text').value == args[0]`, board.String())
	}
}

// Past 200 quick changes of address, the browser drops them.
func TestManyQuickEditsLeaveTheRightLink(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	rng, board := rand.New(rand.NewPCG(3, 3)), welcome
	var cells []int
	for range 300 {
		i := rng.IntN(welcome.Height() * welcome.Width())
		cells, board = append(cells, i), toggled(board, at(i/6+1, i%6+1))
	}
	b.expectAnswer(welcome)
	b.eval(`(cells => args[0].forEach(i => cells[i].click()))($$('#board [data-index]'))`, cells)
	b.click("#share")
	b.expect(`$('#analysis-link').value == args[0]`, linkTo(doc.Welcome().WithBoard(board)))
	b.expectAnswer(board)
}

// A timer left over from one edit would write the next in the middle of its solve.
func TestWritingTheAddressCallsOffItsTimer(t *testing.T) {
	t.Parallel()
	board := randomBoard(33, 33, 0.9)
	b := visit(t, linkTo(doc.Doc{Board: board}), setup{})
	b.expectAnswer(board)
	b.eval(`window.timers = new Map(), window.lastTimer = 1e6, window.clearTimeout = id => timers.delete(id),
		void (window.setTimeout = (_, delay) => (timers.set(++lastTimer, delay), lastTimer))`)
	const waiting = `[...timers.values()].includes(250)`
	b.eval(`void (worker.postMessage = request =>
		window.send = () => Worker.prototype.postMessage.call(worker, request))`)
	b.clickQuickly([]int{0})
	b.expect(waiting)
	b.eval(`send()`)
	b.expectAnswer(toggled(board, at(1, 1)))
	b.expect(`!` + waiting)
}

func TestAnEditThatTheAddressHasYetToShowIsKept(t *testing.T) {
	t.Parallel()
	board := randomBoard(33, 33, 0.9)
	first := linkTo(doc.Doc{Board: board})
	b := visit(t, first, setup{})
	b.expectAnswer(board)
	// With no timers and no answer, the address stays behind however slow the test is.
	fallBehind := func(cell int) {
		b.eval(`window.setTimeout = () => 0, worker.postMessage = () => {}, window.before = location.href`)
		b.clickQuickly([]int{cell})
		b.expect(`location.href == before && !$('#verdict').dataset.grundy`)
	}
	fallBehind(0)
	b.reload()
	b.expectAnswer(toggled(board, at(1, 1)))
	b.expect(`sessionStorage.length == 0`)
	b.click("#undo")
	b.expectAnswer(board)

	b.eval(`location.hash = args[0]`, twoByTwo)
	b.waitFor(isTwoByTwo)
	b.eval(`history.back()`)
	b.expectAnswer(board)
	fallBehind(2)
	b.eval(`history.forward()`)
	b.waitFor(`$('#board').dataset.rows == 2`)
	b.eval(`history.back()`)
	b.waitFor(`$('#board').dataset.rows == 33`)
	b.reload()
	b.expectAnswer(toggled(board, at(1, 3)))

	fallBehind(1)
	b.reloadBy(func() { b.check(b.page.Navigate(strings.Replace(first, "#", "?again#", 1))) })
	b.expectAnswer(board) // the edit belongs to another entry
}

// The browser has chosen what to load by the time it tells the page, so that write goes nowhere.
func TestAReloadFindsAnEditWrittenAfterItBegan(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	b.pick(loser)
	board := toggled(welcome, loser)
	b.expectAnswer(board)
	b.eval(`addEventListener('beforeunload', () => $('#board [data-index="1"]').click())`)
	b.reload()
	b.expectAnswer(toggled(board, at(1, 2)))
	b.click("#undo")
	b.expectAnswer(board)
}

func TestReloadingAnotherLinkDoesNotBringBackThePageBefore(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	address := h.withoutServiceWorker()
	b := visit(t, address, setup{faulty: true})
	b.call(proto.NetworkClearBrowserCache{})
	h.overrideFor("/boot-", notThere)
	b.startLoading(address + "?other" + twoByTwo)
	b.waitFor(`$('#no-loader') && document.readyState == 'complete' && sessionStorage.length == 1`)
	h.overrideFor("", nil)
	b.reload()
	b.waitFor(isTwoByTwo)
}

func TestALinkFollowedDuringAReloadIsOpened(t *testing.T) {
	t.Parallel()
	const follow = `if (performance.getEntriesByType('navigation')[0].type == 'reload')
		addEventListener('DOMContentLoaded', () => location.hash = '` + twoByTwo + `')`
	b := visit(t, site, setup{script: follow})
	b.expectAnswer(welcome)
	b.reload()
	b.waitFor(isTwoByTwo)
}
