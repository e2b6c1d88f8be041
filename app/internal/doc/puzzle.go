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
	MaxSetSide   = 9 // a link writes each side as a single digit
	MaxTitle     = 60
)

// A PuzzleInfo holds what a document knows about its board as a puzzle. It is dropped when the board changes.
type PuzzleInfo struct {
	Difficulty Maybe[int] // the difficulty, if the page dealt this puzzle
	Day        Day        // the date of a daily puzzle, or 0 for any other puzzle
	Given      int        // how many of the moves are part of the puzzle
	Title      string
	Set        []solver.Board // the boards of a set of two or more, or nil; the document's board is at Index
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

// AtBoard returns d showing the board at that index of its set, with no moves made.
func (d Doc) AtBoard(index int) Doc {
	info := PuzzleInfo{Title: d.Title, Set: d.Set, Index: index, Trying: d.Trying, Attempts: d.Attempts}
	return Doc{Board: d.Boards()[index], Screen: d.Screen, PuzzleInfo: info, Settings: d.Settings}
}

// AsPuzzle returns a puzzle to send to someone else. If d is already a puzzle or a set, the result is that puzzle or
// set from its start. Otherwise the puzzle is the position on screen.
func (d Doc) AsPuzzle() Doc {
	if d.Set != nil {
		return SetOf(Puzzle, d.Title, d.Set)
	}
	p := Doc{Board: d.Board, Screen: Puzzle, PuzzleInfo: PuzzleInfo{Given: d.Ply, Title: d.Title}}
	switch d.Screen {
	case Puzzle:
		p.Given, p.Difficulty, p.Day = d.Given, d.Difficulty, d.Day
	case Edit, TestCode: // these screens show the board before any move
		p.Given = 0
	}
	p.Moves, p.Ply = append(p.Moves, d.Moves[:p.Given]...), p.Given
	return p
}

// CleanTitle turns a text into a title on one line. If the text is too long, CleanTitle does not cut it, but returns an
// empty title and the number of characters that would have to go.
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
