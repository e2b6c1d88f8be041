package reader

import (
	"fmt"
	"strings"
	"testing"
)

// outcome writes the boards as "X./..", with "?" after a guess, or else the error's kind and place.
func outcome(r rules, text string) string {
	result, e := r.read([]byte(text))
	if e != nil {
		kinds := strings.Fields("NoBoard TooLong BadSide BadCell BlankCell RowLength MissingRows ExtraRow SwappedSize NeedsSize")
		return strings.TrimSuffix(fmt.Sprintf("%s %d:%d", kinds[e.Kind-1], e.Line, e.Column), " 0:0")
	}
	var boards []string
	result.Each(func(b Board) {
		var rows []string
		for _, marks := range b.Rows {
			row := make([]byte, b.Width)
			for col := range row {
				row[col] = ".X"[marks>>col&1]
			}
			rows = append(rows, string(row))
		}
		board := strings.Join(rows, "/")
		if b.Guessed {
			board += "?"
		}
		boards = append(boards, board)
	})
	return strings.Join(boards, " ")
}

const judged = "2 2\nX.\n..\n"

// examples holds, for each rule, texts that need it and their outcomes.
var examples = map[rules]map[string]string{
	markerRule: {
		"> 2 2\n> X.\n> ..": "X./..", "- X\n- .": "X/.?", "# 2 2\n# X.\n# ..": "X./..", "/* X.\n * ..": "X./..?",
	},
	commentRule: {"2 2  # 4 cells\nX. # top\n.. // bottom": "X./..", "X. /* a */\n.. */": "X./..?"},
	breakRule:   {`"2 2\r\nX.\r\n.."`: "X./..", "<p>X.</p> <p>..</p>\n<p>.X</p>": "X./../.X?"},

	pathRule:     {"$ cat ../in.txt\nX..\n...": "X../...?"},
	charListRule: {"g = [['X', '.'], ['.', '.']]": "X./..?", `"X","."`: "X.?"},
	woundRule:    {"X.(..\n": "BadCell 1:3", "X.:..": "BadCell 1:3"},

	spellingRule:  {"Well...\nX..\n...": "X../...?", "Why...\nX.\n..": "X./..?"},
	rowNumberRule: {"1: X.\n2: ..": "X./..?", "1. X.\n2. ..": "X./..?", "Row 1: X\nRow 2: .": "X/.?"},
	rulerRule: {
		"1 2 3\n1 X . .\n2 . . .\n3 . . .": "X../.../...?", ",A,B\n1,X,.\n2,.,.": "X./..?", "2 2\n  1 2\n1 X .\n2 . .": "X./..",
		"|X|.|\n|-|--|\n|.|.|": "X./..?", "  1 2\n1 X .": "X.?",
	},
	headingRule: {
		"X....\nFirst\n....X": "X....? ....X?", "1.\nX.\n..": "X./..?", "~~~\nX..\n~~~": "X..?", "10:24\nX....": "X....?",
		"b = [\n'X.',\n'..']": "X./..?", "Size 2x2\n## Board\nrows:\nX.\n..": "X./..",
	},
	codeRule: {
		"if (c == '.') f(x, x);": "NoBoard", "print(...)": "NoBoard", "f(a[i].x)": "NoBoard", `d["x"]`: "NoBoard",
		"Note: ...": "NoBoard",
	},
	chainRule:    {"try X./.. please": "X./..?", "b=X/.": "X/.?"},
	inlineRule:   {"2 2 X. .. 1x2 .X": "X./.. .X", "try 2 2 X. .. please": "X./..", "2 2 o. ..": "BadCell 1:5"},
	ellipsisRule: {judged + "1, 3, ...": "X./..", judged + "1 2 ...": "X./..", judged + "1 3 ... n": "X./..", "i = 1, 2, ..., n\nrows:\nX.\n..": "X./..?"},
	siblingRule: {
		`rows = ["X..", "###", "..X"]`: "BadCell 1:17", "X../abc/..X": "BadCell 1:5", "Row 1: X..\nRow 2: ###": "BadCell 2:8",
		`rows = ["###", "X.."]`: "BadCell 1:10",
	},
	leftoverRule: {"first X..X then X.../.X..": "BadCell 1:1", "X...../...... and X.": "BadCell 1:15"},
	loopRule:     {"for (int h = 1, w = 1;;) {}\nX..\n...": "X../...?"},

	mentionRule:   {"This 3 by 2 board fails.\nX.\n..": "MissingRows 1:6", "Take a 2x2 board\nX.\n..": "X./.."},
	twoLineRule:   {"2\n2\nX.\n..": "X./..", "3\n2\nX.\n..": "MissingRows 1:1"},
	gutterRule:    {"1\n2\nX.\n..": "X./..?", "1\n2\n3\n4\nX...\n....\n....": "X.../..../....?"},
	vagueNameRule: {"n = 100\nX.\n..": "X./..?"},
	trailingSizeRule: {
		`{"rows": ["X."], "h": 2, "w": 2}`: "MissingRows 1:23", "rows:\n- X.\nheight: 1\nwidth: 2": "X.",
		`[{"h": 1, "rows": ["X."], "w": 2}, {"h": 1, "rows": ["..X"], "w": 3}]`: "X. ..X",
	},
	flatRule:     {"2 2 X...": "X./..", `{"h": 2, "w": 1, "cells": ["X", "."]}`: "X/.", "2 1 X.": "X/."},
	foreignRule:  {judged + `puts("..");`: "X./..", "2 2\nX.\nputs(\"..\");": "MissingRows 1:1"},
	remarkRule:   {"[\n'X.',\n// the next row\n'..',\n]": "X./..?", "h: 1\nw: 2\n- X.\n# more\n- ..": "ExtraRow 5:3"},
	intruderRule: {"X....\nhello\n.....": "BadCell 2:1", "3 2\nX.\nnothing\n..": "BadCell 3:1"},
	widerGapRule: {"X.\n..\n\nX..\n...": "X./..? X../...?"},

	neighborRule: {
		"#.#\nX..": "BadCell 1:1", "X..\n010": "BadCell 2:1", "X..\n.XX입니다": "BadCell 2:4", "abX\nX..": "BadCell 1:1",
		"2 2\n##\n##": "BadCell 2:1", "X.\n10": "BadCell 2:1", "X...\n###": "BadCell 2:1",
	},
	damagedTailRule: {"1 3\n...\no.X": "BadCell 3:1"},
	rhythmRule: {
		"X. ..": "NeedsSize 1:1", "X.\n..\n\nX.": "NeedsSize 4:1", "Case 1: X.\nCase 2: ..": "NeedsSize 2:9", "1 X.\n3 ..": "NeedsSize 2:3",
		"X./..\n../..": "NeedsSize 2:1",
	},
	blankRule:    {"X  X\nX  X": "BlankCell 1:3", "X\n X": "BlankCell 2:2", "X,.,\n,.,X": "BlankCell 2:2", "X\tX\nX\tX": "NeedsSize 1:1"},
	halfSizeRule: {"3\nX.\n..": "NeedsSize 1:1"},
	strayRule: {
		judged + "Also:\nX..": "X./.. X..?", judged + "Also:\n...\n...": "X./.. .../...?", judged + "Also:\nX..\n..": "RowLength 6:3",
		judged + "also X../...": "X./.. X../...?",
	},
	lostRowsRule: {judged + "2 3\n": "MissingRows 4:1", "Case 1:\n" + judged + "Case 2:\n2 3": "MissingRows 6:1"},
}

