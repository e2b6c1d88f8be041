// Package page is the root of the page: events in, effects out. It queues what the
// user and the browser do, hands that to a [session.Session], runs the effects and
// draws the view. No rule of the game or of a screen lives here.
package page

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/board"
	"wallgame/app/internal/ui/browser"
)

// The controls that concern the page and not the session.
const (
	language session.Control = "language"
	zoom     session.Control = "zoom"
	reload   session.Control = "reload"
	postpone session.Control = "reload-later"
)

// What the page stores. docs/links.md specifies each.
const (
	languageSetting browser.Stored = "language" // web/boot.js reads it
	helpKeySetting  browser.Stored = "helpKey"
)

type page struct {
	app.Compo
	loop      loop
	kit       ui.Kit
	session   *session.Session
	routes    []session.Route
	keeper    *progress.Keeper
	view      session.View // as last drawn
	panel     ui.Panel     // likewise
	afterDraw []func()     // to run after the next drawing

	worker                worker
	timers                map[session.Timer]*timer
	answerWait, clickWait timer
	gcTimer               timer
	address               addressBar
	viewport              board.Viewport
	fields                fields
	dialog                dialog
	bookCells             int
	updateReady           bool
}

// New returns the root component.
func New() app.Composer { return new(page) }

// OnInit reads the link before the first drawing, so that no other board flashes by.
func (p *page) OnInit() {
	device := session.Device{Now: browser.Now, Touch: browser.IsTouch(), Framed: browser.Framed(),
		Address: browser.Address("")}
	stores := func(name string) progress.Store {
		if device.Framed {
			return progress.NoStore{}
		}
		return browser.Stored(name)
	}
	device.Stores = stores
	p.kit = ui.Kit{Language: messages.Language(browser.Language()), Port: &ui.Port{Send: p.send, Post: p.post}}
	p.keeper = progress.NewKeeper(stores)
	p.routes = Screens(p.keeper, stores, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	p.session, p.timers = session.New(device, p.routes, p.keeper), map[session.Timer]*timer{}
	p.address = addressBar{inFrame: device.Framed, missed: map[string]session.HistoryEntry{}}
	helpKey, _ := helpKeySetting.Load()
	p.dialog.helpKeyOff = helpKey == "off"
	effects := p.session.Handle(navigation())
	p.setView(p.session.View())
	p.address.arrived(p.view.History.Entry)
	p.loop.queue = append(p.loop.queue, func() {
		p.worker.start(p.post)
		p.runAll(effects)
	})
}

func (p *page) OnMount(ctx app.Context) {
	p.loop.ctx, p.loop.after = ctx, p.show
	p.loop.run(func() {
		p.setLanguage(p.kit.Language)
		browser.FillText() // the board gets the room that the words leave
		p.viewport.Measure()
	})
	browser.OnResize("stage", func() {
		if p.viewport.Resized() { // the browser also reports the first size
			p.loop.callback(p.viewport.Measure)()
		}
	})
	browser.OnUpdate(p.loop.callback(func() { p.updateReady = true }))
	browser.Listen("popstate", func(app.Event) { p.loop.callback(p.navigated)() })
	browser.Listen("pagehide", func(app.Event) { p.address.handOver() })
	browser.Listen("beforeprint", func(app.Event) { p.loop.callback(func() { p.viewport.SetPrinting(true) })() })
	browser.Listen("afterprint", func(app.Event) { p.loop.callback(func() { p.viewport.SetPrinting(false) })() })
	for _, event := range []string{"visibilitychange", "focus"} { // the date may have changed, so draw again
		browser.Listen(event, func(app.Event) { p.loop.callback(func() {})() })
	}
	browser.Listen("keydown", p.onKey)
	browser.Listen("mousedown", func(e app.Event) {
		if browser.Within(e, "button") && browser.Exists("input:focus") {
			p.loop.callback(func() { p.loop.schedule(&p.clickWait, pressHold, func() {}) })()
		}
	})
	browser.Listen("click", func(app.Event) {
		if p.clickWait.running() {
			p.loop.callback(p.clickWait.stop)()
		}
	})
	browser.OnStorageChange(p.loop.callback(p.keeper.Sync))
	ui.ListenForText(p.post)
}

func (p *page) navigated() {
	p.address.moved()
	e := navigation()
	if p.address.goingBack.running() && e.Saved.OK && e.Saved.Value.Entry == p.address.wanted.Entry { // the page itself went back
		p.address.arrived(e.Saved.Value.Entry)
		return
	}
	p.dialog.close()
	p.handle(e)
	p.address.arrived(p.session.View().History.Entry)
}

// send takes an event from a go-app handler, and post one from any other callback.
func (p *page) send(e session.Event) { p.loop.run(func() { p.handle(e) }) }
func (p *page) post(e session.Event) { p.loop.callback(func() { p.handle(e) })() }

func (p *page) handle(e session.Event) {
	switch e := e.(type) {
	case session.Pressed:
		handled := p.press(e)
		if handled {
			return
		}
	case session.Filled:
		p.fields.forget(e.Control)
	case session.Typed:
		p.fields.forget(e.Control)
	case session.Linked:
		p.dialog.close()
	case session.Imported:
		p.dialog.close()
		// So that reading a large board and drawing it are separate browser tasks.
		p.loop.schedule(&p.answerWait, answerHold, func() {})
	case session.Gestured:
		if p.view.Paints && (e.Kind == scene.Picked || e.Kind == scene.Dragged) && solvesInAFrame(p.view.Scene.Board) &&
			p.session.Answered() {
			p.loop.schedule(&p.answerWait, answerHold, func() {})
		}
	}
	p.runAll(p.session.Handle(e))
}

// press reports whether the control is the page's own, and then acts on it.
func (p *page) press(e session.Pressed) bool {
	switch e.Control {
	case language:
		p.setLanguage(p.kit.Language.Other())
		languageSetting.Save(string(p.kit.Language))
		p.dialog.close()
	case zoom:
		p.viewport.ToggleZoom(p.view.Scene.Board)
	case reload:
		p.run(session.RestartEngine{Reload: true})
	case postpone:
		p.updateReady = false
	case largerBook:
		p.bookCells = e.N
	default:
		return p.pressInDialog(e)
	}
	return true
}

func (p *page) setLanguage(l messages.Language) {
	p.kit.Language = l
	browser.SetLanguage(string(l), p.kit.T(messages.Title))
}

// show brings the screen and the address into line with the session.
func (p *page) show() {
	answered := p.session.Answered()
	if answered {
		p.answerWait.stop()
	}
	// The worker and the browser's history each take a core, which a large board's drawing needs first.
	busy := !answered && !solvesInAFrame(p.session.Doc().Board)
	if !busy {
		p.worker.send()
	}
	view, holding := p.session.View(), p.answerWait.running() || p.clickWait.running()
	p.address.save(&p.loop, view.History, busy) // first: after a drawing it would force a layout
	if !holding {
		p.draw(view)
		p.worker.send()
	}
	browser.SetAttribute("stage", "data-holding", map[bool]string{true: "true"}[holding]) // tests wait on it
	setVerdictAttributes(view.Verdict)
	if !p.gcTimer.running() {
		p.gcTimer.set(collectDelay, p.loop.quietCallback, collectEarly)
	}
}

func (p *page) setView(view session.View) {
	p.view, p.panel, p.viewport.Ruled = view, nil, view.Rulers
	if !p.session.Starting() {
		p.panel = PanelOf(p.routes, p.session.State())
	}
}

// draw draws the view, and then does what rendering cannot.
func (p *page) draw(view session.View) {
	before := p.view
	p.setView(view)
	browser.KeepFocus(func() {
		p.loop.draw(p)
		browser.FillText()
	})
	p.fields.fill(view.Fields)
	p.dialog.sync()
	p.viewport.Follow(view.Scene, view.Cursor)
	// The page scrolls as one, so the board can be out of sight. Whoever is typing or is at
	// the board itself is left in place, which also spares a click the layout that measuring forces.
	now, was := view.Scene, before.Scene
	changed := now.Board != was.Board || now.Focus != was.Focus || len(now.Cuts) != len(was.Cuts)
	switch {
	case p.address.inFrame:
	case view.Screen != before.Screen:
		browser.ScrollToTop()
	case changed && !view.NoBoard && !browser.Exists(":is(input, textarea, #board):focus, #moves :focus") &&
		!browser.InView("stage"):
		browser.ScrollToTop()
	}
	if p.kit.T(view.Problem.Message) != p.kit.T(before.Problem.Message) || view.Screen != before.Screen {
		browser.ScrollIntoView("problem")
	}
	followBook(before, view)
	if before.Question.IsZero() && !view.Question.IsZero() {
		browser.Focus("#" + string(session.Decline))
	}
	for _, then := range p.afterDraw {
		then()
	}
	p.afterDraw = nil
}
