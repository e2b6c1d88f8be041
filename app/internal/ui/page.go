// Package ui is the page: one go-app component, with a file for each part of it.
//
// Every event goes through [page.after], which runs the change, draws the
// result and brings the engine and the address bar into line. No rule of the
// game lives here.
package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

type page struct {
	app.Compo
	ctx      app.Context
	session  state.Session
	language messages.Language

	worker   workerLink
	address  addressBar
	stage    stage
	pointer  pointer
	editor   editor
	game     gameView
	puzzle   puzzleView
	feedback feedback
	sheet    sheet
	stripOf  engine.Region // what the mex strip last showed
	fading   [2]string     // the last verdict, which fades while the next is on its way
}

// New returns the root component.
func New() app.Composer { return new(page) }

// OnInit reads the link before the first drawing, so that no other board flashes by.
func (p *page) OnInit() {
	p.language = messages.Language(browser.Language())
	p.editor.density = defaultDensity
	p.sheet.helpKeyOff = browser.Setting(helpKeySetting) == "off"
	p.openAddress()
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.after(func() {
		p.setLanguage(p.language)
		p.startWorker()
		p.measureStage()
	})
	browser.OnResize("stage", p.later(p.measureStage))
	p.listen("keydown", p.onKey)
	p.listenForBoards()
	browser.OnUpdate(p.later(func() { p.feedback.updateReady = true }))
}

func (p *page) OnNav(app.Context) { p.after(p.openAddress) }

// after runs a change and then all that follows from it.
func (p *page) after(change func()) {
	before, spoken := p.doc(), p.feedback.spokenCount
	change()
	if d := p.doc(); (d.Mode != before.Mode || d.Board != before.Board) && p.feedback.spokenCount == spoken {
		p.announce(messages.Message{}) // the last words may give an answer away
	}
	p.askEngine()
	p.followGame()
	p.followEdits()
	if !p.holding() {
		browser.KeepFocus("panel", p.draw)
		// What rendering cannot do:
		p.fillFields()
		p.revealProblem()
		p.centreOnCursor()
		p.scrollMoves()
		p.scrollToGap()
	}
	browser.SetAttribute("stage", "data-holding", map[bool]string{true: "true"}[p.holding()]) // tests wait on it
	p.publishVerdict()
	p.saveAddress()
}

// draw updates the DOM now. Left alone, go-app would wait 8 ms, which is longer
// than most solves, and the old verdict would stand beside a changed document.
func (p *page) draw() {
	p.Update()
	p.ctx.Dispatcher().(app.ClientDispatcher).Consume()
}

// handle makes an event handler. go-app tells handlers apart by their code, which
// is the same for all of these, so each needs a key: see [page.on].
func (p *page) handle(change func(app.Event)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		p.after(func() { change(e) })
		ctx.PreventUpdate()
	}
}

// later returns a function that a timer or a browser callback may call to run a change.
func (p *page) later(change func()) func() {
	return func() {
		p.ctx.Emit(func() {
			p.after(change)
			p.ctx.PreventUpdate()
		})
	}
}

func (p *page) listen(event string, change func(app.Event)) {
	browser.Listen(event, func(e app.Event) { p.later(func() { change(e) })() })
}

// A timer runs at most one change, later.
type timer struct{ pending *time.Timer }

func (t *timer) running() bool { return t.pending != nil }

func (t *timer) stop() {
	if t.pending != nil {
		t.pending.Stop()
		t.pending = nil
	}
}

// schedule sets the timer to run change after the delay, in place of any other.
func (p *page) schedule(t *timer, delay time.Duration, change func()) {
	t.stop()
	var own *time.Timer
	own = time.AfterFunc(delay, p.later(func() {
		if t.pending == own {
			t.pending = nil
			change()
		}
	}))
	t.pending = own
}

func (p *page) doc() state.Doc { return p.session.Doc() }

// t returns a message in the page's language.
func (p *page) t(m messages.Message) string { return m.In(p.language) }

// Render keeps each part in a place of its own, whether or not it has anything
// to show: go-app matches nodes by position, and a moved field loses its focus.
func (p *page) Render() app.UI {
	actions, panel := p.modeParts()
	return el("div", "page",
		p.masthead(),
		p.banners(),
		el("main", "layout",
			el("div", "table", el("div", "room", p.renderStage()), p.toolbar()),
			el("div", "status", p.verdict(), el("div", "actions", actions...)),
			p.rules(),
			el("div", "panel", panel).Attr("id", "panel").TabIndex(-1),
		),
		p.notices(),
		p.renderSheet(),
	).DataSet("mode", modeNames[p.doc().Mode].id)
}

// modeParts returns the mode's main buttons and its panel. Each panel has its
// own tag, so that go-app does not reuse one mode's fields for another's.
func (p *page) modeParts() (actions []app.UI, panel app.UI) {
	switch p.doc().Mode {
	case state.Explain:
		return p.explainActions(), el("explain-panel", "", p.explainPanel()...)
	case state.Play:
		return p.playActions(), el("play-panel", "", p.playPanel()...)
	case state.Puzzle:
		return p.puzzleActions(), el("puzzle-panel", "", p.puzzlePanel()...)
	}
	return p.editActions(), el("edit-panel", "", p.editPanel()...)
}
