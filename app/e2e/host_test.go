//go:build !js

package e2e

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/check"
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
)

const subPath = "/games/walls/"

var commonTypes = map[string]string{
	".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain",
}

// A host serves a folder under subPath. It knows only the common types of file, and caches everything.
type host struct {
	*httptest.Server
	dir      atomic.Value // string
	override atomic.Value // an override
	sent     atomic.Int64
}

// An override reports whether it has answered the request.
type override func(http.ResponseWriter, *http.Request) bool

func newHost(t testing.TB) *host {
	h := new(host)
	h.dir.Store(dist)
	h.overrideFor("", nil)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.override.Load().(override)(w, r) {
			return
		}
		name, inside := strings.CutPrefix(r.URL.Path, subPath)
		if name == "" {
			name = "index.html"
		}
		content, err := fs.ReadFile(os.DirFS(h.dir.Load().(string)), name)
		if !inside || err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "max-age=600")
		w.Header().Set("Content-Type", cmp.Or(commonTypes[filepath.Ext(name)], "application/octet-stream"))
		n, _ := w.Write(content)
		h.sent.Add(int64(n))
	}))
	t.Cleanup(h.Close)
	return h
}

// overrideFor answers requests for paths that hold part with handler, if that is not nil.
func (h *host) overrideFor(part string, handler http.HandlerFunc) {
	h.override.Store(override(func(w http.ResponseWriter, r *http.Request) bool {
		matches := handler != nil && strings.Contains(r.URL.Path, part)
		if matches {
			handler(w, r)
		}
		return matches
	}))
}

func (b *tab) waitUntilInstalled() {
	b.Helper()
	b.waitFor(`navigator.serviceWorker.controller?.state == 'activated'`)
}

// withoutServiceWorker returns the host's page at an address that is not secure, where no copy is kept for use offline.
func (h *host) withoutServiceWorker() string {
	return strings.Replace(h.URL, "127.0.0.1", plainHost, 1) + subPath
}

func TestAFirstVisitIsSmallAndEnoughForUseOffline(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	b := visit(t, h.URL+subPath+"index.html", setup{})
	b.waitUntilInstalled()
	const limit = 2_200_000 // with the gzip copy of the program
	if sent := h.sent.Load(); sent > limit {
		t.Errorf("the host sent %d bytes; the limit is %d", sent, limit)
	}
	manifest, err := (proto.PageGetAppManifest{}).Call(b.page)
	b.check(err)
	if len(manifest.Errors) > 0 || !strings.HasSuffix(manifest.Parsed.Scope, subPath) {
		t.Errorf("the manifest gives %+v", manifest)
	}
	h.Close()
	b.call(proto.NetworkClearBrowserCache{})

	board := toggled(welcome, loser)
	for _, page := range []string{"?fbclid=abc", "index.html"} {
		b.reloadBy(func() { b.startLoading(h.URL + subPath + page + fragmentOf(doc.Doc{Board: board})) })
		b.expectAnswer(board)
	}
	b.click("#mode-check")
	if pack := b.download("#check-download"); !bytes.Equal(pack, check.Archive()) {
		t.Errorf("offline, the pack has %d bytes", len(pack))
	}

	b.click("#menu")
	b.faulty = true // a text has no icon
	b.startLoading(b.eval(`$('#licenses').href`).Str())
	b.waitFor(`document.contentType == 'text/plain' && document.body.innerText == args[0]`,
		string(readFile(t, dist+"/licenses.txt")))
}

func TestTheLicensesAreThoseOfTheProgram(t *testing.T) {
	t.Parallel()
	licenses := string(readFile(t, dist+"/licenses.txt"))
	// esbuild and rod are in go.mod, but not in the program.
	for part, wanted := range map[string]bool{
		"The Go Authors": true, "go-app/v9": true, "Maxence Charriere": true, "esbuild": false, "go-rod": false,
	} {
		if strings.Contains(licenses, part) != wanted {
			t.Errorf("licenses.txt has %q: %t", part, !wanted)
		}
	}
}

