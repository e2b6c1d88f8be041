package boardtext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// WithBoard returns w with its board changed to b. If the user's text has several boards, it is kept, even if
// one of them has an error, and only the changed board's part is rewritten. A text with one board is dropped.
func (r *Reader) WithBoard(w doc.Work, b solver.Board) doc.Work {
	t, chosen := r.Of(w), w.Drafts.Chosen
	if b == w.Doc.Board || t.Err == nil && len(t.Boards) < 2 {
		return w.With(w.Doc.WithBoard(b))
	}
	boards, place := boardsIn(t.Text, chosen)
	if len(boards) < 2 {
		return w.With(w.Doc.WithBoard(b))
	}
	text := t.Text
	if place.Board == w.Doc.Board {
		boards[chosen] = b
		text = rewritten(t.Text, place, b)
		if got, _ := boardsIn(text, chosen); !slices.Equal(got, boards) {
			text = t.inJudgeForm(boards)
		}
	}
	w.Doc, w.Drafts.Board = w.Doc.WithBoard(b), doc.Some(text)
	return w
}

// boardsIn returns the boards of a text, and the place in the text of the board with the index chosen. A board that has
// an error is returned as the zero Board.
func boardsIn(text string, chosen int) (boards []solver.Board, place solver.Place) {
	for p := range solver.Places(text) {
		if len(boards) == chosen {
			place = p
		}
		boards = append(boards, p.Board)
	}
	return boards, place
}

// inJudgeForm writes all the boards anew, for when rewriting just one would change how the others are read.
// It leaves a text that has an error as it is, because the board with the error would be lost.
func (t Text) inJudgeForm(boards []solver.Board) string {
	if t.Err != nil {
		return t.Text
	}
	var plain strings.Builder
	for _, b := range boards {
		plain.WriteString(b.String())
	}
	return plain.String()
}

// rewritten returns the text with b in place of one of its boards. If the size is the same, it changes only the cells
// that differ. Otherwise it replaces whole lines, so it returns the text unchanged if something else follows the board
// on its last line.
func rewritten(text string, place solver.Place, b solver.Board) string {
	if place.Board.Bounds() != b.Bounds() {
		if after, _, _ := strings.Cut(text[place.End:], "\n"); strings.TrimSpace(after) != "" {
			return text
		}
		return text[:place.Start] + strings.TrimSuffix(b.String(), "\n") + text[place.End:]
	}
	old, cells := strings.Join(grid.Rows(place.Board), ""), strings.Join(grid.Rows(b), "")
	var changed strings.Builder
	done := 0
	for first := 0; first < len(cells); {
		at, end := place.Cells[first], first+1
		for end < len(cells) && place.Cells[end] == at { // one character can be several cells, as "…" is
			end++
		}
		if old[first:end] != cells[first:end] {
			_, size := utf8.DecodeRuneInString(text[at:])
			changed.WriteString(text[done:at] + cells[first:end])
			done = at + size
		}
		first = end
	}
	return changed.String() + text[done:]
}

// Changed returns the index of the board in which the text first differs from what it was before.
func (t Text) Changed(before string) (board int) {
	at := 0
	for at < min(len(before), len(t.Text)) && before[at] == t.Text[at] {
		at++
	}
	for place := range solver.Places(t.Text) {
		if place.End >= at || board == len(t.Boards)-1 {
			break
		}
		board++
	}
	return board
}
