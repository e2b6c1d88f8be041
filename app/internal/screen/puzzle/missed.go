package puzzle

import (
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// missedNote lists the moves that were taken back with Retry, each as the key of its position and its cell.
const missedNote = "missed"

// positionKey tells a position from all others, and begins with the key of its puzzle.
func positionKey(d doc.Doc) string {
	puzzle := progress.Key(d)
	d.Given = d.Ply
	return puzzle + "/" + progress.Key(d) + "/"
}

// withMiss returns w with a losing move noted for its position. The misses of other puzzles go.
func withMiss(w doc.Work, c solver.Cell) doc.Work {
	var earlier string
	if hasMissed(w) {
		earlier = w.Drafts.Notes[missedNote]
	}
	w.Drafts.Notes = w.Drafts.Notes.With(missedNote, earlier+positionKey(w.Doc)+messages.CellPair(c)+" ")
	return w
}

// hasMissed reports whether this try at w's puzzle has had a miss.
func hasMissed(w doc.Work) bool {
	return strings.HasPrefix(w.Drafts.Notes[missedNote], progress.Key(w.Doc)+"/")
}

// missedCells returns the moves that were tried in the position on screen, and lose.
func missedCells(s session.State) (cells []solver.Cell) {
	if !hasMissed(s.Work) {
		return nil
	}
	position := positionKey(s.Doc)
	for _, c := range s.Game.Moves() {
		if strings.Contains(s.Drafts.Notes[missedNote], position+messages.CellPair(c)+" ") {
			cells = append(cells, c)
		}
	}
	return cells
}
