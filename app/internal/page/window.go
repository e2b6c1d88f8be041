package page

import (
	"math/rand/v2"
	"runtime"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
	"wallgame/solver"
)

const (
	// answerHold is how long drawing waits for the worker after a change. Most boards
	// are solved within that, and the change and its answer then appear together.
	answerHold = 25 * time.Millisecond
	// pressHold is how long drawing waits for the click after the mouse goes down on a button while a field has the
	// focus. The field reports its text as it loses the focus, and drawing the result could move the button out from
	// under the mouse.
	pressHold = time.Second
	// collectDelay is how often collectEarly runs while the page is changing.
	collectDelay = 100 * time.Millisecond
)

// A window is the root in a real browser.
type window struct {
	Root
	loop    loop
	address addressBar
	drawn   drawn

	worker      *browser.Worker
	nextRequest *engine.Request // the request to send next; a new request cancels earlier ones, so one is enough
	wasAnswered bool            // the worker had answered before the latest action

	afterDraw                        []func()
	answerWait, clickWait, collector timer
}

// drawn records what the last drawing showed, so that the next one can tell what has changed.
type drawn struct {
	screen   doc.ScreenID
	board    solver.Board
	language messages.Language
	title    string // the title of the puzzle or set
	asking   bool   // the page has a question for the user
	bookOpen bool
}

// NewWindow returns the component for go-app to show.
func NewWindow() app.Composer { return new(window) }

