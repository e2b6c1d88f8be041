package solver

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

const (
	plainRows = "X...X\n..X..\n.X...\n...XX\n"
	plain     = "4 5\n" + plainRows
	small     = "2 3\nX.X\n...\n"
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
		cells := strings.Join(strings.Split(row, ""), between)
		text.WriteString(strings.NewReplacer("ROW", cells, "NUM", fmt.Sprint(i+2)).Replace(format))
	}
	return text.String()
}

// forms returns ways to write a board of at least 2×2. size is "H W".
func forms(size string, rows []string) map[string]string {
	height, width, _ := strings.Cut(size, " ")
	bare := dress(rows, "ROW\n", "")
	judge := size + "\n" + bare
	all := map[string]string{
		"judge":             judge,
		"no size":           bare,
		"no final line end": strings.TrimSpace(judge),
		"UTF-8 BOM":         "\ufeff" + judge,
		"UTF-16LE":          inUTF16("\ufeff입력 🙂\r\n"+judge, binary.LittleEndian),
		"UTF-16BE":          inUTF16("\ufeff"+judge, binary.BigEndian),
		"UTF-16LE, no BOM":  inUTF16(judge, binary.LittleEndian),
		"UTF-16BE, no BOM":  inUTF16(judge, binary.BigEndian),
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
		"block comment":     "/* " + size + "\n" + dress(rows, " * ROW\n", "") + " */\nint main() {\n  if (s[x][y] == '.') f(x, x);\n}",
		"HTML":              `<pre class="io">` + strings.ReplaceAll(judge, "\n", "<br/>") + "</pre>",
		"escapes":           "input := " + fmt.Sprintf("%q", judge) + " // sample",
		"raw string":        `text = """` + strings.TrimSpace(judge) + `"""`,
		"string list":       "board = [\n" + dress(rows, "    \"ROW\",\n", "") + "]",
		"JSON":              `{"height":` + height + `,"rows":["` + strings.Join(rows, `","`) + `"]}`,
		"character lists":   "grid = [" + dress(rows, "['ROW'], ", "', '") + "]",
		"calls":             dress(rows, "rows.append(list(\"ROW\"))\n", ""),
		"quoted CSV":        dress(rows, "\"ROW\"\n", `","`),
		"table":             dress(rows[:1], "| ROW |\n", " | ") + "|---|---|\n" + dress(rows[1:], "| ROW |\n", " | "),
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
		all["size "+form] = strings.NewReplacer("<H>", height, "<W>", width).Replace(form) + "\n" + bare
	}
	return all
}

func parsed(text string) (string, error) {
	boards, err := Parse([]byte(text))
	var all strings.Builder
	for _, b := range boards {
		all.WriteString(b.String())
	}
	return all.String(), err
}

func sizeAndRows(b Board) (string, []string) {
	lines := strings.Split(strings.TrimSpace(b.String()), "\n")
	return lines[0], lines[1:]
}

func TestParseReadsEveryForm(t *testing.T) {
	for name, text := range forms("4 5", strings.Fields(plainRows)) {
		if got, err := parsed(text); got != plain {
			t.Errorf("%s: %q gave %q, %v", name, text, got, err)
		}
	}
}

// On narrow or fully marked boards some forms are ambiguous, so they may be refused, but never misread.
func TestParseNeverMisreadsAForm(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 300 {
		b := randomBoard(rng, 2+rng.IntN(8), 2+rng.IntN(8), rng.Float64())
		for name, text := range forms(sizeAndRows(b)) {
			if got, err := parsed(text); got != b.String() && (err == nil || min(b.height, b.width) > 3 && strings.Contains(b.String(), ".")) {
				t.Fatalf("%s: %q gave %q, %v", name, text, got, err)
			}
		}
	}
}

func TestParseNeverSkipsADamagedRow(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for range 600 {
		b := randomBoard(rng, 2+rng.IntN(5), 3+rng.IntN(5), rng.Float64())
		size, rows := sizeAndRows(b)
		row, col := rng.IntN(b.height), rng.IntN(b.width)
		damage := string("oO#*?_@a-"[rng.IntN(9)])
		if rows[row] = rows[row][:col] + damage + rows[row][col+1:]; rng.IntN(3) == 0 && damage != "-" {
			rows[row] = strings.Repeat(damage, b.width)
		}
		for name, text := range forms(size, rows) {
			if got, err := parsed(text); err == nil {
				t.Errorf("%s: %q was read as %q", name, text, got)
			}
		}
		if t.Failed() {
			return
		}
	}
}

