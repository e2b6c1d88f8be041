package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

// Copy puts a text on the clipboard, and then shows done as a notice. If the browser refuses, the page shows the text
// so that the user can copy it by hand.
func (s *Session) Copy(text string, done messages.Message) {
	s.copyThen(text, func() { s.Notify(done) })
}

func (s *Session) copyThen(text string, copied func()) {
	s.Browser.Copy(text, func() {
		s.feedback.Uncopied = ""
		copied()
	}, func() {
		s.feedback.Uncopied = text
		s.Notify(messages.Message{}) // an earlier "copied" would seem to be about this text
	})
}

// ClearUncopied stops showing the text that the browser would not copy.
func (s *Session) ClearUncopied() { s.feedback.Uncopied = "" }

// ShareLink offers the link to d in the share sheet, with a few words.
// Without a share sheet it copies only the link, and then calls copied.
func (s *Session) ShareLink(words messages.Message, d doc.Doc, copied func()) {
	link := s.device.Address + doc.Encode(d)
	if copyIt := func() { s.copyThen(link, copied) }; s.device.CanShare {
		s.Browser.Share(words.In(s.Language), link, copyIt)
	} else {
		copyIt()
	}
}

// ShareText shares some words followed by the link to d. A touch device opens its share sheet, if it has one. Any other
// device copies the text, because a desktop user will want to paste it into a chat.
func (s *Session) ShareText(words messages.Message, d doc.Doc, copied messages.Message) {
	text := words.In(s.Language) + "\n" + s.device.Address + doc.Encode(d)
	if copyIt := func() { s.Copy(text, copied) }; s.device.CanShare && s.device.Touch {
		s.Browser.Share(text, "", copyIt)
	} else {
		copyIt()
	}
}
