package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

var modeNames = []struct {
	id    string
	label messages.Message
}{
	state.Edit:    {"edit", messages.ModeEdit},
	state.Explain: {"explain", messages.ModeExplain},
	state.Play:    {"play", messages.ModePlay},
	state.Puzzle:  {"puzzle", messages.ModePuzzle},
}

func (p *page) masthead() app.UI {
	var tabs []app.UI
	for mode, name := range modeNames {
		tab := p.button("mode-"+name.id, name.label, func() { p.setMode(state.Mode(mode)) })
		tabs = append(tabs, tab.Aria("pressed", state.Mode(mode) == p.doc().Mode))
	}
	logo := el("img", "").Attr("src", "icon.svg").Attr("alt", "").Attr("width", 28).Attr("height", 28)
	other := p.otherLanguage()
	return el("header", "masthead",
		el("h1", "", logo, app.Text(p.t(messages.Title))),
		el("nav", "segments modes", tabs...).Aria("label", p.t(messages.Modes)),
		el("div", "tools",
			p.iconButton("shortcuts", messages.Shortcuts, keysIcon, func() { p.openSheet(messages.Shortcuts, p.shortcuts) }),
			p.clickable("language", el("button", "quiet").Text(messages.OwnName.In(other)), p.switchLanguage).Attr("lang", string(other)),
			p.button("share", messages.Share, p.openShare).Class("primary"),
		),
	)
}

func (p *page) setMode(mode state.Mode) {
	switch from := p.doc().Mode; {
	case mode == from:
		p.cancelOrder()
	case mode == state.Puzzle:
		p.enterPuzzle()
	case from == state.Puzzle:
		p.leavePuzzle(mode)
	default:
		p.session.SetMode(mode)
	}
}

func (p *page) otherLanguage() messages.Language {
	if p.language == messages.Korean {
		return messages.English
	}
	return messages.Korean
}

func (p *page) switchLanguage() {
	p.setLanguage(p.otherLanguage())
	browser.SaveSetting("language", string(p.language)) // web/boot.js reads it
}

func (p *page) setLanguage(language messages.Language) {
	p.language = language
	browser.SetLanguage(string(language), p.t(messages.Title))
}

func (p *page) rules() app.UI {
	return el("section", "rules",
		p.say("p", "", messages.RuleMove), p.say("p", "", messages.RuleEnd), &legend{Language: p.language},
	).Aria("label", p.t(messages.Rules))
}

// toolbar is the row under the board.
func (p *page) toolbar() app.UI {
	var caption messages.Message
	if c := p.pointedCell(); c.OK {
		caption = cellName(c.Value)
	} else if d := p.doc(); d.Mode == state.Edit && len(d.Moves) > 0 {
		caption = messages.EditClears.With(len(d.Moves))
	} else if d.Mode == state.Edit && p.stage.touch {
		caption = messages.EditTipTouch
	} else if d.Mode == state.Edit {
		caption = messages.EditTip
	}
	return el("div", "toolbar",
		p.say("p", "caption", caption),
		p.iconButton("zoom", messages.Zoom, zoomIcon, p.toggleZoom).Aria("pressed", p.zoomed()).Hidden(!p.canZoom()),
		enabled(p.session.CanUndo(), p.iconButton("undo", messages.Undo, undoIcon, p.undo)),
		enabled(p.session.CanRedo(), p.iconButton("redo", messages.Redo, redoIcon, p.redo)),
	)
}

func (p *page) undo() { p.travel(p.session.CanUndo(), p.session.Undo, messages.Undone) }
func (p *page) redo() { p.travel(p.session.CanRedo(), p.session.Redo, messages.Redone) }

func (p *page) travel(possible bool, step func(), done messages.Message) {
	if possible {
		p.pointer.drag = nil
		step()
		p.announce(done)
	}
}
