package puzzle

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// setResultNote names the note that is set when the user reopens a finished set, so that the set's result is shown. It
// is kept with the work, so that it survives a reload.
const setResultNote = "setResult"

// setGoesOn reports whether d is part of a set, and is not its last board.
func setGoesOn(d doc.Doc) bool { return d.Index+1 < len(d.Set) }

func isLastOfSet(d doc.Doc) bool { return d.Set != nil && !setGoesOn(d) }

func withoutSet(d doc.Doc) doc.Doc {
	d.Set, d.Index = nil, 0
	return d
}

// boardOf returns one board of d's set, or d itself if it is a single puzzle.
func boardOf(d doc.Doc, index int) doc.Doc {
	if d.Set == nil {
		return d
	}
	return d.AtBoard(index)
}

// setLogs returns the attempt at each board of d's set.
func (rec *recorder) setLogs(d doc.Doc) (logs []progress.Log) {
	for i := range d.Set {
		logs = append(logs, rec.log(d.AtBoard(i)))
	}
	return logs
}

func (rec *recorder) hasFinishedSet(d doc.Doc) bool {
	for i := range d.Set {
		if rec.isUnfinished(d.AtBoard(i)) {
			return false
		}
	}
	return d.Set != nil
}

// resumeSet returns w at the board that the user has reached in its set, or at the result if they have finished every board.
func (rec *recorder) resumeSet(w doc.Work) doc.Work {
	w = w.With(w.Doc.AtBoard(rec.placeInSet(w.Doc)))
	if rec.hasFinishedSet(w.Doc) {
		w.Drafts.Notes = w.Drafts.Notes.With(setResultNote, progress.Key(w.Doc))
	}
	return w
}

// showsSetResult reports whether to show a set's result instead of a puzzle. That is so when the user has reopened a
// finished set, until they start playing its last board again.
func (rec *recorder) showsSetResult(s session.State) bool {
	r := rec.recordOf(s.Doc)
	isUntouched := r.Restarted || r.Log == "" // a board with no move has no log
	return s.Drafts.Notes[setResultNote] == progress.Key(s.Doc) && isUntouched && rec.hasFinishedSet(s.Doc)
}

// showSetResult says how a set went, once its last board is over or when it has been opened again.
func (m *Screen) showSetResult(v *ui.View, s session.State) {
	switch d := s.Doc; {
	case m.recorder.showsSetResult(s):
		v.Status.Headline, v.Status.Mood, v.Caption = T("Set finished!"), ui.Won, messages.Message{}
		v.Status.Detail = setResult(m.recorder.setLogs(d))
	case s.Framed && isLastOfSet(d) && m.recorder.log(d).Ended(): // a frame has no panel to show the result in
		v.Status.Note = setResult(m.recorder.setLogs(d))
	}
}

func (rec *recorder) keepPlaceInSet(d doc.Doc) {
	if d.Set != nil {
		d.Attempts = nil
		rec.session.Store(placeStore).Save(doc.Encode(d.AtBoard(d.Index)))
	}
}

// lastSet returns the set that the user last played, at the board that they reached.
func (rec *recorder) lastSet() (doc.Doc, bool) {
	link, _ := rec.session.Store(placeStore).Load()
	d, err := doc.Decode(link)
	return d, err == nil && d.Set != nil
}

// placeInSet returns the index of the first unfinished board of d's set. The search starts at the board that the user
// last reached, and wraps around to any that they skipped. If all are finished, it returns the last index.
func (rec *recorder) placeInSet(d doc.Doc) int {
	reached := 0
	if last, ok := rec.lastSet(); ok && slices.Equal(last.Set, d.Set) {
		reached = last.Index
	}
	for i := range d.Set {
		if index := (reached + i) % len(d.Set); rec.isUnfinished(d.AtBoard(index)) {
			return index
		}
	}
	return len(d.Set) - 1
}
