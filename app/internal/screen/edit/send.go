package edit

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// This file gives a puzzle its title, and sends it.

// maxTypedTitle limits the title field, so that an accidental paste cannot fill the browser's storage. It is far longer
// than a valid title, so nobody reaches it by typing.
const maxTypedTitle = 1000

// titleField makes a field for the title of a puzzle or of the set. It warns when the title is too long, but doesn't
// shorten the text. Doing so would move the caret, and would interrupt someone who is composing a Korean syllable.
func titleField(k ui.Kit, id string, label messages.Message, typed string, change func(string)) app.HTMLElem {
	var warning messages.Message
	if _, excess := doc.CleanTitle(typed); excess > 0 {
		warning = Plural("This title is 1 character too long.", "This title is {1} characters too long.", excess)
	}
	field := ui.El("input", "").Attr("type", "text").Attr("autocomplete", "off").Attr("dir", "auto").Attr("maxlength", maxTypedTitle)
	field = k.Input(field, id, typed, "input", func(typed string) {
		k.Session.ClearProblem()
		change(typed)
	})
	return ui.El("div", "",
		k.Field(label, field.Aria("invalid", !warning.IsZero()).Aria("describedby", id+"-warning")),
		k.Say("p", "too-long", warning).Attr("id", id+"-warning").Attr("role", "status"))
}

// withTitle calls use with the typed title, or shows an error if the title is too long for a link. If the answer is
// hidden, it first asks the user to confirm, because making a puzzle of the board may give the answer away.
func withTitle(s *session.Session, typed string, use func(title string)) {
	title, excess := doc.CleanTitle(typed)
	if excess > 0 {
		s.Report("", T("The title is too long. Shorten it under Puzzle tools, and then try again."))
		return
	}
	s.AskIfHidden(func() { use(title) })
}

func (m *Screen) tryPuzzle() {
	s := m.session.State()
	withTitle(m.session, s.Drafts.Title, func(title string) {
		d := doc.SetOf(doc.Puzzle, title, []solver.Board{s.Doc.Board})
		d.Trying = true
		m.session.Jump(doc.Work{Doc: d})
	})
}

// sendPuzzle sends the board as it is. If it makes a poor puzzle, the notice says why and offers to improve it.
func (m *Screen) sendPuzzle() {
	s := m.session.State()
	var remark messages.Message
	var offer session.NoticeButton
	if s.Analysis != nil {
		remark = sayDifficulty(s.Analysis.Grade)
		if s.Analysis.Grade.Flaw != maker.NoFlaw && canMake(s.Doc.Board) {
			offer = session.NoticeButton{ID: "make-puzzle-notice", Label: makeIt, Do: m.makePuzzle}
		}
	}
	withTitle(m.session, s.Drafts.Title, func(title string) {
		if s.CanShare && offer.Do != nil {
			// The "Link copied" callback below doesn't run if the share sheet works, so make the offer now.
			m.session.NotifyWith(remark, offer)
		}
		m.session.ShareLink(invitation(title), doc.SetOf(doc.Puzzle, title, []solver.Board{s.Doc.Board}), func() {
			// Copying is asynchronous. If the user has changed anything meanwhile, the remark may be about the wrong
			// board, so leave it out.
			if !m.session.State().Equal(s.Work) {
				remark, offer = messages.Message{}, session.NoticeButton{}
			}
			m.session.NotifyWith(messages.Paragraph(T("Link copied."), remark, messages.SayTitle(title)), offer)
		})
	})
}

// invitation returns the words that go with a link in the share sheet.
func invitation(title string) messages.Message {
	if title == "" {
		return T("Can you find the winning move?")
	}
	return messages.Plain.With(title)
}
