package page

import (
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// realBrowser is the [session.Browser] of a window.
type realBrowser struct{ w *window }

func (realBrowser) Now() time.Time                   { return browser.Now() }
func (realBrowser) Store(name string) progress.Store { return browser.Stored(name) }
func (realBrowser) KeepStorage()                     { browser.KeepStorage() }
func (realBrowser) Download(name, text string)       { browser.TextBlob(text).Download(name) }
func (b realBrowser) Send(r engine.Request)          { b.w.nextRequest = &r }
func (b realBrowser) RestartWorker()                 { b.w.startWorker() }

func (b realBrowser) After(delay time.Duration, action func()) (stop func()) {
	t := new(timer)
	t.set(delay, b.w.loop.post, func() { b.w.session.Do(action) })
	return t.stop
}

func (b realBrowser) Reload() {
	b.w.address.flush()
	browser.Reload()
}

func (b realBrowser) Copy(text string, copied, failed func()) {
	browser.Copy(text, func(ok bool) {
		if ok {
			b.w.Controls.Post(copied)
			return
		}
		b.w.Controls.Post(func() {
			failed()
			b.afterDraw(func() { browser.SelectAll("copy-by-hand") })
		})
	})
}

func (b realBrowser) Share(words, link string, failed func()) {
	data := map[string]any{"text": words}
	if words == "" {
		data = map[string]any{"title": messages.Title.In(b.w.session.Language)}
	}
	if link != "" {
		data["url"] = link
	}
	browser.Send(data, func() { b.w.Controls.Post(failed) })
}

// DownloadFile fetches the file first, because a plain download would bypass the copy that is kept for use offline.
func (b realBrowser) DownloadFile(name string, done func(ok bool)) {
	browser.Fetch(name, func(file browser.Blob, ok bool) {
		if ok {
			file.Download(name)
		}
		b.w.Controls.Post(func() { done(ok) })
	})
}

func (b realBrowser) Print(part string)  { b.afterDraw(func() { browser.Print(part) }) }
func (b realBrowser) ScrollTo(id string) { b.afterDraw(func() { browser.ScrollIntoView(id) }) }

func (b realBrowser) Select(id string, line, column, lastLine int) {
	b.afterDraw(func() {
		browser.ScrollIntoView(id)
		browser.ScrollIntoView("problem")
		browser.Select(id, line, column, lastLine)
		browser.SetAttribute(id, ui.FocusedByPage, "true")
	})
}

func (b realBrowser) afterDraw(action func()) { b.w.afterDraw = append(b.w.afterDraw, action) }
