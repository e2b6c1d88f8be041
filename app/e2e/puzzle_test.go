//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
	"wallgame/solver"
)

func TestAPuzzleIsFailedRetriedAndSolvedOnAPhone(t *testing.T) {
	t.Parallel()
	b := visit(t, site+welcomePuzzle, smallPhone)
	b.waitForWorker()
	b.expectNoAnswer()
	b.expect(`!/3, ?(column )?4|value \d/i.test(document.title +
		document.body.innerHTML.replace(/ d="[^"]*"|Row \d, column \d: (white|mark)/g, ''))`)

	const places = `JSON.stringify(['#board', '#actions'].map(s => $(s).getBoundingClientRect()))`
	before := b.eval(places).Str()
	b.click("#hint", "#hint", "#hint")
	b.waitFor(`$('#board [data-layer=lit][d]')`)
	b.expect(places+` == args[0]`, before)
	b.pick(loser)
	b.waitFor(previewsWall + ` && $('#pieces .shape') && !$('#moves [data-cell]')`)
	b.expect(places+` == args[0]`, before)

	b.click("#build")
	b.waitForPuzzle("failed")
	b.waitForMoves(2)
	b.expectNoAnswer()
	b.click("#why")
	b.waitFor(`$('#board [data-drawing]').textContent.includes('3')`)
	b.waitFor(`$('#board [data-layer=piece][d]')`)
	b.click("#show-numbers")
	b.waitFor(`$('#show-numbers-details p').checkVisibility()`)
	b.click("#puzzle-retry")
	b.waitFor(`$('#board [data-layer=missed][d]')`)
	b.solve(welcome)
	b.expect(`$('#puzzle').dataset.misses == '1' && $('#puzzle').dataset.hints == '3'`)
}

func TestHowToPlayAndTheBookLeaveThePuzzleOpen(t *testing.T) {
	t.Parallel()
	animated := smallPhone
	animated.moving = true
	b := visit(t, site+welcomePuzzle, animated)
	entries := len(b.history().Entries)
	b.click("#how-to-play")
	b.expectInView("#example", "#got-it")
	const shown = `[...document.querySelectorAll('.example-board')].filter(e => getComputedStyle(e).visibility == 'visible').length`
	b.eval(`$('#example').getAnimations({subtree: true}).forEach(a => a.finish())`)
	b.expect(shown + ` == 4`)
	b.click("#replay-example")
	b.waitFor(shown + ` < 4`)
	b.expect(`$('#sheet').matches(':modal') && location.hash == args[0]`, welcomePuzzle)
	b.click("#got-it")
	b.waitFor(`!$('#sheet').open && document.activeElement.id == 'how-to-play'`)

	b.click("#open-shapes")
	b.expectInView("#shape-card")
	b.click("#larger-shapes-4")
	b.waitFor(`$('#larger-shapes .shape')`)
	b.click("#close-shapes")
	b.expectInView("#board")
	b.expect(`!$('#shapes').checkVisibility() && $('#puzzle').dataset.hints == '0' && location.hash == args[0]`,
		welcomePuzzle)
	if got := len(b.history().Entries); got != entries {
		t.Errorf("the history has grown from %d entries to %d", entries, got)
	}
}

func TestAHeldOrDoubledEnterOnRetryAddsNoMiss(t *testing.T) {
	t.Parallel()
	b := visit(t, site+welcomePuzzle, setup{})
	for i, held := range []bool{true, false} {
		b.eval(`$('#board').focus()`)
		b.keys(input.PageUp, input.ArrowRight, input.Home)
		if !held {
			b.keys(input.ArrowRight)
		}
		b.keys(input.Enter)
		b.waitForMoves(2)
		b.waitForWorker()
		b.tabTo("puzzle-retry")
		for repeat := range 3 {
			down := input.Enter.Encode(proto.InputDispatchKeyEventTypeKeyDown, 0)
			down.AutoRepeat = held && repeat > 0
			b.call(down)
			if !held || repeat == 2 {
				b.call(input.Enter.Encode(proto.InputDispatchKeyEventTypeKeyUp, 0))
			}
			b.waitForWorker()
		}
		b.expect(`$('#puzzle').dataset.state == 'open' && !$('#moves [data-cell]') && !$('#sheet').open`)
		b.expect(`$('#puzzle').dataset.misses == args[0] && $('#puzzle').dataset.hints == '0'`, i+1)
	}
}

// inMarch sets the clock to the day of March 2027 that window.day holds, the 14th at first.
const inMarch = `{
	window.day = 14
	const getTime = Date.prototype.getTime, shift = new Date(2027, 2, 14, 12) - Date.now()
	Date.prototype.getTime = function () { return getTime.call(this) + shift + (day - 14) * 864e5 }
}`

// fourteenth is the number of that day's puzzle.
const fourteenth = 438

func (b *tab) waitForDaily(number int) solver.Board {
	b.Helper()
	return b.waitForDoc(func(d doc.Doc) bool { return d.Day.Number() == number }).Board
}

func TestTheDailyAsksBeforeItsAnswerAndCountsInEveryTab(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"#daily", setup{phone: true, script: inMarch})
	b.waitForDaily(fourteenth)
	other := visit(t, site+"#daily", setup{in: b.browser, script: inMarch})
	board := other.waitForDaily(fourteenth)
	other.click("#hint")
	b.waitFor(`$('#puzzle').dataset.hints == '1'`)

	b.click("#give-up")
	b.waitFor(`document.activeElement.id == 'decline'`)
	b.expectInView("#question", "#agree", "#decline")
	b.keys(input.Escape)
	b.waitFor(`!$('#question')`)
	b.expectNoAnswer()
	b.click("#give-up", "#agree")
	b.waitForPuzzle("failed")
	b.expectAnswer(board)
}

func TestAStreakLastsOvernightAndGoesToAnotherDevice(t *testing.T) {
	t.Parallel()
	const spy = `navigator.storage.persist = async () => window.persisted = true;`
	b := visit(t, site+"#daily", setup{script: spy + inMarch})
	board := b.waitForDaily(fourteenth)
	b.solve(board)
	b.waitFor(`$('#puzzle').dataset.streak == '1' && !window.persisted`)
	b.waitFor(`$('#show-numbers')`) // the panel moves down when the ending has played and the reason appears
	b.click("#keep-streak")
	b.waitFor(`window.persisted`)

	b.eval(`window.day = 15, document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))`)
	b.click("#new-daily")
	b.waitForDaily(fourteenth + 1)
	b.click(`a[href="#daily-437"]`)
	b.waitForDaily(fourteenth - 1)
	saved := b.download("#save-progress")

	other := visit(t, site+"#daily", setup{script: inMarch})
	other.waitForDaily(fourteenth)
	other.chooseFile("#progress-file", "board.txt", []byte(board.String()))
	other.waitForText("#problem", "board.txt")
	other.dropFile("saved.json", saved)
	other.waitFor(`$('#puzzle').dataset.streak == '1' && !$('#problem').textContent`)
}

func TestAWinOffersTheDailyInViewOnAPhone(t *testing.T) {
	t.Parallel()
	b := visit(t, site+welcomePuzzle, smallPhone)
	b.solve(welcome)
	b.expectInView("#verdict", "#new-daily", "#next-puzzle")
	b.expect(`$('#share-result').offsetTop == $('#next-puzzle').offsetTop`)
	b.click("#new-daily")
	b.waitForDoc(func(d doc.Doc) bool { return d.Day != 0 })
}
