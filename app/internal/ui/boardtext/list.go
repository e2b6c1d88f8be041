package boardtext

import (
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
)

// The controls for a text of several boards.
const (
	WhichBoard   session.Control = "which-board"
	EarlierBoard session.Control = "earlier-board"
	LaterBoard   session.Control = "later-board"
	GuessNote    session.Control = "guess"
)

// A BoardList is the boards of the user's text.
type BoardList struct {
	Boards, Chosen int
	Guess          messages.Message // what the reader took for the chosen one, if it had to guess
}

// ListBoards returns the list for a text, which is that of s.
func ListBoards(s session.State, text Text) BoardList {
	list := BoardList{Boards: len(text.Boards), Chosen: s.Drafts.Chosen}
	if guess, ok := text.GuessAt(list.Chosen); ok {
		list.Guess = sayGuess(s.Doc.Board, guess)
	}
	return list
}

// StepThroughBoards opens another board of the user's text, if e asks for one.
func StepThroughBoards(p session.Page, texts *Reader, e session.Event) {
	var number int // from 1
	s := p.State()
	text := texts.Of(s.Work)
	switch e := e.(type) {
	case session.Pressed:
		number = map[session.Control]int{EarlierBoard: s.Drafts.Chosen, LaterBoard: s.Drafts.Chosen + 2}[e.Control]
	case session.Filled:
		if count := len(text.Boards); e.Control == WhichBoard {
			number, _ = session.ReadNumber(p, WhichBoard, e.Values[0], T("Board number (1 to {1})", count), count)
		}
	}
	if 1 <= number && number <= len(text.Boards) {
		p.Step(text.Choose(s.Work, number-1))
	}
}