func TestAMissingAddressGetsTheNotFoundPage(t *testing.T) {
	t.Parallel()
	b := newTab(t, setup{faulty: true}) // the browser logs the status
	b.startLoading(site + "no/such/page")
	b.waitForText("h1", "Not found")
	b.expect(`performance.getEntriesByType('navigation')[0].responseStatus == 404`)
	// The policy or the address would break any of these. The page is whole without its one script.
	b.expect(`!$('[src]:not([src="404.js"]), [href], style, script:not([src])')`)
}

func TestALinkWhoseHashWasEscapedLeadsToItsBoard(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.overrideFor("#", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusNotFound)
		w.Write(readFile(t, dist+"/404.html"))
	})
	board := toggled(welcome, loser)
	escaped := "%23" + doc.Encode(doc.Doc{Board: board})
	for _, address := range []string{site + escaped, h.URL + subPath + "index.html" + escaped + "?from=scanner"} {
		b := newTab(t, setup{faulty: true}) // the browser logs the status
		b.startLoading(address)
		b.expectAnswer(board)
	}
}

func TestAnUploadedFolderHasTheHeadersThatTheTestsRunUnder(t *testing.T) {
	t.Parallel()
	response, err := http.Get(site + builtAsset(t, "*.css"))
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	file := string(readFile(t, dist+"/_headers"))
	fromAnyHost := []string{"Accept-Ranges", "Content-Length", "Content-Type", "Date", "Last-Modified"}
	for name, values := range response.Header {
		line := "\n  " + name + ": " + values[0] + "\n"
		if !strings.Contains(file, line) && !slices.Contains(fromAnyHost, name) {
			t.Errorf("_headers lacks %q", line)
		}
	}
	if !strings.Contains(file, "Content-Security-Policy: default-src 'none'") {
		t.Errorf("_headers has no policy:\n%s", file)
	}
}

// builtAsset returns the path in the site of the one asset that matches a pattern.
func builtAsset(t *testing.T, pattern string) string {
	t.Helper()
	matches, err := fs.Glob(os.DirFS(dist), "assets/"+pattern)
	if err != nil || len(matches) != 1 {
		t.Fatalf("%s matches %v: %v", pattern, matches, err)
	}
	return matches[0]
}

// builtProgram returns the site's wasm, inflated.
func builtProgram(t *testing.T) []byte {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(readFile(t, filepath.Join(dist, builtAsset(t, "*.wasm.gz")))))
	if err != nil {
		t.Fatal(err)
	}
	wasm, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// nextRelease returns a copy of the site with another title in its program and another background.
// Editing the built files takes a moment, where a second build would take many seconds.
func nextRelease(t *testing.T) string {
	next := t.TempDir()
	if err := os.CopyFS(next, os.DirFS(dist)); err != nil {
		t.Fatal(err)
	}
	read := func(name string) string { return string(readFile(t, filepath.Join(dist, name))) }
	replace := func(oldName, newName, content string) {
		removeErr := os.Remove(filepath.Join(next, oldName))
		writeErr := os.WriteFile(filepath.Join(next, newName), []byte(content), 0o644)
		if err := errors.Join(removeErr, writeErr); err != nil {
			t.Fatal(err)
		}
	}
	const nextProgram, nextStyle = "assets/app-next.wasm.gz", "assets/style-next.css"
	program, style := builtAsset(t, "*.wasm.gz"), builtAsset(t, "*.css")
	// The titles are equally long, so nothing in the program moves. The loader takes it inflated too.
	replace(program, nextProgram, strings.ReplaceAll(string(builtProgram(t)), "Wall Making Game", "The next release"))
	replace(style, nextStyle, read(style)+"body { background: #fefefe }")

	id := regexp.MustCompile(`name="release" content="(\w+)"`).FindStringSubmatch(read("index.html"))[1]
	renamed := strings.NewReplacer(id, "next-id", program, nextProgram, style, nextStyle,
		builtAsset(t, "*.wasm.br"), nextProgram)
	for _, name := range []string{"index.html", "sw.js"} {
		replace(name, name, renamed.Replace(read(name)))
	}
	return next
}

