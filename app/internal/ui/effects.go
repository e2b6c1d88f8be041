package ui

import (
	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
)

func (p *page) runAll(effects []mode.Effect) {
	for _, e := range effects {
		p.run(e)
	}
}

func (p *page) run(e mode.Effect) {
	switch e := e.(type) {
	case mode.SendRequest:
		p.worker.next = &e.Request
	case mode.RestartEngine:
		if e.Reload {
			p.address.flush()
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
		p.copy(e.Text, e.Done)
	case mode.Share:
		text := p.kit.T(e.Words) + "\n" + browser.Address(e.Fragment)
		if !e.CopyOnly && browser.CanSend() && browser.IsTouch() {
			browser.Send(map[string]any{"text": text}, p.loop.callback(func() { p.copy(text, e.Copied) }))
		} else {
			p.copy(text, e.Copied)
		}
	case mode.Download:
		browser.TextBlob(e.Text).Download(e.Name)
	case mode.Select:
		p.afterDraw = append(p.afterDraw, func() {
			browser.ScrollIntoView(string(e.Field))
			browser.ScrollIntoView("problem")
			browser.Select(string(e.Field), e.Line, e.Column, e.LastLine)
			browser.SetAttribute(string(e.Field), focusedByPage, "true")
		})
	case mode.ScrollTo:
		p.afterDraw = append(p.afterDraw, func() { browser.ScrollIntoView(string(e.Control)) })
	}
}

// copy says when the text is on the clipboard. If the browser refuses, it offers the text in the dialog.
func (p *page) copy(text string, done messages.Message) {
	browser.Copy(text, func(ok bool) {
		p.loop.callback(func() {
			if ok {
				p.dialog.uncopied = ""
				p.handle(mode.Notified{Notice: done})
				return
			}
			p.dialog.uncopied = text
			if p.dialog.open == "" {
				p.dialog.open = copyByHand
			}
			p.afterDraw = append(p.afterDraw, func() {
				browser.Fill(string(copyByHand), text, true)
				browser.SelectAll(string(copyByHand))
			})
		})()
	})
}

// packName is a file of the site: see cmd/build.
const packName = "wallgame-tests.zip"

// downloadPack fetches the pack first, as a plain download would go past the copy kept for use offline.
func (p *page) downloadPack() {
	browser.Fetch(packName, "application/zip", func(pack browser.Blob, ok bool) {
		if ok {
			pack.Download(packName)
			p.post(mode.Notified{Notice: messages.PackSent.With(packName)})
		} else {
			p.post(mode.Notified{Problem: messages.PackFailed})
		}
	})
}
