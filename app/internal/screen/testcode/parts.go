package testcode

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// This file draws the parts that the three ways to test have in common.

// findings are what the page has to say about a program's answers or about its table.
type findings struct {
	state     string // the box's data-state attribute, which the style sheet uses
	mistake   judge.Mistake
	sentences []messages.Message
}

func (f *findings) add(sentences ...messages.Message) {
	f.sentences = append(f.sentences, sentences...)
}

func (f *findings) addIf(applies bool, sentence messages.Message) {
	if applies {
		f.add(sentence)
	}
}

func (f findings) draw(k ui.Kit, ending app.UI) app.HTMLElem {
	var parts []app.UI
	for _, sentence := range f.sentences {
		parts = append(parts, k.Say("p", "", sentence))
	}
	return ui.El("div", "stack", append(parts, ending)...)
}

// describe sets the attributes of the box around the findings: its id, the state and the mistake, and a role that makes
// screen readers read the box out when it changes.
func (f findings) describe(id string, box app.HTMLElem) app.HTMLElem {
	if f.state != "" {
		box.DataSet("state", f.state)
	}
	if f.mistake != "" {
		box.DataSet("mistake", string(f.mistake))
	}
	return box.Attr("id", id).Attr("role", "status")
}

// pasteStep draws step 3, the box into which the user pastes their program's output or table. If the text is too long
// to show, a note says that all of it was read, unless it is over limit bytes and was therefore refused.
func pasteStep(k ui.Kit, id, text string, limit int, note messages.Message, change func(ui.TextChange)) app.UI {
	shown := text
	if !boardtext.Showable(text) {
		shown = ""
	}
	area := k.Area(id, shown, change)
	if shown != text && len(text) <= limit {
		kib := (len(text) + 1023) / 1024
		area.Attr("placeholder", k.Translate(T("{1} KiB read", kib)))
		note = T("Your text is too long to show in this box, but all {1} KiB of it were read.", kib)
	}
	return ui.El("div", "field", ui.El("h3", "", k.Say("label", "", T("3. Paste everything that it prints")).Attr("for", id)),
		area, k.AlertFor(id), k.Say("p", "note", note))
}

// figure shows a board of the pack as a picture and as text.
func figure(id string, b solver.Board) app.UI {
	const longestSideInLargeType = 7
	return ui.El("div", "figure", ui.Thumbnail(scene.Scene{Board: b}), code(b.String()).Attr("id", id)).
		DataSet("large", max(b.Height(), b.Width()) > longestSideInLargeType)
}

func copyBoardButton(k ui.Kit, id string, b solver.Board) app.HTMLElem {
	return k.Button(id, T("Copy the board"), func() { k.Session.Copy(b.String(), messages.TextCopied) })
}

func code(text string) app.HTMLElem { return ui.Text("pre", "", text).Attr("translate", "no") }

func codeInput() app.HTMLElem { return ui.Verbatim(ui.El("input", "code")).Attr("type", "text") }

func readOnly(id, text string) app.HTMLElem {
	return ui.El("input", "code").Attr("id", id).Attr("type", "text").Attr("readonly", true).Attr("value", text)
}

func externalLink(name, address string) app.UI {
	return ui.Text("a", "", name).Attr("href", address).Attr("target", "_blank").Attr("rel", "noopener")
}