func TestParseNeverDropsOrJoinsBoards(t *testing.T) {
	for _, text := range []string{
		"X../abX/..X", "X../000/..X", `["X..", "   ", "..X"]`, "X....\n.....\nooOoo", "X.......\n.X......\n.?",
		"Input: 2 2\n#.\n.#\nInput: 2 2\n..\n..", "2 2 X. .o\n2 2 .. ..", "3 3 #.# .#. #.#\n2 2 .. ..",
		",X,\n,X,", "X\t\t\nX\t\t", "| |X|\n| |X|", "X\tX\n\t\nX\tX", ",,\nX,X\nX,X",
		"1: X.....\n2: .X....\n3: ######", "Case 1: X..\nCase 2: .X.",
		"Input 4 5\nX....\n...X.\n.....", "The board is 4 by 5:\nX....\n...X.",
	} {
		if got, err := parsed(text); err == nil {
			t.Errorf("%q was read as %q", text, got)
		}
	}
}

func TestParseSkipsProseAndCodeAroundABoard(t *testing.T) {
	for _, line := range []string{
		"d[x][y] = -1;", "s[x] = 1;", "a[i][j] = (c == 'X');", "'.' : 빈 칸", "int H = 20, W = 20;", "10:24", "Size: 20x20",
		"음...", "문제를 풀어보자....", `Each cell is "." or "X".`, "1 2 is the answer",
	} {
		for _, text := range []string{line + "\n" + plain, plain + line} {
			if got, err := parsed(text); got != plain {
				t.Errorf("%q gave %q, %v", text, got, err)
			}
		}
	}
}

