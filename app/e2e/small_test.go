//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

var everyMode = []string{"#mode-edit", "#mode-explain", "#mode-play", "#mode-puzzle", "#to-learn", "#to-check"}

func TestThePanelHasRoomOrThePageScrollsAsOne(t *testing.T) {
	for _, size := range [][2]int{{375, 553}, {320, 568}, {360, 654}, {390, 664}} {
		for _, language := range []string{"en", "ko"} {
			t.Run(fmt.Sprint(size, language), func(t *testing.T) {
				b := newTab(t, setup{phone: true, language: language})
				b.resize(size[0], size[1])
				b.open(site)
				for _, control := range slices.Insert(slices.Clone(everyMode), 5, "#step-7") {
					b.click(control)
					if control == "#mode-puzzle" {
						b.waitForPuzzle("open")
					}
					b.expectInView(".table", "#verdict")
					sizes := b.eval(`[$('.side').clientHeight, $('.side').scrollHeight, document.documentElement.scrollHeight]`).Arr()
					if seen, whole, page := sizes[0].Int(), sizes[1].Int(), sizes[2].Int(); seen < whole && (seen < 115 || page > size[1]) {
						t.Errorf("after %s, the panel shows %d px of %d in a page of %d", control, seen, whole, page)
					}
				}
			})
		}
	}
}

// collisions lists the words of the page's head and foot that touch others, leave their box or leave the screen.
const collisions = `(() => {
	const parts = $$('.masthead button, .masthead h1 span, .places a').filter(e => e.checkVisibility() && e.offsetWidth > 1 && e.textContent)
	const words = parts.map(e => { const range = document.createRange(); range.selectNodeContents(e); return range.getBoundingClientRect() })
	const touch = (a, b) => a.left < b.right + 6 && b.left < a.right + 6 && a.top < b.bottom && b.top < a.bottom
	return parts.filter((e, i) => words[i].right > Math.min(e.getBoundingClientRect().right + 0.5, args[0]) ||
		words.some((other, j) => j != i && touch(words[i], other))).map(e => e.textContent).join()
})()`

func TestNoWordsRunTogether(t *testing.T) {
	for _, c := range []struct{ width, height, font int }{
		{320, 568, 16}, {360, 740, 16}, {320, 568, 24}, {360, 740, 24}, {412, 915, 24}, {568, 320, 16}, {832, 600, 16}, {900, 700, 16}, {1280, 800, 24},
	} {
		for _, language := range []string{"en", "ko"} {
			t.Run(fmt.Sprint(c, language), func(t *testing.T) {
				b := newTab(t, setup{phone: c.width < 800, language: language})
				b.resize(c.width, c.height)
				b.call(proto.PageSetFontSizes{FontSizes: &proto.PageFontSizes{Standard: &c.font}})
				b.open(site)
				for _, control := range everyMode {
					b.eval(`$(args[0]).click()`, control)
					b.waitForFrames()
					if found := b.eval(collisions, c.width).Str(); found != "" {
						t.Errorf("after %s, these collide: %s", control, found)
					}
					b.expect(`document.documentElement.scrollWidth <= args[0]`, c.width)
				}
			})
		}
	}
}

func TestOnlyTheBareAddressSaysWhatTheGameIs(t *testing.T) {
	for _, size := range [][2]int{{320, 568}, {360, 740}, {750, 320}, {1280, 800}} {
		for language, words := range map[string]string{"en": "A game for two", "ko": "둘이 번갈아"} {
			b := newTab(t, setup{phone: size[0] < 800, language: language})
			b.resize(size[0], size[1])
			b.open(site)
			b.waitForText("#intro", words)
			b.expectInView("#intro", "#board", "#verdict")
			b.expect(`$('#intro').offsetHeight < 25`) // one line
			before := b.cellPoint(loser)
			b.pick(loser)
			b.expectAnswer(toggled(welcome, loser))
			if after := b.cellPoint(loser); after != before {
				t.Errorf("at %v the board moved from %v to %v", size, before, after)
			}
		}
	}
	visit(t, site+twoByTwo, setup{}).expect(`!$('#intro').checkVisibility()`)
}
