//go:build !js

package e2e

import (
	"os"
	"path/filepath"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"wallgame/solver"
)

// This file has what a user can do to a tab.

// point returns a place in an element, given from 0 to 1 each way, after scrolling to it if need be.
func (b *tab) point(selector string, x, y float64) proto.Point {
	b.Helper()
	b.waitFor(`$(args[0]).checkVisibility() && !$('[data-holding]')`, selector)
	p := b.eval(`((element, x, y) => {
		const place = box => [box.x + x * box.width, box.y + y * box.height]
		const point = () => place(element.getBoundingClientRect())
		if (!element.contains(document.elementFromPoint(...point()))) element.scrollIntoView({block: 'center'})
		return point()
	})($(args[0]), args[1], args[2])`, selector, x, y).Arr()
	return proto.Point{X: p[0].Num(), Y: p[1].Num()}
}

func (b *tab) cellPoint(c solver.Cell) proto.Point {
	b.Helper()
	b.settle()
	size := b.eval(`[+$('#board').dataset.rows, +$('#board').dataset.cols]`).Arr()
	return b.point("#board", (float64(c.Col)+0.5)/size[1].Num(), (float64(c.Row)+0.5)/size[0].Num())
}

// press clicks or taps. The page drops a press that comes too soon after one in
// the same place, so this first waits as long as a person who means both would.
func (b *tab) press(p proto.Point) {
	b.Helper()
	b.waitFor(`!window.pressed || Math.hypot(pressed.x - args[0], pressed.y - args[1]) > 30 ||
		performance.now() - pressed.timeStamp > 700 ||
		[pressed.target, document.elementFromPoint(...args)].every(e => e.closest('#board'))`, p.X, p.Y)
	b.eval(`window.pressed = false, addEventListener('click', e => pressed = e, {capture: true, once: true})`)
	if !b.phone {
		b.check(b.page.Mouse.MoveTo(p))
		b.check(b.page.Mouse.Click(proto.InputMouseButtonLeft, 1))
		return
	}
	b.check(b.page.Touch.Tap(p.X, p.Y))
	b.waitFor(`window.pressed !== false`) // the browser makes a click of a tap only after it has acknowledged the touch
}

// click presses each control in turn. It waits for the worker first, whose answer could move the control.
func (b *tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.waitForWorker()
		b.press(b.point(b.unfold(selector), 0.5, 0.5))
	}
}

// unfold opens the disclosures around a control, and returns its selector.
func (b *tab) unfold(selector string) string {
	b.Helper()
	b.waitFor(`$(args[0])`, selector)
	const opener = `$$('details:not([open])').find(e => e.contains($(args[0])))?.firstElementChild.id ?? ''`
	for id := b.eval(opener, selector).Str(); id != "" && "#"+id != selector; id = b.eval(opener, selector).Str() {
		b.click("#" + id)
		b.waitFor(`document.getElementById(args[0]).parentNode.open`, id)
	}
	return selector
}

func (b *tab) pick(c solver.Cell) {
	b.Helper()
	b.press(b.cellPoint(c))
}

// play makes a move, which takes a finger two taps.
func (b *tab) play(c solver.Cell) {
	b.Helper()
	b.pick(c)
	if b.phone {
		b.pick(c)
	}
}

func (b *tab) doubleClick(p proto.Point) {
	b.Helper()
	b.check(b.page.Mouse.MoveTo(p))
	b.check(b.page.Mouse.Click(proto.InputMouseButtonLeft, 1))
	b.waitForFrames()
	b.check(b.page.Mouse.Click(proto.InputMouseButtonLeft, 2))
}

