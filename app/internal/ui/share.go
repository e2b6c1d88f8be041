package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// The links come from the document, never from the address bar, which may lag.

func (p *page) analysisLink() string { return browser.Address(link.Encode(p.doc())) }

func (p *page) challengeLink() string {
	return browser.Address(link.Encode(state.Doc{Board: p.doc().Board, Mode: state.Puzzle}))
}

// openShare also copies the likelier link, except on a phone with a share sheet.
func (p *page) openShare() {
	p.openSheet(messages.Share, p.shareChoices)
	switch {
	case browser.CanSend() && p.stage.touch:
	case p.doc().Mode == state.Puzzle && !p.session.Puzzle().Void:
		p.copy(p.challengeLink(), "challenge-link", messages.LinkCopied.With(messages.Challenge))
	default:
		p.copy(p.analysisLink(), "analysis-link", messages.LinkCopied.With(messages.Analysis))
	}
}

func (p *page) copy(content, fieldID string, copied messages.Message) {
	browser.Copy(content, fieldID, func(ok bool) { p.conclude(ok, copied, messages.CopyByHand) })
}

// conclude tells the user how something that the browser was asked to do turned out.
func (p *page) conclude(ok bool, success, failure messages.Message) {
	if !ok {
		success = failure
	}
	p.later(func() { p.notify(success) })()
}

func (p *page) shareChoices() []app.UI {
	challenge := p.linkChoice("challenge", messages.Challenge, messages.ChallengeIs, p.challengeLink)
	if p.session.Puzzle().Void {
		challenge = el("section", "", p.say("h3", "", messages.Challenge), p.say("p", "note", messages.NoPuzzle))
	}
	save := func(format string, write func(browser.Picture, string, func(bool))) app.UI {
		return p.button("save-"+strings.ToLower(format), messages.SaveAs.With(format), func() {
			b := p.doc().Board
			write(p.picture(), fmt.Sprintf("wall-game-%dx%d", b.Height(), b.Width()), func(ok bool) {
				p.conclude(ok, messages.PictureSaved, messages.PictureFailed)
			})
		})
	}
	return []app.UI{
		challenge,
		p.linkChoice("analysis", messages.Analysis, messages.AnalysisIs, p.analysisLink),
		el("section", "", p.say("h3", "", messages.Picture), p.say("p", "note", messages.PictureIs),
			el("div", "row", save("PNG", browser.Picture.SavePNG), save("SVG", browser.Picture.SaveSVG))),
		p.say("p", "outcome", p.feedback.notice).Attr("id", "shared").Attr("role", "status"),
	}
}

func (p *page) linkChoice(id string, name, description messages.Message, address func() string) app.UI {
	copyLink := func() { p.copy(address(), id+"-link", messages.LinkCopied.With(name)) }
	var send app.UI
	if browser.CanSend() {
		send = p.button("send-"+id, messages.Send, func() { browser.Send(p.t(messages.Title), address(), copyLink) }).
			Class("primary").Aria("label", p.t(messages.SendOf.With(name)))
	}
	return el("section", "", p.say("h3", "", name).Attr("id", id+"-name"), p.say("p", "note", description), el("div", "row",
		el("input", "").Attr("id", id+"-link").Attr("readonly", true).Attr("value", address()).Aria("labelledby", id+"-name"),
		p.button("copy-"+id, messages.Copy, copyLink).Aria("label", p.t(messages.CopyOf.With(name))),
		send))
}
