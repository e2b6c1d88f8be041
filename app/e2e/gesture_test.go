//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

func TestASlipIsStillAClick(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	b.fill("#height", "12") // the press also resizes the board
	p := b.cellPoint(at(4, 2))
	b.slide(p, proto.Point{X: p.X + 1, Y: p.Y})
	b.expectAnswer(grid.New(12, 6, toggled(welcome, at(4, 2)).Marked))

	b.allowClipboard()
	b.fill("#width", "65") // the press also raises an error, which would move the button
	p = b.point(b.unfold("#copy-text"), 0.5, 0.5)
	b.slide(p, p)
	b.waitFor(`$('#width').ariaInvalid == 'true' && (await navigator.clipboard.readText()).startsWith('12 6')`)

	b.follow(fragmentOf(doc.Doc{Board: welcome, Screen: doc.Explain}))
	edge := b.point("#board", 1.0/6, 0.5/6)
	b.slide(proto.Point{X: edge.X - 1, Y: edge.Y}, proto.Point{X: edge.X + 1, Y: edge.Y})
	b.waitForDoc(func(d doc.Doc) bool { return d.Selected == doc.Some(at(1, 1)) && d.Trail == nil })
}

// A panel that shrinks can leave less to scroll, and the browser then scrolls back.
func TestTheBoardStaysUnderThePointerWhileItsPanelChanges(t *testing.T) {
	t.Parallel()
	b := visit(t, linkTo(doc.Welcome().Explaining(winner)), setup{})
	b.click("#nim")
	b.eval(`scrollTo(0, document.body.scrollHeight)`)
	b.expect(`scrollY > 0`)
	before := b.cellPoint(loser)
	b.drag(at(5, 5), at(2, 2))
	b.waitForWorker()
	if after := b.cellPoint(loser); after != before {
		t.Errorf("the board has moved from %v to %v", before, after)
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	t.Parallel()
	b := visit(t, site+welcomePuzzle, setup{})
	b.pick(loser)
	b.waitForMoves(2)
	b.waitForWorker()
	b.doubleClick(b.point("#puzzle-retry", 0.5, 0.5))
	b.waitForPuzzle("open")
	b.expect(`$('#puzzle').dataset.hints == '0' && !$('#sheet').open && !$('#shapes').checkVisibility()`)

	behind := b.point("#mode-edit", 0.5, 0.5)
	b.doubleClick(b.point("#share", 0.5, 0.5))
	b.expect(`$('#sheet').open`)
	b.slide(b.point("#challenge-link", 0.5, 0.5), proto.Point{X: 5, Y: 5})
	b.expect(`$('#sheet').open`)
	b.doubleClick(behind)
	b.expect(`!$('#sheet').open && $('#puzzle')`)

	b.follow(fragmentOf(doc.Doc{Board: welcome, Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Human}}))
	b.doubleClick(b.cellPoint(winner))
	b.expect(`$$('#moves [data-cell]').length == 1 && !$('#notice[data-shown=true]')`)
}

func TestADoubleTapActsOnce(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{phone: true})
	p, now := b.point("#share", 0.5, 0.5), proto.TimeSinceEpoch(b.eval(`Date.now() / 1000`).Num())
	b.eval(`window.lifts = 0, addEventListener('pointerup', () => lifts++, true)`)
	for tap := range 2 { // the times are given, so that a slow machine still makes a double tap
		at := now + proto.TimeSinceEpoch(tap)/10
		fingers := []*proto.InputTouchPoint{{X: p.X, Y: p.Y}}
		b.call(proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: fingers, Timestamp: at})
		b.call(proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: fingers[:0], Timestamp: at + 0.02})
		b.waitFor(`lifts > args[0] && $('#sheet').open`, tap)
	}
	b.waitForFrames()
	b.expect(`$('#sheet').open`)
}

func TestASlowDoubleTapAgreesToNothing(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"#daily", setup{phone: true, height: 500}) // so that the button can be scrolled to the window's foot
	b.click("#give-up")
	p := b.point("#agree", 0.95, 0.5) // where it overlaps the button that asks
	b.click("#decline")
	b.eval(`scrollBy(0, $('#give-up').getBoundingClientRect().y + 20 - args[0])`, p.Y)
	now := proto.TimeSinceEpoch(b.eval(`Date.now() / 1000`).Num())
	b.eval(`window.lifted = [], addEventListener('pointerup', e => lifted.push(e.target.id), true)`)
	for tap := range 2 {
		at := now + proto.TimeSinceEpoch(tap)/2
		fingers := []*proto.InputTouchPoint{{X: p.X, Y: p.Y}}
		b.call(proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: fingers, Timestamp: at})
		b.call(proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: fingers[:0], Timestamp: at + 0.02})
		b.waitFor(`lifted.length > args[0] && $('#question')`, tap)
	}
	b.waitForFrames()
	b.expect(`lifted.join() == 'give-up,agree' && $('#question') && $('#puzzle').dataset.state == 'open'`)
}

