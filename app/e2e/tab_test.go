//go:build !js

package e2e

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/go-rod/rod/lib/utils"
	"github.com/ysmood/gson"
)

// patience is how long a condition may take to hold. Only a failing test waits that long.
const patience = 60 * time.Second

// A tab is a page in a clean profile. Any uncaught error, broken security
// policy or request to another host fails its test.
type tab struct {
	testing.TB
	page    *rod.Page
	browser *rod.Browser
	setup
}

type setup struct {
	phone, dark, forced bool
	moving              bool // animations play, which is slow with no GPU
	width, height       int  // in place of a phone's or a desktop's
	language            string
	script              string       // runs before the page's own
	faulty              bool         // the test causes errors on purpose
	in                  *rod.Browser // in place of a new profile
}

// watchWorker keeps window.asking true while the page's last request to its worker is unanswered.
const watchWorker = `Worker = class extends Worker {
	constructor(address) {
		super(address)
		window.worker = this
		this.addEventListener('message', ({data}) => {
			const reply = JSON.parse(data), request = this.request
			if (!reply || reply.ID != request.ID) return
			if (reply.Error || 'Output' in reply) window.asking = false
		})
	}
	postMessage(message) {
		if (message[0] == '{') {
			this.request = JSON.parse(message)
			window.asking = this.request.Job != ''
		}
		super.postMessage(message)
	}
};`

func newTab(t testing.TB, s setup) *tab {
	t.Helper()
	b := &tab{TB: t, setup: s, browser: s.in}
	if b.browser == nil {
		chromium, err := browsers.lend(t)
		b.check(err)
		b.browser, err = chromium.Incognito()
		b.check(err)
		t.Cleanup(func() { b.check(b.browser.Close()) })
	}
	var err error
	b.page, err = b.browser.Page(proto.TargetCreateTarget{})
	b.check(err)
	b.watch()
	if s.phone {
		b.resize(cmp.Or(s.width, 360), cmp.Or(s.height, 740))
		b.call(proto.EmulationSetTouchEmulationEnabled{Enabled: true, MaxTouchPoints: new(2)})
	} else {
		b.resize(cmp.Or(s.width, 1280), cmp.Or(s.height, 800))
	}
	b.emulate("")
	b.call(proto.EmulationSetFocusEmulationEnabled{Enabled: true})
	b.call(proto.EmulationSetUserAgentOverride{
		UserAgent:      "Mozilla/5.0 (Linux; Android 13; CUBOT) Chrome", // go-app's own loader takes it for a crawler
		AcceptLanguage: cmp.Or(s.language, "en-US"),
	})
	if _, timed := t.(*testing.B); !timed {
		s.script = watchWorker + s.script
	}
	_, err = b.page.EvalOnNewDocument(s.script)
	b.check(err)
	return b
}

// emulate applies the preferences of the tab's setup. With media "print", it also shows the page as on paper.
func (b *tab) emulate(media string) {
	b.Helper()
	feature := func(name string, on bool, ifOn, ifOff string) *proto.EmulationMediaFeature {
		return &proto.EmulationMediaFeature{Name: name, Value: map[bool]string{true: ifOn, false: ifOff}[on]}
	}
	b.call(proto.EmulationSetEmulatedMedia{Media: media, Features: []*proto.EmulationMediaFeature{
		feature("prefers-color-scheme", b.dark, "dark", "light"),
		feature("forced-colors", b.forced, "active", "none"),
		feature("prefers-reduced-motion", b.moving, "no-preference", "reduce"),
	}})
}

// visit opens the address in a new tab and waits for the program to start.
func visit(t testing.TB, address string, s setup) *tab {
	t.Helper()
	b := newTab(t, s)
	b.open(address)
	return b
}

func (b *tab) watch() {
	var mu sync.Mutex
	var faults []string
	note := func(fault ...any) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, fmt.Sprint(fault...))
	}
	ctx, stop := context.WithCancel(context.Background())
	go b.page.Context(ctx).EachEvent(
		func(e *proto.RuntimeExceptionThrown) {
			thrown := cmp.Or(e.ExceptionDetails.Exception, &proto.RuntimeRemoteObject{}) // it goes with its page
			note(e.ExceptionDetails.Text, thrown.Description)
		},
		func(e *proto.RuntimeConsoleAPICalled) { note("console: ", e.Args[0].Value, e.Args[0].Description) },
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == proto.LogLogEntryLevelError || strings.Contains(e.Entry.Text, "Throttling") {
				note(e.Entry.Text, " ", e.Entry.URL)
			}
		},
		func(e *proto.NetworkRequestWillBeSent) {
			u, err := url.Parse(e.Request.URL)
			if err != nil || !slices.Contains([]string{"", "127.0.0.1", plainHost}, u.Hostname()) {
				note("request to ", e.Request.URL)
			}
		})()
	b.Cleanup(func() {
		stop()
		mu.Lock()
		defer mu.Unlock()
		if len(faults) > 0 && !b.faulty {
			b.Errorf("the browser reported:\n%s", strings.Join(faults, "\n"))
		}
	})
}

func (b *tab) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) call(request interface{ Call(proto.Client) error }) {
	b.Helper()
	b.check(request.Call(b.page))
}

func (b *tab) resize(width, height int) {
	b.call(proto.EmulationSetDeviceMetricsOverride{
		Width: width, Height: height, DeviceScaleFactor: 1, Mobile: b.phone,
	})
}

