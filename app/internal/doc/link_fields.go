package doc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/solver"
)

// After its board, a link has fields such as "p3", each of which is a letter and a value. A field that has its default
// value is left out.

// A flag is a field that is only a letter, present when its value is true.
type flag struct {
	letter byte
	value  *bool
}

// flags returns the flags of d, in the order in which a link has them.
func flags(d *Doc) []flag {
	return []flag{
		{'s', &d.OpponentOpens}, {'w', &d.ShowAnswer}, {'g', &d.GaveUp}, {'n', &d.Numbers}, {'q', &d.HideAnswer},
		{'y', &d.Why}, {'k', &d.PlayOut}, {'f', &d.Trying}, {'1', &d.Score.HasThisGame},
	}
}

// playerDigits holds the digit that a link has for each [Player], in order: Medium is 3, Perfect is 0, and so on.
const playerDigits = "3012"

// usualOpponent returns the opponent to assume when a link names none. In links that people already hold, a game or a
// score with no opponent means Perfect, so that must stay the default for such links.
func usualOpponent(d Doc) Player {
	if d.Screen == Play || d.Score != (Score{}) || len(d.Moves) > 0 && !d.Screen.hasOwnOpponent() {
		return Perfect
	}
	return Medium
}

func encodeFields(d Doc) (fields []string) {
	add := func(present bool, letter string, value any) {
		if present {
			fields = append(fields, fmt.Sprint(letter, value))
		}
	}
	var trail []solver.Cell
	for _, r := range d.Trail {
		first, last := corners(r)
		trail = append(trail, first, last)
	}
	add(len(d.Moves) > 0, "m", encodeCells(d.Board, d.Moves...))
	add(d.Ply != len(d.Moves), "p", d.Ply)
	add(d.Opponent != usualOpponent(d), "o", encodePlayers(d.Opponent))
	for _, f := range flags(&d) {
		add(*f.value, string(f.letter), "")
	}
	add(len(trail) > 0, "t", encodeCells(d.Board, trail...))
	add(d.Selected.OK, "c", encodeCells(d.Board, d.Selected.Value))
	add(d.ChosenValue.OK, "r", d.ChosenValue.Value)
	add(d.Hints > 0, "h", d.Hints)
	add(d.Movers != nil, "a", encodePlayers(d.Movers...))
	add(d.Difficulty.OK, "l", d.Difficulty.Value)
	add(d.Day != 0, "d", int(d.Day))
	add(d.LessonStep != 0, "e", d.LessonStep)
	score := fmt.Sprintf("%dx%d", d.Score.Wins[0], d.Score.Wins[1])
	if d.Score.Against.OK {
		score += "x" + encodePlayers(d.Score.Against.Value)
	}
	add(d.Score.Wins != [2]int{} || d.Score.Against.OK, "v", score)
	add(d.Set != nil, "b", encodeSet(d))
	add(d.Index != 0, "i", d.Index)
	add(d.Given != 0, "x", d.Given)
	add(d.Title != "", "z", encoding.EncodeToString([]byte(d.Title)))
	add(d.Attempts != nil, "j", strings.Join(d.Attempts, "0"))
	return fields
}

func decodeFields(d *Doc, fields []string) error {
	seen := map[byte]bool{}
	for _, field := range fields {
		if field == "" || seen[field[0]] {
			return ErrDamaged
		}
		seen[field[0]] = true
		if err := decodeField(d, field[0], field[1:]); err != nil {
			return err
		}
	}
	if !seen['p'] {
		d.Ply = len(d.Moves)
	}
	if !seen['o'] {
		d.Opponent = usualOpponent(*d)
	}
	if seen['u'] && d.Day != 0 { // an old link to a daily puzzle's board on another screen
		d.HideAnswer = true
	}
	if g, err := Replay(d.Board, d.Moves); err != nil {
		return IllegalMoveError(len(g.Walls) + 1)
	}
	if !completeSet(d) || !countsFitMoves(*d) {
		return ErrDamaged
	}
	if d.Attempts != nil && len(d.Attempts) != len(d.Boards()) {
		return ErrDamaged
	}
	return nil
}

// countsFitMoves reports whether Movers, Ply and Given are possible with the number of moves that d has.
func countsFitMoves(d Doc) bool {
	if d.Movers != nil && len(d.Movers) != len(d.Moves) {
		return false
	}
	if d.Screen == Puzzle {
		return d.Ply == len(d.Moves) && d.Given <= d.Ply
	}
	return d.Ply <= len(d.Moves) && d.Given == 0
}