func (b *tab) drag(from, to solver.Cell) {
	b.Helper()
	b.check(b.page.Mouse.MoveTo(b.cellPoint(from)))
	b.check(b.page.Mouse.Down(proto.InputMouseButtonLeft, 1))
	b.check(b.page.Mouse.MoveLinear(b.cellPoint(to), 2))
	b.check(b.page.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

// slide presses the mouse at one point and lets go at another.
func (b *tab) slide(from, to proto.Point) {
	b.Helper()
	b.check(b.page.Mouse.MoveTo(from))
	b.check(b.page.Mouse.Down(proto.InputMouseButtonLeft, 1))
	b.waitForFrames()
	b.check(b.page.Mouse.MoveTo(to))
	b.check(b.page.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

func (b *tab) keys(keys ...input.Key) {
	b.Helper()
	b.check(b.page.Keyboard.Type(keys...))
}

func (b *tab) chord(key input.Key, held ...input.Key) {
	b.Helper()
	b.check(b.page.KeyActions().Press(held...).Type(key).Do())
}

func (b *tab) tabTo(id string) {
	b.Helper()
	for range 60 {
		b.keys(input.Tab)
		if b.eval(`document.activeElement.id`).Str() == id {
			return
		}
	}
	b.Fatalf("the Tab key does not reach %s", id)
}

// fill replaces what a field holds, as typing would.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.eval(`$(args[0]).select(), $(args[0]).focus()`, b.unfold(selector))
	b.check(b.page.InsertText(text))
}

func (b *tab) allowClipboard() {
	b.Helper()
	b.check(proto.BrowserGrantPermissions{
		BrowserContextID: b.browser.BrowserContextID,
		Permissions: []proto.BrowserPermissionType{
			proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
		},
	}.Call(b.browser))
}

// copyBy returns the text that a button copies.
func (b *tab) copyBy(button string) string {
	b.Helper()
	b.allowClipboard()
	b.eval(`navigator.clipboard.writeText('')`)
	b.click(button)
	b.waitFor(`await navigator.clipboard.readText()`)
	return b.eval(`navigator.clipboard.readText()`).Str()
}

func (b *tab) paste() {
	b.call(proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Commands: []string{"paste"}})
}

func (b *tab) pasteText(text string) {
	b.Helper()
	b.allowClipboard()
	b.eval(`navigator.clipboard.writeText(args[0])`, text)
	b.paste()
}

// download returns the file that a button saves.
func (b *tab) download(button string) []byte {
	dir := b.TempDir()
	wait := b.browser.Timeout(patience).WaitDownload(dir)
	b.click(button)
	return readFile(b, filepath.Join(dir, wait().GUID))
}

func (b *tab) writeFile(name string, content []byte) []string {
	b.Helper()
	file := filepath.Join(b.TempDir(), name)
	b.check(os.WriteFile(file, content, 0o644))
	return []string{file}
}

func (b *tab) chooseFile(selector, name string, content []byte) {
	b.Helper()
	chooser, err := b.page.Timeout(patience).Element(selector)
	b.check(err)
	b.check(chooser.SetFiles(b.writeFile(name, content)))
}

func (b *tab) dropFile(name string, content []byte) {
	b.Helper()
	p := b.point("#verdict", 0.5, 0.5)
	data := &proto.InputDragData{
		Items: []*proto.InputDragDataItem{}, Files: b.writeFile(name, content), DragOperationsMask: 1,
	}
	for _, kind := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		b.call(proto.InputDispatchDragEvent{Type: kind, X: p.X, Y: p.Y, Data: data})
	}
}

// clickQuickly clicks the cells with these numbers as fast as the page takes them.
func (b *tab) clickQuickly(cells []int) {
	b.eval(`(async () => {
		const board = $('#board'), box = board.getBoundingClientRect()
		const cols = +board.dataset.cols, size = box.width / cols
		for (const i of args[0]) {
			const clientX = box.x + (i % cols + .5) * size, clientY = box.y + (Math.floor(i / cols) + .5) * size
			board.dispatchEvent(new MouseEvent('click', {clientX, clientY}))
			await scheduler.postTask(() => {})
		}
	})()`, cells)
}
