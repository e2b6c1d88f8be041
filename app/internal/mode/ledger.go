package mode

import (
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// A Store keeps one text on the device. Each method reports whether it could.
type Store interface {
	Load() (string, bool)
	Save(string) bool
}

// A ledger keeps progress. Unlike work, it cannot be undone: a miss stays a miss.
type ledger struct {
	state.Progress
	store   Store            // nil keeps nothing
	trouble messages.Message // why progress is not being kept
}

// sync merges what is stored, perhaps by another tab, and stores the result.
// What it cannot read it leaves as it is.
func (l *ledger) sync() {
	l.Progress, l.trouble = l.Merged(state.Progress{}), messages.ProgressNotKept
	if l.store == nil {
		return
	}
	text, ok := l.store.Load()
	stored, err := state.ParseProgress(text)
	if err != nil {
		l.trouble = messages.ProgressUnread
	} else if ok {
		l.Progress = l.Merged(stored)
		if merged := l.String(); merged == stored.Merged(stored).String() || l.store.Save(merged) {
			l.trouble = messages.Message{}
		}
	}
}

// reset forgets all progress, in other tabs too, and even what could not be read.
func (l *ledger) reset() {
	l.sync()
	if l.Progress = (state.Progress{Resets: l.Resets + 1}); l.store != nil {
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

func (l *ledger) record(d state.Doc) state.Record { return l.Puzzles[state.RecordKey(d.Board)] }

// change changes the record of d's puzzle.
func (l *ledger) change(d state.Doc, change func(*state.Record)) {
	r := l.record(d)
	if change(&r); r == l.record(d) {
		return
	}
	l.sync() // another tab may have added to it
	r = l.record(d)
	if change(&r); d.Level.OK {
		r.Level = d.Level.Value + 1
	}
	r.Edits++
	l.Puzzles[state.RecordKey(d.Board)] = r
	l.sync()
}

// log adds to the first attempt at d's puzzle, unless that is over.
func (l *ledger) log(d state.Doc, event state.Log) {
	l.change(d, func(r *state.Record) {
		if !r.Log.Ended() {
			r.Log += event
		}
	})
}

// watch notes when another mode gives away the answer to an unfinished puzzle.
func (l *ledger) watch(s *Session) {
	d := s.doc
	if _, isGuest := s.mode().(guest); isGuest || !d.Parked.OK && len(l.Puzzles) == 0 {
		return
	}
	r := l.record(d)
	if !d.Parked.OK && r.Edits == 0 || r.Log.Ended() || r.Log.Count(state.Looked) > 0 {
		return
	}
	// Trying moves out against the engine tells as much as the stars do.
	if v := s.mode().view(s); v.Verdict.OK || len(v.Scene.Stars) > 0 || len(d.Moves) > len(d.Parked.Value) {
		l.log(d, state.Looked)
	}
}