func decodeField(d *Doc, letter byte, value string) error {
	number, numberErr := strconv.ParseUint(value, 10, 16)
	cells, isCells := decodeCells(d.Board, value)
	ok := numberErr == nil
	switch letter {
	case 'm':
		d.Moves, ok = cells, isCells
	case 'p':
		d.Ply = int(number)
	case 'o':
		players, known := decodePlayers(value)
		if ok && (!known || len(players) > 1) {
			return ErrNewer
		} else if ok {
			d.Opponent = players[0]
		}
	case 'a':
		d.Movers, ok = decodePlayers(value)
	case 'v':
		ok = decodeScore(&d.Score, value)
	case 'i':
		d.Index = int(number)
	case 'x':
		d.Given = int(number)
	case 'z':
		title, err := encoding.DecodeString(value)
		d.Title = string(title)
		clean, _ := CleanTitle(d.Title)
		ok = err == nil && d.Title != "" && d.Title == clean
	case 'j': // each attempt is written in the letters of a progress.Log, with a 0 between attempts
		d.Attempts, ok = strings.Split(value, "0"), strings.Trim(value, "0rmhlwg") == ""
	case 'h':
		d.Hints = int(number)
	case 'l':
		d.Difficulty = Some(int(number))
		if ok && maker.Difficulty(number) > maker.Hard {
			return ErrNewer
		}
	case 'd':
		d.Day = Day(number)
	case 'e':
		d.LessonStep = int(number)
	case 'b':
		d.Set, ok = decodeBoards(value)
	case 'u': // only old links have this; it holds the moves of a puzzle that the user left for another screen
		ok = isCells || value == ""
		if g, err := Replay(d.Board, cells); ok && err != nil {
			return IllegalMoveError(len(g.Walls) + 1)
		}
	case 'r':
		d.ChosenValue = Some(int(number))
	case 'c':
		ok = isCells && len(cells) == 1 && d.Board.Bounds().Contains(cells[0])
		if ok {
			d.Selected = Some(cells[0])
		}
	case 't': // two corners for each rectangle
		for ok = isCells && len(cells)%2 == 0; ok && len(cells) > 0; cells = cells[2:] {
			r := grid.Spanning(cells[0], cells[1])
			d.Trail, ok = append(d.Trail, r), r.Bottom <= d.Board.Height()
		}
	default:
		i := slices.IndexFunc(flags(d), func(f flag) bool { return f.letter == letter })
		if i < 0 { // the checksum was right, so a later release wrote this
			return ErrNewer
		}
		*flags(d)[i].value, ok = true, value == ""
	}
	if !ok {
		return ErrDamaged
	}
	return nil
}

func encodePlayers(players ...Player) (digits string) {
	for _, player := range players {
		digits += playerDigits[player : player+1]
	}
	return digits
}

func decodePlayers(digits string) (players []Player, ok bool) {
	for _, digit := range digits {
		players = append(players, Player(strings.IndexRune(playerDigits, digit)))
	}
	return players, digits != "" && strings.Trim(digits, playerDigits) == ""
}

func decodeScore(s *Score, text string) (ok bool) {
	first, rest, _ := strings.Cut(text, "x")
	second, against, hasAgainst := strings.Cut(rest, "x")
	won, wonErr := strconv.ParseUint(first, 10, 16)
	lost, lostErr := strconv.ParseUint(second, 10, 16)
	s.Wins = [2]int{int(won), int(lost)}
	if players, known := decodePlayers(against); known && len(players) == 1 {
		s.Against = Some(players[0])
	}
	return wonErr == nil && lostErr == nil && hasAgainst == s.Against.OK
}

// cellDigits returns how many base-32 digits the number of b's last cell has.
func cellDigits(b solver.Board) int {
	return len(strconv.FormatInt(int64(b.Height()*b.Width()-1), 32))
}

func encodeCells(b solver.Board, cells ...solver.Cell) string {
	var text strings.Builder
	digits := cellDigits(b)
	for _, c := range cells {
		number := strconv.FormatInt(int64(c.Row*b.Width()+c.Col), 32)
		text.WriteString(strings.Repeat("0", digits-len(number)) + number)
	}
	return text.String()
}

// decodeCells reads one or more cells. It does not check that their rows are on the board.
func decodeCells(b solver.Board, text string) (cells []solver.Cell, ok bool) {
	digits := cellDigits(b)
	for ; len(text) >= digits; text = text[digits:] {
		index, err := strconv.ParseUint(text[:digits], 32, 16)
		if err != nil {
			return nil, false
		}
		cells = append(cells, cellAt(int(index), b.Width()))
	}
	return cells, text == "" && len(cells) > 0
}

// encodeSet writes the boards of d's set other than its own, each as its height, its width and its cells.
func encodeSet(d Doc) (text string) {
	for i, b := range d.Set {
		if i != d.Index {
			text += strconv.Itoa(b.Height()) + strconv.Itoa(b.Width()) + encodeBoard(b)
		}
	}
	return text
}

// decodeBoards reads one or more boards.
func decodeBoards(text string) (boards []solver.Board, ok bool) {
	for len(text) > 2 {
		height, width := int(text[0]-'0'), int(text[1]-'0')
		end := min(2+encoding.EncodedLen((height*width+7)/8), len(text))
		b, ok := decodeBoard(height, width, text[2:end])
		if !ok {
			return nil, false
		}
		boards, text = append(boards, b), text[end:]
	}
	return boards, text == "" && len(boards) > 0
}

// completeSet inserts d's own board into d.Set, since a link stores that board apart from the others. It reports
// whether the result is a valid set, for example that its boards are not too many or too large.
func completeSet(d *Doc) bool {
	if d.Index > len(d.Set) {
		return false
	}
	if d.Set == nil && d.Screen != Worksheet {
		return true
	}
	if d.Set != nil {
		d.Set = slices.Insert(d.Set, d.Index, d.Board)
	}
	showsSets := d.Screen == Worksheet || d.Screen == Puzzle
	tooLarge := func(b solver.Board) bool { return max(b.Height(), b.Width()) > MaxSetSide }
	return showsSets && d.Given == 0 && len(d.Set) <= MaxSetBoards && !slices.ContainsFunc(d.Boards(), tooLarge)
}
