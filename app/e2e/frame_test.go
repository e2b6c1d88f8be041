//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"wallgame/app/internal/doc"
)

// visitBlog opens a page that has the markup at its top left corner, and below that a field with the focus.
func visitBlog(t *testing.T, s setup, markup string) (blog, frame *tab) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
			<body style="margin:0;height:3000px">%s<input id="comment" autofocus>`, markup)
	}))
	t.Cleanup(server.Close)
	blog = newTab(t, s)
	blog.startLoading(server.URL)
	blog.waitFor(`$('iframe') && document.readyState == 'complete' && document.activeElement.id == 'comment'`)
	element, err := blog.page.Element("iframe")
	blog.check(err)
	frame = new(*blog)
	frame.page, err = element.Frame()
	blog.check(err)
	return blog, frame
}

func iframe(address string, width, height int, attributes string) string {
	return fmt.Sprintf(`<iframe src="%s" width="%d" height="%d" style="border:0" %s></iframe>`,
		address, width, height, attributes)
}

func TestASmallFrameIsPlayable(t *testing.T) {
	t.Parallel()
	for language, size := range map[string][2]int{"en": {320, 420}, "ko": {344, 229}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			_, b := visitBlog(t, setup{language: language}, iframe(site+welcomePuzzle, size[0], size[1], ""))
			expectAllInView := func(more ...string) {
				t.Helper()
				b.waitForWorker()
				b.expectInView(append(more, "#board", "#verdict", "#strip", "#actions", "#full-page")...)
				b.expect(`$('#board').offsetWidth >= 110`)
				b.expect(`$('html').scrollHeight <= innerHeight && $('html').scrollWidth <= innerWidth`)
			}
			b.waitForPuzzle("open")
			expectAllInView()
			b.check(b.page.Mouse.MoveTo(b.cellPoint(winner)))
			b.waitFor(`$$('#pieces .shape').length == 4`)
			expectAllInView("#pieces")
			b.play(loser)
			b.waitForMoves(2)
			expectAllInView()
			b.click("#puzzle-retry")
			b.solve(welcome)
			expectAllInView()
			b.expect(`!$('#next-puzzle')`) // which would replace the author's board
		})
	}
}

func TestEmbeddedCodeGivesAPuzzleThatKeepsToItself(t *testing.T) {
	t.Parallel()
	author := visit(t, site, setup{})
	author.click("#share")
	author.expect(`$('#embed-link').value.includes(args[0])`, site+welcomePuzzle)
	author.click("#embed-shows-0")
	author.expect(`$('#embed-link').value.includes(args[0])`, linkTo(doc.Welcome()))
	author.click("#embed-shows-1", "#embed-theme-2")
	code := author.copyBy("#copy-embed")
	author.expect(`!$('#analysis-link').value.includes('theme') && ` + isLight)

	const spy = `requestIdleCallback = now => now()
		navigator.serviceWorker.register = async () => { window.registered = true }`
	blog, b := visitBlog(t, setup{script: spy}, code)
	b.waitForPuzzle("open")
	b.expect(isDark + ` && !$('#mode-edit').checkVisibility()`)
	blog.expect(`document.activeElement.id == 'comment'`)
	entries := blog.eval(`history.length`).Int()
	b.solve(welcome)
	b.waitFor(`$('#full-page').hash == location.hash`)
	b.expect(`!window.registered && localStorage.length + sessionStorage.length == 0`)
	blog.expect(`history.length == args[0] && scrollY == 0`, entries)
}

func TestASandboxedFrameWorksAndGivesItsAddressToCopy(t *testing.T) {
	t.Parallel()
	blog, b := visitBlog(t, setup{}, iframe(site+welcomePuzzle, 344, 229, `sandbox="allow-scripts"`))
	b.waitForPuzzle("open")
	b.expect(`origin == 'null'`)
	b.play(loser)
	b.waitForMoves(2)

	blog.faulty = true // the browser logs that it has blocked the tab
	b.click("#full-page")
	b.expectInView(".address-dialog textarea", ".address-dialog button")
	b.expect(`(e => e.value.slice(e.selectionStart, e.selectionEnd))(document.activeElement) == $('#full-page').href`)
	b.click(".address-dialog button")
	b.waitFor(`!$('.address-dialog')`)
}

func TestTheFullPageOpensFromASandbox(t *testing.T) {
	t.Parallel()
	_, b := visitBlog(t, setup{}, iframe(site+welcomePuzzle, 640, 420, `sandbox="allow-scripts allow-popups"`))
	b.waitForPuzzle("open")
	opened := b.page.WaitOpen()
	b.click("#full-page")
	page, err := opened()
	b.check(err)
	full := &tab{TB: t, page: page, browser: b.browser}
	full.waitForPuzzle("open")
	full.expect(`self == top && $('#share').checkVisibility() && location.href == args[0]`, site+welcomePuzzle)
}

func TestASandboxedFrameOnABareHostShowsTheBoardAndTheWayOut(t *testing.T) {
	t.Parallel()
	address := newHost(t).URL + subPath + welcomePuzzle
	_, b := visitBlog(t, setup{faulty: true}, iframe(address, 344, 229, `sandbox="allow-scripts"`))
	b.waitFor(`$('#problem').textContent`)
	b.expectInView("#preview", "#problem", ".page .full-page")
	b.expect(`$('#preview').offsetWidth >= 110 && $('.page .full-page').href == args[0]`, address)
}

func TestAFramedPageThatFailsTakesNoFocus(t *testing.T) {
	t.Parallel()
	h, release := slowHost(t, notThere)
	blog, b := visitBlog(t, setup{faulty: true}, iframe(h.URL+subPath, 640, 420, ""))
	release()
	b.waitFor(`$('#problem').textContent`)
	blog.expect(`document.activeElement.id == 'comment'`)
}

// The styles are in force, and give the page a light or a dark background.
const (
	background = `getComputedStyle(document.body).backgroundColor.match(/^rgb\((\d+)/)[1]`
	isLight    = background + ` > 200 && getComputedStyle(document.body).colorScheme == 'light'`
	isDark     = background + ` < 50 && getComputedStyle(document.body).colorScheme == 'dark'`
)

func TestTheQueryOverridesTheSystemsTheme(t *testing.T) {
	t.Parallel()
	h, release := slowHost(t, wholeFile)
	b := newTab(t, setup{})
	for _, c := range []struct{ query, onLight, onDark string }{
		{"", isLight, isDark},
		{"?theme=pink", isLight, isDark},
		{"?theme=dark", isDark, isDark},
		{"?utm=a&theme=light", isLight, isLight},
	} {
		b.startLoading(h.URL + subPath + c.query + twoByTwo)
		b.waitFor(`location.search == args[0] && $('#preview').dataset.rows`, c.query)
		for _, b.dark = range []bool{false, true} {
			b.emulate("")
			b.waitForFrames()
			b.expect(map[bool]string{false: c.onLight, true: c.onDark}[b.dark])
		}
	}
	release()
	b.click("#mode-explain")
	b.waitForDoc(func(d doc.Doc) bool { return d.Screen == doc.Explain })
	b.expect(isLight + ` && location.search == '?utm=a&theme=light'`)
}
