//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"wallgame/app/check"
)

// TestMain lets a test run the test binary as the command itself.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_WALLCHECK") != "" {
		main()
	}
	debug.SetGCPercent(1000) // the checker keeps little and solves many boards, so it would collect all the time
	m.Run()
}

func wallcheck(t *testing.T, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	return run(t.Context(), args, &out, &errs), out.String(), errs.String()
}

func report(t *testing.T, args ...string) (status int, r check.Report) {
	t.Helper()
	status, stdout, stderr := wallcheck(t, append([]string{"-json"}, args...)...)
	r.Failure = new(check.Failure)
	if err := json.Unmarshal([]byte(stdout), &r); err != nil {
		t.Fatal(err, stderr)
	}
	return status, r
}

func TestBadArguments(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"a.out": "", "sol.py": "", "sol.cpp": "", "Main.java": "", "crlf": "#!/usr/bin/env sh\r\necho First\r\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Chmod("crlf", 0o777); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"usage:":                    nil,
		"-nope":                     {"-nope", "--", "true"},
		"-time must":                {"-time", "0s", "--", "true"},
		"-boards must":              {"-boards", "-1", "--", "true"},
		"-jobs must":                {"-jobs", "0", "--", "true"},
		"-site must":                {"-site", "example.org", "--", "true"},
		"no such file":              {"-json", "--", "./absent"},
		"permission denied":         {"--", "./a.out"},
		"try ./a.out":               {"--", "a.out"},
		"try python3 sol.py":        {"--", "sol.py"},
		"chmod +x ./a.out":          {"--", "./a.out"},
		"g++ -O2 ./sol.cpp":         {"--", "./sol.cpp"},
		"javac -d . Main.java":      {"--", "Main.java"},
		"ends in CRLF":              {"--", "./crlf"},
		"-memory must":              {"-memory", "0", "--", "true"},
		"try wallcheck -- cat -u\n": {"--", "cat", "-u", "<", "input.txt"},
		"try wallcheck -- ./sol\n":  {"--", "./sol < input.txt"},
		"separate words":            {"--", "python3 sol.py"},
	} {
		status, stdout, stderr := wallcheck(t, args...)
		if status != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, %q, %q", args, status, stdout, stderr)
		}
	}
	if status, stdout, _ := wallcheck(t, "-h"); status != 0 || !strings.Contains(stdout, "-seed") {
		t.Errorf("-h: status %d, %q", status, stdout)
	}
}

func TestAnUnreadableValueIsNamedAboveTheUsage(t *testing.T) {
	for name, value := range map[string]string{"-time": "10", "-memory": "256MB", "-boards": "many", "-json": "maybe"} {
		status, stdout, stderr := wallcheck(t, name+"="+value, "--", "true")
		problem, rest, _ := strings.Cut(stderr, "\n")
		if status != 2 || stdout != "" || !strings.Contains(problem, name) || !strings.Contains(problem, value) ||
			!strings.HasPrefix(rest, usage) {
			t.Errorf("%s: status %d, %q", name, status, stderr)
		}
	}
}

// With -memory 1 in effect, the first board ends the run.
func TestAFlagAfterTheCommandGetsANote(t *testing.T) {
	for args, want := range map[string]bool{
		"true -strict": true, "true --memory=999": true, "-- true -strict": false, "true strict -O2": false,
	} {
		words := strings.Fields(args)
		status, r := report(t, append([]string{"-memory", "1"}, words...)...)
		noted := strings.Contains(r.Notes[0], words[1]+" was passed to your program")
		if status != 1 || r.Outcome != "memory" || noted != want {
			t.Errorf("%s: status %d, %+v", args, status, r)
		}
	}
}

func TestEachOutcomeAsJSON(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ script, limit, outcome, got, mistake string }{
		{"echo Second", "1h", "wrong", "Second", "always-second"},
		{"exit 1", "1h", "crash", "", "no-answer"},
		{"sleep 9999", "50ms", "timeout", "", ""},
		{"true", "1h", "unreadable", "", "no-answer"},
		{"yes ''", "1h", "unreadable", "", "no-answer"},
	} {
		status, stdout, _ := wallcheck(t, "-json", "-time", test.limit, "-site", "https://example.org/game/#check",
			"--", "sh", "-c", test.script)
		var r map[string]any
		err := json.Unmarshal([]byte(stdout), &r)
		link, _ := r["link"].(string)
		mistake, _ := r["mistake"].(string)
		if err != nil || status != 1 || r["outcome"] != test.outcome || r["board"] != "1 1\n.\n" ||
			r["want"] != "First" || r["got"] != test.got || mistake != test.mistake ||
			!strings.HasPrefix(link, "https://example.org/game/#v") {
			t.Errorf("%s: status %d, %s, %v", test.script, status, stdout, err)
		}
	}
}