// startLoading opens the address without waiting for the program.
func (b *tab) startLoading(address string) {
	b.Helper()
	b.check(b.page.Navigate(address))
}

func (b *tab) open(address string) {
	b.Helper()
	b.startLoading(address)
	b.waitForStart()
}

// follow opens another link as if it were pasted into the address bar, and waits for its answer.
func (b *tab) follow(fragment string) {
	b.Helper()
	b.eval(`location.hash == args[0] || new Promise(done => {
		addEventListener('hashchange', () => done(), {once: true})
		location.hash = args[0]
	})`, fragment)
	b.waitForWorker()
}

func (b *tab) waitForStart() {
	b.Helper()
	b.waitFor(`$('#board') && !window.leaving`)
}

// reloadBy waits for the page that replaces this one after the action.
func (b *tab) reloadBy(action func()) {
	b.Helper()
	b.eval(`window.leaving = true`)
	action()
	b.waitForStart()
}

func (b *tab) reload() {
	b.Helper()
	b.reloadBy(func() { b.call(proto.PageReload{}) })
}

// back presses the browser's own button: a script that leaves its page may be gone before it can return.
func (b *tab) back() {
	b.Helper()
	history := b.history()
	b.call(proto.PageNavigateToHistoryEntry{EntryID: history.Entries[history.CurrentIndex-1].ID})
}

func (b *tab) history() *proto.PageGetNavigationHistoryResult {
	b.Helper()
	history, err := proto.PageGetNavigationHistory{}.Call(b.page)
	b.check(err)
	return history
}

// script makes a function of an expression that may use $, $$ and args.
func script(expression string) string {
	return `async (...args) => {
		const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)]
		return (` + expression + `)
	}`
}

func (b *tab) eval(expression string, args ...any) gson.JSON {
	b.Helper()
	result, err := b.page.Timeout(4 * patience).Evaluate(rod.Eval(script(expression), args...).ByPromise().ByUser())
	b.check(err)
	return result.Value
}

// until polls a condition, and reports whether it came to hold.
func until(holds func() bool) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	pause := utils.BackoffSleeper(5*time.Millisecond, 80*time.Millisecond, nil)
	return utils.Retry(ctx, pause, func() (bool, error) { return holds(), nil }) == nil
}

func (b *tab) comesToHold(condition string, args ...any) bool {
	test := rod.Eval(script(`!!(`+condition+`)`), args...).ByPromise()
	return until(func() bool {
		// An error is no answer yet: the page may be loading.
		result, err := b.page.Timeout(patience).Evaluate(test)
		return err == nil && result.Value.Bool()
	})
}

func (b *tab) waitFor(condition string, args ...any) {
	b.Helper()
	if !b.comesToHold(condition, args...) {
		b.Fatalf("waited in vain for %s %v; the page says:\n%s", condition, args, b.text("body"))
	}
}

// waitForFrames waits until what has happened so far, a resize included, is drawn.
func (b *tab) waitForFrames() {
	b.Helper()
	b.eval(`(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame) })()`)
}

// settle waits until the page has drawn all the input that it was given. After a
// toggle it may hold the drawing back for a moment, until the answer is in.
func (b *tab) settle() {
	b.Helper()
	b.waitFor(`!$('[data-holding]')`)
}

// waitForWorker waits until the page has drawn the answer to all that it has asked.
func (b *tab) waitForWorker() {
	b.Helper()
	b.waitFor(`!window.asking && !$('[data-holding]')`)
}

// expect checks a condition once, on a settled page. What takes the worker or a timer needs waitFor.
func (b *tab) expect(condition string, args ...any) {
	b.Helper()
	b.settle()
	if !b.eval(`!!(`+condition+`)`, args...).Bool() {
		b.Fatalf("not so: %s %v; the page says:\n%s", condition, args, b.text("body"))
	}
}

func (b *tab) text(selector string) string {
	b.Helper()
	return b.eval(`$(args[0]).innerText`, selector).Str()
}

func (b *tab) waitForText(selector, part string) {
	b.Helper()
	b.waitFor(`$(args[0]).textContent.includes(args[1])`, selector, part)
}

// expectInView checks that nothing has to be scrolled to see all of each element.
func (b *tab) expectInView(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		if !b.comesToHold(`await new Promise(done => new IntersectionObserver(([e], observer) => {
			observer.disconnect()
			done(e.intersectionRatio > 0.98 && e.boundingClientRect.height > 0)
		}).observe($(args[0])))`, selector) {
			b.Fatal(selector, "is not wholly in view:", b.eval(`JSON.stringify({
				box: $(args[0])?.getBoundingClientRect(), innerWidth, innerHeight, scrollY, link: location.hash,
			})`, selector).Str())
		}
	}
}

// photograph returns what an element looks like.
func (b *tab) photograph(selector string) image.Image {
	b.Helper()
	b.eval(`$(args[0]).scrollIntoView({block: 'nearest'})`, selector)
	b.waitForFrames()
	box := b.eval(`$(args[0]).getBoundingClientRect().toJSON()`, selector)
	edge := func(name string) int { return int(math.Round(box.Get(name).Num())) }
	content, err := b.page.Screenshot(false, nil)
	b.check(err)
	window, err := png.Decode(bytes.NewReader(content))
	b.check(err)
	return window.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(image.Rect(edge("left"), edge("top"), edge("right"), edge("bottom")))
}

// greys returns the brightness of each pixel in reading order, from 0 to 255.
func greys(picture image.Image) (all []int) {
	bounds := picture.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			all = append(all, int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y))
		}
	}
	return all
}
