package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// An offer is something that Share can copy.
type offer struct {
	id                        string // the HTML ids of the offer's text box and buttons begin with this
	name, description, copied messages.Message
	text                      string
	isLink                    bool // only a link can go to the share sheet
	tellsAnswer               bool // whoever opens it learns something of a hidden answer, so the user is asked first
}

func linkOffer(s session.State, id string, name, description messages.Message, fragment string) offer {
	return offer{
		id: id, name: name, description: description, copied: T("Link copied: {1}.", name),
		text: s.Address + fragment, isLink: true,
	}
}

func (r *Root) openShare() {
	r.openDialog(T("Share"), r.share)
	r.dialog.embedding.asView = r.screens[r.session.Doc().Screen].embedsView
}

// share draws the content of the Share dialog. Unless the screen has links of its own, the puzzle link comes first, as
// it does not give the answer away.
func (r *Root) share(k ui.Kit) (content []app.UI) {
	s := r.session.State()
	if r.view.Links != nil {
		for i, link := range r.view.Links {
			o := linkOffer(s, link.ID, link.Name, titled(link.Description, link.Doc), doc.Encode(link.Doc))
			content = append(content, r.drawOffer(k, o, i == 0))
		}
		return content
	}
	view := s.Doc
	view.Trying, view.Attempts = false, nil
	puzzle, excess := view, 0
	if s.OnOwnBoard { // a title that was typed in Edit goes only into the puzzle's link
		view.Title = ""
		puzzle.Title, excess = doc.CleanTitle(s.Drafts.Title)
	}
	viewOffer := linkOffer(s, "analysis", T("As you see it"), r.describeView(view), r.fragmentOf(view))
	return []app.UI{
		k.Say("p", "problem", T("The puzzle’s title is too long, so these links leave it out.")).Hidden(excess == 0),
		r.drawPuzzleOffer(k, s, puzzle),
		r.drawOffer(k, viewOffer, false),
		r.drawOffer(k, r.dialog.embedding.offer(k, s, puzzle, viewOffer), false),
		r.embedOptions(k, puzzle),
		r.pictureOffer(k),
		r.savedPicture(k),
	}
}

// fragmentOf returns the link to the view on screen. It does not read the address bar, which may lag.
func (r *Root) fragmentOf(view doc.Doc) string {
	entry := r.session.HistoryEntry()
	if isShortAddress := entry.Fragment != entry.Link && !view.HideAnswer; isShortAddress {
		return entry.Fragment
	}
	return doc.Encode(view.ForOthers())
}

func (r *Root) describeView(d doc.Doc) messages.Message {
	switch v := r.view; {
	case v.Verdict.OK || v.Status.Solving || len(v.Scene.Stars) > 0:
		return T("Whoever opens it sees what you see, with the answer.")
	case d.HideAnswer:
		return T("Whoever opens it sees what you see, and the answer stays hidden.")
	}
	return T("Whoever opens it sees the same board, moves and screen as you do.")
}

func (r *Root) drawPuzzleOffer(k ui.Kit, s session.State, d doc.Doc) app.UI {
	name, description := T("As a puzzle"), T("Whoever opens it gets this board to solve, without the answer.")
	switch start := d.AsPuzzle(); {
	case start.Set != nil:
		description = T("Whoever opens it gets the whole set to solve, without the answers.")
	case start.Game().Over:
		return el("section", "offer", el("div", "",
			k.Say("h3", "", name), k.Say("p", "note", T("This board has no white cell, so it can’t be a puzzle."))))
	case start.Given > 0:
		description = T("Whoever opens it gets the position after these moves to solve, without the answer.")
	}
	o := linkOffer(s, "challenge", name, titled(description, d), doc.Challenge(d))
	o.tellsAnswer = d.HideAnswer
	return r.drawOffer(k, o, true)
}

// titled adds d's title to the description of a link, so that the sender knows that the link includes the title.
func titled(description messages.Message, d doc.Doc) messages.Message {
	return messages.Paragraph(description, messages.SayTitle(d.Title))
}

func (r *Root) drawOffer(k ui.Kit, o offer, primary bool) app.UI {
	s := r.session
	askingFirst := func(action func()) func() {
		if !o.tellsAnswer {
			return action
		}
		return func() {
			r.closeDialog() // the dialog would cover the question
			s.AskIfHidden(action)
		}
	}
	copyIt := func() { s.Copy(o.text, o.copied) }
	var send app.UI
	if o.isLink && s.State().CanShare {
		send = k.Button("send-"+o.id, T("Send…"), askingFirst(func() { s.Browser.Share("", o.text, copyIt) })).
			DataSet("primary", primary).Aria("label", k.Translate(T("Send: {1}", o.name)))
	}
	return el("section", "offer",
		el("div", "", k.Say("h3", "", o.name).Attr("id", o.id+"-name"), k.Say("p", "note", o.description)),
		el("input", "").Attr("id", o.id+"-link").Attr("type", "text").Attr("readonly", true).Attr("value", o.text).
			Aria("labelledby", o.id+"-name").Hidden(o.tellsAnswer),
		k.Button("copy-"+o.id, messages.Copy, askingFirst(copyIt)).Aria("label", k.Translate(messages.CopyOf.With(o.name))),
		send)
}

// An embedding is what the user has chosen under "Embed options".
type embedding struct {
	asView bool // the frame shows the view on screen, and not the board as a puzzle
	theme  int  // an index of themeQueries
}

// themeQueries are read by web/page/theme.js.
var themeQueries = []string{"", "?theme=light", "?theme=dark"}

func (e embedding) offer(k ui.Kit, s session.State, puzzle doc.Doc, view offer) offer {
	o := offer{id: "embed", name: T("Embed"), copied: T("The code is copied.")}
	link := view.text
	o.description = messages.Paragraph(T("Paste this code into a blog post or a slide."), view.description)
	if !e.asView && !puzzle.AsPuzzle().Game().Over {
		link, o.tellsAnswer = s.Address+doc.Challenge(puzzle), puzzle.HideAnswer
		o.description = titled(T("Paste this code into a blog post or a slide. Readers get this board as a puzzle."), puzzle)
	}
	link = strings.Replace(link, "#", themeQueries[e.theme]+"#", 1)
	o.text = `<iframe src="` + strings.ReplaceAll(link, "&", "&amp;") + `" title="` + k.Translate(messages.Title) +
		`" width="640" height="420" style="max-width:100%;border:0" loading="lazy"></iframe>`
	return o
}

func (r *Root) embedOptions(k ui.Kit, puzzle doc.Doc) app.UI {
	e := r.dialog.embedding
	choose := func(e embedding) {
		r.dialog.embedding = e
		r.session.Notify(messages.Message{}) // a notice that the code is copied would now be about the old code
	}
	return k.Details("embed-options", T("Embed options"), el("div", "stack",
		k.Toggle("embed-shows", T("The frame shows"), T("This view"), T("The board as a puzzle"), !e.asView,
			func(asPuzzle bool) { choose(embedding{!asPuzzle, e.theme}) }).Hidden(puzzle.AsPuzzle().Game().Over),
		k.Choice("embed-theme", T("Colours"), []messages.Message{T("Auto"), T("Light"), T("Dark")}, e.theme,
			func(theme int) { choose(embedding{e.asView, theme}) })))
}
