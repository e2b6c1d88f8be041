package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/link"
	"wallgame/app/internal/state"
	"wallgame/app/internal/text"
)

// The links come from the document, never from the address bar, which may lag.

func (p *page) analysisLink() string { return browser.Address(link.Encode(p.doc())) }

func (p *page) challengeLink() string {
	return browser.Address(link.Encode(state.Doc{Board: p.doc().Board, Mode: state.Puzzle}))
}

// openShare also copies the likelier link, except on a phone with a share sheet.
func (p *page) openShare() {
	p.openSheet(text.Share, p.shareChoices)
	switch {
	case browser.CanSend() && p.stage.touch:
	case p.doc().Mode == state.Puzzle && !p.session.Puzzle().Void:
		p.copy(p.challengeLink(), "challenge-link", text.LinkCopied.With(text.Challenge))
	default:
		p.copy(p.analysisLink(), "analysis-link", text.LinkCopied.With(text.Analysis))
	}
}

func (p *page) copy(content, fieldID string, copied text.Message) {
	browser.Copy(content, fieldID, func(ok bool) { p.conclude(ok, copied, text.CopyByHand) })
}

// conclude tells the user how something that the browser was asked to do turned out.
func (p *page) conclude(ok bool, success, failure text.Message) {
	if !ok {
		success = failure
	}
	p.later(func() { p.notify(success) })()
}

func (p *page) shareChoices() []app.UI {
	challenge := p.linkChoice("challenge", text.Challenge, text.ChallengeIs, p.challengeLink)
	if p.session.Puzzle().Void {
		challenge = el("section", "", p.say("h3", "", text.Challenge), p.say("p", "note", text.NoPuzzle))
	}
	save := func(format string, write func(browser.Picture, string, func(bool))) app.UI {
		return p.button("save-"+strings.ToLower(format), text.SaveAs.With(format), func() {
			b := p.doc().Board
			write(p.picture(), fmt.Sprintf("wall-game-%dx%d", b.Height(), b.Width()), func(ok bool) {
				p.conclude(ok, text.PictureSaved, text.PictureFailed)
			})
		})
	}
	return []app.UI{
		challenge,
		p.linkChoice("analysis", text.Analysis, text.AnalysisIs, p.analysisLink),
		el("section", "", p.say("h3", "", text.Picture), p.say("p", "note", text.PictureIs),
			el("div", "row", save("PNG", browser.Picture.SavePNG), save("SVG", browser.Picture.SaveSVG))),
		p.say("p", "outcome", p.feedback.notice).Attr("id", "shared").Attr("role", "status"),
	}
}

func (p *page) linkChoice(id string, name, description text.Message, address func() string) app.UI {
	copyLink := func() { p.copy(address(), id+"-link", text.LinkCopied.With(name)) }
	var send app.UI
	if browser.CanSend() {
		send = p.button("send-"+id, text.Send, func() { browser.Send(p.t(text.Title), address(), copyLink) }).
			Class("primary").Aria("label", p.t(text.SendOf.With(name)))
	}
	return el("section", "", p.say("h3", "", name).Attr("id", id+"-name"), p.say("p", "note", description), el("div", "row",
		el("input", "").Attr("id", id+"-link").Attr("readonly", true).Attr("value", address()).Aria("labelledby", id+"-name"),
		p.button("copy-"+id, text.Copy, copyLink).Aria("label", p.t(text.CopyOf.With(name))),
		send))
}
