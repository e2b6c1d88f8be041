package judge

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// dump writes a table of b in the convention, in the format of five %d.
func dump(b solver.Board, value func(solver.Rect) int, c Convention, format string) string {
	return dumpSome(rects(b), value, c, format)
}

func dumpSome(list []solver.Rect, value func(solver.Rect) int, c Convention, format string) string {
	var text strings.Builder
	for _, r := range list {
		top, left, bottom, right := r.Top, r.Left, r.Bottom-1, r.Right-1
		if c.OneBased {
			top, left, bottom, right = top+1, left+1, bottom+1, right+1
		}
		if c.HalfOpen {
			bottom, right = bottom+1, right+1
		}
		bounds := map[Order][]any{
			TopLeftBottomRight: {top, left, bottom, right},
			TopBottomLeftRight: {top, bottom, left, right},
			LeftTopRightBottom: {left, top, right, bottom},
			LeftRightTopBottom: {left, right, top, bottom},
			TopLeftHeightWidth: {top, left, r.Bottom - r.Top, r.Right - r.Left},
		}[c.Order]
		fmt.Fprintf(&text, format+"\n", append(bounds, value(r))...)
	}
	return text.String()
}

const spaced = "%d %d %d %d %d"

func compareWith(text string, b solver.Board, chosen *Convention) TableReport {
	return CompareTable([]byte(text), b, naive.New(b).Value, KnownConvention{Chosen: chosen})
}

func randomBoard(seed uint64, height, width int) solver.Board {
	return naive.RandomBoard(rand.New(rand.NewPCG(seed, 0)), height, width, 0.3)
}

func TestEveryConventionIsFoundDespiteWrongValues(t *testing.T) {
	t.Parallel()
	for seed, size := range [][2]int{{3, 5}, {6, 4}, {6, 6}, {9, 9}} {
		b := randomBoard(uint64(seed), size[0], size[1])
		right := naive.New(b).Value
		for name, value := range map[string]func(solver.Rect) int{
			"right":    right,
			"win-lose": func(r solver.Rect) int { return min(right(r), 1) },
		} {
			wrong, smallest := 0, 1000
			for _, r := range rects(b) {
				if value(r) != right(r) {
					wrong, smallest = wrong+1, min(smallest, (r.Bottom-r.Top)*(r.Right-r.Left))
				}
			}
			for _, c := range conventions() {
				got := compareWith(dump(b, value, c, spaced), b, nil)
				// On a square board, no bounds tell rows from columns.
				if size[0] == size[1] && len(got.Choices) == 2 && slices.Contains(got.Choices, c) {
					got = compareWith(dump(b, value, c, spaced), b, &c)
				}
				if got.Problem != nil || got.Choices != nil || got.Convention != c || got.Compared != len(rects(b)) ||
					got.Wrong != wrong {
					t.Fatalf("%v %s %+v: got %+v", size, name, c, got)
				}
				if s := got.Smallest; (s == nil) != (wrong == 0) ||
					s != nil && (area(s.Rect) != smallest || s.Want != right(s.Rect) || s.Got != value(s.Rect)) {
					t.Errorf("%v %s %+v: the smallest is %+v", size, name, c, s)
				}
			}
		}
	}
}

// visited returns the rectangles that a memoised recursion is called on.
func visited(b solver.Board, withEmpty bool) (list []solver.Rect) {
	var visit func(solver.Rect)
	visit = func(r solver.Rect) {
		if r.Empty() && !withEmpty || slices.Contains(list, r) {
			return
		}
		list = append(list, r)
		for c := range b.Unmarked(r) {
			for _, rows := range [][2]int{{r.Top, c.Row}, {c.Row + 1, r.Bottom}} {
				visit(solver.Rect{Top: rows[0], Bottom: rows[1], Left: r.Left, Right: c.Col})
				visit(solver.Rect{Top: rows[0], Bottom: rows[1], Left: c.Col + 1, Right: r.Right})
			}
		}
	}
	visit(b.Bounds())
	return list
}

