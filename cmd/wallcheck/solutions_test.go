//go:build unix && tools

package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallgame/app/check"
)

// The programs in testdata share no code with the checker's wrong solvers.
func TestSolutions(t *testing.T) {
	memo := filepath.Join(t.TempDir(), "memo")
	if output, err := exec.Command("c++", "-O2", "-o", memo, "testdata/memo.cpp").CombinedOutput(); err != nil {
		t.Fatalf("%v (make test installs a compiler)\n%s", err, output)
	}
	// A version manager's python3 is a script, which is slow to start so often.
	found, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatalf("%v (make test installs Python)", err)
	}
	python := string(found)
	programs := map[string][]string{
		"memo":  {"-time", "1m", "-boards", "100", "--", memo},
		"hangs": {"-time", "2s", "--", memo},
		"table": {"-time", "1m", "-boards", "5", "--", python, "-S", "testdata/table.py"},
		"paint": {"-time", "2s", "--", python, "-S", "testdata/paint.py"},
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
		{"memo mask-16", "wrong", "", 121, "above 15"},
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
			status, stdout, stderr := wallcheck(t, slices.Concat([]string{"-json"}, programs[words[0]], words[1:])...)
			r := check.Report{Failure: new(check.Failure)}
			if err := json.Unmarshal([]byte(stdout), &r); err != nil {
				t.Fatal(err, stderr)
			}
			cells := strings.Count(r.Board, ".") + strings.Count(r.Board, "X")
			if r.Outcome != test.outcome || (status == 0) != (r.Outcome == "passed") || r.Mistake != test.mistake ||
				cells > test.cells || !strings.Contains(strings.Join(r.Notes, " "), test.note) {
				t.Errorf("status %d, %s", status, stdout)
			}
		})
	}
}
