package judge

import (
	"math"
	"slices"
	"strings"
)

// A row is a line of a table, or an entry of a dict.
type row struct {
	line    int // 0 if the whole table is a Python dict on one line
	text    string
	numbers []int // four bounds and a value, perhaps with a row number or a board number in front
}

func (r row) bounds() [4]int { return [4]int(r.numbers[len(r.numbers)-5:]) }
func (r row) value() int     { return r.numbers[len(r.numbers)-1] }

// quote returns the row as it was written, without the punctuation of a dict around it.
func (r row) quote() string { return excerpt(strings.Trim(r.text, "{}, \t\r\n"), excerptLength) }

const wallgameHeader = "board,top,left,bottom,right,value"

// readTable returns the rows in a text, grouped by the board that they belong to. A row has five numbers with anything
// between them. It may have a sixth number in front, which numbers the rows or the boards.
func readTable(text string) (boards [][]row, problem *Problem) {
	// A line with three numbers before or after the table is probably a date or a time, so it is dropped. In the middle
	// of the table, such a line is reported as a damaged row.
	rows := readRows(text)
	for len(rows) > 0 && len(rows[0].numbers) == 3 {
		rows = rows[1:]
	}
	for len(rows) > 0 && len(rows[len(rows)-1].numbers) == 3 {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 0 {
		return nil, &Problem{Kind: NoRows}
	}
	countsColumns := len(rows) > 1 && slices.Equal(rows[0].numbers, []int{0, 1, 2, 3, 4})
	if countsColumns && (len(rows[1].numbers) == 6 || strings.HasPrefix(rows[0].text, "0,1")) {
		rows = rows[1:] // pandas writes the header 0,1,2,3,4 when the columns have no names
	}
	// A sixth number in front is accepted if it rises from row to row, if it is the board's number as the wallgame
	// command writes it, or if it is always 1.
	isIndex, isBoard := len(rows) > 1 && rows[0].numbers[0] <= 1, strings.Contains(text, wallgameHeader)
	isOneBoard := len(rows) > 1 && rows[0].numbers[0] == 1
	for i, r := range rows[1:] {
		isIndex = isIndex && r.numbers[0] > rows[i].numbers[0]
		isOneBoard = isOneBoard && r.numbers[0] == 1
	}
	width := 5
	if len(rows[0].numbers) == 6 && (isIndex || isBoard || isOneBoard) {
		width = 6
	}
	start := 0
	for i, r := range rows {
		if len(r.numbers) != width {
			return nil, &Problem{Kind: BadRow, Line: r.line, Text: r.quote(), Got: len(r.numbers), Want: width}
		}
		if i == len(rows)-1 || width == 6 && isBoard && rows[i+1].numbers[0] != r.numbers[0] {
			boards, start = append(boards, rows[start:i+1]), i+1
		}
	}
	return boards, nil
}

// readRows returns the lines, or the entries of a dict, that may be rows of a table. It skips shell prompts. It also
// skips lines with fewer than three numbers, such as headings and the solution's answer.
func readRows(text string) (rows []row) {
	line := 0
	add := func(line int, text string) {
		if numbers := readNumbers(text); len(numbers) > 2 && !isPrompt(text) {
			rows = append(rows, row{line, text, numbers})
		}
	}
	for text := range strings.Lines(text) {
		line++
		// In a dict on one line, an entry ends at the first comma after its colon.
		if _, entries, isDict := strings.Cut(text, "{"); isDict && len(readNumbers(text)) > 6 {
			for entries != "" {
				key, rest, _ := strings.Cut(entries, ":")
				value, after, _ := strings.Cut(rest, ",")
				add(0, key+":"+value)
				entries = after
			}
		} else {
			add(line, text)
		}
	}
	return rows
}

// isPrompt reports whether a line looks like a shell's prompt: it has a dollar sign, a user@host or a path.
func isPrompt(line string) bool {
	for i := range len(line) - 1 {
		if strings.IndexByte(`@/\`, line[i]) >= 0 && (isLetter(line[i+1]) || i > 0 && isLetter(line[i-1])) {
			return true
		}
	}
	return strings.Contains(line, "$")
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// readNumbers returns the integers in text. It skips the digit of a name such as r1, does not take the
// dash of a range such as 2-5 for a minus sign, and reads 2.0 as 2.
func readNumbers(text string) []int {
	isDigit := func(i int) bool { return 0 <= i && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	inWord := func(i int) bool { return isDigit(i) || i >= 0 && isLetter(text[i]) }
	numbers := make([]int, 0, 6)
	for i := 0; i < len(text); i++ {
		endsName := inWord(i-1) || i > 0 && text[i-1] == '_' && !isDigit(i-2) // r1 or row_1
		if !isDigit(i) || endsName {
			continue
		}
		sign := 1
		if i > 0 && text[i-1] == '-' && !inWord(i-2) {
			sign = -1
		}
		var n int64
		for ; isDigit(i); i++ {
			n = min(n*10+int64(text[i]-'0'), math.MaxInt32)
		}
		if strings.HasPrefix(text[i:], ".0") && !isDigit(i+2) {
			i += len(".0")
		}
		numbers = append(numbers, sign*int(n))
	}
	return numbers
}
