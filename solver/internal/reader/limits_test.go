package reader

import "testing"

const object = `{"h": 2, "w": 2, "rows": ["X.", ".."]}` + "\n"

// limits holds texts just outside the reach of a rule, or where two rules meet.
var limits = [][2]string{
	// Lines and their fields.
	{">X.\n...", "BadCell 1:1"}, {"//X.\n//..", "X./..?"}, {"# X\n# .", "BadCell 1:1"},
	{"#?X.\n....", "DoubtfulRow 1:1"}, {"# 1 2\n# X.", "X."}, {"X. / .. / .X then", "X./../.X?"},
	{"X.\n..<b>", "DoubtfulRow 2:3"}, {"X.\n..<p.>", "DoubtfulRow 2:3"}, {"x../.../abX", "BadCell 1:9"},
	{"x../.../abc", "X../...?"}, {"try ../..", "../..?"}, {"```txt\nX..\n```", "X..?"}, {"```X..```", "X..?"},
	{`["X.",".."]`, "X./..?"}, {"X.\n|-|\n..", "DoubtfulRow 2:2"}, {"X.\n--\n..", "DoubtfulRow 2:1"},
	{"|X|.|.|\n|-|--|o|", "DoubtfulRow 2:2"},

	// Rows and other text.
	{`rows = ["X"]`, "X?"}, {"d[X]", "NoBoard"}, {`rows = ["xx", "..."]`, "RowLength 1:18"},
	{"1.X.\n2...", "BadCell 1:1"}, {"1. X .\n2. . .", "BadCell 1:1"}, {"1- X.", "NoBoard"},
	{`{"h": 1, "w": 1, "cells": "X"}`, "X"}, {"1 1\nme: X", "X"}, {"2 2\nme: ...", "MissingRows 1:1"},
	{"me: X.\nme: ...", "NeedsSize 2:5"}, {"2 3\nX..\nme: ...", "MissingRows 1:1"},
	{`["X..", "a word"]`, "BadCell 1:10"}, {`f("X..", "long", n: "a")`, "X..?"}, {"X..\nX.. row 2", "DoubtfulRow 2:5"},
	{"X.....\nSecond\n.....X", "X.....? .....X?"}, {"X..\n1:o", "DoubtfulRow 2:3"}, {"X...\n12.5", "DoubtfulRow 2:1"},
	{"X..\n.=.", "DoubtfulRow 2:2"}, {"X..\no..(", "BadCell 2:1"}, {"X..\nabc", "X..?"}, {"X...\nOk a.", "X...?"},
	{"X....\n--", "X....?"}, {"X..\n-------", "X..?"}, {"X\n7", "X?"}, {"X...\nrowX...", "DoubtfulRow 2:1"},
	{"X..\n음...", "X..?"}, {"X..\nlater X . X", "DoubtfulRow 2:1"}, {"X..\nuse X or .", "X..?"},
	{"X..\n$ ls /usr/..", "X..?"}, {"X..\nabc\n..X", "DoubtfulRow 2:1"}, {"X..\nwords\n..X", "DoubtfulRow 2:1"},
	{"X..\n0 1 0", "DoubtfulRow 2:1"},

	// Rows on their size's line.
	{"[1, 2, X.]", "X."}, {"1 2X.", "NoBoard"}, {"2 2 X . . . 1 1 X", "X./.. X"}, {"2 2 X . .", "RowLength 1:6"},
	{judged + "1 2 ##", "BadCell 4:5"}, {judged + "1 2 ab X", "X./.."}, {judged + "1 2 ?X?", "X./.."},
	{judged + "at 1 1 x", "X./.."}, {judged + "at 1 3 X.", "X./.."}, {judged + "at 1 2 o.", "X./.."},
	{judged + "1 2 X.?\n7 X", "BadCell 4:7"}, {"3 1 ...", "././."}, {"1 3 ...", "..."},
	{"2 3 ... X.. thanks", ".../X.."}, {"1 1 1 x", "X"}, {judged + "1 1 X 7 1 2 X", "RowLength 4:14"},

	// Sizes.
	{"#define H 2\n#define W 2\n{\"X.\"}", "MissingRows 1:11"}, {"numRows = 2\nX.", "MissingRows 1:11"},
	{"W = 3\nX.", "RowLength 2:3"}, {"row = 2\nX.", "X.?"}, {"col = 3\nX.", "X.?"}, {"rows = 2\nX.", "MissingRows 1:8"},
	{"if h == 2\nX.", "X.?"}, {"for this board, take H = 2\nX.", "MissingRows 1:26"},
	{"a a a a a a a a a a a a a a h = 2\nX.", "MissingRows 1:33"}, {"2/2\nX.....", "X.....?"},
	{"Input: 2 3\nX.", "RowLength 2:3"}, {"s = '2 3\nX.", "RowLength 2:3"}, {"Input: 2 3 or so\nX.", "X.?"},
	{"a 2x3 board\nX.", "X.?"}, {"a 2x2 board\nand then this\nX.", "X.?"}, {"3\nCase 1\nX.", "X.?"},
	{"2\nX.\n..", "X./..?"}, {"1\nX.\n..", "X./..?"}, {"7\n8\n1\nX", "MissingRows 2:1"}, {"1\n2\nX.", "X."},
	{" 2 3\nX . .", "MissingRows 1:2"}, {" 2 2\nX .", "MissingRows 1:2"}, {"1 2\nX .\n. .", "ExtraRow 3:1"},
	{"1 2 3\n..", "..?"}, {"2 2\n1 2\nX.", "MissingRows 1:1"}, {"1 3\n1 2\nX.", "MissingRows 1:1"},
	{"1x2\n1 2\nX.", "MissingRows 1:1"}, {"h=9, w=9\na 1x2 board\nX.", "X."},
	{"h=2, w=2\na 1x2 board\nX.", "MissingRows 1:3"}, {"2 3\na 1x2 board\nX.", "MissingRows 1:1"},
	{"h=2, w=2\nInput: 1 2\nX.", "X."}, {"h=1, w=2\ntime: 10 20\nX.", "X."}, {"['X.']\nh = 2", "X.?"},
	{"X.\nn: 2", "X.?"}, {"X.\n\nh: 2", "X.?"}, {"X.\nsize: 2x2", "X.?"}, {"f('X.')\nh: 2", "MissingRows 2:4"},
	{`{"rows": ["X."]}, {"h": 2}`, "X.?"}, {"w: 2\n- X.\nw: 3\n- X..", "X.? X..?"},

	// Blocks.
	{"2 2\nX...", "RowLength 2:3"}, {`{"h": 1, "w": 2, "rows": ["X.", ".."]}`, "ExtraRow 1:34"},
	{`h=2, w=2, "X.. ."`, "RowLength 1:14"}, {`h=2, w=1, "X."`, "X/."}, {`h=2, w=2, "X..o."`, "MissingRows 1:3"},
	{"2 2\n10\n01", "BadCell 2:1"}, {"2 3\nX.. <- here\n...", "BadCell 2:5"}, {"2 3\nX..\n... <- here", "BadCell 3:5"},
	{"1 2\nOK\nX.", "X."}, {"1 2\nsome words\n--\nX.", "X."}, {"2 2\nX.\nme: ..", "MissingRows 1:1"},
	{"2 2\nX.\n\"..\"", "X./.."}, {"h=2, w=2\nX.\n\nthen\n..", "MissingRows 1:3"},
	{"h=2, w=2\nX.\n--\n..", "BadCell 3:1"}, {"h=2, w=4\nX...\nwas X...\n....", "BadCell 3:1"},
	{"'X.'\nthen\nf('..')", "X.?"}, {"  1 2\n1 X .\n  1 2\n1 . .", "X.? ..?"}, {"X.\n..\nX..\n...", "RowLength 3:3"},
	{"1 3\n...\nX.", "ExtraRow 3:1"}, {"1  3 3\n2  X..", "MissingRows 1:4"}, {`rows = [",",",", "X."]`, "X.?"},
	{"X..\n.", "RowLength 2:2"}, {"1 2 3\n1 X . .", "X..?"}, {"1 X . .", "BadCell 1:1"},
	{"2 2\n2 X.\n1 ..", "BadCell 3:1"}, {"  1 2\n1 X .\n2 . .", "X./..?"}, {"X  .\n.  X", "X./.X?"},
	{"X X\nX X", "OnlyMarks 1:1"}, {"[X, X]", "OnlyMarks 1:2"}, {`"X","X"`, "XX?"}, {"X.\n1 2\nX.", "X.? X."},

	// What counts beside a case.
	{judged + "X..o", "BadCell 4:4"}, {judged + "XXX", "ExtraRow 4:1"}, {judged + "X\n.", "ExtraRow 4:1"},
	{judged + "....\n.....", "ExtraRow 4:1"}, {judged + "also: X..", "X./.."},
	{judged + "and\n'X..'\n'...'", "X./.. X../...?"}, {judged + "0 0", "X./.."}, {judged + "0 5", "BadSide 4:1"},
	{judged + `f(1, 3, "X..")`, "X./.."}, {judged + "a 2x3 board\nXXX", "MissingRows 4:3"},
	{judged + object, "X./.. X./.."}, {judged + "2 3\nwords\nXXX", "MissingRows 4:1"},
	{judged + "h=2, w=3\nXXXX", "RowLength 5:4"}, {judged + "h=2, w=3\n###", "BadCell 5:1"},
	{object + `{"h": 1, "w": 2, "rows": ["##"]}`, "BadCell 2:28"}, {object + "words\n....", "X./.."},
	{judged + "# 1 1\n# X", "BadCell 5:1"}, {"Sample 1\n" + judged + "Output 1\n1 2", "X./.."},
}

func TestLimitsOfTheRules(t *testing.T) {
	for _, limit := range limits {
		if got := outcome(limit[0]); got != limit[1] {
			t.Errorf("%q gave %s, want %s", limit[0], got, limit[1])
		}
	}
}
