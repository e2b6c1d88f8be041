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

// This file has the text areas, and takes the text that the user pastes, drops or opens.

// A TextChange is what a text area holds after the user has changed it.
type TextChange struct {
	Text     string
	Pasted   bool
	Replaced bool // the paste was a whole text in itself, and has taken the place of the one before
}

// Apply makes w a step for Undo. before is the text before this change. A run of single keystrokes shares one step,
// whereas a paste or a larger change gets its own.
func (c TextChange) Apply(s *session.Session, id, before string, w doc.Work) {
	const longestKeystroke = 4 // bytes
	if growth := len(c.Text) - len(before); c.Pasted || max(growth, -growth) > longestKeystroke {
		s.Step(w)
	} else {
		s.Keystroke(id, w)
	}
}

// Area makes a text area.
func (k Kit) Area(id, text string, change func(TextChange)) app.HTMLElem {
	handleTyping(k, id, change)
	area := k.holding(Verbatim(El("textarea", "")).Attr("wrap", "off"), id, text)
	report := func(e app.Event) {
		if e.Get("isComposing").Truthy() { // an input method is still composing a character, which must not be read as a typo
			return
		}
		if text, fits := browser.Bounded(e.Get("target").Get("value"), solver.MaxText); fits {
			Report(k, id, TextChange{Text: text, Pasted: e.Get("inputType").String() == "insertFromPaste"})
		} else {
			k.Do(func() { k.Session.Report("", messages.TooLong) })
		}
	}
	return On(On(area, "compositionend", id, report), "input", id, report)
}

// FocusedByPage is an attribute of a text area that has the focus only because the page put it there, such as to
// select a typo. Until the user types or clicks in it, Ctrl+Z is still the page's Undo. If its value is "true",
// a paste also counts as one outside the text area. If its value is "pasted", further pastes go into it.
const FocusedByPage = "data-page-focus"

// TypingIn is a selector for the fields in which keys and pastes go to the field, and not to the page's shortcuts.
const TypingIn = "textarea:not([" + FocusedByPage + "]), input[type=text]"

// longPaste is the length in bytes above which the page does a paste itself. The browser's own paste takes time that
// grows with the square of the number of lines.
const longPaste = 4096

// ListenForText handles whatever is pasted or dropped anywhere on the page. The listeners read the data at once,
// because the browser allows that only during the event.
func (k Kit) ListenForText() {
	browser.Listen("paste", func(e app.Event) {
		transfer := e.Get("clipboardData")
		text, fits := browser.Text(transfer, solver.MaxText)
		isNumber := strings.Trim(text, "0123456789 \r\n") == "" && !strings.Contains(strings.TrimSpace(text), "\n")
		switch {
		case fits && isNumber && browser.Within(e, "input[type=number]"): // the browser pastes it
		case fits && browser.Within(e, "textarea:not([readonly], ["+FocusedByPage+"=true])"):
			k.pasteInArea(e, strings.ReplaceAll(text, "\r\n", "\n"))
		case !fits || !browser.Within(e, TypingIn):
			k.receive(e, transfer)
		}
	})
	browser.Listen("dragover", app.Event.PreventDefault)
	browser.Listen("drop", func(e app.Event) {
		transfer := e.Get("dataTransfer")
		text, _ := browser.Text(transfer, solver.MaxText)
		isShortText := text != "" && len(text) <= longPaste
		if !isShortText || !browser.Within(e, TypingIn) {
			k.receive(e, transfer)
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

// pasteInArea leaves a short paste to the browser, unless it should replace the whole text, as [IsWhole] decides.
func (k Kit) pasteInArea(e app.Event, text string) {
	if len(text) <= longPaste && !IsWhole(text) {
		return
	}
	e.PreventDefault()
	area := e.Get("target")
	area.Call("setAttribute", FocusedByPage, "pasted") // the browser's own Undo knows nothing of this paste
	before, after := browser.AroundSelection(area)
	k.Post(func() { k.Paste(area.Get("id").String(), before, text, after) })
}

// Paste pastes into a text area, given what that holds before and after its selection. A link is followed instead.
func (k Kit) Paste(id, before, text, after string) {
	if k.Session.FollowPasted(text) {
		return
	}
	text = solver.Text([]byte(text))
	change := TextChange{Text: text, Pasted: true, Replaced: IsWhole(text)}
	if !change.Replaced {
		change.Text = before + text + after
	}
	k.handlers[id].(func(TextChange))(change)
}

// Import takes the content of a file, or a text that was pasted or dropped outside the text areas.
func (k Kit) Import(content []byte, name, chooser string) {
	k.CloseDialog()
	k.Session.Import(session.File{Text: solver.Text(content), Name: name, Chooser: chooser})
}

// refuse reports an error from a browser callback.
func (k Kit) refuse(problem messages.Message) { k.Post(func() { k.Session.Report("", problem) }) }

// receive imports what was pasted or dropped. It prefers text to files, because a spreadsheet also copies
// a picture of its cells. But a file manager copies a file's name as text, and then the file is what counts.
func (k Kit) receive(e app.Event, transfer app.Value) {
	e.PreventDefault()
	text, fits := browser.Text(transfer, solver.MaxText)
	switch files := browser.Files(transfer); {
	case !fits:
		k.refuse(messages.TooLong)
	case text != "" && (len(files) == 0 || !strings.Contains(text, files[0].Name())):
		k.Post(func() { k.Import([]byte(text), "", "") })
	default:
		k.openFiles(files, "")
	}
}

// PasteButton makes a button that takes the clipboard's text. If the browser refuses, it selects a field to paste over.
func (k Kit) PasteButton(id string, label messages.Message, field string) app.HTMLElem {
	return k.Button(id, label, func() { k.pasteFromClipboard(field) })
}

// FileButton makes a button that opens a file, with the unseen file chooser that it needs.
func (k Kit) FileButton(id string, label messages.Message, chooser string) (button, input app.HTMLElem) {
	input = El("input", "").Attr("id", chooser).Attr("type", "file").Hidden(true)
	On(input, "change", chooser, func(app.Event) { k.openFiles(browser.TakeFiles(chooser), chooser) })
	return k.Button(id, label, func() { browser.Click(chooser) }), input
}

func (k Kit) pasteFromClipboard(field string) {
	browser.ReadClipboard(func(value app.Value, ok bool) {
		if !ok {
			browser.SelectAll(field)
			k.Post(func() {
				k.Session.Notify(T("The browser did not allow pasting. The text is selected, so you can paste over it yourself."))
			})
		} else if text, fits := browser.Bounded(value, solver.MaxText); !fits {
			k.refuse(messages.TooLong)
		} else if text == "" {
			k.Post(func() { k.Session.Notify(T("The clipboard holds no text.")) })
		} else {
			k.Post(func() { k.Import([]byte(text), "", "") })
		}
	})
}

func (k Kit) openFiles(files []browser.File, chooser string) {
	switch {
	case len(files) == 0:
	case len(files) > 1:
		k.refuse(T("Drop one file at a time."))
	case files[0].Size() > solver.MaxText:
		k.refuse(messages.OfFile(files[0].Name(), messages.TooLong))
	default:
		name := files[0].Name()
		files[0].Read(func(content []byte, ok bool) {
			if ok {
				k.Post(func() { k.Import(content, name, chooser) })
			} else {
				k.refuse(messages.OfFile(name, T("The file could not be read.")))
			}
		})
	}
}

// IsWhole reports whether a paste should replace all the text in a text area, rather than be inserted at the caret. It
// should if it is several lines, a link, or a complete board. A single row of cells with no size does not count.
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
