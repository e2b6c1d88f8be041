package judge

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
)

func right(c Case) string { return Winner(c.Value) }

func flipped(c Case) string { return Winner(1 - min(c.Value, 1)) }

// except gives the right answers, except on the given boards.
func except(answers map[int]string) func(Case) string {
	return func(c Case) string {
		if answer, ok := answers[c.Number]; ok {
			return answer
		}
		return right(c)
	}
}

func inOrder(answer func(Case) string) (lines []string) {
	for _, c := range Pack() {
		lines = append(lines, answer(c))
	}
	return lines
}

func labelled(answer func(Case) string) []string {
	return inOrder(func(c Case) string { return c.Name() + ".in: " + answer(c) })
}

func join(lines ...[]string) string { return strings.Join(slices.Concat(lines...), "\n") + "\n" }

func toUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestRightAnswersPassInEveryForm(t *testing.T) {
	plain, named := join(inOrder(right)), join(labelled(right))
	reversed := labelled(right)
	slices.Reverse(reversed)
	for name, text := range map[string]string{
		"in order":         plain,
		"labelled":         named,
		"reversed":         join(reversed),
		"no final newline": strings.TrimSpace(plain),
		"lower case":       strings.ToLower(plain),
		"CRLF":             strings.ReplaceAll(named, "\n", "\r\n"),
		"double spaced":    strings.ReplaceAll(plain, "\n", "\n\n"),
		"UTF-8 mark":       "\ufeff" + plain,
		"UTF-16":           toUTF16("\ufeff"+strings.ReplaceAll(named, "\n", "\r\n"), false),
		"big-endian":       toUTF16("\ufeff"+plain, true),
		"shell prompts":    "$ " + ShellLine("") + "\n" + named + "me@host:~$ ",
		"two runs typed":   "12:30:01 ~\n" + named + "PS C:\\> " + PowerShellLine("") + "\n",
		"pasted twice":     named + named,
		"values":           join(inOrder(func(c Case) string { return strconv.Itoa(c.Value) })),
	} {
		want := Report{Boards: 100, ByValue: name == "values"}
		if name == "lower case" {
			want.OtherCase = strings.ToLower(right(Pack()[99]))
		}
		if got := Judge([]byte(text)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %+v, %+v", name, got, got.Problem, got.Failure)
		}
	}
}

func TestTheSmallestFailureIsReported(t *testing.T) {
	first := right(Pack()[6])
	for _, test := range []struct {
		printed string
		want    Answer
	}{
		{"Second", Answer{Kind: FirstOrSecond, Text: "Second"}},
		{"-3", Answer{Kind: Number, Value: -3, Text: "-3"}},
		{"", Answer{Kind: Silent}},
		{"Alice\x1b", Answer{Kind: Unreadable, Text: "Alice\ufffd"}},
		{"First First", Answer{Kind: Unreadable, Text: "First First"}},
		{strings.Repeat("é", 999), Answer{Kind: Unreadable, Text: strings.Repeat("é", 60) + "…"}},
		{first + " [exit 139]", Answer{Kind: Crashed, Text: first, Status: 139}},
		{"[exit -1073741819]", Answer{Kind: Crashed, Status: -1073741819}},
	} {
		test.want.Line = 7
		answer := except(map[int]string{7: test.printed, 50: flipped(Pack()[49])})
		r := Judge([]byte(join(labelled(answer))))
		if f := r.Failure; f == nil || f.Number != 7 || f.Got != test.want || r.Failures != 2 || r.Mistake != "" {
			t.Errorf("%q: got %+v, %+v, %+v", test.printed, r, r.Problem, f)
		} else if isNumber := f.Got.Kind == Number; isNumber && f.Want != "1" || !isNumber && f.Want != first {
			t.Errorf("%q: Want is %q", test.printed, f.Want)
		}
	}
}

