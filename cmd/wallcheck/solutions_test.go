//go:build unix && tools

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallgame/app/check"
)

func compile(t *testing.T, name string) string {
	program := filepath.Join(t.TempDir(), name)
	if output, err := exec.Command("c++", "-O2", "-o", program, "testdata/"+name+".cpp").CombinedOutput(); err != nil {
		t.Fatalf("%v (make test installs a compiler)\n%s", err, output)
	}
	return program
}

// python returns the interpreter itself. A version manager's python3 is a script, which is slow to start so often.
func python(t *testing.T) string {
	path, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatalf("%v (make test installs Python)", err)
	}
	return string(path)
}

// hasHabit reports whether habits.cpp misbehaves on b.
// The search for a smaller failure finds such boards outside the pack too.
func hasHabit(b check.Board) bool { return strings.HasPrefix(b.Text, "2 9\n") }

func TestHabitsOfARightAlgorithm(t *testing.T) {
	t.Parallel()
	habits := compile(t, "habits")
	for _, test := range []struct {
		flags, habit, outcome, mistake string
		says                           string  // in a note or on standard error
		seconds, megabytes             float64 // the least that a board with the habit takes
	}{
		{"-strict", "none", "passed", "", "-fsanitize=address", 0, 0},
		{"-strict", "deep", "passed", "",
			"print the Grundy value instead of First or Second, and run it again without -strict", 0, 95},
		{"-time 1m", "bottomless", "memory", "", "recursion that never ends", 0, 512},
		{"-time 1m -memory 1000", "bottomless", "crash", "", "recursion that never ends", 0, 512},
		{"-strict", "wide", "passed", "", "", 0, 64},
		{"-strict", "sleepy", "passed", "", "", 0, 0},
		{"", "slow", "timeout", "", "raise these limits with -time", 2, 0},
		{"-time 1m", "slow", "passed", "", "the judge's time limit is 2 s", 2.1, 0},
		{"", "hungry", "memory", "", "256 MB. To find out whether your program's answers are right", 0, 256},
		{"-memory 400", "hungry", "passed", "", "the judge's memory limit is 256 MB", 0, 300},
		{"", "blank-line", "passed", "", `printed "\nFirst\n"`, 0, 0},
		{"-strict", "blank-line", "format", "", `printed "\nFirst\n"`, 0, 0},
		{"", "lower-case", "format", "", `printed "first\n"`, 0, 0},
		{"-strict", "no-line-end", "format", "", `printed "First"`, 0, 0},
		{"", "mmap", "passed", "", "", 0, 0},
		{"", "freopen", "crash", "no-answer", "input.txt: No such file", 0, 0},
		{"", "unchecked-freopen", "wrong", "always-second", "isn’t reading its input", 0, 0},
		{"-boards 500", "unsteady", "wrong", "flaky", "uninitialised", 0, 0},
	} {
		t.Run(test.flags+" "+test.habit, func(t *testing.T) {
			t.Parallel()
			args := append(strings.Fields("-boards 0 "+test.flags), "--", habits, test.habit)
			status, r := report(t, args...)
			if r.Outcome != test.outcome || r.Mistake != test.mistake || (status == 0) != (r.Outcome == "passed") ||
				!strings.Contains(strings.Join(r.Notes, " ")+r.Stderr, test.says) {
				t.Errorf("status %d, %+v, %+v", status, r, r.Failure)
			}
			if test.seconds > 0 && (r.CPUSeconds < test.seconds || !hasHabit(r.CPUBoard)) {
				t.Errorf("%g s on %+v", r.CPUSeconds, r.CPUBoard)
			}
			if r.MemoryMB < test.megabytes || r.MemoryMB > test.megabytes+64 ||
				test.megabytes > 0 && !hasHabit(r.MemoryBoard) {
				t.Errorf("%g MB on %+v", r.MemoryMB, r.MemoryBoard)
			}
		})
	}
}

// macOS has such a hard limit, of 64 MB.
func TestEndlessRecursionUnderALowerStackLimit(t *testing.T) {
	t.Parallel()
	habits := compile(t, "habits")
	for solution, want := range map[string]bool{
		`"$1" bottomless first`:                       true,
		`sh -c '"$0" bottomless first; exit $?' "$1"`: true,
		`"$1" gives-up first`:                         false, // it takes as much, but from the heap
	} {
		script := `ulimit -s 32768 && RUN_WALLCHECK=1 exec "$0" -boards 0 -- ` + solution
		output, err := exec.Command("sh", "-c", script, os.Args[0], habits).Output()
		text := string(output)
		if !strings.HasPrefix(text, "Crash") || strings.Contains(text, "filled its stack of 32 MB") != want {
			t.Errorf("%s: got %s, %v", solution, text, err)
		}
	}
}