func TestEachRuleIsNeeded(t *testing.T) {
	for rule := rules(1); rule < allRules; rule <<= 1 {
		if len(examples[rule]) == 0 {
			t.Errorf("rule %#x has no example", rule)
		}
		for text, want := range examples[rule] {
			if got := outcome(allRules, text); got != want {
				t.Errorf("%q gave %s, want %s", text, got, want)
			}
			if outcome(allRules&^rule, text) == want {
				t.Errorf("%q gives %s without its rule", text, want)
			}
		}
	}
}

func TestThePlainFormNeedsNoRule(t *testing.T) {
	const text = "Some words\n" + judged + "왜 ....\n\n 1 3 \n\n ... \n"
	if got := outcome(0, text); got != "X./.. ..." {
		t.Errorf("got %s", got)
	}
}

func TestMoreBoardsThanAreKept(t *testing.T) {
	const unit, count = "1 1\nX\nprint('...')\nAlso:\n.X\n", maxRecord / 8
	result, _ := Read([]byte(strings.Repeat(unit, count)))
	boards, lastLine := 0, 0
	result.Each(func(b Board) { boards, lastLine = boards+1, b.LastLine })
	if boards != 2*count || result.Boards != boards || result.Guesses != count || lastLine != 5*count {
		t.Errorf("%d boards, counted as %d with %d guesses, up to line %d", boards, result.Boards, result.Guesses, lastLine)
	}
}
