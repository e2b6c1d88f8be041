package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

// Copy puts a text on the clipboard, and then says done. If the browser refuses, the page shows the text to copy by hand.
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

// ShareText shares words that end in the link to d. A desktop copies them, as they will be pasted into a chat there.
func (s *Session) ShareText(words messages.Message, d doc.Doc, copied messages.Message) {
	text := words.In(s.Language) + "\n" + s.device.Address + doc.Encode(d)
	if copyIt := func() { s.Copy(text, copied) }; s.device.CanShare && s.device.Touch {
		s.Browser.Share(text, "", copyIt)
	} else {
		copyIt()
	}
}
