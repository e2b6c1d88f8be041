// Package ui is the root of the page: events in, effects out. It queues what the
// user and the browser do, hands that to a [mode.Session], runs the effects and
// draws the view. No rule of the game or of a mode lives here.
package ui

import (
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui/board"
	"wallgame/app/internal/ui/panel"
	"wallgame/app/internal/ui/widget"
)

// The controls that concern the page and not the session.
const (
	language mode.Control = "language"
	zoom     mode.Control = "zoom"
	reload   mode.Control = "reload"
)

// A toggle on a board of up to quickCells is usually answered within a frame,
// so drawing waits up to holdLimit and shows both at once.
const (
	quickCells = 32 * 32
	holdLimit  = 25 * time.Millisecond
)

type page struct {
	app.Compo
	loop    loop
	kit     widget.Kit
	session *mode.Session
	view    mode.View // as last drawn

	worker      worker
	timers      map[mode.Timer]*timer
	hold        timer
	address     addressBar
	viewport    board.Viewport
	fields      fields
	dialog      dialog
	updateReady bool
}

// New returns the root component.
func New() app.Composer { return new(page) }

// OnInit reads the link before the first drawing, so that no other board flashes by.
func (p *page) OnInit() {
	p.kit = widget.Kit{Language: messages.Language(browser.Language()), Port: &widget.Port{Send: p.send}}
	p.session = mode.New(mode.Host{Seed: rand.Uint64(), Today: browser.Today, Touch: browser.IsTouch()})
	p.timers = map[mode.Timer]*timer{}
	p.dialog.helpKeyOff = browser.Setting(helpKeySetting) == "off"
	effects := p.session.Handle(mode.Navigated{Fragment: browser.Fragment()})
	p.view = p.session.View()
	p.loop.queue = append(p.loop.queue, func() {
		p.worker.start(p.post)
		p.runAll(effects)
	})
}

func (p *page) OnMount(ctx app.Context) {
	p.loop.ctx, p.loop.after = ctx, p.show
	p.loop.do(func() {
		p.setLanguage(p.kit.Language)
		p.viewport.Measure()
	})
	browser.OnResize("stage", p.loop.later(p.viewport.Measure))
	browser.OnUpdate(p.loop.later(func() { p.updateReady = true }))
	browser.Listen("keydown", p.onKey)
	listenForBoards(p.post, p.loop.later(p.dialog.close), p.openLink)
}

func (p *page) OnNav(app.Context) { p.send(mode.Navigated{Fragment: browser.Fragment()}) }

// send takes an event from a go-app handler, and post one from any other callback.
func (p *page) send(e mode.Event) { p.loop.do(func() { p.handle(e) }) }
func (p *page) post(e mode.Event) { p.loop.later(func() { p.handle(e) })() }

func (p *page) handle(e mode.Event) {
	switch e := e.(type) {
	case mode.Pressed:
		if p.press(e) {
			return
		}
	case mode.Navigated:
		p.address.written = e.Fragment
		p.dialog.close()
	case mode.Gestured:
		b := p.view.Scene.Board
		if p.view.Paints && e.Kind != scene.Pointed && b.Height()*b.Width() <= quickCells && p.session.Answered() {
			p.loop.schedule(&p.hold, holdLimit, func() {})
		}
	}
	p.runAll(p.session.Handle(e))
}

// press reports whether the control is the page's own, and then acts on it.
func (p *page) press(e mode.Pressed) bool {
	switch e.Control {
	case language:
		p.setLanguage(p.kit.Language.Other())
		browser.SaveSetting("language", string(p.kit.Language)) // web/boot.js reads it
	case zoom:
		p.viewport.ToggleZoom(p.view.Scene.Board)
	case reload:
		p.run(mode.Revive{Reload: true})
	case panel.OpenFile:
		browser.Click(string(panel.File))
	case panel.File:
		openFiles(p.post, browser.TakeFiles(string(panel.File)))
	default:
		return p.pressInDialog(e)
	}
	return true
}

func (p *page) setLanguage(l messages.Language) {
	p.kit.Language = l
	browser.SetLanguage(string(l), p.kit.T(messages.Title))
}

func (p *page) runAll(effects []mode.Effect) {
	for _, e := range effects {
		p.run(e)
	}
}

func (p *page) run(e mode.Effect) {
	switch e := e.(type) {
	case mode.Ask:
		p.worker.ask(e.Request)
	case mode.Revive:
		if e.Reload {
			p.address.flush(p.loop.ctx)
			browser.Reload()
		} else {
			p.worker.start(p.post)
		}
	case mode.Wait:
		if p.timers[e.Timer] == nil {
			p.timers[e.Timer] = new(timer)
		}
		p.loop.schedule(p.timers[e.Timer], e.Delay, func() { p.handle(mode.Elapsed{Timer: e.Timer}) })
	case mode.Copy:
		browser.Copy(e.Text, string(e.Field), p.conclude(e.Done, messages.CopyByHand))
	case mode.Fork:
		p.address.flush(p.loop.ctx)
		browser.ForkHistory()
	}
}

// conclude returns a callback that tells the user how something turned out.
func (p *page) conclude(success, failure messages.Message) func(ok bool) {
	return func(ok bool) {
		if !ok {
			success = failure
		}
		p.post(mode.Reported{Notice: success})
	}
}

func (p *page) openLink(fragment string) {
	p.loop.later(func() {
		p.address.flush(p.loop.ctx) // so that Back returns to the very last edit
		browser.GoToFragment(fragment)
	})()
}

// show brings the screen and the address into line with the session.
func (p *page) show() {
	before, view := p.view, p.session.View()
	if p.session.Answered() {
		p.hold.stop()
	}
	if !p.hold.running() {
		p.view = view
		browser.KeepFocus("panel", func() { p.loop.draw(p) })
		// What rendering cannot do:
		p.fields.fill(view.Fields)
		p.dialog.sync()
		p.viewport.Follow(view.Scene, view.Cursor)
		if view.Problem.Count != before.Problem.Count || view.Problem.Mend != before.Problem.Mend {
			browser.Reveal("problem")
		}
		if len(view.Scene.Cuts) != len(before.Scene.Cuts) || view.Mode != before.Mode {
			browser.RevealInList(string(mode.Moves), "[aria-current]")
		}
		if view.Verdict.OK != before.Verdict.OK || view.Mode != before.Mode {
			browser.RevealInList(string(mode.Reach), "[data-kind=gap]")
		}
	}
	browser.SetAttribute("stage", "data-holding", map[bool]string{true: "true"}[p.hold.running()]) // tests wait on it
	publish(view.Verdict)
	if fragment, ok := p.session.Fragment(); ok {
		p.address.save(&p.loop, fragment)
	}
}
