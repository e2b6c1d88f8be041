package solver

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const (
	plainRows = "X...X\n..X..\n.X...\n...XX\n"
	plain     = "4 5\n" + plainRows
	small     = "2 3\nX.X\n...\n"
)

func read(text string) (string, []Guess, error) {
	boards, guesses, err := Read([]byte(text))
	var all strings.Builder
	for _, b := range boards {
		all.WriteString(b.String())
	}
	return all.String(), guesses, err
}

func parsed(text string) (string, error) {
	boards, _, err := read(text)
	return boards, err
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
			mayRefuse := min(b.Height(), b.Width()) <= 3 || !strings.Contains(b.String(), ".")
			if got, err := parsed(text); got != b.String() && (err == nil || !mayRefuse) {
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
		row, col := rng.IntN(b.Height()), rng.IntN(b.Width())
		damage := string("oO#*?_@a-"[rng.IntN(9)])
		rows[row] = rows[row][:col] + damage + rows[row][col+1:]
		if rng.IntN(3) == 0 && damage != "-" {
			rows[row] = strings.Repeat(damage, b.Width())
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

func TestACaseIsCertainWhateverSurroundsIt(t *testing.T) {
	for _, board := range []string{plain, "1 1\n.\n", "2 2\nXX\n.X\n", small} {
		for _, before := range surroundings {
			for _, after := range surroundings {
				text := before + "\n" + board + after
				if got, guesses, err := read(text); got != board || len(guesses) > 0 {
					t.Fatalf("%q gave %q, %v, %v", text, got, guesses, err)
				}
			}
		}
	}
}

// slip returns the rows with one of them or one cell lost, doubled or mistyped.
func slip(rng *rand.Rand, rows []string) []string {
	rows = slices.Clone(rows)
	i, col := rng.IntN(len(rows)), rng.IntN(len(rows[0]))
	switch row, kind := rows[i], rng.IntN(5); {
	case kind == 0 && len(rows) > 1:
		return slices.Delete(rows, i, i+1)
	case kind == 1:
		return slices.Insert(rows, i, row)
	case kind == 2 && len(row) > 1:
		rows[i] = row[:col] + row[col+1:]
	case kind == 3:
		rows[i] = row[:col+1] + row[col:]
	default:
		typos := "oO#*?_l-/:"
		if len(row) > 1 { // a digit alone on a line may be half of a true size
			typos += "01"
		}
		rows[i] = row[:col] + string(typos[rng.IntN(len(typos))]) + row[col+1:]
	}
	return rows
}

func TestReadIsNeverWrongInSilence(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for range 300 {
		b := randomBoard(rng, 1+rng.IntN(6), 1+rng.IntN(6), rng.Float64())
		size, rows := sizeAndRows(b)
		for _, rows := range [][]string{rows, slip(rng, rows)} {
			for name, text := range forms(size, rows) {
				if got, guesses, err := read(text); got != b.String() && err == nil && len(guesses) == 0 {
					t.Fatalf("%s: %q was read as %q, not %q", name, text, got, b)
				}
			}
		}
	}
}

func TestAStatedSizeBindsItsRows(t *testing.T) {
	rows := strings.Fields(plainRows)
	for size, want := range map[string]string{
		"4 5": "", "5 5": "5 rows promised, 4 found", "3 5": "the size promised 3",
		"4 6": "has 5 cells, not 6", "5 4": "swapped",
	} {
		for name, text := range forms(size, rows) {
			if !strings.HasPrefix(name, "size") || strings.HasSuffix(name, "flat") && want != "" {
				continue
			}
			_, guesses, err := read(text)
			if len(guesses) > 0 || (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: %q gave %v, %v; want %q", name, text, guesses, err, want)
			}
			_, _, err = read(small + "\n" + text + "\n" + small)
			if want != "" && size != "4 6" && size != "5 4" && err == nil {
				t.Errorf("%s: %q passed among good cases", name, text)
			}
		}
	}
}

func TestGuessesSayWhereTheyAre(t *testing.T) {
	for text, want := range map[string][]Guess{
		plain:                             nil,
		"Look:\r\n\r\nX.\r\n\r\n..\r\n":   {{0, 3, 5, NoSize}},
		"\nboard: X../.../..X":            {{0, 2, 2, NoSize}},
		`"X.\n.."` + "\nand\nX..\n...":    {{0, 1, 1, NoSize}, {1, 3, 4, NoSize}},
		small + "Also:\nX.\n..\n" + small: {{1, 5, 6, NoSize}},
	} {
		if _, got, err := read(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
	if got := NoSize.String(); got != "no size was given" {
		t.Errorf("NoSize is %q", got)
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
	"2 2\n✕.\n..":                     "line 2, column 1: '✕'",
	"X,,X\n.,.,.":                     "line 1, column 3: a cell is left blank",
	"X,\n,X":                          "line 1, column 1: these rows have only marks",
	"X  \n X \n  X":                   "line 1, column 1: these rows have only marks",
	"X.X ...":                         "line 1, column 1: these rows can be read in more than one way",
	"X.X\n...\n\nX.X\n...":            "line 4, column 1: these rows can be read in more than one way",
	`[["X.",".."],["..",".."]]`:       "line 1, column 16: these rows can be read in more than one way",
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
		"boards": plain, "tiny": "1 1\n.\n", "one line": "1 1 . ", "guesses": "Case 1\n.\n",
		"JSON": `{"h":2,"w":2,"rows":["X.",".."]}`, "code": "if (s[x][y] == '.') h = f(1, 2);\n",
		"prose": "Some words, and f(x).\n", "Korean": "왜 틀렸을까요 ....\n", "legacy": "\xbf\xd6 ",
		"blank": "\n", "quotes": `'X',`, "tags": "<p", "numbers": "1 ", "gutter": "7\n",
		"slashes": "X/", "brackets": "(", "labels": "a:x(", "damaged rows": `x"x/`,
	} {
		for _, length := range []int{MaxText / 16, MaxText} {
			text := []byte(strings.Repeat(filler, length/len(filler)))
			b.Run(fmt.Sprintf("%s/%dMiB", name, length>>20), func(b *testing.B) {
				b.ReportAllocs()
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
		checkText(t, text)
		checkPlaces(t, text)
		boards, guesses, err := Read(text)
		for _, g := range guesses {
			if g.Board >= len(boards) || g.FirstLine < 1 || g.LastLine < g.FirstLine {
				t.Fatalf("the guess has no place: %v", g)
			}
		}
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
