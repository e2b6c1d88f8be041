package boardtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallgame/app/internal/grid"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// WithBoard returns w with its board changed to b. Of a text of several boards it rewrites
// that board's part and keeps the rest. Any other text gives way to the board's own.
//
// The reader does not say where a board stands, so the new text is read before it is
// taken. If it does not read as it should, all the boards are written in the judge's form.
func (r *Reader) WithBoard(w state.Work, b solver.Board) state.Work {
	t, chosen := r.Of(w), w.Drafts.Chosen
	if len(t.Boards) < 2 || b == w.Doc.Board {
		return w.With(w.Doc.WithBoard(b))
	}
	want := slices.Clone(t.Boards)
	want[chosen] = b
	if read := r.Read(t.rewritten(chosen, b)); slices.Equal(read.Boards, want) {
		return read.Choose(w, chosen)
	}
	var plain strings.Builder
	for _, each := range want {
		plain.WriteString(each.String())
	}
	return r.Read(plain.String()).Choose(w, chosen)
}

// rewritten returns the text with b where one of the boards seems to stand.
func (t Text) rewritten(board int, b solver.Board) string {
	places, old := t.places(board), t.Boards[board]
	if places == nil {
		return t.Text
	}
	if old.Bounds() == b.Bounds() {
		return withCells(t.Text, places, cellsOf(old), cellsOf(b))
	}
	// The lines of the rows go, with the one or two above them that hold the size.
	_, guessed := t.GuessAt(board)
	_, below, _ := strings.Cut(t.Text[places[len(places)-1]:], "\n")
	above := t.Text[:places[0]+1]
	for range 3 {
		above = above[:strings.LastIndex(strings.TrimRightFunc(above, unicode.IsSpace), "\n")+1]
		if guessed || startsWithSize(t.Text[len(above):]) {
			return above + b.String() + below
		}
	}
	return t.Text
}

// withCells changes the characters at the places, where the old cells differ from the new.
func withCells(text string, places []int, old, cells string) string {
	var changed strings.Builder
	done := 0
	for i, at := range places {
		if old[i] != cells[i] {
			_, size := utf8.DecodeRuneInString(text[at:])
			changed.WriteString(text[done:at] + cells[i:i+1])
			done = at + size
		}
	}
	return changed.String() + text[done:]
}

// places returns where each cell of one of the boards seems to stand in the text, or nil.
func (t Text) places(board int) []int {
	cells, places := looseCells(t.Text)
	start, end := 0, 0
	for _, b := range t.Boards[:board+1] {
		own := cellsOf(b)
		skipped := strings.Index(cells[end:], own)
		if skipped < 0 {
			return nil
		}
		start, end = end+skipped, end+skipped+len(own)
	}
	return places[start:end]
}

// looseCells returns the cells of a text that touch no word or number, and the place of each.
func looseCells(text string) (string, []int) {
	var cells []byte
	var places []int
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for at := 0; ; {
		skipped := strings.IndexFunc(text[at:], isCell)
		if skipped < 0 {
			return string(cells), places
		}
		start := at + skipped
		at = len(text) - len(strings.TrimLeftFunc(text[start:], isCell))
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		after, _ := utf8.DecodeRuneInString(text[at:])
		if inWord(before) && !strings.HasSuffix(text[:start], `\n`) || inWord(after) {
			continue
		}
		for i, r := range text[start:at] {
			cell := byte('X')
			if r == '.' || r == '．' {
				cell = '.'
			}
			cells, places = append(cells, cell), append(places, start+i)
		}
	}
}

func isCell(r rune) bool { return strings.ContainsRune(".Xx．Ｘｘ", r) }

// cellsOf returns b's cells in reading order.
func cellsOf(b solver.Board) string { return strings.Join(grid.Rows(b), "") }
