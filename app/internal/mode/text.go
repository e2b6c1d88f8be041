package mode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"unicode/utf16"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// A text area that is given more than this holds the page up for seconds.
const (
	maxShownBytes = 1 << 18
	maxShownLines = 5000
)

func showable(text string) bool {
	return len(text) <= maxShownBytes && strings.Count(text, "\n") <= maxShownLines
}

// A reading is all that follows from a text.
type reading struct {
	boards  []solver.Board
	guesses []solver.Guess
	err     *solver.ParseError
}

// A reader remembers its last reading, as each drawing needs it.
type reader struct {
	text state.Maybe[string]
	last reading
}

func (r *reader) read(text state.Maybe[string]) reading {
	if !text.OK {
		return reading{}
	}
	if text != r.text {
		boards, guesses, err := solver.Read([]byte(text.Value))
		parseErr, _ := errors.AsType[*solver.ParseError](err) // Read returns no other kind
		r.text, r.last = text, reading{boards, guesses, parseErr}
	}
	return r.last
}

func (s *Session) reading() reading { return s.reader.read(s.drafts.Board) }

// withText returns w with a text, and with one of its boards if it has that many.
func (w work) withText(text string, boards []solver.Board, chosen int) work {
	if 0 <= chosen && chosen < len(boards) {
		w.doc, w.drafts.Chosen = w.doc.WithBoard(boards[chosen]), chosen
	}
	w.drafts.Board = state.Some(text)
	return w
}

// takeTyped takes what the board's text area holds.
func takeTyped(s *Session, e Typed) {
	earlier, now := s.reading().boards, s.reader.read(state.Some(e.Text))
	// Of several boards, open the one that the user has just added or changed.
	boards, chosen := now.boards, 0
	if e.Added {
		chosen = len(boards) - 1
	}
	for len(boards) == len(earlier) && chosen < len(boards)-1 && boards[chosen] == earlier[chosen] {
		chosen++
	}
	if slices.Equal(boards, earlier) {
		chosen = s.drafts.Chosen
	}
	if now.err != nil && !showable(e.Text) {
		s.report("", messages.ParseError(now.err))
		return
	}
	if e.take(s, s.drafts.Board.Value, s.withText(e.Text, boards, chosen)); e.Pasted {
		showError(s)
	}
}

// take makes a step of a change to a text that was before. Single keystrokes share one.
func (e Typed) take(s *Session, before string, w work) {
	const longestKeystroke = 4 // bytes
	if change := len(e.Text) - len(before); e.Pasted || max(change, -change) > longestKeystroke {
		s.step(w)
	} else {
		s.keystroke(e.Control, w)
	}
}

// Splices reports whether text is sound alone, but not between before and after.
func Splices(before, text, after string) bool {
	_, alone := solver.Parse([]byte(text))
	_, together := solver.Parse([]byte(before + text + after))
	return alone == nil && together != nil
}

// showError selects the character at which the text goes wrong.
func showError(s *Session) {
	if err := s.reading().err; err != nil && err.Line > 0 {
		s.run(Select{Field: BoardText, Line: err.Line, Column: err.Column})
	}
}

// A receiver is a mode with a use of its own for what is pasted or dropped.
type receiver interface {
	receive(s *Session, text string)
}

// bring takes a link or a text that came from outside the text areas.
func bring(s *Session, e Imported) {
	text := decoded(e.Content)
	if strings.Contains(text, "\x00") { // any binary file has something that reads as a row
		s.report("", inFile(e.Name, messages.NotText))
	} else if fragment, ok := pastedLink(text, s.host.Address); ok {
		openLink(s, fragment)
	} else if m, ok := s.mode().(receiver); ok {
		m.receive(s, text)
	} else if now := s.reader.read(state.Some(text)); now.err != nil {
		bringBad(s, text, inFile(e.Name, messages.ParseError(now.err)))
	} else {
		s.step(s.home(state.Edit).withBoards(text, now))
		s.feedback.Problem = Problem{}
		if _, guessed := chosenGuess(s); guessed {
			s.run(Show{GuessNote})
		} else {
			s.notify(now.summary())
		}
	}
}

// withBoards returns w with the first board of a text. It keeps the text only if that has more to tell.
func (w work) withBoards(text string, r reading) work {
	if w = w.withText(text, r.boards, 0); len(r.boards) == 1 && len(r.guesses) == 0 {
		w.drafts.Board = state.Maybe[string]{}
	}
	return w
}

func (r reading) summary() messages.Message {
	if len(r.guesses) > 0 && r.guesses[0].Board == 0 {
		return messages.Guess(r.boards[0], r.guesses[0])
	}
	if len(r.boards) > 1 {
		return messages.BoardsRead.With(len(r.boards))
	}
	return messages.BoardRead.With(r.boards[0].Height(), r.boards[0].Width())
}

func inFile(name string, problem messages.Message) messages.Message {
	if name == "" {
		return problem
	}
	return messages.InFile.With(name, problem)
}

// bringBad puts a bad text in Edit to be mended. It does not go there, as that may show an answer.
func bringBad(s *Session, text string, problem messages.Message) {
	if !showable(text) {
		s.report("", problem)
		return
	}
	s.step(s.withText(text, nil, 0))
	if _, inView := s.mode().view(s).Fields[BoardText]; inView {
		showError(s)
	} else {
		s.report("", messages.MendInEdit.With(problem))
	}
}

// decoded returns a file's text as a text area would hold it: in UTF-8, with \n for each line end.
func decoded(content []byte) string {
	text := string(content)
	zero, wide := bytes.IndexByte(content, 0), len(content)%2 == 0 && bytes.Count(content, []byte{0}) > len(content)/4
	if little, big := strings.HasPrefix(text, "\xff\xfe"), strings.HasPrefix(text, "\xfe\xff"); little || big || wide {
		var order binary.ByteOrder = binary.LittleEndian
		if big || !little && zero%2 == 0 {
			order = binary.BigEndian
		}
		units := make([]uint16, len(content)/2)
		for i := range units {
			units[i] = order.Uint16(content[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	text = strings.ToValidUTF8(strings.TrimPrefix(text, "\ufeff"), "\ufffd")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
