package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/app/internal/ui/widget"
)

// The controls of Share. For the first two, N is an index of shareable.
const (
	copyLink mode.Control = "copy"
	sendLink mode.Control = "send"
	savePNG  mode.Control = "save-png"
	saveSVG  mode.Control = "save-svg"
)

const (
	challenge = iota
	analysis
)

// shareable lists the links. They come from the document, never from the address bar, which may lag.
var shareable = []struct {
	id                string
	name, description messages.Message
	address           func(state.Doc) string
}{
	challenge: {"challenge", messages.Challenge, messages.ChallengeIs, func(d state.Doc) string {
		return browser.Address(link.Encode(state.Doc{Board: d.Board, Mode: state.Puzzle}))
	}},
	analysis: {"analysis", messages.Analysis, messages.AnalysisIs, func(d state.Doc) string { return browser.Address(link.Encode(d)) }},
}

func makesPuzzle(d state.Doc) bool { return state.HasMove(d.Board, d.Board.Bounds()) }

// copyLikelierLink spares a click, except on a phone with a share sheet.
func (p *page) copyLikelierLink() {
	switch d := p.session.Doc(); {
	case browser.CanSend() && browser.IsTouch():
	case p.view.Challenges && makesPuzzle(d):
		p.copyLink(challenge)
	default:
		p.copyLink(analysis)
	}
}

func (p *page) copyLink(i int) {
	l := shareable[i]
	p.run(mode.Copy{Text: l.address(p.session.Doc()), Field: mode.Control(l.id + "-link"), Done: messages.LinkCopied.With(l.name)})
}

func (p *page) pressInShare(e mode.Pressed) bool {
	switch e.Control {
	case copyLink:
		p.copyLink(e.N)
	case sendLink:
		browser.Send(p.kit.T(messages.Title), shareable[e.N].address(p.session.Doc()), p.loop.later(func() { p.copyLink(e.N) }))
	case savePNG:
		p.savePicture(browser.Picture.SavePNG)
	case saveSVG:
		p.savePicture(browser.Picture.SaveSVG)
	default:
		return false
	}
	return true
}

// savePicture saves the board as it is shown, with its row and column numbers.
func (p *page) savePicture(save func(browser.Picture, string, func(bool))) {
	b := p.view.Scene.Board
	size := p.viewport.CellSize(b)
	picture := browser.Snapshot(scene.Gutter+b.Width()*size, scene.Gutter+b.Height()*size,
		browser.Part{Selector: "#stage .columns svg", X: scene.Gutter},
		browser.Part{Selector: "#stage .rows svg", Y: scene.Gutter},
		browser.Part{Selector: "#board svg", X: scene.Gutter, Y: scene.Gutter})
	save(picture, fmt.Sprintf("wall-game-%dx%d", b.Height(), b.Width()), p.conclude(messages.PictureSaved, messages.PictureFailed))
}

func shareChoices(k widget.Kit, d state.Doc, outcome messages.Message) []app.UI {
	first := linkChoice(k, challenge, d)
	if !makesPuzzle(d) {
		first = el("section", "", k.Say("h3", "", messages.Challenge), k.Say("p", "note", messages.NoPuzzle))
	}
	return []app.UI{
		first,
		linkChoice(k, analysis, d),
		el("section", "", k.Say("h3", "", messages.Picture), k.Say("p", "note", messages.PictureIs),
			el("div", "row", k.Button(savePNG, messages.SaveAs.With("PNG")), k.Button(saveSVG, messages.SaveAs.With("SVG")))),
		k.Say("p", "outcome", outcome).Attr("id", "shared").Attr("role", "status"),
	}
}

func linkChoice(k widget.Kit, i int, d state.Doc) app.UI {
	l := shareable[i]
	var send app.UI
	if browser.CanSend() {
		send = k.Option(sendLink, i, messages.Send).Attr("id", "send-"+l.id).Class("primary").Aria("label", k.T(messages.SendOf.With(l.name)))
	}
	return el("section", "", k.Say("h3", "", l.name).Attr("id", l.id+"-name"), k.Say("p", "note", l.description), el("div", "row",
		el("input", "").Attr("id", l.id+"-link").Attr("readonly", true).Attr("value", l.address(d)).Aria("labelledby", l.id+"-name"),
		k.Option(copyLink, i, messages.Copy).Attr("id", "copy-"+l.id).Aria("label", k.T(messages.CopyOf.With(l.name))),
		send))
}
