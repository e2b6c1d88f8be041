package solver

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestText(t *testing.T) {
	for content, want := range map[string]string{
		"":                           "",
		"\ufeff입력\r\n1 1\r.\n":       "입력\n1 1\n.\n",
		"\ufeff1 1\n.\n\ufeff1 1\nX": "1 1\n.\n1 1\nX",
		"\ufeffEntr\xe9e":            "Entr\ufffde",
		"\xbf\xb9\xc1\xa6 1":         "\ufffd\ufffd\ufffd\ufffd 1",
		"\x89PNG\r\n\x00\x00":        "\ufffdPNG\n\x00\x00",
		inUTF16("\ufeff입력 🙂\r\nX.", binary.BigEndian):   "입력 🙂\nX.",
		inUTF16("\ufeffFirst\r\n", binary.LittleEndian): "First\n",
	} {
		if got := Text([]byte(content)); got != want {
			t.Errorf("%q gave %q, not %q", content, got, want)
		}
		checkText(t, []byte(content))
	}
}

// checkText checks that decoding content changes nothing that Read says of it.
// FuzzParse calls it with every form and refusal.
func checkText(t *testing.T, content []byte) {
	t.Helper()
	text := Text(content)
	if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\ufeff") {
		t.Fatalf("%q gave %q", content, text)
	}
	if got, want := fmt.Sprint(read(text)), fmt.Sprint(read(string(content))); got != want {
		t.Fatalf("%q reads as %q, but its text %q as %q", content, want, text, got)
	}
}

func TestCellsInAnotherEncodingAskForUTF8(t *testing.T) {
	inCP949 := strings.NewReplacer("X", "\xa3\xd8", ".", "\xa3\xae", "4", "\xa3\xb4", "5", "\xa3\xb5")
	inShiftJIS := strings.NewReplacer("X", "\x82\x77", ".", "\x81\x44", " ", "\x81\x40", "4", "\x82\x53", "5", "\x82\x54")
	for _, text := range []string{
		inUTF16(plain, binary.LittleEndian), inUTF16(plain, binary.BigEndian),
		inCP949.Replace(plain), "4 5\n" + inCP949.Replace(plainRows), inShiftJIS.Replace(plain),
		"4 5\n" + dress(strings.Fields(plainRows), "\xa0ROW\n", ""), strings.ReplaceAll(plain, "...", "\x85"),
	} {
		for _, text := range []string{text, small + text + "\n" + small} {
			_, err := parsed(text)
			e, _ := errors.AsType[*ParseError](err)
			if e == nil || e.Kind != NotUTF8 || !strings.Contains(e.Error(), "save the file as UTF-8") {
				t.Errorf("%q gave %v", text, err)
			}
		}
	}
}

// checkPlaces checks that Places agrees with Read, and that each cell stands where it says.
func checkPlaces(t *testing.T, content []byte) {
	t.Helper()
	text := Text(content)
	var found []Board
	for p := range Places(text) {
		found = append(found, p.Board)
		if len(p.Cells) != p.Board.Height()*p.Board.Width() || !slices.IsSorted(p.Cells) {
			t.Fatalf("%q has %v at %v", text, p.Board, p.Cells)
		}
		for i, at := range p.Cells {
			r, _ := utf8.DecodeRuneInString(text[at:])
			want := ".．…‥․"
			if p.Board.Marked(Cell{i / p.Board.Width(), i % p.Board.Width()}) {
				want = "Xx×Ｘｘ"
			}
			if !strings.ContainsRune(want, r) || at < p.Start || at >= p.End {
				t.Fatalf("%q has %q for cell %d of %+v", text, r, i, p)
			}
		}
	}
	boards, err := Parse(content)
	if slices.Contains(found, Board{}) != (err != nil) || err == nil && !slices.Equal(found, boards) {
		t.Fatalf("%q has places for %v, but reads as %v, %v", text, found, boards, err)
	}
}

func TestPlaces(t *testing.T) {
	const text = "입력\n１ ３\n…\n2 2\nX.\n.o\n" + `{"h": 1, "w": 2, "rows": ["X."]}`
	var got []string
	for p := range Places(text) {
		got = append(got, text[p.Start:p.End])
	}
	if want := []string{"１ ３\n…", "", "X."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABoardTravelsInJSON(t *testing.T) {
	boards, _ := Parse([]byte(plain + small))
	boards = append(boards, Board{})
	var back []Board
	data, _ := json.Marshal(boards)
	if err := json.Unmarshal(data, &back); err != nil || !slices.Equal(back, boards) {
		t.Errorf("%s came back as %v, %v", data, back, err)
	}
	for _, text := range []string{"", "X.\n", "2 2\nX.\nX\n", "1 2\nXo\n", "2 2\nX.\n", "1 1\nX"} {
		if b := new(Board); b.UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q came out as %v", text, b)
		}
	}
}
