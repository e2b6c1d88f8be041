package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/solver"
)

// listenForBoards takes what is pasted or dropped anywhere on the page.
func listenForBoards(post func(mode.Event), arriving func(), openLink func(fragment string)) {
	// A transfer can be read only during its event. Text comes before files: a
	// spreadsheet copies a picture of its cells too.
	receive := func(e app.Event, transfer app.Value) {
		e.PreventDefault()
		arriving()
		pasted, fits := browser.Text(transfer, solver.MaxText)
		files := browser.Files(transfer)
		isFileName := len(files) > 0 && strings.Contains(pasted, files[0].Name())
		address, fragment, _ := strings.Cut(strings.TrimSpace(pasted), "#")
		switch {
		case !fits:
			post(mode.Reported{Problem: messages.TooLong})
		case strings.HasPrefix(address, "http") && strings.HasPrefix(fragment, "v") && !strings.ContainsAny(address+fragment, " \n"):
			openLink(fragment)
		case pasted != "" && !isFileName:
			post(mode.Brought{Content: []byte(pasted)})
		default:
			openFiles(post, files)
		}
	}
	browser.Listen("paste", func(e app.Event) {
		transfer := e.Get("clipboardData")
		if _, fits := browser.Text(transfer, solver.MaxText); !browser.Within(e, typingIn) || !fits {
			receive(e, transfer)
		}
	})
	browser.Listen("dragover", app.Event.PreventDefault)
	browser.Listen("drop", func(e app.Event) {
		if transfer := e.Get("dataTransfer"); len(browser.Files(transfer)) > 0 || !browser.Within(e, typingIn) {
			receive(e, transfer)
		}
	})
}

func openFiles(post func(mode.Event), files []browser.File) {
	switch {
	case len(files) == 0:
	case len(files) > 1:
		post(mode.Reported{Problem: messages.OneFile})
	case files[0].Size() > solver.MaxText:
		post(mode.Reported{Problem: messages.InFile.With(files[0].Name(), messages.TooLong)})
	default:
		name := files[0].Name()
		files[0].Read(func(content []byte, ok bool) {
			if ok {
				post(mode.Brought{Content: content, Name: name})
			} else {
				post(mode.Reported{Problem: messages.InFile.With(name, messages.FileUnread)})
			}
		})
	}
}
