package doc

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"wallgame/solver"
)

// The limits of a set, and of a title.
const (
	MaxSetBoards = 12
	MaxSetSide   = 9 // which keeps a side to one digit in a link
	MaxTitle     = 60
)

// A PuzzleInfo is what makes the board a puzzle. It lasts until the board changes.
type PuzzleInfo struct {
	Difficulty Maybe[int] // of a dealt puzzle
	Day        Day        // of a daily puzzle, or 0
	Given      int        // how many of the moves are part of the puzzle
	Title      string
	Set        []solver.Board // of two or more; the document's board is the one at Index
	Index      int
	Trying     bool // the person who made the puzzle is trying it out, so nothing is recorded
	GaveUp     bool

	// Attempts holds a progress.Log for each board. A puzzle embedded in another site cannot store anything,
	// so its link to the full page carries the attempts, and the player's next action there saves them.
	Attempts []string
}

// Boards returns the boards of d's set, or its one board if it has no set.
func (d Doc) Boards() []solver.Board {
	if d.Set == nil {
		return []solver.Board{d.Board}
	}
	return d.Set
}

// SetOf returns a document that holds one or more boards, and shows the first on the given screen.
func SetOf(screen ScreenID, title string, boards []solver.Board) Doc {
	d := Doc{Board: boards[0], Screen: screen, PuzzleInfo: PuzzleInfo{Title: title}}
	if len(boards) > 1 {
		d.Set = boards
	}
	return d
}

// AtBoard returns the start of one board of d's set.
func (d Doc) AtBoard(index int) Doc {
	info := PuzzleInfo{Title: d.Title, Set: d.Set, Index: index, Trying: d.Trying, Attempts: d.Attempts}
	return Doc{Board: d.Boards()[index], Screen: d.Screen, PuzzleInfo: info, Settings: d.Settings}
}

// AsPuzzle returns what d shows as a puzzle for someone else: the position on screen,
// or the start of the puzzle or set that d already is.
func (d Doc) AsPuzzle() Doc {
	if d.Set != nil {
		return SetOf(Puzzle, d.Title, d.Set)
	}
	p := Doc{Board: d.Board, Screen: Puzzle, PuzzleInfo: PuzzleInfo{Given: d.Ply, Title: d.Title}}
	switch d.Screen {
	case Puzzle:
		p.Given, p.Difficulty, p.Day = d.Given, d.Difficulty, d.Day
	case Edit, TestCode: // which show the board before any move
		p.Given = 0
	}
	p.Moves, p.Ply = append(p.Moves, d.Moves[:p.Given]...), p.Given
	return p
}

// CleanTitle returns a text as a title, on one line. It never cuts a text that is
// too long, but returns no title and the number of characters that would have to go.
func CleanTitle(text string) (title string, excess int) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	title = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), isGap), " ")
	if length := utf8.RuneCountInString(title); length > MaxTitle {
		return "", length - MaxTitle
	}
	return title, 0
}

// A Day is a date, as the number of days since 1970.
type Day int

const (
	secondsADay = 24 * 60 * 60
	firstDaily  = Day(20454) // 2026-01-01
)

// DayOf returns the day of a time in UTC.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsADay) }

// Date returns midnight of the day in UTC.
func (d Day) Date() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

// Number returns the number of the day's puzzle.
func (d Day) Number() int { return int(d-firstDaily) + 1 }