func TestASwipeMarksNothingAndAPinchZooms(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{phone: true})
	b.expectAnswer(welcome)
	gesture := func(fingers func(distance float64) []*proto.InputTouchPoint) {
		b.check(b.page.Touch.Start(fingers(0)...))
		for step := range 12 {
			b.check(b.page.Touch.Move(fingers(float64(8 * (step + 1)))...))
		}
		b.check(b.page.Touch.End())
	}
	p := b.cellPoint(at(5, 3))
	gesture(func(distance float64) []*proto.InputTouchPoint {
		return []*proto.InputTouchPoint{
			{X: p.X - 20 - distance, Y: p.Y, ID: new(0.0)}, {X: p.X + 20 + distance, Y: p.Y, ID: new(1.0)},
		}
	})
	b.waitFor(`visualViewport.scale > 1.2`)
	top := b.eval(`visualViewport.pageTop`).Num()
	gesture(func(distance float64) []*proto.InputTouchPoint {
		return []*proto.InputTouchPoint{{X: p.X, Y: p.Y - distance}}
	})
	b.waitFor(`visualViewport.pageTop > args[0] + 5`, top)
	b.expectAnswer(welcome)
}

func TestAPenPaints(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	pen := func(kind proto.InputDispatchMouseEventType, c solver.Cell, button proto.InputMouseButton, held int) {
		p := b.cellPoint(c)
		b.call(proto.InputDispatchMouseEvent{
			Type: kind, X: p.X, Y: p.Y, PointerType: "pen", Button: button, Buttons: &held, ClickCount: 1,
		})
	}
	pen("mouseMoved", at(1, 1), "none", 0)
	b.waitForWorker()
	b.waitForFrames()
	b.expect(`getComputedStyle($('#board')).touchAction == 'none'`) // or a stroke on a screen would scroll
	pen("mousePressed", at(1, 1), "left", 1)
	pen("mouseMoved", at(1, 6), "left", 1)
	pen("mouseReleased", at(1, 6), "left", 0)
	b.expectAnswer(grid.Painted(welcome, at(1, 1), at(1, 6), true))
	b.click("#undo")
	b.expectAnswer(welcome)
	b.expect(`getComputedStyle($('#board')).touchAction != 'none'`)
}

func TestSmallCellsCanBeZoomedForAFinger(t *testing.T) {
	t.Parallel()
	board := grid.New(20, 20, func(c solver.Cell) bool { return c != at(18, 19) })
	b := visit(t, linkTo(doc.Doc{Board: board}), setup{phone: true})
	b.click("#winning-moves [data-cell]", "#zoom")
	b.waitFor(`$('#board').offsetWidth >= 20 * 36 && document.documentElement.scrollWidth <= 360`)
	b.expectInView("#board [data-layer=star]")
	b.pick(at(17, 18))
	b.expectAnswer(toggled(board, at(17, 18)))

	b.follow(fragmentOf(doc.Doc{Board: grid.Cleared(board)}.Explaining(at(4, 4))))
	b.click("#piece-0")
	b.waitFor(`$('#stage').dataset.zoomed == 'true' && $('#stage').scrollTop < 100`)
}

func TestAScreenReaderCanPickACell(t *testing.T) {
	t.Parallel()
	b := visit(t, linkTo(doc.Doc{Board: welcome, Screen: doc.Play}), setup{phone: true})
	p := b.cellPoint(winner)
	const cell = `document.elementFromPoint(...args)`
	b.expect(cell+`.matches('[role=button][aria-label="Row 3, column 4: white"]')`, p.X, p.Y)
	b.eval(cell+`.click()`, p.X, p.Y)
	if moves := b.waitForMoves(2); moves[0] != winner {
		t.Errorf("the moves are %v", moves)
	}
}

func TestAButtonThatReplacesAnotherIgnoresItsSecondTap(t *testing.T) {
	t.Parallel()
	last := doc.Doc{Board: grid.MustParse("..."), Screen: doc.Play}
	b := visit(t, linkTo(last), setup{phone: true})
	b.pick(at(1, 2))
	p, now := b.point("#build", 0.5, 0.5), proto.TimeSinceEpoch(b.eval(`Date.now() / 1000`).Num())
	b.eval(`window.lifted = [], addEventListener('pointerup', e => lifted.push(e.target.id), true)`)
	for tap := range 2 { // the times are given, so that the taps are 0.4 s apart on a slow machine too
		at := now + 0.4*proto.TimeSinceEpoch(tap)
		fingers := []*proto.InputTouchPoint{{X: p.X, Y: p.Y}}
		b.call(proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: fingers, Timestamp: at})
		b.call(proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: fingers[:0], Timestamp: at + 0.02})
		b.waitFor(`lifted.length > args[0] && $('[data-mood=won]')`, tap)
	}
	b.waitForFrames()
	b.waitForWorker()
	b.expect(`lifted.join() == 'build,new-board' && $('[data-mood=won]')`)
}

// Browsers on Android scroll to an element that is given the focus, even when told not to.
func TestThePageStaysPutWhereFocusAlwaysScrolls(t *testing.T) {
	t.Parallel()
	const likeAndroid = `HTMLElement.prototype.focus = function () { window.focused = this; this.scrollIntoView() }`
	b := visit(t, site+"#daily", setup{phone: true, height: 500, script: likeAndroid})
	b.click("#give-up")
	b.waitFor(`window.focused?.id == 'decline'`)
	before := b.eval(`scrollY`).Num()
	b.click("#decline") // the question closes, so the focus must go elsewhere
	b.waitFor(`focused.id == 'strip'`)
	b.expect(`scrollY == args[0]`, before)
}
