package page

import (
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

func (p *page) runAll(effects []session.Effect) {
	for _, e := range effects {
		p.run(e)
	}
}

func (p *page) run(e session.Effect) {
	switch e := e.(type) {
	case session.SendRequest:
		p.worker.next = &e.Request
	case session.RestartEngine:
		if e.Reload {
			p.address.flush()
			browser.Reload()
		} else {
			p.worker.start(p.post)
		}
	case session.Wait:
		if p.timers[e.Timer] == nil {
			p.timers[e.Timer] = new(timer)
		}
		p.loop.schedule(p.timers[e.Timer], e.Delay, func() { p.handle(session.Elapsed{Timer: e.Timer}) })
	case session.Copy:
		p.copy(e.Text, e.Done)
	case session.Share:
		p.share(e)
	case session.KeepStorage:
		browser.KeepStorage()
	case session.Download:
		browser.TextBlob(e.Text).Download(e.Name)
	case session.DownloadFile:
		p.downloadFile(e)
	case session.Print:
		p.afterDraw = append(p.afterDraw, func() { browser.Print(e.Part) })
	case session.Select:
		p.afterDraw = append(p.afterDraw, func() {
			browser.ScrollIntoView(string(e.Field))
			browser.ScrollIntoView("problem")
			browser.Select(string(e.Field), e.Line, e.Column, e.LastLine)
			browser.SetAttribute(string(e.Field), ui.FocusedByPage, "true")
		})
	case session.ScrollTo:
		p.afterDraw = append(p.afterDraw, func() { browser.ScrollIntoView(string(e.Control)) })
	}
}

// share opens the share sheet, or else copies. A result is copied on a desktop, where it is pasted into a chat.
func (p *page) share(e session.Share) {
	words, link := p.kit.T(e.Words), browser.Address(e.Fragment)
	text := words + "\n" + link
	sent := map[string]any{"text": text}
	if e.LinkOnly {
		text, sent = link, map[string]any{"text": words, "url": link}
	}
	if copyIt := func() { p.copy(text, e.Copied) }; browser.CanSend() && (browser.IsTouch() || e.LinkOnly) {
		browser.Send(sent, p.loop.callback(copyIt))
	} else {
		copyIt()
	}
}

// copy says when the text is on the clipboard. If the browser refuses, it offers the text in the dialog.
func (p *page) copy(text string, done messages.Message) {
	browser.Copy(text, func(ok bool) {
		p.loop.callback(func() {
			if ok {
				p.dialog.uncopied = ""
				p.handle(session.Notified{Notice: done})
				return
			}
			p.dialog.uncopied = text
			p.handle(session.Notified{}) // an earlier "copied" would seem to be about this text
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

// downloadFile fetches the file first, as a plain download would go past the copy kept for use offline.
func (p *page) downloadFile(e session.DownloadFile) {
	browser.Fetch(e.Name, func(file browser.Blob, ok bool) {
		if ok {
			file.Download(e.Name)
			p.post(session.Notified{Notice: e.Done})
		} else {
			p.post(session.Notified{Problem: e.Failed})
		}
	})
}