func TestPythonGetsItsAllowanceUnlessStrict(t *testing.T) {
	t.Parallel()
	const hungry = `import sys; block = b"x" * (300 << 20) if sys.stdin.read() == "1 1\n.\n" else 0; print("First")`
	for flag, want := range map[string]string{"-strict=false": "wrong", "-strict": "memory"} {
		_, r := report(t, flag, "--", python(t), "-S", "-c", hungry)
		if r.Outcome != want || r.MemoryMB < 256 || strings.Contains(strings.Join(r.Notes, " "), "A board took") {
			t.Errorf("%s: %+v, %+v", flag, r, r.Failure)
		}
	}
}

// The programs in testdata share no code with the checker's wrong solvers. They run one at a time,
// since the search for a smaller board stops by the clock, and would find less with only a share of the cores.
func TestSolutions(t *testing.T) {
	memo := compile(t, "memo")
	python := python(t)
	programs := map[string][]string{
		"memo":  {"-time", "1m", "-boards", "100", "--", memo},
		"hangs": {"-time", "500ms", "--", memo},
		"table": {"-time", "1m", "-boards", "5", "--", python, "-S", "testdata/table.py"},
		"paint": {"-time", "500ms", "--", python, "-S", "testdata/paint.py"},
	}
	for _, test := range []struct {
		solution, outcome, mistake string
		cells                      int // the most that the board reported may have
		note                       string
	}{
		{"memo right", "passed", "", 0, "print the Grundy value"},
		{"memo right value", "passed", "", 0, ""},
		{"table right", "passed", "", 0, ""},

		{"memo win-lose", "wrong", "win-lose", 15, "(the mex)"},
		{"memo win-lose value", "wrong", "win-lose", 6, ""},
		{"memo add", "wrong", "sum", 6, "XOR"},
		{"memo or value", "wrong", "sum", 6, ""},
		{"memo all-pieces-lose", "wrong", "sum", 6, ""},
		{"memo lower-case-mark", "wrong", "ignores-marks", 1, ""},
		{"memo mask-32", "wrong", "mask-32", 240, ""},
		{"memo inverted", "wrong", "inverted", 1, ""},
		{"paint stops-at-marks", "wrong", "stops-at-marks", 3, ""},
		{"paint whole-lines", "wrong", "whole-lines", 6, ""},

		{"memo swapped-size", "wrong", "", 2, "a height that differs from its width"},
		{"memo row-20", "wrong", "", 20, "a side of 20"},
		{"memo short-buffer", "crash", "", 20, "a side of 20"},
		{"memo small-mex value", "wrong", "", 140, "above 16"},
		{"memo mask-16", "wrong", "", 121, "above 15. Your program may start to go wrong at much lower"},
		{"memo small-memo", "wrong", "", 40, ""},
		{"memo shared-seen", "wrong", "", 4, ""},
		{"memo memo-by-size", "wrong", "", 4, ""},
		{"memo lost-piece", "wrong", "", 4, ""},
		{"memo thick-wall", "wrong", "", 4, ""},
		{"memo misere", "wrong", "", 1, ""},
		{"memo mex-from-one", "wrong", "", 4, ""},
		{"memo two-bugs", "wrong", "", 1, ""},
		{"hangs endless-mask", "timeout", "", 256, "32-bit mask"},
		{"paint never-up", "wrong", "", 4, ""},
		{"table min-of-nothing", "crash", "", 1, ""},
	} {
		t.Run(test.solution, func(t *testing.T) {
			words := strings.Fields(test.solution)
			status, r := report(t, slices.Concat(programs[words[0]], words[1:])...)
			cells := strings.Count(r.Board, ".") + strings.Count(r.Board, "X")
			if r.Outcome != test.outcome || (status == 0) != (r.Outcome == "passed") || r.Mistake != test.mistake ||
				cells > test.cells || !strings.Contains(strings.Join(r.Notes, " "), test.note) {
				t.Errorf("status %d, %+v, %+v", status, r, r.Failure)
			}
		})
	}
}
