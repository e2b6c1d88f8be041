//go:build !js

package e2e

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// expectPages prints on A4 and on Letter, with wider margins than a browser's own.
func (b *tab) expectPages(want int) {
	b.Helper()
	for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		margin := new(0.6)
		pdf, err := b.page.PDF(&proto.PagePrintToPDF{
			PaperWidth: &inches[0], PaperHeight: &inches[1],
			MarginTop: margin, MarginBottom: margin, MarginLeft: margin, MarginRight: margin,
		})
		b.check(err)
		content, err := io.ReadAll(pdf)
		b.check(err)
		if got := len(regexp.MustCompile(`/Type /Page\b`).FindAll(content, -1)); got != want {
			b.Errorf("%.40s takes %d pages of %s, want %d", b.eval(`location.hash`).Str(), got, paper, want)
		}
	}
}

func TestAPrintIsOnePageOfTheBoard(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{phone: true})
	b.eval(`addEventListener('beforeprint', () => window.printed = $('#stage').dataset.zoomed == 'false' &&
		Math.max($('#board').offsetWidth, $('#board').offsetHeight) > 550)`)
	for _, d := range []doc.Doc{doc.Welcome(), doc.Welcome().Explaining(winner), {Board: randomBoard(64, 3, 0.2)}} {
		b.follow(fragmentOf(d))
		if d.Board != welcome {
			b.click("#zoom")
		}
		b.waitForFrames()
		onScreen := b.eval(`window.printed = false, $('#board').offsetWidth`).Int()
		b.expectPages(1)
		b.waitFor(`printed && $('#board').offsetWidth == args[0]`, onScreen)
	}
}

func TestPaperIsDarkOnWhiteUnderForcedDarkColours(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{dark: true, forced: true, width: 700, height: 1000})
	for fragment, parts := range map[string][]string{
		fragmentOf(doc.Doc{Board: medium}): {"#board", "#verdict"},
		"#worksheet":                       {"#worksheet li svg", "#worksheet h2"},
	} {
		b.follow(fragment)
		b.emulate("print")
		b.expect(`!$$('button').some(e => e.checkVisibility())`)
		for _, part := range parts {
			pixels := slices.Sorted(slices.Values(greys(b.photograph(part))))
			if ink, paper := pixels[len(pixels)/500], pixels[len(pixels)/2]; ink > 100 || paper < 250 {
				t.Errorf("%s has ink of brightness %d on paper of %d", part, ink, paper)
			}
		}
		b.emulate("")
	}
}

// expectKey compares the key with the link's boards and the naive solver.
func (b *tab) expectKey() {
	b.Helper()
	b.waitForWorker()
	key := b.eval(`$$('#worksheet [data-board][data-answer]')
		.map(e => e.dataset.board + ' ' + e.dataset.answer).join()`)
	b.waitForDoc(func(d doc.Doc) bool {
		var want []string
		for _, board := range d.Boards() {
			move := naive.New(board).Winning()[0]
			want = append(want, strings.Join(grid.Rows(board), "/")+" "+messages.CellPair(move))
		}
		return len(want) == 6 && strings.Join(want, ",") == key.Str()
	})
}

func TestAWorksheetAndItsKeyPrintApart(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"#worksheet", setup{script: `window.print = () => window.printed = true`})
	b.waitFor(`$('#worksheet')`)
	b.expectKey()
	b.expectPages(1)

	b.click("#menu", "#language", "#sheet-level-2") // the longest words
	b.waitFor(`$('#sheet-level-2').ariaPressed == 'true'`)
	b.expectKey()
	b.expectPages(1)

	const printed = `$$('.leaf').filter(e => e.checkVisibility()).map(e => !!e.querySelector('[data-answer]')).join()`
	b.click("#sheet-print-key")
	b.waitFor(`window.printed`)
	b.emulate("print")
	b.expect(printed + ` == 'true'`)
	b.expectPages(1)
	b.eval(`window.printed = false, dispatchEvent(new Event('afterprint'))`)
	b.expect(printed + ` == 'false'`)
	b.emulate("")

	b.click("#sheet-hide")
	b.expect(`!$('[data-answer], #worksheet [data-layer=star][d]') && $('#worksheet .qr path')`)
	b.expectPages(1)
	b.click("#sheet-print")
	b.waitFor(`window.printed`)
}

func TestTheQRCodeOfTheLongestLinkCanBeScannedAndFitsItsPage(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"#worksheet", setup{})
	b.click("#sheet-level-2") // Hard puzzles add a paragraph to the page
	b.waitFor(`$('#sheet-level-2').ariaPressed == 'true'`)
	hard := b.waitForDoc(func(d doc.Doc) bool { return len(d.Set) == 6 }).Set
	largest := slices.Repeat([]solver.Board{randomBoard(doc.MaxSetSide, 1, 0.5)}, doc.MaxSetBoards-len(hard))
	b.follow(fragmentOf(doc.SetOf(doc.Worksheet, strings.Repeat("🙂", doc.MaxTitle), append(largest, hard...))))
	b.waitFor(`$$('.qr').length == 2`)
	b.expectPages(2)
	b.click("#menu", "#language")
	b.waitFor(`document.documentElement.lang == 'ko'`)
	b.expectPages(2)
	b.emulate("print")
	b.expect(`$$('.puzzles [data-figure]').every(board =>
		board.getBoundingClientRect().bottom <= board.closest('li').getBoundingClientRect().bottom + 1)`)
	const millimetresPerPixel = 25.4 / 96
	pixels := b.eval(`(code => code.getBoundingClientRect().height / code.viewBox.baseVal.height)($('.qr svg'))`).Num()
	if dot := pixels * millimetresPerPixel; dot < 0.5 {
		t.Errorf("the code's dots are %.2f mm wide", dot)
	}
}

func TestAFramedWorksheetShowsOnScreenAndOnPaper(t *testing.T) {
	t.Parallel()
	sheet := fragmentOf(doc.SetOf(doc.Worksheet, "Friday", []solver.Board{welcome, medium}))
	blog, b := visitBlog(t, setup{}, iframe(site+sheet, 900, 780, ""))
	b.waitFor(`$('#worksheet')`)
	b.expectInView("#worksheet h2", "#worksheet .puzzles li", "#sheet-print")
	b.expect(`!$('#sheet-level').checkVisibility()`) // which would replace the author's puzzles
	blog.emulate("print")
	b.waitFor(`!$('#sheet-print').checkVisibility() && !$('#full-page').checkVisibility()`)
	b.expectInView("#worksheet h2", "#worksheet .puzzles li")
}
