package mode

import (
	"slices"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/state"
)

// A Store keeps one text on the device. Each method reports whether it could.
type Store interface {
	Load() (string, bool)
	Save(string) bool
}

// A ledger keeps progress. Unlike work, it cannot be undone: a miss stays a miss.
type ledger struct {
	progress.Progress
	store   Store            // nil keeps nothing
	synced  string           // what the store held when that was last all merged
	trouble messages.Message // why progress is not being kept
}

// sync merges what is stored, perhaps by another tab, and stores the result.
// What it cannot read it leaves as it is.
func (l *ledger) sync() {
	if l.trouble = messages.ProgressNotKept; l.Puzzles == nil {
		l.Puzzles = map[string]progress.Record{}
	}
	text, ok := l.load()
	if !ok {
		return
	}
	if text != l.synced {
		stored, err := progress.Parse(text)
		if err != nil {
			l.trouble = messages.ProgressUnread
			return
		}
		l.Progress = l.Merged(stored)
	}
	if merged := l.String(); merged == text || l.Empty() {
		l.synced, l.trouble = text, messages.Message{}
	} else if l.store.Save(merged) {
		l.synced, l.trouble = merged, messages.Message{}
	}
}

// reset forgets all progress, in other tabs too, and even what could not be read.
func (l *ledger) reset() {
	l.sync()
	if l.Progress = (progress.Progress{Resets: l.Resets + 1}); l.store != nil {
		l.store.Save(l.String())
	}
	l.sync()
}

// reach notes a step of the lesson, unless a later one has been reached, and some that are done.
func (l *ledger) reach(step, done int) {
	if step > l.Lesson || done&^l.Done != 0 {
		l.sync() // another tab may have reset it
		l.Lesson, l.Done = max(l.Lesson, step), l.Done|done
		l.sync()
	}
}

func (l *ledger) record(d state.Doc) progress.Record { return l.Puzzles[progress.Key(d.Board)] }

// change changes the record of d's puzzle, and makes one if there is none.
func (l *ledger) change(d state.Doc, change func(*progress.Record)) {
	r := l.record(d)
	if change(&r); r == l.record(d) && r.Edits > 0 {
		return
	}
	if text, _ := l.load(); text != l.synced { // another tab has added to it
		l.sync()
		r = l.record(d)
		change(&r)
	}
	if r.Edits++; d.Level.OK {
		r.Level = d.Level.Value + 1
	}
	l.Puzzles[progress.Key(d.Board)] = r
	l.sync()
}

func (l *ledger) load() (string, bool) {
	if l.store == nil {
		return "", false
	}
	return l.store.Load()
}

func (l *ledger) look(d state.Doc) { l.change(d, func(r *progress.Record) { r.Add(progress.Looked) }) }

// watch notes when another mode gives away the answer to an unfinished puzzle.
func (l *ledger) watch(s *Session) {
	d := s.doc
	if _, isGuest := s.mode().(guest); isGuest || !d.PuzzleMoves.OK && len(l.Puzzles) == 0 {
		return
	}
	if r := l.record(d); !d.PuzzleMoves.OK && r.Edits == 0 || r.Log.Ended() || r.Log.Count(progress.Looked) > 0 {
		return
	}
	// Trying moves out tells as much as the stars do. The opponent's reply to the puzzle's last move tells nothing.
	parked := d.PuzzleMoves.Value
	replied := d.PuzzleMoves.OK && len(d.Moves) == len(parked)+1 && d.Mover(len(parked)) != state.Human && slices.Equal(d.Moves[:len(parked)], parked)
	tried := len(d.Moves) > 0 && !replied && !slices.Equal(d.Moves, parked[:min(len(parked), len(d.Moves))])
	if v := s.mode().view(s); tried || v.Verdict.OK || len(v.Scene.Stars) > 0 {
		l.look(d)
	}
}
