package checker

import (
	"math"
	"strings"
)

// A row is a line of a table.
type row struct {
	line   int
	text   string
	board  int // 0 unless the line starts with a board's number
	bounds [4]int
	value  int
}

// A table is a pasted text, read but not yet interpreted.
type table struct {
	boards       [][]row // the rows of each board, of which there is at least one
	fromWallgame bool
	skipped      int
}

const wallgameHeader = "board,top,left,bottom,right,value"

// readTable reads lines of five numbers with anything between them, or of six
// if the first is a board's. It passes over lines too short to be a damaged row,
// such as headings, prompts and the solution's answer.
func readTable(text string) (t table, problem *Problem) {
	const plain, numbered = 5, 6
	indexOf := map[int]int{}
	width, number := 0, 0
	var n []int
	for line := range strings.Lines(text) {
		number++
		if strings.TrimSpace(line) == wallgameHeader {
			t.fromWallgame, width = true, numbered
		}
		n = appendNumbers(n[:0], line)
		if len(n) <= 2 {
			continue
		}
		if width == 0 {
			width = plain
			// Without the header, only wallgame's own form is taken as numbered.
			if len(n) == numbered && strings.Count(line, ",") == numbered-1 {
				width = numbered
			}
		}
		if len(n) != width {
			return t, &Problem{Kind: BadRow, Line: number, Text: excerpt(line), Got: len(n), Want: width}
		}
		r := row{line: number, text: line, bounds: [4]int(n[width-plain:]), value: n[width-1]}
		if r.value == -1 {
			t.skipped++
			continue
		}
		if width == numbered {
			r.board = n[0]
		}
		i, ok := indexOf[r.board]
		if !ok {
			i, indexOf[r.board] = len(t.boards), len(t.boards)
			t.boards = append(t.boards, nil)
		}
		t.boards[i] = append(t.boards[i], r)
	}
	if len(t.boards) == 0 {
		return t, &Problem{Kind: NoRows}
	}
	return t, nil
}

// appendNumbers appends the integers in line. The digit of a name such as r1 is
// none, and the dash of a range such as 2-5 is no sign.
func appendNumbers(numbers []int, line string) []int {
	inWord := func(i int) bool {
		return i >= 0 && (isDigit(line[i]) || line[i] == '_' || 'a' <= line[i]|0x20 && line[i]|0x20 <= 'z')
	}
	for i := 0; i < len(line); i++ {
		if !isDigit(line[i]) || inWord(i-1) {
			continue
		}
		sign := 1
		if i > 0 && line[i-1] == '-' && !inWord(i-2) {
			sign = -1
		}
		var n int64
		for ; i < len(line) && isDigit(line[i]); i++ {
			n = min(n*10+int64(line[i]-'0'), math.MaxInt32)
		}
		numbers = append(numbers, sign*int(n))
	}
	return numbers
}