func TestProblems(t *testing.T) {
	plain, named := inOrder(right), labelled(right)
	for name, test := range map[string]struct {
		text string
		want Problem
	}{
		"blank":                   {" \n", Problem{Kind: NoAnswers}},
		"prose":                   {"\nhello there\n", Problem{Kind: NoAnswers}},
		"huge":                    {strings.Repeat("1", 1<<20+1), Problem{Kind: LongOutput}},
		"one short":               {join(plain[1:]), Problem{Kind: CountOff, Got: 99, Want: 100}},
		"one short, a blank line": {join(plain[1:]) + "\n", Problem{Kind: CountOff, Got: 99, Want: 100}},
		"one short, a heading":    {"Output\n" + join(plain[1:]), Problem{Kind: NotAnAnswer, Line: 1, Text: "Output"}},
		"two bare runs": {join(plain, []string{"$"}, inOrder(flipped)),
			Problem{Kind: NotAnAnswer, Line: 101, Text: "$"}},
		"one over": {join(plain, plain[:1]), Problem{Kind: CountOff, Got: 101, Want: 100}},
		"another pack": {join(named) + "test/101.in: First",
			Problem{Kind: NoSuchBoard, Line: 101, Board: 101, Want: 100}},
		"top scrolled away": {join(named[3:]), Problem{Kind: Scrolled, Board: 4}},
		"still running": {join(named[:40]) + "test/041.in: ",
			Problem{Kind: Incomplete, Board: 41, Got: 40, Want: 100}},
		"Ctrl+C": {join(named[:99]) + "test/100.in: ^C\n$ ",
			Problem{Kind: Incomplete, Board: 100, Got: 99, Want: 100}},
	} {
		if r := Judge([]byte(test.text)); r.Problem == nil || *r.Problem != test.want || r.Failure != nil {
			t.Errorf("%s: got %+v and %+v, want %+v", name, r.Problem, r.Failure, test.want)
		}
	}
}

func (s wrongSolver) answers(byValue bool) []Answer {
	answers := make([]Answer, len(s.values))
	for i, value := range s.values {
		if value != Unknown && byValue {
			answers[i] = readAnswer(strconv.Itoa(value))
		} else if value != Unknown {
			answers[i] = readAnswer(Winner(value))
		}
	}
	return answers
}

func TestEachWrongSolverIsNamedRightlyOrNotAtAll(t *testing.T) {
	named := map[Mistake]bool{}
	for i, s := range wrongSolvers() {
		for _, byValue := range []bool{false, true} {
			answers := s.answers(byValue)
			r := Assess(answers)
			if r.Mistake != s.mistake || byValue && r.Failure == nil {
				t.Errorf("wrong solver %d (%q), by value %v: got %+v", i, s.mistake, byValue, r)
			}
			named[r.Mistake] = true
			for n := len(answers) - 1; n >= 0; n-- {
				answers[n] = Answer{}
				if got := Assess(answers).Mistake; got != "" && got != s.mistake {
					t.Errorf("%d answers of wrong solver %d (%q) are named %q", n, i, s.mistake, got)
				}
			}
		}
	}
	for _, m := range Mistakes() {
		if !named[m] && !m.InSetup() && m != Flaky {
			t.Errorf("%s is never named", m)
		}
	}
}

func TestOneOtherAnswerWithdrawsTheName(t *testing.T) {
	for _, s := range wrongSolvers() {
		for i, a := range s.answers(false) {
			if s.mistake == "" || a.Kind == Missing {
				continue
			}
			answers := s.answers(false)
			answers[i].Value ^= 1
			if got := Assess(answers).Mistake; got != "" {
				t.Errorf("%s with another answer on board %d is named %s", s.mistake, i+1, got)
			}
		}
	}
}

func TestBruteForceIsNamedBeforeItTimesOut(t *testing.T) {
	for _, s := range wrongSolvers() {
		if s.mistake != StopsAtMarks && s.mistake != WholeLines {
			continue
		}
		answers := s.answers(false)
		for i, c := range Pack() {
			if cells(c.Board) > 16 {
				answers[i] = Answer{Kind: TimedOut}
			}
		}
		answers[0].Kind = TimedOut
		if r := Assess(answers); r.Mistake != s.mistake || r.Failure.Got.Kind != FirstOrSecond {
			t.Errorf("%s: got %+v", s.mistake, r)
		}
	}
}

