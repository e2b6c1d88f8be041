package puzzles

import (
	"fmt"
	"slices"

	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/state"
)

// record brings a puzzle's record up to date with what is on screen. It goes by
// that, not by events, so that a reload or a link neither skips an entry nor
// repeats one. made says that the user has just made a move, and acted that they changed anything.
func (m *Mode) record(s mode.State, o outcome, r *progress.Record, made, acted bool) {
	d, today := s.Doc, s.Today
	if d.Day != 0 && today-1 <= d.Day && d.Day <= today+1 { // a friend's link may come from a time zone ahead
		if acted {
			r.Link = link.Encode(d)
		}
		if d.Day >= today && !r.Log.Ended() {
			r.Day = d.Day
		}
	}
	if r.Log.Ended() {
		return
	}
	if made {
		r.Tried = max(r.Tried, (len(d.Moves)+1)/2)
	}
	if shown := min(d.Hints, len(m.hintAreas(s))); shown > 0 && !o.rivalsTurn && d.Ply >= r.HintPly {
		if d.Ply > r.HintPly {
			r.HintPly, r.Hints = d.Ply, 0
		}
		for ; r.Hints < shown; r.Hints++ {
			r.Add(progress.Hinted)
		}
	}
	if o.judged {
		recordMoves(d, o, r, m.keeper.Trouble.IsZero())
	}
	if d.GaveUp {
		r.Add(progress.Resigned)
	}
}

// recordMoves logs the user's moves. Unless the record is trusted, it may have missed some.
func recordMoves(d state.Doc, o outcome, r *progress.Record, trusted bool) {
	sound, missed := len(d.Moves), ""
	if o.mistake.OK {
		sound, missed = o.mistake.Value, fmt.Sprint(o.mistake.Value, d.Moves[o.mistake.Value])
	}
	right := (sound + 1) / 2
	if o.rivalOpens {
		right = sound / 2
	}
	if right > r.Tried && trusted { // they came in someone else's link
		r.Add(progress.Looked)
		return
	}
	for r.Log.Count(progress.Right) < right {
		r.Add(progress.Right)
	}
	if missed != "" && missed != r.Missed {
		r.Add(progress.Miss)
	}
	r.Missed = missed
	if o.won && !d.GaveUp {
		r.Add(progress.Won)
	}
}

// Hides keeps one stray tap on another mode's tab from spoiling the daily puzzle.
func (m *Mode) Hides(d state.Doc) (why messages.Message) {
	if d.PuzzleMoves.OK && d.Day != 0 && isUnspoilt(m.keeper.Record(d).Log) {
		return messages.LookingCounts
	}
	return why
}

func isUnspoilt(log progress.Log) bool { return !log.Ended() && log.Count(progress.Looked) == 0 }

// Revealed implements [mode.Guard].
func (m *Mode) Revealed(d state.Doc) {
	if d.PuzzleMoves.OK {
		m.look(d)
	}
}

func (m *Mode) look(d state.Doc) {
	m.keeper.Change(d, func(r *progress.Record) { r.Add(progress.Looked) })
}

// Watch notes when another mode gives away the answer to an unfinished puzzle.
func (m *Mode) Watch(d state.Doc, view func() mode.View) {
	if d.Mode == state.Puzzle || d.Mode == state.Learn || !d.PuzzleMoves.OK && len(m.keeper.Puzzles) == 0 {
		return
	}
	if r := m.keeper.Record(d); !d.PuzzleMoves.OK && r.Edits == 0 || !isUnspoilt(r.Log) {
		return
	}
	// Trying moves out tells as much as the stars do. The opponent's reply to the puzzle's last move tells nothing.
	left := d.PuzzleMoves.Value
	replied := d.PuzzleMoves.OK && len(d.Moves) == len(left)+1 && d.Mover(len(left)) != state.Human && slices.Equal(d.Moves[:len(left)], left)
	tried := len(d.Moves) > 0 && !replied && !slices.Equal(d.Moves, left[:min(len(left), len(d.Moves))])
	if v := view(); tried || v.Verdict.OK || len(v.Scene.Stars) > 0 {
		m.look(d)
	}
}
