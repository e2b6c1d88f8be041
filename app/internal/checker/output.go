package checker

import (
	"slices"
	"strconv"
	"strings"
)

// A ProblemKind is a reason why a pasted text cannot be judged.
type ProblemKind int

// The kinds of Problem, with the fields that each sets.
const (
	TooLong ProblemKind = iota + 1 // the text is over solver.MaxText bytes

	// From Judge.
	NoAnswers   // no line is an answer; Line and Text are of the first, unless the text is blank
	NoPack      // the command line found no test/*.in where it was run: Line
	NotStarted  // the shell could not start the run command
	CountOff    // Got lines without labels, for Want boards; Line and Text are of the first that is no answer, if any
	NoSuchBoard // Line is labelled Board, but the pack has only Want boards
	Repeated    // Line and the earlier OtherLine are both labelled Board
	Incomplete  // Got of Want boards have answers, all right; Board is the first without, where the solution may have hung

	// From CompareTable.
	NoRows   // no line holds four bounds and a value
	BadRow   // Line, which reads Text, has Got numbers and not Want
	OffBoard // Line, which reads Text, names a rectangle that leaves the board
)

// A Problem says why a text cannot be judged. Lines and boards count from 1.
type Problem struct {
	Kind            ProblemKind
	Line, OtherLine int
	Text            string
	Board           int
	Got, Want       int
}

// readOutput returns an answer, perhaps a Missing one, for each of the boards.
func readOutput(text string, boards int) ([]Answer, *Problem) {
	for line := range strings.Lines(text) {
		if _, _, ok := cutLabel(line); ok {
			return readLabelled(text, boards)
		}
	}
	return readInOrder(text, boards)
}

// cutLabel splits a line such as "test/007.in: First", "007 First" or "7: First".
func cutLabel(line string) (board int, rest string, ok bool) {
	line = strings.TrimSpace(line)
	end := strings.IndexAny(line+" ", ": \t")
	label, rest := line[:end], line[end:]
	rest, colon := strings.CutPrefix(rest, ":")
	name, isFile := strings.CutSuffix(label, ".in")
	if isFile {
		name = name[strings.LastIndexAny(name, `/\`)+1:]
	}
	if name == "" || !isDigit(name[0]) || !isFile && !colon && (len(name) != len("007") || rest == "") {
		return 0, "", false
	}
	board, err := strconv.Atoi(name)
	// A time of day, as in a prompt, is no label.
	isTime := !isFile && strings.Contains(rest, ":") && isDigit(rest[0])
	return board, rest, err == nil && !isTime
}

// readLabelled reads lines that name their boards. Of the other lines, an answer
// or a crash belongs to the label above it; the rest are prompts and the like.
func readLabelled(text string, boards int) ([]Answer, *Problem) {
	printed, lines := make([][]string, boards), make([]int, boards)
	current, number := -1, 0
	for line := range strings.Lines(text) {
		number++
		switch board, rest, ok := cutLabel(line); {
		case !ok:
			if a := readLine(line); current >= 0 && (a.Readable() || a.Kind == Crashed && a.Status == 0) {
				printed[current] = append(printed[current], line)
			}
		case board < 1 || board > boards:
			return nil, &Problem{Kind: NoSuchBoard, Line: number, Board: board, Want: boards}
		case lines[board-1] != 0:
			return nil, &Problem{Kind: Repeated, Line: number, OtherLine: lines[board-1], Board: board}
		default:
			current = board - 1
			printed[current], lines[current] = []string{rest}, number
		}
	}
	answers := make([]Answer, boards)
	for i, line := range lines {
		if line != 0 {
			answers[i] = readLine(strings.Join(printed[i], " "))
			answers[i].Line = line
		}
		// Ctrl+C leaves a label whose board never finished.
		if a := answers[i]; strings.HasPrefix(a.Text, "^C") || i == current && i < boards-1 && a.Kind == Silent {
			answers[i] = Answer{}
		}
	}
	return answers, nil
}

// readInOrder reads one answer a line, and pairs them only if the count is right.
func readInOrder(text string, boards int) ([]Answer, *Problem) {
	var lines []Answer // those that are not blank
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.HasPrefix(line, noPackLabel) {
			return nil, &Problem{Kind: NoPack, Line: number}
		}
		if a := readLine(line); a.Kind != Silent {
			a.Line = number
			lines = append(lines, a)
		}
	}
	switch {
	case slices.ContainsFunc(lines, Answer.Readable):
		lines = trimPrompts(lines)
	case len(lines) == 0:
		return nil, &Problem{Kind: NoAnswers}
	case len(lines) != boards:
		return nil, &Problem{Kind: NoAnswers, Line: lines[0].Line, Text: lines[0].Text}
	}
	if len(lines) == boards {
		return lines, nil
	}
	// Blank lines between answers are boards, if that makes the count right.
	if first := lines[0].Line; lines[len(lines)-1].Line-first+1 == boards && !evenlySpaced(lines) {
		answers := make([]Answer, boards)
		for i := range answers {
			answers[i] = Answer{Kind: Silent, Line: first + i}
		}
		for _, a := range lines {
			answers[a.Line-first] = a
		}
		return answers, nil
	}
	problem := &Problem{Kind: CountOff, Got: len(lines), Want: boards}
	if i := slices.IndexFunc(lines, func(a Answer) bool { return !a.Readable() }); i >= 0 {
		problem.Line, problem.Text = lines[i].Line, lines[i].Text
	}
	return nil, problem
}

// evenlySpaced reports whether every gap between the lines is the same, as when
// a solution prints blank lines after each answer.
func evenlySpaced(lines []Answer) bool {
	for i := 2; i < len(lines); i++ {
		if lines[i].Line-lines[i-1].Line != lines[1].Line-lines[0].Line {
			return false
		}
	}
	return true
}

// trimPrompts drops unreadable lines from both ends of lines, one of which is
// readable. A text that also stands among the answers is the solution's own.
func trimPrompts(lines []Answer) []Answer {
	start, end := slices.IndexFunc(lines, Answer.Readable), len(lines)
	for !lines[end-1].Readable() {
		end--
	}
	among := map[string]bool{}
	for _, a := range lines[start:end] {
		among[a.Text] = true
	}
	isOutput := func(a Answer) bool { return a.Kind == Crashed || among[a.Text] }
	for start > 0 && isOutput(lines[start-1]) {
		start--
	}
	for end < len(lines) && isOutput(lines[end]) {
		end++
	}
	return lines[start:end]
}

// readLine is readAnswer for a terminal's text, where a crash leaves words.
func readLine(line string) Answer {
	if before, after, ok := strings.Cut(line, exitMark); ok {
		digits, _, _ := strings.Cut(after, "]")
		// The command line itself, if it is pasted too, has no number here.
		if status, err := strconv.ParseInt(digits, 10, 64); err == nil {
			return Answer{Kind: Crashed, Text: excerpt(before), Status: int(status)}
		}
	}
	a := readAnswer(line)
	if a.Kind == Unreadable {
		line = strings.ToLower(line)
		for _, words := range [...]string{"segmentation fault", "core dumped", "aborted", "abort trap", "bus error", "floating point exception", "killed", "traceback"} {
			if strings.Contains(line, words) {
				a.Kind = Crashed
			}
		}
	}
	return a
}