func TestParseReadsSeveralBoards(t *testing.T) {
	for text, want := range map[string]string{
		plain + small:                                     plain + small,
		"2\n" + plain + "First\n" + small:                 plain + small,
		"4 5 X...X ..X.. .X... ...XX 2 3 X.X ...":         plain + small,
		plainRows + "\nX.X\n...\n":                        plain + small,
		"Case 1\n" + plainRows + "Case 2\n" + plainRows:   plain + plain,
		"```\n" + plainRows + "```\n```\n" + plainRows:    plain + plain,
		"1\n2\n.X\n" + small:                              "1 2\n.X\n" + small,
		"2 2 X. .. First\n2 2 .. ..":                      "2 2\nX.\n..\n2 2\n..\n..\n",
		"Row 1: ...\nRow 2: .X.":                          "2 3\n...\n.X.\n",
		"...":                                             "1 3\n...\n",
		"The board:\n...":                                 "1 3\n...\n",
		"64 1\n" + strings.Repeat("X\n", 64) + "1 1\n.\n": "64 1\n" + strings.Repeat("X\n", 64) + "1 1\n.\n",
	} {
		if got, err := parsed(text); got != want {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
}

var refusals = map[string]string{
	"":                                "there is no board",
	"Just some words.\n":              "there is no board",
	"4 5\n":                           "line 1, column 1: 4 rows promised, 0 found",
	plain + "2 3\n":                   "line 6, column 1: 2 rows promised, 0 found",
	"4 5\nX...X\n..X..\n.X...\nFirst": "line 1, column 1: 4 rows promised, 3 found",
	"2 3\nX.X\n" + small:              "line 1, column 1: 2 rows promised, 1 found",
	plain + "\n.....":                 "line 7, column 1: this is row 5, but the size promised 4",
	"2 3\r\nX.X\r\n..\r\n":            "line 3, column 3: this row has 2 cells, not 3",
	"2 3\nX . X\n. . . .":             "line 3, column 7: this row has 4 cells, not 3",
	"X.X\n.\n...":                     "line 2, column 2: this row has 1 cell, not 3",
	"X.X\n...\n\n..":                  "line 4, column 3: this row has 2 cells, not 3",
	"5 4\n" + plainRows:               "line 1, column 1: height and width look swapped",
	"3 2\nX.X\n..\n..":                "line 2, column 3: this row has 3 cells, not 2",
	"2 3\n#.#\n...":                   "line 2, column 1: '#' could be a mark or a wall",
	"# . . #\n. . . .":                "line 1, column 1: '#'",
	"\ufeff…\u200b가X\n.....":          "line 1, column 3: '가'",
	"X.o.X\n..X..":                    "line 1, column 3: 'o'",
	"#####\n..X..":                    "line 1, column 1: '#'",
	"..X..\n00100":                    "line 2, column 1: '0'",
	"..X..\nhello\n..X..":             "line 2, column 1: 'h'",
	"X . .\n0 . X":                    "line 2, column 1: '0'",
	"1 X..\n2 .o.":                    "line 2, column 4: 'o'",
	"X.(.X\n..X..":                    "line 1, column 3: '('",
	"2 2\n×.\n..":                     "line 2, column 1: '×'",
	"X,,X\n.,.,.":                     "line 1, column 3: a cell is left blank",
	"X,\n,X":                          "line 2, column 2: a cell is left blank",
	"X  \n X \n  X":                   "line 2, column 2: a cell is left blank",
	"X.X ...":                         "line 1, column 1: these rows can be read in more than one way",
	"X.X\n...\n\nX.X\n...":            "line 4, column 1: these rows can be read in more than one way",
	`[["X.",".."],["..",".."]]`:       "line 1, column 16: these rows can be read in more than one way",
	plain + "Also:\nX.X":              "line 7, column 1: these rows can be read in more than one way",
	"4\nX.X\n...":                     "line 1, column 1: these rows can be read in more than one way",
	"0 0":                             "line 1, column 1: a side is 1 to 64",
	"-2 3\nX.X\n...":                  "line 1, column 1: ",
	"65 1\n.":                         "line 1, column 1: a side is 1 to 64",
	"99999999999999999999999 5\n" + plainRows: "line 1, column 1: a side is 1 to 64",
	strings.Repeat(".", 65):                   "line 1, column 1: a side is 1 to 64",
	strings.Repeat(".\n", 65):                 "line 65, column 1: a side is 1 to 64",
}

func TestParseRefusals(t *testing.T) {
	for text, want := range refusals {
		if got, err := parsed(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %q, %v; want %s", text, got, err, want)
		}
	}
}

func allocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestParseRefusesLargeInputWithoutAllocating(t *testing.T) {
	for kind, text := range map[ErrorKind][]byte{TooLong: make([]byte, MaxText+1), BadSide: []byte("30000 30000\n...")} {
		var err error
		allocated := allocatedBy(func() { _, err = Parse(text) })
		if e := new(ParseError); !errors.As(err, &e) || e.Kind != kind || allocated > 1<<16 {
			t.Errorf("kind %d: got %v after allocating %d bytes", kind, err, allocated)
		}
	}
}

// BenchmarkParse shows that reading is linear: each kind of filler has the
// same MB/s at both lengths.
func BenchmarkParse(b *testing.B) {
	for name, filler := range map[string]string{
		"boards": plain, "prose": "Some words, and f(x).\n", "blank": "\n", "quotes": `'X',`, "tags": "<p", "numbers": "1 ",
	} {
		for _, length := range []int{MaxText / 16, MaxText} {
			text := []byte(strings.Repeat(filler, length/len(filler)))
			b.Run(fmt.Sprintf("%s/%dMiB", name, length>>20), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = Parse(text)
				}
			})
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range forms("4 5", strings.Fields(plainRows)) {
		f.Add([]byte(text))
	}
	for text := range refusals {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		boards, err := Parse(text)
		if e, ok := errors.AsType[*ParseError](err); err != nil {
			if !ok || e.Kind != NoBoard && (e.Line < 1 || e.Column < 1) {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		written, _ := parsed(string(text))
		if again, err := Parse([]byte(written)); len(boards) == 0 || !slices.Equal(again, boards) {
			t.Fatalf("%v came back as %v, %v", boards, again, err)
		}
	})
}
