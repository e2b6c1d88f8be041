package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/state"
	"wallgame/app/internal/text"
)

var modeNames = []struct {
	id    string
	label text.Message
}{
	state.Edit:    {"edit", text.ModeEdit},
	state.Explain: {"explain", text.ModeExplain},
	state.Play:    {"play", text.ModePlay},
	state.Puzzle:  {"puzzle", text.ModePuzzle},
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
		el("h1", "", logo, app.Text(p.t(text.Title))),
		el("nav", "segments modes", tabs...).Aria("label", p.t(text.Modes)),
		el("div", "tools",
			p.iconButton("shortcuts", text.Shortcuts, keysIcon, func() { p.openSheet(text.Shortcuts, p.shortcuts) }),
			p.clickable("language", el("button", "quiet").Text(text.OwnName.In(other)), p.switchLanguage).Attr("lang", string(other)),
			p.button("share", text.Share, p.openShare).Class("primary"),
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

func (p *page) otherLanguage() text.Language {
	if p.language == text.Korean {
		return text.English
	}
	return text.Korean
}

func (p *page) switchLanguage() {
	p.setLanguage(p.otherLanguage())
	browser.SaveSetting("language", string(p.language)) // web/boot.js reads it
}

func (p *page) setLanguage(language text.Language) {
	p.language = language
	browser.SetLanguage(string(language), p.t(text.Title))
}

func (p *page) rules() app.UI {
	return el("section", "rules",
		p.say("p", "", text.RuleMove), p.say("p", "", text.RuleEnd), &legend{Language: p.language},
	).Aria("label", p.t(text.Rules))
}

// toolbar is the row under the board.
func (p *page) toolbar() app.UI {
	var caption text.Message
	if c := p.pointedCell(); c.OK {
		caption = cellName(c.Value)
	} else if d := p.doc(); d.Mode == state.Edit && len(d.Moves) > 0 {
		caption = text.EditClears.With(len(d.Moves))
	} else if d.Mode == state.Edit && p.stage.touch {
		caption = text.EditTipTouch
	} else if d.Mode == state.Edit {
		caption = text.EditTip
	}
	return el("div", "toolbar",
		p.say("p", "caption", caption),
		p.iconButton("zoom", text.Zoom, zoomIcon, p.toggleZoom).Aria("pressed", p.zoomed()).Hidden(!p.canZoom()),
		enabled(p.session.CanUndo(), p.iconButton("undo", text.Undo, undoIcon, p.undo)),
		enabled(p.session.CanRedo(), p.iconButton("redo", text.Redo, redoIcon, p.redo)),
	)
}

func (p *page) undo() { p.travel(p.session.CanUndo(), p.session.Undo, text.Undone) }
func (p *page) redo() { p.travel(p.session.CanRedo(), p.session.Redo, text.Redone) }

func (p *page) travel(possible bool, step func(), done text.Message) {
	if possible {
		p.pointer.drag = nil
		step()
		p.announce(done)
	}
}
