package solver

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

func inUTF16(s string, order binary.AppendByteOrder) string {
	var text []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		text = order.AppendUint16(text, unit)
	}
	return string(text)
}

// dress writes the rows in a format, with between standing between cells.
func dress(rows []string, format, between string) string {
	var text strings.Builder
	for i, row := range rows {
		if between != "" {
			row = strings.Join(strings.Split(row, ""), between)
		}
		text.WriteString(strings.ReplaceAll(strings.ReplaceAll(format, "NUM", strconv.Itoa(i+2)), "ROW", row))
	}
	return text.String()
}

// forms returns ways to write a board of at least 2×2. size is "H W".
func forms(size string, rows []string) map[string]string {
	height, width, _ := strings.Cut(size, " ")
	bare := dress(rows, "ROW\n", "")
	judge := size + "\n" + bare
	list, chain := `["`+strings.Join(rows, `", "`)+`"]`, strings.Join(rows, "/")
	var ruler, letters, numbered string
	columns, _ := strconv.Atoi(width)
	first := min(1, len(rows))
	for col := range columns {
		ruler, letters = ruler+fmt.Sprint(" ", col+1), letters+fmt.Sprintf(" %c", 'A'+col)
	}
	for i, row := range rows {
		numbered += fmt.Sprint(i+1, " ", dress([]string{row}, "ROW\n", " "))
	}
	all := map[string]string{
		"judge":             judge,
		"the page's ×":      strings.ReplaceAll(judge, "X", "×"),
		"no size":           bare,
		"no final line end": strings.TrimSpace(judge),
		"UTF-8 BOM":         "\ufeff" + judge,
		"UTF-16LE":          inUTF16("\ufeff입력 🙂\r\n"+judge, binary.LittleEndian),
		"UTF-16BE":          inUTF16("\ufeff"+judge, binary.BigEndian),
		"lower case":        strings.ToLower(judge),
		"double spaced":     "\n\n" + strings.ReplaceAll(judge, "\n", "\n\n"),
		"no size, spaced":   dress(rows, "ROW\n \n", ""),
		"indented":          "\t" + size + " \n" + dress(rows, "    ROW\t\n", ""),
		"invisible":         strings.ReplaceAll(size, " ", "\u00a0") + "\n" + dress(rows, "\u200eROW\u3000\n", "\u200b"),
		"full width":        strings.NewReplacer("X", "Ｘ", ".", "．", " ", "\u3000", "4", "４", "2", "２").Replace(judge),
		"ellipsis":          strings.ReplaceAll(judge, "...", "…"),
		"one line":          strings.ReplaceAll(judge, "\n", " "),
		"one word":          size + " " + dress(rows, "ROW", ""),
		"one line of cells": size + " " + dress(rows, "ROW ", " "),
		"slashes":           strings.Join(rows, "/"),
		"size and slashes":  size + " / " + strings.Join(rows, " / "),
		"count of cases":    "1\n" + judge,
		"count, no size":    "1\n" + bare,
		"terminator":        judge + "0 0\n",
		"expected output":   "Sample Input 1\n" + judge + "Output for the Sample Input 1\nFirst\n",
		"Korean judge":      "빈 칸은 '.', 표시된 칸은 'X'이다.\n예제 입력 1 복사\n" + judge + "예제 출력 1\nSecond\n",
		"input format":      "The format is:\nH W\nrow_1\n...\nrow_H\nExample:\n" + judge,
		"gutter":            "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n" + bare,
		"numbered lines":    "1  " + size + "\n" + dress(rows, "NUM  ROW\n", ""),
		"numbered rows":     size + "\n" + dress(rows, "NUM: ROW\n", ""),
		"numbered list":     size + "\n" + dress(rows, "NUM. ROW\n", ""),
		"labelled":          "Input: " + size + "\n" + dress(rows, "Row NUM: ROW\n", "") + "Output: First",
		"fence":             "## Example 1\n\n```text\n" + judge + "```\nThe answer is First.",
		"quotation":         "> " + size + "\n" + dress(rows, "> ROW\n", ""),
		"comment":           "// " + size + "\n" + dress(rows, "// ROW\n", ""),
		"hash comment":      "# " + size + "\n" + dress(rows, "# ROW\n", ""),
		"block comment": "/* " + size + "\n" + dress(rows, " * ROW\n", "") +
			" */\nint main() {\n  if (s[x][y] == '.') f(x, x);\n}",
		"HTML":                  `<pre class="io">` + strings.ReplaceAll(judge, "\n", "<br/>") + "</pre>",
		"escapes":               "input := " + fmt.Sprintf("%q", judge) + " // sample",
		"raw string":            `text = """` + strings.TrimSpace(judge) + `"""`,
		"string list":           "board = [\n" + dress(rows, "    \"ROW\",\n", "") + "]",
		"JSON":                  `{"height":` + height + `,"rows":["` + strings.Join(rows, `","`) + `"]}`,
		"character lists":       "grid = [" + dress(rows, "['ROW'], ", "', '") + "]",
		"calls":                 dress(rows, "rows.append(list(\"ROW\"))\n", ""),
		"commented size":        size + "  # H W\n" + bare,
		"explained size":        size + " (height, width)\n" + bare,
		"commented rows":        size + " // size\n" + dress(rows, "ROW // row NUM\n", ""),
		"chat":                  "[10:31] kim: " + judge + "[10:32] lee: looks fine",
		"chat, line by line":    "kim: " + size + "\n" + dress(rows, "kim: ROW\n", ""),
		"sentence":              "It fails on this " + height + "x" + width + " board:\n" + bare,
		"sentence and one line": "try " + strings.ReplaceAll(judge, "\n", " ") + "please",
		"terminal":              "$ cat ../../in.txt\n" + judge + "$ cd ../..\n$ ./a.out < ../in.txt\nFirst\n",
		"path, no size":         "$ cat ../../in.txt\n" + bare,
		"echo":                  `$ echo -e "` + strings.ReplaceAll(judge, "\n", `\n`) + `" | ./a.out`,
		"pre":                   "<pre>" + strings.TrimSpace(judge) + "</pre>",
		"paragraphs":            "<p>" + size + "</p>\n" + dress(rows, "<p>ROW</p>\n", ""),
		"ruler":                 size + "\n " + ruler + "\n" + numbered,
		"ruler, no size":        " " + ruler + "\n" + numbered,
		"spreadsheet":           size + "\n" + strings.ReplaceAll(ruler+"\n"+numbered, " ", ","),
		"lettered columns":      strings.ReplaceAll(letters+"\n"+numbered, " ", "\t"),
		"labeled slashes":       "board: " + chain,
		"slashes in words":      "try " + chain + " please",
		"slashes in a string":   `board = "` + chain + `"`,
		"commented list":        "b = [\n" + dress(rows, "  \"ROW\",  # row NUM\n", "") + "]",
		"sized JSON":            `{"height": ` + height + `, "width": ` + width + `, "move": [1, 2], "rows": ` + list + "}",
		"sized sorted JSON":     `{"height": ` + height + `, "rows": ` + list + `, "width": ` + width + "}",
		"sized JSON, size last": `{"board": ` + list + `, "h": ` + height + `, "w": ` + width + "}",
		"sized JSON, nested":    `{"size": {"width": ` + width + `, "height": ` + height + `}, "grid": ` + list + "}",
		"sized JSON, pair":      `{"size": [` + height + ", " + width + `], "grid": ` + list + "}",
		"sized JSON, flat":      `{"rows": ` + height + `, "cols": ` + width + `, "cells": "` + strings.Join(rows, "") + `"}`,
		"sized JSON, indented": "{\n \"height\": " + height + ",\n \"width\": " + width + ",\n \"name\": \"sample\",\n \"rows\": [\n" +
			dress(rows, "  \"ROW\",\n", "") + " ]\n}",
		"sized YAML": "height: " + height + "\nwidth: " + width + "\nname: sample\nrows:\n" +
			dress(rows, "  - ROW\n", ""),
		"sized YAML block": "width: " + width + "\nheight: " + height + "\nboard: |\n" + dress(rows, "  ROW\n", ""),
		"sized Python": "H, W = " + height + ", " + width + "\nEMPTY = '.'\n\nboard = [\n" +
			dress(rows, "  # row NUM\n  'ROW',\n", "") + "]",
		"sized C++": "const int N = " + height + ", M = " + width + ";\nvector<string> g = {\n" +
			dress(rows, "  \"ROW\",\n", "") + "};",
		"sized Go":        "h := " + height + "\nw := " + width + "\nrows := []string{" + strings.Trim(list, "[]") + "}",
		"sized Rust":      "const H: usize = " + height + ";\nconst W: usize = " + width + ";\nlet g = " + list + ";",
		"CP949":           "\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2\r\n" + judge + "\xbf\xd6 \x8cX\x8cx....\r\n",
		"Shift-JIS":       "\x93\xfc\x97\xcd\x97\xe1 1\n" + judge + "\x83\x58\x83\x78\x83\x58\x95\x5c\n",
		"GBK":             "\xca\xe4\xc8\xeb\xa3\xba" + judge + "\xce\xaa\xca\xb2\xc3\xb4\xa1\xad\xa1\xad\n",
		"Latin-1":         "Entr\xe9e\xa0:\n" + judge + "\xc7a \xe9choue...",
		"UTF-16 appended": judge + inUTF16("First\r\n", binary.LittleEndian),
		"quoted CSV":      dress(rows, "\"ROW\"\n", `","`),
		"table":           dress(rows[:first], "| ROW |\n", " | ") + "|---|---|\n" + dress(rows[first:], "| ROW |\n", " | "),
	}
	for _, end := range []string{"\r\n", "\r", "\u2028", "\u0085"} {
		all[fmt.Sprintf("line end %q", end)] = strings.ReplaceAll(judge, "\n", end)
	}
	for _, between := range []string{" ", "\t", ",", ", ", ";"} {
		all[fmt.Sprintf("%q between", between)] = dress(rows, "ROW\n", between)
		all[fmt.Sprintf("size and %q", between)] = height + between + width + "\n" + dress(rows, "ROW"+between+"\n", between)
	}
	for _, form := range []string{
		"<H>\n<W>", "1\n<H>\n<W>", "<H>x<W>", "<H> X <W>", "<H>×<W>", "<H>*<W>", "(<H>, <W>)", "<H> by <W>", "H=<H> W=<W>",
		"H, W = <H>, <W>", "width: <W>, height: <H>", "W=<W>\nH=<H>", "<H> rows, <W> columns", "<H>행 <W>열",
	} {
		all["size "+form] = strings.ReplaceAll(strings.ReplaceAll(form, "<H>", height), "<W>", width) + "\n" + bare
	}
	return all
}