func TestATableGetsItsTrueResultOrAQuestion(t *testing.T) {
	t.Parallel()
	compared, asked := 0, 0
	for seed := range 25 {
		b := randomBoard(uint64(seed), 1+seed/5, 1+seed%5)
		right := naive.New(b).Value
		mirrored := func(r solver.Rect) int { // right if rows and columns are taken for each other
			return right(solver.Rect{
				Top: min(r.Left, b.Height()), Left: min(r.Top, b.Width()),
				Bottom: min(r.Right, b.Height()), Right: min(r.Bottom, b.Width()),
			})
		}
		for _, value := range []func(solver.Rect) int{
			right, mirrored, func(solver.Rect) int { return 0 }, func(r solver.Rect) int { return min(right(r), 1) },
		} {
			for _, list := range [][]solver.Rect{rects(b), visited(b, false), visited(b, true)} {
				isRight := func(r solver.Rect) bool { return value(r) == right(r) }
				wrong := len(slices.DeleteFunc(slices.Clone(list), isRight))
				for _, c := range conventions() {
					compared++
					got := CompareTable([]byte(dumpSome(list, value, c, spaced)), b, right, KnownConvention{})
					if slices.Contains(got.Choices, c) {
						asked++
					} else if got.Choices != nil || got.Problem != nil || got.Wrong != wrong {
						t.Fatalf("%+v with %d wrong: got %+v for\n%v%s", c, wrong, got, b,
							dumpSome(list, value, c, spaced))
					}
				}
			}
		}
	}
	t.Logf("asked about %d of %d", asked, compared)
	if asked > compared/4 {
		t.Error("that is too many")
	}
}

