package puzzle

import (
	"encoding/json"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

// missedNote names the note that holds the misses, as JSON. They are kept with the work so that Undo and a reload restore them.
const missedNote = "missed"

// misses are the losing moves that the user has taken back with Retry, in this try at one puzzle.
type misses struct {
	Puzzle string                   // the key of its record
	Cells  map[string][]solver.Cell // by the key of the position in which they were tried
}

// positionKey tells the position that d shows from the others of its puzzle.
func positionKey(d doc.Doc) string {
	d.Given = d.Ply
	return progress.Key(d)
}

// missesOf returns the misses at w's puzzle. A note that is left over from an earlier puzzle gives none.
func missesOf(w doc.Work) misses {
	var noted misses
	puzzle := progress.Key(w.Doc)
	if err := json.Unmarshal([]byte(w.Drafts.Notes[missedNote]), &noted); err != nil || noted.Puzzle != puzzle {
		return misses{Puzzle: puzzle, Cells: map[string][]solver.Cell{}}
	}
	return noted
}

// missedCells returns the losing moves that the user has tried in the position that w shows.
func missedCells(w doc.Work) []solver.Cell { return missesOf(w).Cells[positionKey(w.Doc)] }

// withMiss returns w with one more losing move noted for its position.
func withMiss(w doc.Work, c solver.Cell) doc.Work {
	noted, position := missesOf(w), positionKey(w.Doc)
	noted.Cells[position] = append(noted.Cells[position], c)
	text, _ := json.Marshal(noted) // strings and numbers cannot fail
	w.Drafts.Notes = w.Drafts.Notes.With(missedNote, string(text))
	return w
}

func withoutMisses(w doc.Work) doc.Work {
	w.Drafts.Notes = w.Drafts.Notes.With(missedNote, "")
	return w
}