// surroundings are lines that people paste along with a case.
var surroundings = []string{
	"d[x][y] = -1;", "s[x] = 1;", "a[i][j] = (c == 'X');", "'.' : 빈 칸", "int H = 20, W = 20;", "10:24", "Size: 20x20",
	"음...", "문제를 풀어보자....", `Each cell is "." or "X".`, "1 2 is the answer", "왜 틀렸을까요 ....", "Hmm: ...",
	`puts(solve(1,1,h,w) ? "First" : "Second");`, "int order[] = {0, 1, 2, ...};", "solve(1, 1, x)", "f(a[i].x, p.x)",
	"for (int h = 1; h <= H; h++) for (int w = 1; w <= W; w++)", `if (s == "XX" || s == "..") return;`, `print("...")`,
	`if c in ('.', 'X'):`, `int h = 2, w = 5; scanf("%d %d", &h, &w);`, "x1, y1, x2, y2 = 0, 0, h, w", "#include <bits/stdc++.h>",
	"$ cd ../..", "$ ./a.out < ../../in.txt", "at .../src/main.go:12", "https://example.com/x/../problem/11717", `C:\new\x.txt`,
	"1 <= H, W <= 20", "i = 1, 2, ..., n", "1, 2, ...", "Thanks!", "Expected: First", "Time: 12 ms, 2020 KB", "2015/04/19", "-----",
	"Winning move:\n1 2\nIs that right?", "def mex(s):\n    pass", "int dx[] = {\n  0, 1,\n  1, 0\n};", "}", "```", "",
	`printf("%d %d\n", 1, 2);`, "// ...", "int main() {\n    ...\n}", `{"one", "two"},`, "Read `in.txt`.", "ㅠㅠ...", "x[0] = 1;",
}
