//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// asset returns the built file that the request asks for.
func asset(r *http.Request) []byte {
	content, _ := os.ReadFile(filepath.Join(dist, "assets", path.Base(r.URL.Path))) // a missing one fails the page
	return content
}

// cachedForGood lets the browser cache the reply for a year even if it is an error, as Netlify does under assets/.
func cachedForGood(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		handler(w, r)
	}
}

func notThere(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNotFound) }

func wholeFile(w http.ResponseWriter, r *http.Request) { w.Write(asset(r)) }

func firstHalf(w http.ResponseWriter, r *http.Request) {
	content := asset(r)
	w.Write(content[:len(content)/2])
}

// storedBytes is the size of what the service worker holds.
const storedBytes = `await (async () => {
	let bytes = 0
	for (const response of await (await caches.open((await caches.keys())[0])).matchAll()) {
		bytes += (await response.blob()).size
	}
	return bytes
})()`

// slowHost returns a host that keeps the program back until release is called, and then answers.
func slowHost(t *testing.T, answer http.HandlerFunc) (h *host, release func()) {
	h, released := newHost(t), make(chan struct{})
	h.overrideFor(".wasm.", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-released:
			answer(w, r)
		case <-r.Context().Done():
		}
	})
	return h, func() { close(released) }
}

// The program holds the name of each of its functions, for a panic's trace.
func TestTheProgramLacksWhatGoAppsServerWouldBringIn(t *testing.T) {
	t.Parallel()
	wasm := builtProgram(t)
	for prefix, wanted := range map[string]bool{
		"strconv.":       true,
		"net/http.":      false,
		"crypto/tls.":    false,
		"crypto/aes.":    false,
		"text/template.": false,
	} {
		if bytes.Contains(wasm, []byte("\x00"+prefix)) != wanted {
			t.Errorf("the program has functions of %s: %t", prefix, !wanted)
		}
	}
}

func TestTheRulesShowFirstAndAFailedDownloadCanBeRetried(t *testing.T) {
	t.Parallel()
	h, release := slowHost(t, notThere)
	b := newTab(t, setup{phone: true, moving: true, faulty: true})
	b.startLoading(h.URL + subPath)
	b.expectInView("h1", "[data-drawing=rules]", "#progress")
	b.expect(`!$('#problem').textContent && $('[data-drawing=rules] [data-layer=last-wall]').getAnimations().length`)
	b.moving = false
	b.emulate("")
	b.waitFor(`!document.getAnimations().length && $('[data-drawing=rules]').textContent == '12'`)

	release()
	b.waitForText("#problem", "could not be loaded")
	h.overrideFor("", nil)
	b.reloadBy(func() { b.click("#retry") })
	b.expectAnswer(welcome)
}

