package puzzle

import (
	"encoding/json"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

// missedNote names the note that lists the losing moves which the user has taken back with Retry.
// It is kept with the work, so that Undo and a reload restore them.
const missedNote = "missed"

// positionKey tells the position that d shows from the others of its puzzle.
func positionKey(d doc.Doc) string {
	d.Given = d.Ply
	return progress.Key(d)
}

// missesOf returns the losing moves in w's note, by the key of the position in which they were tried.
func missesOf(w doc.Work) map[string][]solver.Cell {
	misses := map[string][]solver.Cell{}
	_ = json.Unmarshal([]byte(w.Drafts.Notes[missedNote]), &misses) // a missing or damaged note lists none
	return misses
}

// missedCells returns the losing moves that the user has tried in the position that w shows.
func missedCells(w doc.Work) []solver.Cell { return missesOf(w)[positionKey(w.Doc)] }

// withMiss returns w with one more losing move noted for its position.
func withMiss(w doc.Work, c solver.Cell) doc.Work {
	misses := missesOf(w)
	misses[positionKey(w.Doc)] = append(missedCells(w), c)
	text, _ := json.Marshal(misses) // strings and numbers cannot fail
	w.Drafts.Notes = w.Drafts.Notes.With(missedNote, string(text))
	return w
}