func TestWhatFailuresShare(t *testing.T) {
	for name, test := range map[string]struct {
		fails func(c Case, h, w int) bool
		want  []Trait
		above int
	}{
		"non-square": {func(_ Case, h, w int) bool { return h != w }, []Trait{NonSquare}, 0},
		"tall":       {func(c Case, h, w int) bool { return h > w && c.Value == 0 }, []Trait{Tall}, 0},
		"one row":    {func(_ Case, h, w int) bool { return h == 1 && w > 1 }, []Trait{OneLine, Wide}, 0},
		"side 20":    {func(c Case, h, w int) bool { return max(h, w) == 20 && c.Value == 0 }, []Trait{FullSide}, 0},
		"values":     {func(c Case, _, _ int) bool { return c.Peak > 20 }, []Trait{HighValues}, 20},
		"low values": {func(c Case, _, _ int) bool { return c.Peak > 0 }, nil, 0},
		"one board":  {func(c Case, _, _ int) bool { return c.Value == 56 }, nil, 0},
		"scattered":  {func(c Case, _, _ int) bool { return c.Number%7 == 0 }, nil, 0},
		"all":        {func(Case, int, int) bool { return true }, nil, 0},
	} {
		r := Judge([]byte(join(labelled(func(c Case) string {
			if test.fails(c, c.Board.Height(), c.Board.Width()) {
				return "[exit 1]"
			}
			return right(c)
		}))))
		if !slices.Equal(r.Shared, test.want) || r.Above != test.above {
			t.Errorf("%s: got %v above %d", name, r.Shared, r.Above)
		}
	}
}

func TestOneForFirstIsNotMistakenForWinLose(t *testing.T) {
	r := Judge([]byte(join(inOrder(func(c Case) string { return strconv.Itoa(min(c.Value, 1)) }))))
	if !r.WinnersRight || r.Mistake != "" || r.Failure.Want != "2" {
		t.Errorf("got %+v", r)
	}
}

func TestZeroForFirstIsAWrongWinner(t *testing.T) {
	if r := Judge([]byte(join(labelled(except(map[int]string{1: "0"}))))); r.Failure == nil || r.WinnersRight {
		t.Errorf("got %+v", r)
	}
}

func TestOneNumberDoesNotMakeATestByValue(t *testing.T) {
	if r := Judge([]byte(join(labelled(except(map[int]string{1: "1"}))))); !r.Passed() || r.ByValue {
		t.Errorf("got %+v", r)
	}
}

func TestAHangAtValue32IsPointedOut(t *testing.T) {
	for i, c := range Pack()[1:] {
		want := slices.Contains([]int{78, 79, 80, 81, 83}, c.Number)
		if got := Judge([]byte(join(labelled(right)[:i+1]))).StopsAt32; got != want {
			t.Errorf("at board %d, whose highest value is %d, StopsAt32 is %v", c.Number, c.Peak, got)
		}
	}
	for _, peak := range []int{31, 34} { // which no board of the pack has
		if justReaches32(Case{Peak: peak}) {
			t.Errorf("a highest value of %d counts as just reaching 32", peak)
		}
	}
}

func TestAMistakeIsNamedFromThreeWrongAnswers(t *testing.T) {
	answers := make([]Answer, len(Pack()))
	for n, i := range []int{0, 4, 1} {
		answers[i] = readAnswer(flipped(Pack()[i]))
		if got := Assess(answers).Mistake; (got == Inverted) != (n == 2) {
			t.Errorf("%d wrong answers are named %q", n+1, got)
		}
	}
}

func TestACommonTraitTakesMoreFailures(t *testing.T) {
	tall, square := []Case{{Board: randomBoard(1, 3, 2)}}, []Case{{Board: randomBoard(1, 2, 2)}}
	for _, test := range []struct {
		failed, tallPassed int // of 20 that passed
		named              bool
	}{{2, 0, false}, {3, 9, true}, {3, 10, false}, {9, 19, false}, {10, 19, true}, {10, 20, false}} {
		passed := slices.Concat(slices.Repeat(tall, test.tallPassed), slices.Repeat(square, 20-test.tallPassed))
		if got, _ := SharedTraits(passed, slices.Repeat(tall, test.failed)); slices.Contains(got, Tall) != test.named {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func FuzzJudge(f *testing.F) {
	f.Add([]byte(join(labelled(flipped))))
	f.Add([]byte(join(inOrder(except(map[int]string{3: "", 9: "Killed"})))))
	f.Fuzz(func(t *testing.T, text []byte) {
		if r := Judge(text); r.Problem != nil && r.Failure != nil || r.Passed() && r.Boards != len(Pack()) {
			t.Errorf("got %+v", r)
		}
	})
}

func BenchmarkJudge(b *testing.B) {
	text := []byte(join(labelled(flipped)))
	for b.Loop() {
		Judge(text)
	}
}
