//go:build !js

package e2e

import (
	"encoding/base64"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wallgame/app/internal/doc"
)

func TestShareCopiesOnlyWhatIsPicked(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"?utm_source=chat", setup{})
	b.allowClipboard()
	b.pick(loser)
	board := toggled(welcome, loser)
	b.eval(`navigator.clipboard.writeText('untouched')`)
	b.click("#share")
	b.expect(`$('#sheet input').id == 'challenge-link' && await navigator.clipboard.readText() == 'untouched'`)
	edited := doc.Welcome().WithBoard(board)
	for button, d := range map[string]doc.Doc{"#copy-challenge": {Board: board, Screen: doc.Puzzle}, "#copy-analysis": edited} {
		if got, want := b.copyBy(button), linkTo(d); got != want {
			t.Errorf("%s copies %s, want %s", button, got, want)
		}
		b.waitFor(`$('#shared').textContent`)
		b.expectInView("#shared")
	}
	b.keys(input.Escape)
	b.waitFor(`!$('#sheet').open && document.activeElement.id == 'share'`)
}

// shareSheet stands in for a phone's, and keeps what it is given in window.sent.
const shareSheet = `navigator.share = async data => { window.sent = data }`

// sendBy returns the link that a button gives to the share sheet.
func (b *tab) sendBy(button string) string {
	b.Helper()
	b.eval(`window.sent = null`)
	b.click(button)
	b.waitFor(`sent.url`)
	return b.eval(`sent.url`).Str()
}

func TestTheShareSheetComesFirstThenTheClipboardThenTheUser(t *testing.T) {
	t.Parallel()
	b, want := visit(t, site, setup{phone: true, script: shareSheet}), site+welcomePuzzle
	b.click("#share")
	if got := b.sendBy("#send-challenge"); got != want {
		t.Errorf("the share sheet gets %s, want %s", got, want)
	}
	b.click("#close-sheet")

	b.eval(`void (navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError')))`)
	if got := b.copyBy("#send-puzzle"); got != want {
		t.Errorf("the clipboard gets %s, want %s", got, want)
	}

	b.eval(`void (navigator.clipboard.writeText = () => Promise.reject(), document.execCommand = () => false)`)
	b.click("#send-puzzle")
	b.waitFor(`document.activeElement.id == 'copy-by-hand' && document.activeElement.value == args[0]`, want)
	b.expect(`!$('#shared').textContent`)
	b.expectInView("#copy-by-hand")
}

// boardIn returns the part of a saved file that shows the board. svg is the saved SVG, which says where that is.
func (b *tab) boardIn(file []byte, mediaType string, svg []byte) image.Image {
	b.Helper()
	encoded := b.eval(`(async (file, type, svg) => {
		const image = new Image(), canvas = document.createElement('canvas')
		image.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(file), c => c.charCodeAt(0))], {type}))
		await image.decode()
		const board = new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('[data-drawing]')
		const [x, y, width, height] = ['x', 'y', 'width', 'height'].map(name => board.getAttribute(name))
		Object.assign(canvas, {width, height}).getContext('2d').drawImage(image, -x, -y)
		return canvas.toDataURL().split(',')[1]
	})(...args)`, base64.StdEncoding.EncodeToString(file), mediaType, string(svg)).Str()
	board, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	b.check(err)
	return board
}

// patches cuts a picture into 64×64 patches and returns the mean brightness of each,
// so that pictures of different sizes can be compared.
func patches(picture image.Image) (means [64][64]int) {
	var counts [64][64]int
	width, height := picture.Bounds().Dx(), picture.Bounds().Dy()
	for i, grey := range greys(picture) {
		row, col := (2*(i/width)+1)*32/height, (2*(i%width)+1)*32/width
		means[row][col] += grey
		counts[row][col]++
	}
	for i := range 64 * 64 {
		means[i/64][i%64] /= counts[i/64][i%64]
	}
	return means
}

func TestSavedPicturesLookLikeTheScreen(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fragment string
		layer    string // a part of the drawing that the case is about
	}{
		"a star":               {fragmentOf(doc.Doc{Board: welcome}), "[data-layer=star][d]"},
		"the values of pieces": {"#" + withChecksum("v1-explain-6x6-08j04a10-c0f"), "[data-layer=badges] text"},
		"numbers on the cells": {"#" + withChecksum("v1-explain-6x6-08j04a10-n"), "[data-layer=numbers] text"},
		"a game":               {gameLink, "[data-layer=moves] text"},
		"the rings of stars":   {fragmentOf(doc.Doc{Board: randomBoard(64, 64, 0.2)}), "[data-layer=star-halo][d]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := visit(t, site+c.fragment, setup{width: 1700, height: 950})
			b.waitFor(`$('#board ' + args[0])`, c.layer)
			b.waitForWorker()
			screen := patches(b.photograph("#board"))
			b.click("#share")
			svg := b.download("#save-svg")
			b.expect(`new DOMParser().parseFromString(args[0], 'image/svg+xml').querySelector(args[1])`, string(svg), c.layer)
			b.waitFor(`$('#saved-picture img').naturalWidth`)
			for mediaType, file := range map[string][]byte{"image/svg+xml": svg, "image/png": b.download("#save-png")} {
				board := b.boardIn(file, mediaType, svg)
				if width := board.Bounds().Dx(); width < 1200 {
					t.Errorf("in %s, the board is only %d pixels wide", mediaType, width)
				}
				saved, worst, total := patches(board), 0, 0
				for i := range 64 * 64 {
					difference := saved[i/64][i%64] - screen[i/64][i%64]
					difference = max(difference, -difference)
					worst, total = max(worst, difference), total+difference
				}
				// At another size, an edge or a digit falls on other pixels, so small differences remain.
				if mean := total / (64 * 64); worst > 64 || mean > 4 {
					t.Errorf("%s differs from the screen by %d of 255 at most, and %d on average", mediaType, worst, mean)
				}
			}
		})
	}
}

func TestSharingAHiddenAnswerAsAPuzzleAsksFirst(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"#v1-explain-5x5-a3go700-q-81jl478", setup{})
	b.click("#share")
	b.expect(`!$('#challenge-link').checkVisibility()`)
	b.click("#copy-challenge")
	if link := b.copyBy("#agree"); !strings.Contains(link, "#v1-puzzle-5x5-a3go700-") {
		t.Errorf("it copied %s", link)
	}
}
