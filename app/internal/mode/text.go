package mode

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// maxDraft is the most text that the page itself puts in the text area, which
// would freeze the browser if it were given megabytes.
const maxDraft = 1 << 18

// text is the board as the user has written it.
type text struct {
	draft  state.Maybe[string] // in place of the board's own text
	board  solver.Board        // that the draft stands beside
	boards []solver.Board      // of the last text read
	chosen int
}

// read takes in the boards of a text, or returns what is wrong with it.
func (t *text) read(content []byte) (problem messages.Message) {
	var err error
	t.boards, err = solver.Parse(content)
	if parseErr, ok := errors.AsType[*solver.ParseError](err); ok {
		return messages.ParseError(parseErr)
	}
	return messages.Message{}
}

// choose opens one of the boards of the last text, and leaves that text as it is.
func (t *text) choose(s *Session, i int) {
	if 0 <= i && i < len(t.boards) {
		t.chosen, t.board = i, t.boards[i]
		s.do(s.doc.WithBoard(t.board))
		s.feedback.Problem = Problem{}
	}
}

func (t *text) take(s *Session, e Typed) {
	t.draft, t.board = state.Some(e.Text), s.doc.Board
	earlier := t.boards
	if problem := t.read([]byte(e.Text)); !problem.IsZero() {
		s.report(BoardText, problem)
		return
	}
	// Of several boards, open the one that the user has just added or changed.
	chosen := 0
	if e.Added {
		chosen = len(t.boards) - 1
	}
	for len(t.boards) == len(earlier) && chosen < len(t.boards)-1 && t.boards[chosen] == earlier[chosen] {
		chosen++
	}
	if slices.Equal(t.boards, earlier) {
		chosen = t.chosen
	}
	t.choose(s, chosen)
}

// bring reads a text that came from outside the text area. A bad one goes
// there, so that the user can mend it.
func (t *text) bring(s *Session, e Brought) {
	problem := t.read(e.Content)
	switch count := len(t.boards); {
	case problem.IsZero():
		t.draft = state.Maybe[string]{}
		if t.choose(s, 0); count > 1 {
			s.notify(messages.BoardsRead.With(count))
		} else {
			s.notify(messages.BoardRead.With(t.board.Height(), t.board.Width()))
		}
		return
	case e.Name != "":
		problem = messages.InFile.With(e.Name, problem)
	}
	if len(e.Content) > maxDraft || !utf8.Valid(e.Content) {
		s.report("", problem)
		return
	}
	// A text area keeps only \n, and the draft must equal what it holds.
	t.draft, t.board = state.Some(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(e.Content))), s.doc.Board
	s.report(BoardText, problem)
}

func (t *text) shown(b solver.Board) string {
	if t.draft.OK {
		return t.draft.Value
	}
	return b.String()
}