func TestATableIsNeverRightWithoutCells(t *testing.T) {
	b := naive.RandomBoard(rand.New(rand.NewPCG(0, 0)), 1, 1, 0)
	if got := compareWith("0 0 0 0 0", b, nil); got.Wrong != 1 {
		t.Errorf("guessed: %+v", got)
	}
	for _, text := range []string{"0 0 0 0 0", "0 0 1 1 -1"} {
		if got := compareWith(text, b, &Convention{HalfOpen: true}); got.Problem == nil || got.Problem.Kind != NoCells {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

// indexed puts a count before each line, as pandas does.
func indexed(text, separator string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i := range lines {
		lines[i] = strconv.Itoa(i) + separator + lines[i]
	}
	return join(lines)
}

func TestTableFormats(t *testing.T) {
	b, other := randomBoard(1, 4, 5), randomBoard(2, 3, 3)
	value, c := naive.New(b).Value, Convention{OneBased: true}
	plain := dump(b, value, c, spaced)
	for name, text := range map[string]string{
		"indexes":          dump(b, value, c, "dp[%d][%d][%d][%d] = %d"),
		"corners":          dump(b, value, c, "(%d,%d)-(%d,%d) -> %d"),
		"names":            dump(b, value, c, "r1=%d c1=%d r2=%d c2=%d g=%d"),
		"terminal":         "$ ./a.out < 1.in\n" + plain + "First\n3\n",
		"UTF-16":           toUTF16("\ufeff"+strings.ReplaceAll(plain, "\n", "\r\n"), false),
		"unfilled":         plain + "9 9 9 9 -1\n",
		"tabs":             "r1\tc1\tr2\tc2\tg\n" + dump(b, value, c, "%d\t%d\t%d\t%d\t%d"),
		"bars":             dump(b, value, c, "| %d | %d | %d | %d | %d |"),
		"semicolons":       dump(b, value, c, "%d;%d;%d;%d;%d.0"),
		"timed prompts":    "12:30:01 $ ./a.out\n" + plain + "12:30:02 $",
		"numbered prompts": "user@ip-10-0-5-12:~$ ./a.out < test/030.in\n" + plain + "user@ip-10-0-5-12:~$ ",
		"Windows prompts":  `PS C:\2027\1\2\3> type 4.in | .\a.exe` + "\n" + plain,
		"slashes":          dump(b, value, c, "%d/%d/%d/%d/%d"),
		"dict": "{" + strings.TrimSuffix(strings.ReplaceAll(dump(b, value, c, "(%d, %d, %d, %d): %d,"),
			"\n", " "), ", ") + "}",
		"pprint":           "{" + dump(b, value, c, " (%d, %d, %d, %d): %d,") + "}",
		"pandas CSV":       ",0,1,2,3,4\n" + indexed(dump(b, value, c, "%d,%d,%d,%d,%d"), ","),
		"pandas, no index": "0,1,2,3,4\n" + dump(b, value, c, "%d,%d,%d,%d,%d"),
		"pandas printed":   "   top left bottom right g\n" + indexed(plain, "  ") + "\n[150 rows x 5 columns]",
		"CSV":              wallgameHeader + "\n" + dump(b, value, c, "1,%d,%d,%d,%d,%d"),
		"CSV rows":         dump(b, value, c, "1,%d,%d,%d,%d,%d"),
		"CSV, many": wallgameHeader + "\n" + dump(other, naive.New(other).Value, c, "1,%d,%d,%d,%d,%d") +
			dump(b, value, c, "2,%d,%d,%d,%d,%d"),
	} {
		want := TableReport{Convention: c, Compared: len(rects(b)), Skipped: map[string]int{"unfilled": 1}[name],
			Board: map[string]int{"CSV, many": 2}[name]}
		if got := compareWith(text, b, nil); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %+v", name, got, got.Problem)
		}
	}
}

func TestAGuessCanBeAmbiguousAndOverruled(t *testing.T) {
	b, _ := solver.NewBoard(2, 2, func(c solver.Cell) bool { return c == solver.Cell{} })
	if got := compareWith("1 1 1 1 1", b, nil); len(got.Choices) < 2 || got.HasConvention() {
		t.Errorf("guessed: %+v", got)
	}
	chosen := Convention{OneBased: true}
	got := compareWith("1 1 1 1 1\n2 2 1 2 7", b, &chosen)
	want := TableReport{Convention: chosen, Compared: 2, Wrong: 2, Partial: true,
		Smallest: &WrongLine{1, "1 1 1 1 1", solver.Rect{Bottom: 1, Right: 1}, 0, 1},
		Empty:    &WrongLine{2, "2 2 1 2 7", solver.Rect{Top: 1, Left: 1, Bottom: 1, Right: 2}, 0, 7}}
	var sent TableReport
	data, err := json.Marshal(got)
	if err != nil || json.Unmarshal(data, &sent) != nil || !reflect.DeepEqual(sent, want) {
		t.Errorf("chosen: %s, %v", data, err)
	}
}

func TestTableProblems(t *testing.T) {
	b := randomBoard(1, 3, 3)
	whole := dump(b, naive.New(b).Value, Convention{}, spaced)
	for text, want := range map[string]Problem{
		"First\n":                          {Kind: NoRows},
		"0 0 0 0 1\n0 0 1 1\n":             {Kind: BadRow, Line: 2, Text: "0 0 1 1", Got: 4, Want: 5},
		"1 0 0 0 0 1\n0 0 0 1 1 0\n":       {Kind: BadRow, Line: 1, Text: "1 0 0 0 0 1", Got: 6, Want: 5},
		strings.Repeat(" ", 5<<20+1):       {Kind: LongTable},
		"0 0 0 0 1 1\n0 0 0 1 1 2\n":       {Kind: BadRow, Line: 1, Text: "0 0 0 0 1 1", Got: 6, Want: 5},
		"0 0 0 0 1 1\n":                    {Kind: BadRow, Line: 1, Text: "0 0 0 0 1 1", Got: 6, Want: 5},
		whole + "0 0 4 4 1\n":              {Kind: OffBoard, Line: 37, Text: "0 0 4 4 1"},
		"0 0 99999999999999999999999 -4 1": {Kind: OffBoard, Line: 1, Text: "0 0 99999999999999999999999 -4 1"},
	} {
		if got := compareWith(text, b, nil).Problem; got == nil || *got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func FuzzCompareTable(f *testing.F) {
	b := randomBoard(1, 3, 4)
	f.Add([]byte("0 0 1 1 2\n1,2,3,4,-5\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		CompareTable(text, b, func(r solver.Rect) int {
			if r.Empty() || r.Top < 0 || r.Left < 0 || r.Bottom > b.Height() || r.Right > b.Width() {
				t.Errorf("asked for %+v", r)
			}
			return 1
		}, KnownConvention{})
	})
}