// OnInit reads the link before the first drawing, so that no other board flashes by.
func (w *window) OnInit() {
	device := session.Device{
		Touch: browser.IsTouch(), CanShare: browser.CanSend(), Framed: browser.Framed(), Address: browser.Address(""),
	}
	w.Open(realBrowser{w}, device, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	w.Controls.Do = func(action func()) { w.loop.run(func() { w.session.Do(action) }) }
	w.Controls.Post = func(action func()) { w.loop.emit(func() { w.Controls.Do(action) }) }
	w.session.Language = messages.Language(browser.Language())
	w.address = addressBar{inFrame: device.Framed, missed: map[string]session.HistoryEntry{}}
	w.session.Do(func() { w.session.Navigate(currentEntry()) })
	w.address.arrived(w.session.HistoryEntry().Entry)
	w.drawn = drawn{screen: w.session.Doc().Screen, board: w.session.Doc().Board}
}

func (w *window) OnMount(ctx app.Context) {
	w.loop.ctx, w.loop.after = ctx, w.show
	w.loop.run(func() {
		w.startWorker()
		browser.FillText() // fill in the text first, since the board gets only the room that is left over
		w.Viewport.Measure()
	})
	post := w.Controls.Post
	browser.OnResize("stage", func() {
		if w.Viewport.Resized() { // the browser also reports the first size
			post(w.Viewport.Measure)
		}
	})
	browser.OnUpdate(func() { post(func() { w.updateReady = true }) })
	browser.OnStorageChange(func() { post(w.session.Keeper.Sync) })
	browser.Listen("popstate", func(app.Event) { w.loop.post(w.navigated) })
	browser.Listen("pagehide", func(app.Event) { w.address.handOver() })
	browser.Listen("beforeprint", func(app.Event) { post(func() { w.Viewport.SetPrinting(true) }) })
	browser.Listen("afterprint", func(app.Event) { post(func() { w.Viewport.SetPrinting(false) }) })
	for _, event := range []string{"visibilitychange", "focus"} { // the date may have changed, so draw again
		browser.Listen(event, func(app.Event) { post(func() {}) })
	}
	browser.Listen("keydown", w.onKey)
	browser.Listen("mousedown", func(e app.Event) {
		if browser.Within(e, "button") && browser.Exists("input:focus") {
			w.loop.post(func() { w.clickWait.set(pressHold, w.loop.post, func() {}) })
		}
	})
	browser.Listen("click", func(app.Event) {
		if w.clickWait.running() {
			w.loop.post(w.clickWait.stop)
		}
	})
	w.Kit().ListenForText()
}

// navigated is called after Back or Forward, or when the user enters a new address.
func (w *window) navigated() {
	w.address.moved()
	fragment, saved := currentEntry()
	pageWentBack := w.address.goingBack.running() && saved != nil && saved.Entry == w.address.wanted.Entry
	if pageWentBack {
		w.address.arrived(saved.Entry)
		return
	}
	w.closeDialog()
	w.session.Do(func() { w.session.Navigate(fragment, saved) })
	w.address.arrived(w.session.HistoryEntry().Entry)
}

// show runs after each action. It sends the worker its request, updates the address bar and draws the page.
func (w *window) show() {
	s := w.session.State()
	w.holdForAnswer(s)
	// Solving and writing to the browser's history each keep a processor core busy. A large board needs the processor
	// for its drawing first, so both are put off until that is done.
	busy := !s.Answered && !solvesInAFrame(s.Doc.Board)
	if !busy {
		w.sendRequest()
	}
	// The address is saved before the drawing, because saving it afterwards would force the browser to lay out the
	// page.
	w.address.save(&w.loop, w.session.HistoryEntry(), busy)
	if w.answerWait.running() || w.clickWait.running() {
		browser.SetAttribute("stage", "data-holding", "true") // browser tests wait for this attribute to go
		setVerdictAttributes(doc.Maybe[session.Verdict]{})
	} else {
		w.draw(s)
		w.sendRequest()
		browser.SetAttribute("stage", "data-holding", "")
		setVerdictAttributes(w.view.Verdict)
	}
	if !w.collector.running() {
		w.collector.set(collectDelay, w.loop.emit, collectEarly)
	}
}

// holdForAnswer delays drawing for a moment when the answer has just gone out of date. A small board's new answer
// arrives in that time, so the page is drawn once and not twice. A large board is drawn at once, unless its size has
// changed. Then it waits too, so that reading the board and drawing it are separate browser tasks.
func (w *window) holdForAnswer(s session.State) {
	switch b := s.Doc.Board; {
	case s.Answered:
		w.answerWait.stop()
	case w.wasAnswered && (solvesInAFrame(b) || b.Bounds() != w.drawn.board.Bounds()):
		w.answerWait.set(answerHold, w.loop.post, func() {})
	}
	w.wasAnswered = s.Answered
}

// solvesInAFrame reports whether b is so small that the worker solves it before the screen's next refresh.
func solvesInAFrame(b solver.Board) bool { return b.Height()*b.Width() <= 32*32 }

// draw draws the page, and then does what go-app cannot: it fills in text, moves the focus and scrolls.
func (w *window) draw(s session.State) {
	viewBefore, before := w.view, w.drawn
	asking := !w.session.Feedback().Question.IsZero()
	now := drawn{s.Doc.Screen, s.Doc.Board, w.session.Language, s.Doc.Title, asking, w.session.BookIsOpen()}
	w.drawn = now
	browser.KeepFocus(func() {
		w.loop.draw(w)
		browser.FillText()
	})
	w.Controls.FillFields(browser.Fill)
	if now.language != before.language || now.title != before.title {
		browser.SetLanguage(string(now.language), tabTitle(now.title).In(now.language))
	}
	if w.dialogIsOpen() {
		browser.SetDialog("sheet", true)
	}
	w.Viewport.Follow(w.view.Scene, s.Cursor())
	newScreen := now.screen != before.screen
	if !s.Framed && (newScreen || boardChangedOutOfSight(viewBefore, w.view)) {
		browser.ScrollToTop()
	}
	if newScreen || w.view.Problem.In(now.language) != viewBefore.Problem.In(now.language) {
		browser.ScrollIntoView("problem")
	}
	if !newScreen && now.bookOpen != before.bookOpen {
		followBook(now.bookOpen)
	}
	if now.asking && !before.asking {
		browser.Focus("#decline")
	}
	for _, then := range w.afterDraw {
		then()
	}
	w.afterDraw = nil
}

// tabTitle returns the name of the browser's tab, given the title of the puzzle, if it has one.
func tabTitle(title string) messages.Message {
	if title == "" {
		return messages.Title
	}
	return messages.Dotted.With(messages.UsersText(title), messages.Title)
}

// boardChangedOutOfSight reports whether the user would miss a change to the board, as they have scrolled past it.
// The page does not scroll while the focus is in a field, the board or the list of moves.
// That is tested first, because measuring forces a layout, which would slow every click on the board.
func boardChangedOutOfSight(before, now ui.View) bool {
	a, b := before.Scene, now.Scene
	changed := a.Board != b.Board || a.Focus != b.Focus || len(a.Walls) != len(b.Walls)
	return changed && !now.NoBoard &&
		!browser.Exists(":is(input, textarea, #board):focus, #moves :focus") && !browser.InView("stage")
}

// setVerdictAttributes sets data-winner and data-grundy, which other people's scripts can read. They are set here and
// not through go-app, because they must be removed the moment the board changes, even while drawing is delayed.
func setVerdictAttributes(v doc.Maybe[session.Verdict]) {
	var winner, grundy string
	if v.OK {
		winner, grundy = "Second", strconv.Itoa(v.Value.Value)
		if v.Value.FirstWins {
			winner = "First"
		}
	}
	browser.SetAttribute("verdict", "data-winner", winner)
	browser.SetAttribute("verdict", "data-grundy", grundy)
}

// collectEarly collects garbage in a task of its own, well before the runtime would do so in the middle of an event.
func collectEarly() {
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	if m.HeapAlloc > m.NextGC/3 {
		runtime.GC()
	}
}

// startWorker starts a new worker, and stops the old one if there is one.
func (w *window) startWorker() {
	if w.worker != nil {
		w.worker.Stop()
	}
	receive := func(message string) {
		w.Controls.Post(func() { w.session.Receive(engine.Decode[engine.Reply]([]byte(message))) })
	}
	w.worker = browser.StartWorker(receive, func() { w.Controls.Post(w.session.WorkerStopped) })
}

func (w *window) sendRequest() {
	if w.nextRequest != nil {
		w.worker.Post(string(engine.Encode(w.nextRequest)))
		w.nextRequest = nil
	}
}
