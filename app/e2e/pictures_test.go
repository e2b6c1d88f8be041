//go:build pictures

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
)

// TestTakePictures writes the pictures that the repository holds. Only make screenshots runs it.
func TestTakePictures(t *testing.T) {
	save := func(b *tab, name string, width, height int, scale float64) {
		b.call(proto.EmulationSetScrollbarsHidden{Hidden: true})
		b.call(proto.EmulationSetDeviceMetricsOverride{
			Width: width, Height: height, DeviceScaleFactor: scale, Mobile: b.phone,
		})
		b.waitForWorker()
		b.waitFor(`!document.getAnimations().length && !$('#notice[data-shown=true]')`)
		b.eval(`scrollTo(0, 0)`)
		b.waitForFrames()
		picture, err := b.page.Screenshot(false, nil)
		b.check(err)
		b.check(os.WriteFile(filepath.Join(root, name), picture, 0o644))
	}
	board := doc.Welcome().Board

	b := visit(t, site, setup{})
	b.waitForWorker()
	b.check(b.page.Mouse.MoveTo(b.cellPoint(winner)))
	b.waitFor(`$('#board [data-layer=piece][d]')`)
	save(b, "docs/screenshot.png", 1280, 800, 1)

	// The preview goes with every link, so it must give no answer away, nor the number of today's puzzle.
	b.follow(fragmentOf(doc.Doc{Board: board, Screen: doc.Puzzle}))
	b.check(b.page.Mouse.MoveTo(proto.Point{}))
	b.expectNoAnswer()
	b.eval(`$('#panel').hidden = true`)
	save(b, "web/preview.png", 1200, 630, 1)

	b = visit(t, site, smallPhone)
	save(b, "docs/make.png", smallPhone.width, smallPhone.height, 1.5)

	b.follow(fragmentOf(doc.Doc{Board: board, Screen: doc.Puzzle}))
	b.pick(winner)
	b.waitFor(`$('#pieces .shape')`)
	save(b, "docs/solve.png", smallPhone.width, smallPhone.height, 1.5)

	b.reload() // which takes back the first tap
	b.solve(board)
	b.waitForText("#detail", "your first move again") // the ending has played, and the reason is shown
	save(b, "docs/solved.png", smallPhone.width, smallPhone.height, 1.5)

	b = newTab(t, setup{faulty: true}) // the policy blocks the style that the browser gives a bare image
	b.startLoading(site + "icon.svg")
	b.waitFor(`$('svg')`)
	b.call(proto.EmulationSetDefaultBackgroundColorOverride{Color: &proto.DOMRGBA{A: new(0.0)}})
	save(b, "web/icon-192.png", 192, 192, 1)
	save(b, "web/icon-512.png", 512, 512, 1)

	// Android cuts an icon to a shape of its own, and promises to keep only a circle of 80% of the width.
	// So this copy has a margin, and its background reaches every edge.
	b.eval(`$('svg').setAttribute('viewBox', '-5 -5 42 42')`)
	b.eval(`$('svg').style.background = $('rect').getAttribute('fill')`)
	save(b, "web/icon-maskable.png", 512, 512, 1)
}
