package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/state"
	"wallgame/app/internal/ui/widget"
)

// The controls of Share. For the first two, N is an index of what shareable returns.
const (
	copyLink mode.Control = "copy"
	sendLink mode.Control = "send"
	savePNG  mode.Control = "save-png"
	saveSVG  mode.Control = "save-svg"
)

const (
	challenge = iota
	analysis
	embed
)

type offer struct {
	id                        string
	name, description, copied messages.Message
	text                      string
}

// shareable lists what can be copied. It comes from the session, never from the address bar, which may lag.
func shareable(k widget.Kit, d state.Doc, place mode.HistoryEntry, e embedding) []offer {
	if whole := link.Encode(d); place.Link != whole { // the address still shows a link that was refused
		place.Fragment = whole
	}
	name, description := messages.Analysis, messages.AnalysisIs
	if d.Sheet != nil {
		name, description = messages.Worksheet, messages.WorksheetIs
	}
	return []offer{
		challenge: {"challenge", messages.Challenge, messages.ChallengeIs, messages.LinkCopied.With(messages.Challenge), browser.Address(link.Challenge(d))},
		analysis:  {"analysis", name, description, messages.LinkCopied.With(name), browser.Address(place.Fragment)},
		embed:     e.offer(k, d, place),
	}
}

// copyLikelierLink spares a click, except on a phone with a share sheet.
func (p *page) copyLikelierLink() {
	switch {
	case browser.CanSend() && browser.IsTouch():
	case p.view.SharesChallenge && p.session.Doc().Playable():
		p.pressInShare(mode.Pressed{Control: copyLink, N: challenge})
	default:
		p.pressInShare(mode.Pressed{Control: copyLink, N: analysis})
	}
}

func (p *page) pressInShare(e mode.Pressed) bool {
	switch e.Control {
	case copyLink, sendLink:
		o := shareable(p.kit, p.session.Doc(), p.view.History, p.dialog.embedding)[e.N]
		if copyIt := func() { p.copy(o.text, o.copied) }; e.Control == sendLink {
			browser.Send(map[string]any{"title": p.kit.T(messages.Title), "url": o.text}, p.loop.callback(copyIt))
		} else {
			copyIt()
		}
	case embedShows:
		p.dialog.embedding.asPuzzle = e.N == 1
		p.handle(mode.Notified{}) // what was copied is no longer what is offered
	case embedTheme:
		p.dialog.embedding.theme = e.N
		p.handle(mode.Notified{})
	case savePNG:
		browser.Paint(p.view.Scene).PNG(p.download("png"))
	case saveSVG:
		browser.Paint(p.view.Scene).SVG(p.download("svg"))
	default:
		return false
	}
	return true
}

// download also shows the picture, as a web view may ignore the download without a word.
func (p *page) download(extension string) func(browser.Blob, bool) {
	b := p.view.Scene.Board
	return func(file browser.Blob, ok bool) {
		if !ok {
			p.post(mode.Notified{Notice: messages.PictureFailed})
			return
		}
		file.Download(fmt.Sprintf("wall-game-%dx%d.%s", b.Height(), b.Width(), extension))
		p.loop.callback(func() {
			p.dialog.picture = file.URL()
			p.run(mode.ScrollTo{Control: "saved-picture"})
		})()
	}
}

func shareChoices(k widget.Kit, d state.Doc, place mode.HistoryEntry, e embedding, picture string) (choices []app.UI) {
	for i, o := range shareable(k, d, place, e) {
		words := el("div", "", k.Say("h3", "", o.name).Attr("id", o.id+"-name"), k.Say("p", "note", o.description))
		if i == challenge && !d.Playable() {
			choices = append(choices, el("section", "offer", words.Body(k.Say("h3", "", o.name), k.Say("p", "note", messages.NoPuzzle))))
			continue
		}
		var send app.UI
		if i != embed && browser.CanSend() {
			send = k.Option(sendLink, i, messages.Send).Attr("id", "send-"+o.id).Class("primary").Aria("label", k.T(messages.SendOf.With(o.name)))
		}
		choices = append(choices, el("section", "offer", words,
			el("input", "").Attr("id", o.id+"-link").Attr("type", "text").Attr("readonly", true).Attr("value", o.text).Aria("labelledby", o.id+"-name"),
			k.Option(copyLink, i, messages.Copy).Attr("id", "copy-"+o.id).Aria("label", k.T(messages.CopyOf.With(o.name))), send))
	}
	if d.Sheet != nil { // the other choices are for one board
		return choices[analysis : analysis+1]
	}
	save := func(c mode.Control, format string) app.UI {
		return k.Button(c, messages.Plain.With(format)).Aria("label", k.T(messages.SaveAs.With(format)))
	}
	saved := el("div", "saved").Attr("id", "saved-picture").Attr("role", "status")
	if picture != "" {
		saved.Body(el("img", "").Attr("src", picture).Attr("alt", k.T(messages.Picture)), k.Say("p", "note", messages.PictureSent))
	}
	return append(choices, e.options(k, d), el("section", "offer",
		el("div", "", k.Say("h3", "", messages.Picture), k.Say("p", "note", messages.PictureIs)),
		save(savePNG, "PNG"), save(saveSVG, "SVG")), saved)
}
