//go:build !js

package e2e

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

func TestFirstScreen(t *testing.T) {
	t.Parallel()
	const expired = `{"expiresAt": "2001-01-01T00:00:00Z"}` // go-app would delete it
	b := visit(t, site, setup{script: `localStorage['other app'] = '` + expired + `'
		new MutationObserver(() => window.firstWidth ??= document.querySelector('#board')?.offsetWidth)
			.observe(document, {subtree: true, childList: true})`})
	b.expectAnswer(welcome)
	b.waitForFrames()
	b.expect(`!$('#problem').textContent && !$('#sheet').open && !$('#puzzle-tools').parentNode.open`)
	b.expect(`[firstWidth, $('#board svg').width.baseVal.value].every(width => width == $('#board').offsetWidth)`)
	b.expectInView("#board", "#verdict", "#grundy", "#actions", "#how-to-play", "#height", "#clear", "#board-text", "#grade", "#more")
	b.expect(`$('#board-text').scrollHeight <= $('#board-text').clientHeight`)
	b.expect(`$('#board-text').value == args[0] && localStorage['other app'] == args[1]`, welcome.String(), expired)

	b.check(b.page.Mouse.MoveTo(b.point(b.unfold("#winning-moves [data-cell]"), 0.5, 0.5)))
	b.waitFor(previewsWall)
	b.expect(`($('#board').dispatchEvent(new MouseEvent('click')), !$('[data-winner], [data-grundy]'))`)
}

func TestAPhoneShowsRandomAndClearAndAWinningMovesWall(t *testing.T) {
	t.Parallel()
	b := visit(t, site, smallPhone)
	b.expectAnswer(welcome)
	b.click("#winning-moves [data-cell]")
	b.waitFor(previewsWall)
	b.expectInView("#verdict", "#board", "#grundy", "#actions", "#random", "#clear")
}

func TestPuzzleToolsStayOpen(t *testing.T) {
	t.Parallel()
	const isOpen = `$('#puzzle-tools')?.parentNode.open`
	b := visit(t, site, setup{})
	b.click("#puzzle-tools")
	b.waitFor(`localStorage['wallgame.puzzle-tools.v1'] == 'open'`)
	b.click("#mode-play", "#mode-edit")
	b.waitFor(isOpen)
	b.reload()
	b.waitFor(isOpen)
	b.click("#puzzle-tools")
	b.waitFor(`!localStorage['wallgame.puzzle-tools.v1'] && !` + isOpen)
}

func TestClicksChangeTheAnswerAndNothingMoves(t *testing.T) {
	t.Parallel()
	for _, s := range []setup{{}, {phone: true}} {
		b := visit(t, site, s)
		const layout = `['#board', '#send-puzzle', '#undo'].map(s => $(s).getBoundingClientRect())
			.map(box => [box.x, box.y, box.width, box.height]).join(' ')`
		rng, board := rand.New(rand.NewPCG(1, 1)), welcome
		b.expectAnswer(board)
		before := b.eval(layout).Str()
		for range 8 {
			c := randomCell(rng, board)
			b.pick(c)
			board = toggled(board, c)
			b.expectAnswer(board)
			if after := b.eval(layout).Str(); after != before {
				t.Fatalf("%vmoves the board and its buttons from\n%s to\n%s", board, before, after)
			}
		}
	}
}

func TestEachKindOfEditIsOneUndoStep(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	boards := []solver.Board{welcome}
	made := func() solver.Board {
		t.Helper()
		boards = append(boards, b.waitForOtherBoard(boards[len(boards)-1]))
		return boards[len(boards)-1]
	}
	expectMade := func(rows string) {
		t.Helper()
		if got := made(); got != grid.MustParse(rows) {
			t.Fatalf("got\n%vwant %s", got, rows)
		}
	}

	b.drag(at(1, 1), at(1, 6))
	b.expectAnswer(grid.MustParse("XXXXXX/.X...X/XX..XX/...X../.X...X"))
	made()
	b.fill("#height", "2")
	b.keys(input.Tab)
	expectMade("XXXXXX/.X...X")
	b.click("#flip")
	expectMade("XXXXXX/X...X.")
	b.eval(`$('#examples').focus()`)
	b.keys(input.ArrowDown, input.ArrowDown)
	b.waitFor(`$('#examples').value == 1`)
	b.chord(input.KeyZ, input.ControlLeft)
	b.waitFor(`$('#examples').value == 0`)
	made()
	b.eval(`$('#density').value = 100, $('#density').dispatchEvent(new Event('input'))`)
	b.click("#random")
	if full := made(); len(solver.Start(full).Moves()) > 0 {
		t.Errorf("a density of 100%% gave\n%v", full)
	}

	for _, board := range slices.Backward(boards[:len(boards)-1]) {
		b.chord(input.KeyZ, input.ControlLeft)
		b.expectAnswer(board)
	}
	b.expect(`$('#undo').ariaDisabled == 'true'`)
	b.chord(input.KeyZ, input.ControlLeft, input.ShiftLeft)
	b.chord(input.KeyY, input.ControlLeft)
	b.click("#redo", "#redo", "#undo")
	b.expectAnswer(boards[3])
}

func TestALongSolveNeverBlocksOrShowsAnOldAnswer(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	b.expectAnswer(welcome)
	b.eval(`new MutationObserver(() => window.progressed ||= !$('#progress').hidden && $('#progress').value > 0)
		.observe($('#progress'), {attributes: true})`)
	board := largeBoard()
	b.fill("#board-text", board.String())
	b.expectNoAnswer()
	for _, c := range []solver.Cell{at(30, 30), at(1, 64), at(64, 1)} {
		b.pick(c)
		board = toggled(board, c)
		b.expect(`$('#board-text').value == args[0]`, board.String())
	}
	// The naive solver would take half a minute; the native one is checked against it elsewhere.
	table, err := solver.Solve(t.Context(), board, nil)
	b.check(err)
	value, err := table.Value(board.Bounds())
	b.check(err)
	b.waitFor(`$('#verdict').dataset.grundy`)
	b.expect(`$('#verdict').dataset.grundy == args[0] && progressed && $('#progress').hidden`, value)
}

func TestASearchCanBeCancelled(t *testing.T) {
	t.Parallel()
	start := randomBoard(12, 12, 0.2)
	b := visit(t, linkTo(doc.Doc{Board: start}), setup{})
	b.click("#for-second")
	b.expect(`($('#random').click(), await 0, $('#progress').checkVisibility()) && ($('#cancel').click(), true)`)
	b.expectAnswer(start)

	b.click("#random")
	b.expectAnswer(b.waitForOtherBoard(start))
	b.expect(`$('#verdict').dataset.winner == 'Second'`)
}

func randomCell(rng *rand.Rand, board solver.Board) solver.Cell {
	return solver.Cell{Row: rng.IntN(board.Height()), Col: rng.IntN(board.Width())}
}