// Each run passes the limit that its flag sets on the first board, which leaves the other limit to be seen.
func TestLimitsAreEnforcedAndShown(t *testing.T) {
	python := filepath.Join(t.TempDir(), "python3")
	if err := os.WriteFile(python, []byte("#!/bin/sh\necho First\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ flags, program, heading, limits, json string }{
		{"-memory 1", "true", "Too much memory (over 1 MB)", "2 s of CPU time, 10 s of waiting, 1 MB",
			`{"cpuSeconds":2,"waitSeconds":10,"memoryMB":1}`},
		{"-memory 1", python, "Too much memory (over 1 MB)",
			"8 s of CPU time, 10 s of waiting, 1 MB (the judge's limits for Python, except any that you set)",
			`{"cpuSeconds":8,"waitSeconds":10,"memoryMB":1,"allowance":"Python"}`},
		{"-memory 1 -strict", python, "Too much memory (over 1 MB)", "2 s of CPU time, 10 s of waiting, 1 MB",
			`{"cpuSeconds":2,"waitSeconds":10,"memoryMB":1}`},
		{"-time 1ns", python, "Time-out", "544 MB (the judge's limits for Python, except any that you set)",
			`"memoryMB":544,"allowance":"Python"}`},
	} {
		args := append(strings.Fields(test.flags), "--", test.program)
		status, stdout, _ := wallcheck(t, args...)
		if status != 1 || !strings.HasPrefix(stdout, test.heading) || !strings.Contains(stdout, test.limits+"\n") ||
			!strings.Contains(stdout, "with "+args[0]+".\n") {
			t.Errorf("%q: status %d\n%s", args, status, stdout)
		}
		if _, stdout, _ := wallcheck(t, append([]string{"-json"}, args...)...); !strings.Contains(stdout, test.json) {
			t.Errorf("%q: got %s", args, stdout)
		}
	}
}

func TestTheFirstLineSaysThatNumbersAreValues(t *testing.T) {
	for _, r := range []check.Report{
		{Outcome: "passed"},
		{Outcome: "wrong", Failure: &check.Failure{}},
		{Outcome: "wrong", Failure: &check.Failure{Mistake: "always-first"}},
	} {
		for _, r.ByValue = range []bool{false, true} {
			first, _, _ := strings.Cut(describe(r), "\n")
			if strings.Contains(first, "read as Grundy values") != r.ByValue {
				t.Errorf("%+v starts with %q", r, first)
			}
		}
	}
}

func TestACrashShowsItsStandardError(t *testing.T) {
	t.Parallel()
	const script = `read size; read row; [ "$size$row" = "1 1." ] || exec echo Second; echo out of range >&2; exit 3`
	_, stdout, stderr := wallcheck(t, "--", "sh", "-c", script)
	for _, want := range []string{
		"Crash (exit status 3)", "\n1 1\n.\n", "Expected: First\nGot:      (nothing)\n",
		"http://127.0.0.1:8080/#", "error:\nout of range\n",
	} {
		if !strings.Contains(stdout, want) {
			t.Errorf("%q is not in\n%s", want, stdout)
		}
	}
	if !strings.HasPrefix(stderr, "Running the test pack\n") {
		t.Errorf("the progress is %q", stderr)
	}
}

func TestEscapeCodesAreShownAsText(t *testing.T) {
	t.Parallel()
	_, stdout, _ := wallcheck(t, "--", "sh", "-c", `printf '\033[2Jgone\r\302\233\n' >&2; exit 1`)
	if !strings.Contains(stdout, `\x1b[2Jgone\r\u009b`+"\n") ||
		!strings.Contains(stdout, "Check how your program runs") || strings.Contains(stdout, "1 1\n") {
		t.Errorf("got %q", stdout)
	}
}

// On its first run the solution suspends wallcheck for longer than the time limit.
func TestSuspendingCausesNoTimeOut(t *testing.T) {
	t.Parallel()
	const solution = `if mkdir once; then kill -STOP $CHECKER; sleep 1.5; kill -CONT $CHECKER; fi; echo First`
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	const script = `export RUN_WALLCHECK=1 CHECKER=$$; exec "$0" -time 1s -jobs 1 -- sh -c "$1"`
	cmd := exec.Command("sh", "-c", script, self, solution)
	cmd.Dir = t.TempDir()
	if output, err := cmd.Output(); !strings.Contains(string(output), "always-first") {
		t.Errorf("got %s, %v", output, err)
	}
}

func TestWritingThePack(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{".", ".", "new/pack.zip"} {
		if status, _, stderr := wallcheck(t, "-pack", path); status != 0 {
			t.Fatal(stderr)
		}
	}
	names, _ := filepath.Glob("test/*")
	first, _ := os.ReadFile("test/001.in")
	archive, _ := os.ReadFile("new/pack.zip")
	if len(names) != 200 || string(first) != "1 1\n.\n" || !bytes.Equal(archive, check.Archive()) {
		t.Errorf("got %d files, the first %q, and a zip of %d bytes", len(names), first, len(archive))
	}
	if err := os.WriteFile("test/050.in", []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	status, _, stderr := wallcheck(t, "-pack", ".")
	mine, _ := os.ReadFile("test/050.in")
	if status != 2 || string(mine) != "mine" || !strings.Contains(stderr, "050.in") {
		t.Errorf("status %d, %q, and the user's file holds %q", status, stderr, mine)
	}
}

// Reading a named pipe ends only when every process that holds it has.
func TestCtrlCLeavesNoProcess(t *testing.T) {
	fifo := filepath.Join(t.TempDir(), "fifo")
	if err := exec.Command("mkfifo", fifo).Run(); err != nil {
		t.Fatal(err)
	}
	const script = `exec >"$0"; sleep 9999 & echo; wait`
	cmd := exec.Command(os.Args[0], "-time", "1h", "-jobs", "1", "--", "sh", "-c", script, fifo)
	cmd.Env = append(cmd.Environ(), "RUN_WALLCHECK=1")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	held, err := os.Open(fifo)
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	if _, err := held.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", err)
	}
	if _, err := io.ReadAll(held); err != nil {
		t.Error(err)
	}
}
