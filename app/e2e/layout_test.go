//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
)

// controlsInView lists what can be pressed without scrolling, apart from the board.
const controlsInView = `$$('button, a, summary, input, select, textarea')
	.filter(e => e.checkVisibility() && e.getBoundingClientRect().top < innerHeight).map(e => e.id)`

func TestAPhoneShowsALargeBoardWithItsHeadlineAndButtons(t *testing.T) {
	t.Parallel()
	b := visit(t, site, smallPhone)
	for range 2 { // once in each language
		for _, screen := range []doc.ScreenID{doc.Edit, doc.Play, doc.Puzzle} {
			b.follow(fragmentOf(doc.Doc{Board: welcome, Screen: screen}))
			b.expectInView("#board", "#verdict", "#actions")
			if width := b.eval(`$('#board').offsetWidth`).Int(); width < 335 {
				t.Errorf("in %v the cells span %d px", screen, width)
			}
		}
		if controls := b.eval(controlsInView).Arr(); len(controls) > 11 {
			t.Errorf("a puzzle shows %d controls: %v", len(controls), controls)
		}
		b.click("#menu", "#language")
	}
}

func TestTheBoardAndItsHeadlineAreInViewAtAnySize(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	widths := map[int]int{}
	for _, size := range [][2]int{{320, 568}, {750, 320}, {820, 1180}, {1280, 800}, {1920, 1080}} {
		b.resize(size[0], size[1])
		b.waitForFrames()
		for _, tab := range []string{"#mode-explain", "#mode-play", "#mode-puzzle", "#mode-edit"} {
			b.click(tab)
			b.waitForWorker()
			b.expectInView("#board", "#verdict", tab, "#menu")
			if found := b.eval(spills, size[0]).Str(); found != "" {
				t.Errorf("at %v after %s, these spill: %s", size, tab, found)
			}
		}
		widths[size[0]] = b.eval(`$('#board').offsetWidth`).Int()
	}
	if widths[1920] < widths[1280]*5/4 {
		t.Errorf("a large screen gets no large board: %v", widths)
	}

	b.resize(360, 740)
	b.waitForFrames()
	b.click("#invert") // which is far below the board
	b.expectInView("#board", "#verdict")
}

// spills lists the labels that leave their buttons, and what needs sideways scrolling in a window args[0] wide.
const spills = `$$('html, body *:not(svg *, input, textarea, option, #stage, #stage *)').filter(e => {
	if (!e.checkVisibility() || e.offsetWidth <= 1) return false
	const box = e.getBoundingClientRect(), range = document.createRange()
	range.selectNodeContents(e)
	const inner = range.getBoundingClientRect()
	const spills = e.matches('button[data-text], .button') &&
		Math.max(box.left - inner.left, inner.right - box.right, box.top - inner.top, inner.bottom - box.bottom) > 1
	const scrolls = e.matches('html') || /auto|scroll/.test(getComputedStyle(e).overflowX)
	return spills || box.right > args[0] + 1 || scrolls && e.scrollWidth > Math.min(e.clientWidth, args[0]) + 1
}).slice(0, 8).map(e => e.localName + '#' + e.id + '.' + e.getAttribute('class')).join(' ')`

func TestTextAtTwiceItsSizeFitsAPhone(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ko"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			b := newTab(t, setup{phone: true, width: 360, language: language})
			b.call(proto.PageSetFontSizes{FontSizes: &proto.PageFontSizes{Standard: new(32), Fixed: new(26)}})
			b.open(site)
			b.expect(`parseFloat(getComputedStyle(document.body).fontSize) >= 28`)
			for _, v := range views() {
				b.show(v)
				if found := b.eval(spills, 360).Str(); found != "" {
					t.Errorf("in %s, these spill: %s", v.name, found)
				}
			}
		})
	}
}

func TestTheBoardStaysPutFromTurnToTurn(t *testing.T) {
	t.Parallel()
	b := visit(t, site, smallPhone)
	const place = `[$('#board'), $('#actions')].map(e => Math.round(e.getBoundingClientRect().top + scrollY)).join()`
	for range 2 { // once in each language
		for _, opponent := range []doc.Player{doc.Human, doc.Perfect} {
			game := doc.Doc{Board: welcome, Screen: doc.Play, Settings: doc.Settings{Opponent: opponent}}
			for !game.Game().Over {
				game = game.WithMove(game.Game().Moves()[0], game.ToMove(game.Ply))
			}
			b.follow(fragmentOf(game.At(0)))
			for _, width := range []int{320, 360, 390} {
				b.resize(width, 664)
				b.waitForFrames()
				want := b.eval(place).Str()
				for range game.Moves {
					b.click("#step-on")
					b.waitForWorker()
					if got := b.eval(place).Str(); got != want {
						t.Errorf("at %d px, %q moves the board and its buttons from %s to %s",
							width, b.eval(`$('#verdict').textContent`).Str(), want, got)
					}
				}
				b.click("#to-start")
			}
		}
		b.click("#menu", "#language")
	}
}