func TestAStalledDownloadShowsItsProgressAndKeepsTheLink(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.overrideFor(".wasm.", func(w http.ResponseWriter, r *http.Request) {
		firstHalf(w, r)
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	const hurry = `if (performance.getEntriesByType('navigation')[0].type != 'reload') {
		const wait = setTimeout
		setTimeout = (f, delay, ...rest) => wait(f, delay / 20, ...rest)
	}`
	b := newTab(t, setup{language: "ko-KR", script: hurry, faulty: true})
	b.startLoading(h.URL + subPath + twoByTwo)
	b.waitFor(`Math.abs($('#progress').position - 0.5) < 0.01 &&
		$('#stall').innerText.includes('다운로드가 멈췄습니다') && !$('#problem').textContent`)
	h.overrideFor("", nil)
	b.reloadBy(func() { b.click("#retry") })
	b.waitFor(isTwoByTwo)
}

// A service worker's own downloads would repair the cache, so there is none.
func TestRetryGetsPastBadCopiesInTheCache(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	faults := map[string]http.HandlerFunc{".wasm.": firstHalf, "/runtime-": notThere, ".css": notThere}
	h.override.Store(override(func(w http.ResponseWriter, r *http.Request) bool {
		for part, answer := range faults {
			if strings.Contains(r.URL.Path, part) {
				cachedForGood(answer)(w, r)
				return true
			}
		}
		return false
	}))
	b := newTab(t, setup{faulty: true})
	b.startLoading(h.withoutServiceWorker() + twoByTwo)
	b.waitFor(`$('#problem').textContent`)
	h.overrideFor("", nil)
	b.click("#retry")
	b.waitFor(isTwoByTwo + ` && ` + isLight)
}

func TestADamagedOfflineCopyIsRepaired(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	b := visit(t, h.URL+subPath+twoByTwo, setup{faulty: true})
	b.waitUntilInstalled()
	whole := b.eval(storedBytes).Int()
	b.eval(`(async () => {
		const cache = await caches.open((await caches.keys())[0])
		for (const file of await cache.keys()) {
			const start = (await (await cache.match(file)).blob()).slice(0, 1000)
			await (file.url.endsWith('/program') ? cache.put(file, new Response(start)) : cache.delete(file))
		}
	})()`)
	b.reload()
	b.waitFor(storedBytes+` == args[0]`, whole)

	h.Close()
	b.call(proto.NetworkSetCacheDisabled{CacheDisabled: true})
	b.reload()
	b.waitFor(isTwoByTwo)
}

func TestACutProgramIsNeverStored(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	var asked atomic.Int32
	h.overrideFor(".wasm.", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if asked.Add(1) == 2 { // the service worker's first try
			firstHalf(w, r)
			return
		}
		wholeFile(w, r)
	})
	b := visit(t, h.URL+subPath+twoByTwo, setup{faulty: true})
	b.waitUntilInstalled()
	h.Close()
	b.reload()
	b.waitFor(isTwoByTwo)
}

// withoutBrotli makes a browser refuse to inflate brotli.
const withoutBrotli = `DecompressionStream = class extends DecompressionStream {
	constructor(format) { super(format == 'brotli' ? 'unknown' : format) }
}`

// brokenBrotli makes a browser claim to inflate brotli, and then fail at it.
const brokenBrotli = `DecompressionStream = class extends DecompressionStream {
	constructor(format) { super(format == 'brotli' ? 'deflate' : format) }
}`

// programsAskedFor lists the extensions of the copies of the program that the page has asked for.
const programsAskedFor = `performance.getEntriesByType('resource').flatMap(e => e.name.split('.wasm.')[1] ?? []).join()`

func TestGzipIsUsedIfBrotliFails(t *testing.T) {
	t.Parallel()
	b := visit(t, newHost(t).withoutServiceWorker()+twoByTwo, setup{script: brokenBrotli})
	b.waitFor(isTwoByTwo)
	b.expect(programsAskedFor + `.endsWith('gz')`)
}

func TestTheStoredProgramStillOpensOnceTheBrowserAsksForBrotli(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.overrideFor(".wasm.br", notThere) // so that even a browser with brotli stores the gzip copy
	b := visit(t, h.URL+subPath+twoByTwo, setup{faulty: true})
	b.waitUntilInstalled()
	h.Close()
	_, err := b.page.EvalOnNewDocument(brokenBrotli)
	b.check(err)
	b.reload()
	b.waitFor(isTwoByTwo)
	b.waitFor(programsAskedFor + ` == 'br'`)
}

func TestNewHeadersReachAReturningVisitor(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	b := visit(t, h.URL+subPath, setup{})
	b.waitUntilInstalled()
	h.override.Store(override(func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("Permissions-Policy", "camera=()")
		return false
	}))
	const cameraAllowed = `document.featurePolicy.allowsFeature('camera')`
	b.expect(cameraAllowed)
	b.reload()
	b.waitFor(`(await caches.match('./')).headers.has('Permissions-Policy')`)
	b.reload()
	b.expect(`!` + cameraAllowed)
}

func TestABrowserThatCannotRunTheProgramIsToldAndDownloadsNothing(t *testing.T) {
	t.Parallel()
	for _, feature := range []string{"WebAssembly", "DecompressionStream"} {
		h := newHost(t)
		h.overrideFor(".wasm.", func(http.ResponseWriter, *http.Request) {
			t.Errorf("without %s, the program was fetched", feature)
		})
		b := newTab(t, setup{script: `delete window.` + feature})
		b.startLoading(h.URL + subPath)
		b.waitForText("#problem", "WebAssembly")
		b.expect(`!/connection|Loading|Retry/.test(document.body.innerText)`)
	}
}

func TestWithScriptsOffThePageDoesNotClaimToBeLoading(t *testing.T) {
	t.Parallel()
	b := newTab(t, setup{})
	b.call(proto.EmulationSetScriptExecutionDisabled{Value: true})
	b.startLoading(site)
	b.waitFor(`$('noscript p').checkVisibility() &&
		!$('#loading').checkVisibility() && !$('#no-loader').checkVisibility()`)
}
