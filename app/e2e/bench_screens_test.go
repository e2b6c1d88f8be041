//go:build !js

package e2e

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// timePresses leaves in window.took the milliseconds from each press to the first frame
// in which the page has changed and the worker has nothing left to do.
const timePresses = `addEventListener('pointerdown', press => window.took = new Promise(done => {
	let changed = false
	const watcher = new MutationObserver(() => changed = true)
	watcher.observe(document.body, {subtree: true, attributes: true, childList: true})
	const check = () => {
		if (!changed || window.asking || $('[data-holding]')) return requestAnimationFrame(check)
		watcher.disconnect()
		done(performance.now() - press.timeStamp)
	}
	addEventListener('click', () => requestAnimationFrame(check), {capture: true, once: true})
}), true)`

// BenchmarkScreens times each screen's main action with the page's CPU slowed four times, and gives the median
// of five new visits. Chromium does not slow the worker.
func BenchmarkScreens(b *testing.B) {
	click := func(selector string) func(*tab, solver.Board) {
		return func(t *tab, _ solver.Board) { t.click(selector) }
	}
	pick := func(t *tab, board solver.Board) { t.pick(solver.Start(board).Moves()[0]) }
	small, large := doc.Welcome().Board, naive.RandomBoard(rand.New(rand.NewPCG(5, 5)), 20, 20, 0.2)
	actions := []struct {
		name    string
		screen  doc.ScreenID
		address string // in place of a link, for a screen that brings its own boards
		do      func(*tab, solver.Board)
	}{
		{name: "toggle", screen: doc.Edit, do: pick},
		{name: "random", screen: doc.Edit, do: click("#random")},
		{name: "open-explain", screen: doc.Edit, do: click("#mode-explain")},
		{name: "open-share", screen: doc.Edit, do: click("#share")},
		{name: "select", screen: doc.Explain, do: pick},
		{name: "move", screen: doc.Play, do: pick},
		{name: "puzzle-move", screen: doc.Puzzle, do: pick},
		{name: "hint", screen: doc.Puzzle, do: click("#hint")},
		{name: "open-lesson", screen: doc.Edit, do: click("#mode-learn")},
		{name: "start-test", address: doc.TestCodeAddress, do: click("#check-one")},
		{name: "new-worksheet", address: doc.WorksheetAddress, do: click("#sheet-deal")},
	}
	for _, action := range actions {
		b.Run(action.name, func(b *testing.B) {
			medians := map[string]float64{}
			for unit, board := range map[string]solver.Board{"small-ms": small, "20x20-ms": large} {
				address := linkTo(doc.Doc{Board: board, Screen: action.screen})
				if action.address != "" {
					if address = site + "#" + action.address; board == large {
						continue
					}
				}
				var times []float64
				for range 5 {
					times = append(times, timeAction(b, address, func(t *tab) { action.do(t, board) }))
				}
				medians[unit] = slices.Sorted(slices.Values(times))[len(times)/2]
			}
			report(b, medians)
		})
	}
}

func timeAction(b *testing.B, address string, do func(*tab)) float64 {
	t := visit(b, address, setup{script: watchWorker})
	defer func() { t.check(t.page.Close()) }() // a slowed tab keeps a core busy
	t.waitUntilInstalled()
	t.waitForWorker()
	t.eval(timePresses)
	t.call(proto.EmulationSetCPUThrottlingRate{Rate: 4})
	do(t)
	return t.eval(`await took`).Num()
}