func TestARedeployIsOfferedAndNeverMixed(t *testing.T) {
	t.Parallel()
	const hasNewStyle = `(getComputedStyle(document.body).backgroundColor == 'rgb(254, 254, 254)')`
	const isOld = `$('h1').textContent == 'Wall Making Game' && !` + hasNewStyle
	const isNew = `$('h1').textContent == 'The next release' && ` + hasNewStyle
	h := newHost(t)
	b := visit(t, h.URL+subPath, setup{})
	b.waitUntilInstalled()
	b.eval(`Promise.all(['other app', 'wallgame ' + origin + '/elsewhere/ 1'].map(name => caches.open(name)))`)
	b.expect(`!$('#reload')`)

	h.dir.Store(nextRelease(t))
	b.reload()
	b.eval(`document.dispatchEvent(new Event('visibilitychange'))`)
	b.expectInView("#reload")
	b.expect(isOld)
	b.pick(loser)
	b.expectAnswer(toggled(welcome, loser))

	b.reloadBy(func() { b.click("#reload") })
	b.expect(isNew + ` && !$('#reload')`)
	b.expectAnswer(toggled(welcome, loser))
	b.expect(`(await caches.keys()).length == 3 && await caches.has('other app')`)
}

func TestPlainHTTPWithoutAClipboardAPI(t *testing.T) {
	t.Parallel()
	b := visit(t, newHost(t).withoutServiceWorker(), setup{})
	b.expect(`!isSecureContext && !navigator.clipboard`)
	b.click("#share", "#copy-analysis")
	b.waitFor(`$('#shared').textContent`)
	b.click("#close-sheet")
	b.pick(loser)
	b.expectAnswer(toggled(welcome, loser))
	b.paste() // the link, which opens
	b.expectAnswer(welcome)
}

func TestStorageBlocked(t *testing.T) {
	t.Parallel()
	browser, stop, err := launch(`{"profile": {"default_content_setting_values": {"cookies": 2}}}`)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	b := visit(t, site, setup{in: browser, script: `try { localStorage.length } catch { window.blocked = true }`})
	b.expect(`window.blocked`)
	b.click("#menu", "#language")
	b.pick(loser)
	b.expectAnswer(toggled(welcome, loser))
	b.waitForText("#verdict", "승리")
	b.click("#menu", "#to-daily")
	b.waitForText("#caption", "저장할 수 없습니다")
	b.expectInView("#caption")
}

func TestAHostThatUnzipsTheProgram(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.overrideFor(".wasm.", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", map[string]string{".gz": "gzip", ".br": "br"}[filepath.Ext(r.URL.Path)])
		wholeFile(w, r)
	})
	for script, extension := range map[string]string{withoutBrotli: "gz", brokenBrotli: "br"} {
		b := visit(t, h.URL+subPath, setup{script: script})
		b.expectAnswer(welcome)
		b.expect(programsAskedFor+` == args[0]`, extension)
	}
}

func TestAWorkerThatFailsOrDiesCanBeRetried(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.overrideFor("/worker-", cachedForGood(notThere))
	b := visit(t, h.withoutServiceWorker(), setup{faulty: true})
	board := welcome
	for _, kill := range []string{`0`, `worker.postMessage('not JSON')`, `worker.terminate()`} {
		b.eval(kill + `, $('#invert').click()`)
		board = grid.Inverted(board)
		b.waitFor(`$('#problem').textContent && $('#retry')`)
		b.expectNoAnswer()
		h.overrideFor("", nil)
		b.press(b.point("#retry", 0.5, 0.5))
		b.expectAnswer(board)
		b.expect(`!$('#problem').textContent`)
	}
}

func TestACrashShowsAMessageAndLogsWhereItHappened(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{faulty: true, script: `trace = '', console.log = line => trace += line + '\n'`})
	b.pick(loser)
	b.expectAnswer(toggled(welcome, loser))
	b.eval(`$$('#board path').forEach(e => e.setAttribute = () => { throw new Error('broken') }), $('#invert').click()`)
	b.waitForText("#problem", "stopped because of an error")
	b.expect(`trace.includes('JavaScript error: broken') && /^wallgame\/app\/.*\n.*\.go:\d+/m.test(trace)`)
	b.waitFor(`$('#preview').dataset.rows == args[0]`, welcome.Height())
	b.expectInView("#preview", "#problem", "#retry")
	b.reloadBy(func() { b.press(b.point("#retry", 0.5, 0.5)) })
	b.expectAnswer(grid.Inverted(toggled(welcome, loser)))
}
