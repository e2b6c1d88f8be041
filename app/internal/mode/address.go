package mode

import (
	"errors"

	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// Fragment returns what the address should hold. A link that was refused stays
// there until the user changes something, and meanwhile ok is false.
func (s *Session) Fragment() (fragment string, ok bool) { return link.Encode(s.doc), !s.refused }

// navigate opens a link. A bad one changes nothing.
func (s *Session) navigate(fragment string) {
	d, err := state.Welcome(), error(nil)
	if fragment != "" {
		d, err = link.Decode(fragment)
	}
	starting := s.doc.Board.Bounds().Empty()
	if s.refused = err != nil; s.refused {
		if starting {
			s.doc = state.Welcome()
		}
		s.report("", messages.LinkRefused.With(linkProblem(err)))
		return
	}
	s.feedback.Problem = Problem{}
	if !starting && link.Encode(d) == link.Encode(s.doc) {
		return
	}
	// The user's moves can be undone one by one, as if they had just been played.
	for ply := range d.Moves {
		if d.Mode == state.Play && !rivalMoves(d, ply) {
			s.do(d.Truncated(ply))
		}
	}
	s.do(d)
}

func linkProblem(err error) messages.Message {
	if move, ok := errors.AsType[link.IllegalMoveError](err); ok {
		return messages.LinkIllegal.With(int(move))
	}
	if errors.Is(err, link.ErrNewer) {
		return messages.LinkNewer
	}
	return messages.LinkDamaged
}
