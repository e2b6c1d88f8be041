package solver

import (
	"encoding/binary"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// otherCells are what people and programs write in place of "." and "X".
var otherCells = [][2]string{
	{".", "#"}, {"0", "1"}, {"o", "X"}, {"_", "*"}, {"-", "+"}, {"□", "■"}, {"·", "×"}, {"・", "✕"}, {"。", "ㄨ"}, {"⬜", "⬛"},
	{".", "ㅌ"}, {"ㅇ", "ㅌ"}, {".", "Х"}, {"о", "Х"}, {"빈", "벽"}, {"口", "田"}, {"a", "b"}, {" ", "X"},
	{"\xa1\xe0", "\xa1\xe1"}, {"\xa3\xae", "\xa3\xd8"}, {"\x81\x44", "\x82\x77"}, {"\xb7", "\xd7"}, {".\x00", "X\x00"},
}

// damageRows returns the rows with a slip, cut short, or with one or all of them in other characters.
func damageRows(rng *rand.Rand, rows []string) []string {
	rows = slices.Clone(rows)
	other := otherCells[rng.IntN(len(otherCells))]
	rewrite := strings.NewReplacer(".", other[0], "X", other[1]).Replace
	switch i := rng.IntN(len(rows)); rng.IntN(4) {
	case 0:
		return slip(rng, rows)
	case 1:
		return rows[:i]
	case 2:
		rows[i] = rewrite(rows[i])
	default:
		for i := range rows {
			rows[i] = rewrite(rows[i])
		}
	}
	return rows
}

// damageSize returns a judge's case with its size lost or mistyped, or all in another encoding.
func damageSize(rng *rand.Rand, size string, rows []string) string {
	height, width, _ := strings.Cut(size, " ")
	sizes := []string{
		"", height, width, height + width, width + " " + height, height + " o", size + "q", "H W", "٢ ٣", size + " 7",
	}
	if i := rng.IntN(len(sizes) + 1); i < len(sizes) {
		return strings.TrimPrefix(sizes[i]+"\n"+dress(rows, "ROW\n", ""), "\n")
	}
	return inUTF16(size+"\n"+dress(rows, "ROW\n", ""), binary.LittleEndian) + "\n"
}

func TestADamagedCaseAmongGoodOnesNeverVanishes(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 10))
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(forms("4 5", strings.Fields(plainRows)))), func(name string) bool {
		// Without a size, a case that has lost its rows is not there. UTF-16 files cannot be joined to others.
		text := forms("4 5", strings.Fields(plainRows))[name]
		_, guesses, _ := read(text)
		return len(guesses) > 0 || strings.HasPrefix(name, "UTF-16") || strings.Contains(name, "sentence")
	})
	betweens := []string{
		"\n", "\n\n", "\nFirst\n", "\nSample Input 2\n", "\nTry the next example.\n", "\n예제 입력\n", "\n\xbf\xb9\xc1\xa6 2\n",
	}
	tried, refused := 0, 0
	for range 3000 {
		name, between := "judge", betweens[rng.IntN(len(betweens))]
		if rng.IntN(2) == 0 {
			name = names[rng.IntN(len(names))]
		}
		cases, boards := make([]string, 2+rng.IntN(2)), []Board{}
		for i := range cases {
			boards = append(boards, randomBoard(rng, 1+rng.IntN(4), 1+rng.IntN(4), rng.Float64()))
			cases[i] = strings.TrimSuffix(forms(sizeAndRows(boards[i]))[name], "\n")
		}
		got, guesses, _ := Read([]byte(strings.Join(cases, between)))
		if !slices.Equal(got, boards) || len(guesses) > 0 {
			if name == "judge" {
				t.Fatalf("%q gave %v", strings.Join(cases, between), got)
			}
			continue // some forms are ambiguous on small boards, or one after another
		}
		victim := rng.IntN(len(cases))
		size, rows := sizeAndRows(boards[victim])
		if name == "judge" && rng.IntN(3) == 0 {
			cases[victim] = damageSize(rng, size, rows)
		} else {
			cases[victim] = forms(size, damageRows(rng, rows))[name]
		}
		text := strings.Join(cases, between)
		got, err := Parse([]byte(text))
		tried++
		if err != nil {
			refused++
			continue
		}
		if len(got) != len(boards) ||
			!slices.Equal(got[:victim], boards[:victim]) || !slices.Equal(got[victim+1:], boards[victim+1:]) {
			t.Errorf("%s: %q gave %d boards, not %d", name, text, len(got), len(boards))
		}
	}
	if tried < 2000 || refused < tried/2 {
		t.Errorf("only %d texts were tried, and %d refused", tried, refused)
	}
}

// Each of these once gave a wrong board, or lost one, with no error.
func TestDoubtfulTexts(t *testing.T) {
	for text, want := range map[string]string{
		"1 1\n.\n2 2\n\xa1\xe0\xa1\xe1\n\xa1\xe0\xa1\xe0\n1 1\nX\n": "line 4, column 1: this may be a row, but it is in another encoding",
		"1 1\n.\n2 2\nㅌ.\n.ㅌ\n1 1\nX\n":                             "line 4, column 1: 'ㅌ' is not a cell",
		"1 1\n.\nFirst\n2 3\n":                                      "line 4, column 1: 2 rows promised, 0 found",
		"2 2\n2 2\nX.\n..":                                          "line 1, column 1: 2 rows promised, 0 found",
		"2 3\n...\n...\nX.\n":                                       "line 4, column 1: this is row 3, but the size promised 2",
		`[{"height":1,"width":2,"rows":["X."]},{"height":2,"rows":["X.",".X"]}]`:  "1 2\nX.\n2 2\nX.\n.X\n",
		`[{"height":1,"width":2,"rows":["X."]},{"height":2,"width":2,"rows":[]}]`: "line 1, column 49: 2 rows promised, 0 found",
		"rows:\n  - X..\n  - ..X\n...\n":                                          "line 4, column 1: these rows can be read in more than one way",
		"X..\n..X\n\xa1\xa4\xa1\xa4\xa1\xa4\n":                                    "line 3, column 1: this may be a row",
		"\x85\n.X.\nX..":                                                          "line 1, column 1: this may be a row",
		".X.\nX..\n\xb7 \xb7 \xb7":                                                "line 3, column 1: this may be a row",
		"X..\n..X\n···\n":                                                         "line 3, column 1: '·' is not a cell, so this may be a damaged row",
		"X X\nX X\n":                                                              "line 1, column 1: these rows have only marks and no size",
		"X,.,.,X\n,,,\n.,.,X,.\n":                                                 "line 2, column 1: a cell is left blank",
		"b = [\n  \"X...\",\n  # \"X.X.\",\n  \"..X.\",\n  \"....\",\n]\n":        "line 3, column 6: these rows can be read in more than one way",
		"1 1\n.\n٢ ٢\n□■\n□□\n1 1\nX":                                             "line 5, column 1: '□' is not a cell",
	} {
		got, err := parsed(text)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
