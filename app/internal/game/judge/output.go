package judge

import (
	"slices"
	"strconv"
	"strings"
)

// An output is what was read from the text that the user pasted from their terminal.
type output struct {
	answers []Answer // one for each board, perhaps Missing
	repeats []Answer // for each board, a later answer that differs, or else Missing
	stderr  []string
}

// readOutput reads the lines that start with a label from [ShellLine], such as "test/007.in:", and
// ignores all others. Only if there are none does it look for answers without labels.
func readOutput(text string, boards int) (o output, problem *Problem) {
	o.answers, o.repeats = make([]Answer, boards), make([]Answer, boards)
	lines := strings.Split(strings.TrimRight(text, " \t\n"), "\n")
	labelled := false
	for i, line := range lines {
		label, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		board, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(label, "test/"), ".in:"))
		switch {
		case label == noPackLabel:
			problem = &Problem{Kind: NoPack, Line: i + 1}
		case label == stderrLabel:
			o.stderr = append(o.stderr, excerpt(rest, 200))
		case err != nil || label != Case{Number: board}.Name()+".in:": // a prompt, or other text
		case board < 1 || board > boards:
			return o, &Problem{Kind: NoSuchBoard, Line: i + 1, Board: board, Want: boards}
		default:
			labelled = true
			a, earlier := readLine(rest, i+1), o.answers[board-1]
			isStillRunning := a.Kind == Silent && i == len(lines)-1 && board < boards
			switch {
			case strings.HasPrefix(a.Text, "^C"), isStillRunning:
				// The user interrupted this run, or copied the text before it ended.
			case earlier.Kind == Missing, earlier.notStarted(), earlier.Kind == FirstOrSecond && a.Kind == Number:
				// A later run replaces one that could not start. A number also replaces First or Second, because it is
				// the stricter test.
				o.answers[board-1] = a
			case a.Differs(earlier):
				o.repeats[board-1] = a
			}
		}
	}
	if labelled {
		return o, nil
	}
	if problem == nil {
		o.answers, problem = readBare(lines, boards)
	}
	return o, problem
}

// readBare reads answers that have no labels, one on each line. It pairs them with the boards only if every line that
// is not blank is an answer, and there are exactly as many answers as boards.
func readBare(lines []string, boards int) ([]Answer, *Problem) {
	var written []Answer // the lines that are not blank
	for i, line := range lines {
		if strings.TrimSpace(line) != "" {
			written = append(written, readLine(line, i+1))
		}
	}
	problem := &Problem{Kind: CountOff, Got: len(written), Want: boards}
	switch other := slices.IndexFunc(written, func(a Answer) bool { return !a.Readable() }); {
	case !slices.ContainsFunc(written, Answer.Readable):
		problem = &Problem{Kind: NoAnswers}
	// Some line is not an answer. If it is a prompt, counting it would pair the answers with the wrong boards.
	case other >= 0:
		problem = &Problem{Kind: NotAnAnswer, Line: written[other].Line, Text: written[other].Text}
	case len(written) == boards:
		return written, nil
	}
	return nil, problem
}

// readLine is readAnswer for a line that may end in an exit status.
func readLine(line string, number int) Answer {
	printed, ending, _ := strings.Cut(line, exitMark)
	status, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(ending), "]"))
	if err != nil {
		printed = line
	}
	a := readAnswer(printed)
	a.Line, a.Status = number, status
	switch {
	case status == timeoutStatus:
		a.Kind, a.Value = TimedOut, 0
	case status != 0:
		a.Kind, a.Value = Crashed, 0
	}
	return a
}
