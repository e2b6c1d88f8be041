package ui

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// maxDraft is the most text that the page itself puts in the text area, which
// would freeze the browser if it were given megabytes.
const maxDraft = 1 << 18

var tooLong = messages.ParseError(&solver.ParseError{Kind: solver.TooLong})

func (p *page) judgeText() app.UI {
	area := el("textarea", "").Attr("rows", 7).Attr("wrap", "off").Attr("spellcheck", "false").
		Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").Aria("invalid", p.feedback.aboutText)
	var problem app.UI
	if p.problemBesideText() {
		problem = p.problemBox()
		area.Aria("describedby", "problem")
	}
	copyText := func() { p.copy(p.doc().Board.String(), "board-text", messages.TextCopied) }
	return el("section", "judge",
		el("div", "heading",
			p.say("label", "label", messages.BoardText).Attr("for", "board-text"),
			p.button("copy-text", messages.Copy, copyText).Class("quiet").Aria("label", p.t(messages.CopyOf.With(messages.BoardText)))),
		p.on(area, "board-text", "input", p.onTyped),
		p.boardChooser(),
		problem)
}

func (p *page) problemBesideText() bool {
	return p.feedback.aboutText && p.doc().Mode == state.Edit && !p.worker.dead
}

func (p *page) boardChooser() app.UI {
	count, chosen := len(p.editor.boards), p.editor.chosen
	if count < 2 {
		return el("div", "").Hidden(true)
	}
	number := p.on(numberInput("which-board", count), "which-board", "change", func(app.Event) {
		count := len(p.editor.boards)
		if n, ok := p.readNumber("which-board", messages.WhichBoard.With(count), count); ok {
			p.chooseBoard(n - 1)
		}
	})
	return el("div", "chooser",
		p.field(messages.WhichBoard.With(count), number),
		enabled(chosen > 0, p.iconButton("earlier-board", messages.EarlierBoard, backIcon, func() { p.chooseBoard(p.editor.chosen - 1) })),
		enabled(chosen < count-1, p.iconButton("later-board", messages.LaterBoard, onIcon, func() { p.chooseBoard(p.editor.chosen + 1) })),
	).Hidden(false)
}

// chooseBoard opens one of the boards of the last text, and leaves that text as it is.
func (p *page) chooseBoard(i int) {
	draft := p.editor.draft
	p.setBoard(p.editor.boards[i])
	p.editor.chosen, p.editor.draft, p.editor.seen = i, draft, p.doc()
}

func (p *page) onTyped(e app.Event) {
	typed, ok := browser.Bounded(e.Get("target").Get("value"), solver.MaxText)
	if !ok {
		p.report(tooLong)
		return
	}
	p.editor.draft = state.Some(typed)
	earlier, adding := p.editor.boards, p.editor.adding
	p.editor.adding = false
	if problem := p.read([]byte(typed)); !problem.IsZero() {
		p.report(problem)
		p.feedback.aboutText = true
		return
	}
	// Of several boards, open the one that the user has just added or changed.
	boards, chosen := p.editor.boards, 0
	if adding {
		chosen = len(boards) - 1
	}
	for len(boards) == len(earlier) && chosen < len(boards)-1 && boards[chosen] == earlier[chosen] {
		chosen++
	}
	if slices.Equal(boards, earlier) {
		chosen = p.editor.chosen
	}
	p.chooseBoard(chosen)
}

// read takes in the boards of a text, or returns what is wrong with it.
func (p *page) read(content []byte) (problem messages.Message) {
	var err error
	p.editor.boards, err = solver.Parse(content)
	if parseErr, ok := errors.AsType[*solver.ParseError](err); ok {
		return messages.ParseError(parseErr)
	}
	return messages.Message{}
}

// bring reads a text that came from outside the text area. A bad one goes
// there, so that the user can mend it.
func (p *page) bring(content []byte, fileName string) {
	problem := p.read(content)
	switch count := len(p.editor.boards); {
	case problem.IsZero():
		p.editor.draft = state.Maybe[string]{}
		p.chooseBoard(0)
		if b := p.doc().Board; count > 1 {
			p.notify(messages.BoardsRead.With(count))
		} else {
			p.notify(messages.BoardRead.With(b.Height(), b.Width()))
		}
		return
	case fileName != "":
		problem = messages.InFile.With(fileName, problem)
	}
	p.report(problem)
	if len(content) <= maxDraft && utf8.Valid(content) {
		// A text area keeps only \n, and the draft must equal what it holds.
		p.editor.draft = state.Some(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content)))
		p.feedback.aboutText = true
	}
}

func (p *page) listenForBoards() {
	// A transfer can be read only during its event, so these do not wait for a dispatch.
	browser.Listen("paste", func(e app.Event) {
		transfer := e.Get("clipboardData")
		_, fits := browser.Text(transfer, solver.MaxText)
		if !browser.Within(e, typingIn) || !fits {
			e.PreventDefault()
			p.receiveTransfer(transfer)
		} else if browser.Within(e, "#board-text") {
			p.editor.adding = e.Get("target").Get("selectionStart").Int() > 0
		}
	})
	browser.Listen("dragover", app.Event.PreventDefault)
	browser.Listen("drop", func(e app.Event) {
		if transfer := e.Get("dataTransfer"); len(browser.Files(transfer)) > 0 || !browser.Within(e, typingIn) {
			e.PreventDefault()
			p.receiveTransfer(transfer)
		}
	})
}

// receiveTransfer prefers text to files: a spreadsheet copies a picture of its cells too.
func (p *page) receiveTransfer(transfer app.Value) {
	pasted, fits := browser.Text(transfer, solver.MaxText)
	files := browser.Files(transfer)
	isFileName := len(files) > 0 && strings.Contains(pasted, files[0].Name())
	address, fragment, _ := strings.Cut(strings.TrimSpace(pasted), "#")
	isLink := strings.HasPrefix(address, "http") && strings.HasPrefix(fragment, "v") && !strings.ContainsAny(address+fragment, " \n")
	p.later(func() {
		p.closeSheet()
		switch {
		case !fits:
			p.report(tooLong)
		case isLink:
			p.writeAddress() // so that Back returns to the very last edit
			browser.GoToFragment(fragment)
		case pasted != "" && !isFileName:
			p.bring([]byte(pasted), "")
		default:
			p.openFiles(files)
		}
	})()
}

func (p *page) onFileChosen(e app.Event) {
	p.openFiles(browser.Files(e.Get("target")))
	browser.SetValue("file", "") // so that the same file can be chosen again
}

func (p *page) openFiles(files []browser.File) {
	switch {
	case len(files) == 0:
	case len(files) > 1:
		p.report(messages.OneFile)
	case files[0].Size() > solver.MaxText:
		p.report(messages.InFile.With(files[0].Name(), tooLong))
	default:
		name := files[0].Name()
		files[0].Read(func(content []byte, ok bool) {
			p.later(func() {
				if ok {
					p.bring(content, name)
				} else {
					p.report(messages.InFile.With(name, messages.FileUnread))
				}
			})()
		})
	}
}
