package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/browser"
	"wallgame/solver"
)

// FocusedByPage marks a text area that the page has focused to show something in it.
// Until the user types or clicks there, Undo and Paste remain the page's.
// With the value "pasted", the page has pasted into it: Undo is the page's, and pastes go to the text area.
const FocusedByPage = "data-page-focus"

// TypingIn matches the controls that take all keys and pastes for themselves.
const TypingIn = "textarea:not([" + FocusedByPage + "]), input[type=text]"

// longPaste is the most bytes that the browser is left to paste, which takes it time quadratic in the lines.
const longPaste = 4096

// ListenForText takes what is pasted or dropped anywhere on the page. A transfer can be read only during its event.
func ListenForText(post func(session.Event)) {
	browser.Listen("paste", func(e app.Event) {
		transfer := e.Get("clipboardData")
		text, fits := browser.Text(transfer, solver.MaxText)
		switch oneLine := !strings.Contains(strings.TrimSpace(text), "\n"); {
		case fits && browser.Within(e, "input[type=number]") && strings.Trim(text, "0123456789 \r\n") == "" && oneLine:
		case fits && browser.Within(e, "textarea:not([readonly], ["+FocusedByPage+"=true])"):
			pasteInArea(post, e, strings.ReplaceAll(text, "\r\n", "\n"))
		case !fits || !browser.Within(e, TypingIn):
			receive(post, e, transfer)
		}
	})
	browser.Listen("dragover", app.Event.PreventDefault)
	browser.Listen("drop", func(e app.Event) {
		transfer := e.Get("dataTransfer")
		if text, _ := browser.Text(transfer, solver.MaxText); text == "" || len(text) > longPaste ||
			!browser.Within(e, TypingIn) {
			receive(post, e, transfer)
		}
	})
	for _, event := range []string{"input", "pointerdown", "focusout", "keydown"} {
		browser.Listen(event, func(e app.Event) {
			if browser.Within(e, "["+FocusedByPage+"]") && (event != "keydown" || movesCaret(e)) {
				e.Get("target").Call("removeAttribute", FocusedByPage)
			}
		})
	}
}

func movesCaret(e app.Event) bool {
	key := e.Get("key").String()
	return strings.HasPrefix(key, "Arrow") || key == "Home" || key == "End"
}

// pasteInArea leaves a short paste to the browser, unless it may be a whole in itself: a link, a case, a
// run's output or a table.
func pasteInArea(post func(session.Event), e app.Event, text string) {
	if len(text) <= longPaste && !IsWhole(text) {
		return
	}
	e.PreventDefault()
	area := e.Get("target")
	area.Call("setAttribute", FocusedByPage, "pasted") // the browser's own Undo knows nothing of this paste
	before, after := browser.AroundSelection(area)
	post(session.PasteRequested{Control: session.Control(area.Get("id").String()), Before: before, Text: text, After: after})
}

// receive prefers text to files: a spreadsheet copies a picture of its cells too.
func receive(post func(session.Event), e app.Event, transfer app.Value) {
	e.PreventDefault()
	text, fits := browser.Text(transfer, solver.MaxText)
	switch files := browser.Files(transfer); {
	case !fits:
		post(session.Notified{Problem: messages.TooLong})
	case text != "" && (len(files) == 0 || !strings.Contains(text, files[0].Name())):
		post(session.Imported{Content: []byte(text)})
	default:
		openFiles(post, files, "")
	}
}

// PasteButton makes a button that takes the clipboard's text. If the browser refuses, it selects a field to paste over.
func (k Kit) PasteButton(c session.Control, label messages.Message, field session.Control) app.HTMLElem {
	return k.onClick(k.Say("button", "", label), c, func() { pasteFromClipboard(k.Post, field) })
}

// FileButton makes a button that opens a [Kit.FileInput].
func (k Kit) FileButton(c session.Control, label messages.Message, input session.Control) app.HTMLElem {
	return k.onClick(k.Say("button", "", label), c, func() { browser.Click(string(input)) })
}

// FileInput makes an unseen file chooser, which reports the file that is chosen.
func (k Kit) FileInput(c session.Control) app.HTMLElem {
	input := El("input", "").Attr("id", string(c)).Attr("type", "file").Hidden(true)
	return On(input, "change", string(c), func(app.Event) { openFiles(k.Post, browser.TakeFiles(string(c)), c) })
}

func (Kit) onClick(button app.HTMLElem, c session.Control, act func()) app.HTMLElem {
	return On(button.Attr("type", "button").Attr("id", string(c)), "click", string(c), func(app.Event) { act() })
}

func pasteFromClipboard(post func(session.Event), field session.Control) {
	browser.ReadClipboard(func(value app.Value, ok bool) {
		if !ok {
			browser.SelectAll(string(field))
			post(session.Notified{Notice: T(
				"The browser would not paste. The text is selected, so you can paste over it.")})
		} else if text, fits := browser.Bounded(value, solver.MaxText); !fits {
			post(session.Notified{Problem: messages.TooLong})
		} else if text == "" {
			post(session.Notified{Notice: T("The clipboard holds no text.")})
		} else {
			post(session.Imported{Content: []byte(text)})
		}
	})
}

func openFiles(post func(session.Event), files []browser.File, into session.Control) {
	switch {
	case len(files) == 0:
	case len(files) > 1:
		post(session.Notified{Problem: T("Drop one file at a time.")})
	case files[0].Size() > solver.MaxText:
		post(session.Notified{Problem: messages.InFile.With(files[0].Name(), messages.TooLong)})
	default:
		name := files[0].Name()
		files[0].Read(func(content []byte, ok bool) {
			if ok {
				post(session.Imported{Content: content, Name: name, Into: into})
			} else {
				post(session.Notified{Problem: messages.InFile.With(name, T("The file could not be read."))})
			}
		})
	}
}

// IsWhole reports whether a paste is a text in itself, and so replaces the one
// that is there: several lines, a link, or a board that is more than a row.
func IsWhole(paste string) bool {
	if strings.Contains(strings.TrimSpace(paste), "\n") || strings.Contains(paste, "://") {
		return true
	}
	if _, fragment, _ := strings.Cut(paste, "#"); doc.IsLink(fragment) {
		return true
	}
	boards, guesses, err := solver.Read([]byte(paste))
	return err == nil && (len(guesses) == 0 || boards[0].Height() > 1)
}
