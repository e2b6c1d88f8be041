package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/boardtext"
	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/mode/edit"
	"wallgame/solver"
)

// focusedByPage marks a text area that the page has focused to show something in it.
// Until the user types or clicks there, Undo and Paste remain the page's.
// With the value "pasted", the page has pasted into it: Undo is the page's, and pastes go to the text area.
const focusedByPage = "data-page-focus"

// typingIn matches the controls that take all keys and pastes for themselves.
const typingIn = "textarea:not([" + focusedByPage + "]), input[type=text]"

// longPaste is the most bytes that the browser is left to paste, which takes it time quadratic in the lines.
const longPaste = 4096

// listenForText takes what is pasted or dropped anywhere on the page. A transfer can be read only during its event.
func listenForText(post func(mode.Event)) {
	browser.Listen("paste", func(e app.Event) {
		transfer := e.Get("clipboardData")
		text, fits := browser.Text(transfer, solver.MaxText)
		switch oneLine := !strings.Contains(strings.TrimSpace(text), "\n"); {
		case fits && browser.Within(e, "input[type=number]") && strings.Trim(text, "0123456789 \r\n") == "" && oneLine:
		case fits && browser.Within(e, "textarea:not([readonly], ["+focusedByPage+"=true])"):
			pasteInArea(post, e, strings.ReplaceAll(text, "\r\n", "\n"), oneLine)
		case !fits || !browser.Within(e, typingIn):
			receive(post, e, transfer)
		}
	})
	browser.Listen("dragover", app.Event.PreventDefault)
	browser.Listen("drop", func(e app.Event) {
		transfer := e.Get("dataTransfer")
		if text, _ := browser.Text(transfer, solver.MaxText); text == "" || len(text) > longPaste || !browser.Within(e, typingIn) {
			receive(post, e, transfer)
		}
	})
	for _, event := range []string{"input", "pointerdown", "focusout", "keydown"} {
		browser.Listen(event, func(e app.Event) {
			if browser.Within(e, "["+focusedByPage+"]") && (event != "keydown" || movesCaret(e)) {
				e.Get("target").Call("removeAttribute", focusedByPage)
			}
		})
	}
}

func movesCaret(e app.Event) bool {
	key := e.Get("key").String()
	return strings.HasPrefix(key, "Arrow") || key == "Home" || key == "End"
}

// pasteInArea leaves a short paste to the browser, unless it is a whole in itself: a link, a case, a run's output or a table.
func pasteInArea(post func(mode.Event), e app.Event, text string, oneLine bool) {
	area := e.Get("target")
	field := mode.Control(area.Get("id").String())
	whole := !oneLine
	if field == edit.BoardText {
		whole = boardtext.IsWhole(text)
	}
	if !whole && len(text) <= longPaste {
		return
	}
	e.PreventDefault()
	area.Call("setAttribute", focusedByPage, "pasted") // the browser's own Undo knows nothing of this paste
	switch before, after := browser.AroundSelection(area); {
	case field == edit.BoardText:
		post(mode.PasteRequested{Control: field, Before: before, Text: text, After: after})
	case whole:
		post(mode.Typed{Control: field, Text: text, Pasted: true})
	default:
		post(mode.Typed{Control: field, Text: before + text + after, Pasted: true})
	}
}

// receive prefers text to files: a spreadsheet copies a picture of its cells too.
func receive(post func(mode.Event), e app.Event, transfer app.Value) {
	e.PreventDefault()
	text, fits := browser.Text(transfer, solver.MaxText)
	switch files := browser.Files(transfer); {
	case !fits:
		post(mode.Notified{Problem: messages.TooLong})
	case text != "" && (len(files) == 0 || !strings.Contains(text, files[0].Name())):
		post(mode.Imported{Content: []byte(text)})
	default:
		openFiles(post, files)
	}
}

func pasteFromClipboard(post func(mode.Event)) {
	browser.ReadClipboard(func(value app.Value, ok bool) {
		if !ok {
			browser.SelectAll(string(edit.BoardText))
			post(mode.Notified{Notice: messages.PasteByHand})
		} else if text, fits := browser.Bounded(value, solver.MaxText); !fits {
			post(mode.Notified{Problem: messages.TooLong})
		} else if text == "" {
			post(mode.Notified{Notice: messages.NothingToPaste})
		} else {
			post(mode.Imported{Content: []byte(text)})
		}
	})
}

func openFiles(post func(mode.Event), files []browser.File) {
	switch {
	case len(files) == 0:
	case len(files) > 1:
		post(mode.Notified{Problem: messages.OneFile})
	case files[0].Size() > solver.MaxText:
		post(mode.Notified{Problem: messages.InFile.With(files[0].Name(), messages.TooLong)})
	default:
		name := files[0].Name()
		files[0].Read(func(content []byte, ok bool) {
			if ok {
				post(mode.Imported{Content: content, Name: name})
			} else {
				post(mode.Notified{Problem: messages.InFile.With(name, messages.FileUnread)})
			}
		})
	}
}
