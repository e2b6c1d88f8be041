package mode

import (
	"wallgame/app/internal/boardtext"
	"wallgame/app/internal/messages"
)

// The controls for a text of several boards.
const (
	WhichBoard   Control = "which-board"
	EarlierBoard Control = "earlier-board"
	LaterBoard   Control = "later-board"
	GuessNote    Control = "guess"
)

// A BoardList is the boards of the user's text.
type BoardList struct {
	Boards, Chosen int
	Guess          messages.Message // what the reader took for the chosen one, if it had to guess
}

// ListBoards returns the list for a text, which is that of s.
func ListBoards(s State, text boardtext.Text) BoardList {
	list := BoardList{Boards: len(text.Boards), Chosen: s.Drafts.Chosen}
	if guess, ok := text.GuessAt(list.Chosen); ok {
		list.Guess = messages.Guess(s.Doc.Board, guess)
	}
	return list
}

// StepThroughBoards opens another board of the user's text, if e asks for one.
func StepThroughBoards(p Page, texts *boardtext.Reader, e Event) {
	var number int // from 1
	s := p.State()
	text := texts.Of(s.Work)
	switch e := e.(type) {
	case Pressed:
		number = map[Control]int{EarlierBoard: s.Drafts.Chosen, LaterBoard: s.Drafts.Chosen + 2}[e.Control]
	case Filled:
		if count := len(text.Boards); e.Control == WhichBoard {
			number, _ = ReadNumber(p, WhichBoard, e.Values[0], messages.WhichBoard.With(count), count)
		}
	}
	if 1 <= number && number <= len(text.Boards) {
		p.Step(text.Choose(s.Work, number-1))
	}
}
