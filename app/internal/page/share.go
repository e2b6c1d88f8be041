package page

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// The controls of Share. For the first two, N is an index of what shareable returns.
const (
	copyLink session.Control = "copy"
	sendLink session.Control = "send"
	savePNG  session.Control = "save-png"
	saveSVG  session.Control = "save-svg"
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
	tells                     bool // whoever opens it learns something of a hidden answer, so the user is asked first
}

// shareable lists what can be copied. It comes from the session, never from the address bar, which may lag.
// The choice without the answer comes first.
func shareable(k ui.Kit, d doc.Doc, v session.View, e embedding) []offer {
	view, shown := v.History.Fragment, d
	if d.Screen != doc.Puzzle && d.Screen != doc.Worksheet { // only the puzzle takes the title
		shown.Title = ""
	}
	if view == v.History.Link || d.HideAnswer { // it is not a short address, and may be a link that was refused
		view = doc.Encode(shown.ForOthers())
	}
	linkTo := func(id string, name, description messages.Message, fragment string) offer {
		return offer{id, name, description, T("{1} link copied.", name), browser.Address(fragment), false}
	}
	if d.Screen == doc.Worksheet {
		hidden := d
		hidden.HideAnswer, shown.HideAnswer = true, false
		offers := []offer{linkTo("challenge", messages.Worksheet,
			titled(T("They see these puzzles, without the key."), d), doc.Encode(hidden))}
		if !d.HideAnswer {
			offers = append(offers, linkTo("analysis", T("With the key"),
				titled(T("They see these puzzles, and the answer to each."), d), doc.Encode(shown)))
		}
		return offers
	}
	description := T("They see this view: board, moves and screen.")
	if v.Verdict.OK || v.Status.Solving || len(v.Scene.Stars) > 0 {
		description = T("They see this view, with the answer.")
	} else if d.HideAnswer {
		description = T("They see this view, with the answer hidden.")
	}
	puzzleIs := T("They get this board as a puzzle, without the answer.")
	if start := d.AsPuzzle(); start.Set != nil {
		puzzleIs = T("They get the whole set, without the answers.")
	} else if start.Given > 0 {
		puzzleIs = T("They get the position after these moves as a puzzle, without the answer.")
	}
	asPuzzle := linkTo("challenge", T("Puzzle // a kind of link"), titled(puzzleIs, d), doc.Challenge(d))
	asPuzzle.tells = d.HideAnswer
	return []offer{
		challenge: asPuzzle,
		analysis:  linkTo("analysis", T("Analysis"), description, view),
		embed:     e.offer(k, d, view, description),
	}
}

// titled adds d's title to the description of a link, so that the sender sees all that it holds.
func titled(description messages.Message, d doc.Doc) messages.Message {
	if d.Title == "" {
		return description
	}
	return messages.Sentences.With(description, messages.HasTitle.With(d.Title))
}

// sharedDoc returns the document on screen, as it is for someone else.
func (p *page) sharedDoc() doc.Doc {
	s := p.session.State()
	d := s.Doc
	d.Trying, d.Attempts = false, nil
	if s.OnOwnBoard {
		d.Title = doc.CleanTitle(s.Drafts.Title)
	}
	return d
}

func (p *page) pressInShare(e session.Pressed) bool {
	switch e.Control {
	case copyLink, sendLink:
		o := shareable(p.kit, p.sharedDoc(), p.view, p.dialog.embedding)[e.N]
		copyIt := func() { p.copy(o.text, o.copied) }
		action := copyIt
		if e.Control == sendLink {
			action = func() {
				browser.Send(map[string]any{"title": p.kit.T(messages.Title), "url": o.text}, p.loop.callback(copyIt))
			}
		}
		if o.tells {
			p.dialog.close() // the question would lie behind it
			p.handle(session.Asked{Action: action})
		} else {
			action()
		}
	case embedShows:
		p.dialog.embedding.asView = e.N == 0
		p.handle(session.Notified{}) // what was copied is no longer what is offered
	case embedTheme:
		p.dialog.embedding.theme = e.N
		p.handle(session.Notified{})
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
			p.post(session.Notified{Notice: T("The browser could not make the picture.")})
			return
		}
		file.Download(fmt.Sprintf("wall-game-%dx%d.%s", b.Height(), b.Width(), extension))
		p.loop.callback(func() {
			p.dialog.picture = file.URL()
			p.run(session.ScrollTo{Control: "saved-picture"})
		})()
	}
}

func shareChoices(k ui.Kit, d doc.Doc, v session.View, e embedding, picture string) (choices []app.HTMLElem) {
	for i, o := range shareable(k, d, v, e) {
		words := el("div", "", k.Say("h3", "", o.name).Attr("id", o.id+"-name"), k.Say("p", "note", o.description))
		if i == challenge && d.AsPuzzle().Game().Over && d.Set == nil {
			choices = append(choices, el("section", "offer", words.Body(k.Say("h3", "", o.name),
				k.Say("p", "note", T("This board has no move, so it makes no puzzle.")))))
			continue
		}
		var send app.HTMLElem
		if i != embed && browser.CanSend() {
			send = k.Option(sendLink, i, T("Send…")).Attr("id", "send-"+o.id).DataSet("primary", i == challenge).
				Aria("label", k.T(T("Send: {1}", o.name)))
		}
		choices = append(choices, el("section", "offer", words,
			el("input", "").Attr("id", o.id+"-link").Attr("type", "text").Attr("readonly", true).Attr("value", o.text).
				Aria("labelledby", o.id+"-name").Hidden(o.tells),
			k.Option(copyLink, i, messages.Copy).Attr("id", "copy-"+o.id).
				Aria("label", k.T(messages.CopyOf.With(o.name))), send))
	}
	if d.Screen == doc.Worksheet { // the other choices are for one board
		return choices
	}
	save := func(c session.Control, format string) app.HTMLElem {
		return k.Button(c, messages.Plain.With(format)).Aria("label", k.T(T("Save {1}", format)))
	}
	saved := el("div", "saved").Attr("id", "saved-picture").Attr("role", "status")
	if picture != "" {
		saved.Body(el("img", "").Attr("src", picture).Attr("alt", k.T(T("Picture"))), k.Say("p", "note",
			T("The picture was handed to the browser to download. If nothing arrives, press and hold it here.")))
	}
	return append(choices, e.options(k, d), el("section", "offer",
		el("div", "", k.Say("h3", "", T("Picture")), k.Say("p", "note", T("Save the board as it is shown."))),
		save(savePNG, "PNG"), save(saveSVG, "SVG")), saved)
}
