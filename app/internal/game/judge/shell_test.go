//go:build tools || shells

package judge

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// program answers from a list of the boards' checksums, and misbehaves on
// request at the only board that is one marked cell.
const program = `board=$(cksum)
if [ "$board" = "$(cksum <test/002.in)" ]; then
  case $1 in
  wrong) echo First; exit ;;
  crash) echo Second; kill -SEGV $$ ;;
  silent) exit ;;
  endless) exec yes ;;
  hang) : >hung; exec sleep 9999 ;;
  flaky) if mkdir once; then echo First; exit; fi ;;
  esac
fi
echo debugging >&2
printf '%s\r\n' "$(cat "answers/$board")"
`

func unpack(t *testing.T, cases []Case) string {
	dir := filepath.Join(t.TempDir(), "my [1] folder")
	write := func(name, text string) {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	write("my program", "#!/bin/sh\n"+program)
	for _, c := range cases {
		write(c.Name()+".in", c.Board.String())
		sum := exec.Command("cksum")
		sum.Stdin = strings.NewReader(c.Board.String())
		name, err := sum.Output()
		if err != nil {
			t.Fatal(err)
		}
		write("answers/"+strings.TrimSpace(string(name)), Winner(c.Value))
	}
	return dir
}

func TestThePOSIXLine(t *testing.T) {
	for _, shell := range []string{"sh", "bash"} {
		t.Run(shell, func(t *testing.T) { testLine(t, ShellLine, shell, "-c") })
	}
}

func TestAHangCostsOneBoard(t *testing.T) {
	t.Parallel()
	line := strings.Replace(ShellLine("sh 'my program' hang"), "timeout "+strconv.Itoa(LineSeconds), "timeout 3", 1)
	r := judgeRun(t, unpack(t, Pack()[:4]), "sh", "-c", line)
	if f := r.Failure; f == nil || f.Number != 2 || f.Got.Kind != TimedOut || r.Failures != 1 || r.Boards != 4 {
		t.Errorf("got %+v, %+v", r, f)
	}
}

func TestTheLineGivesALargeStack(t *testing.T) {
	r := judgeRun(t, unpack(t, Pack()[:1]), "sh", "-c", ShellLine("ulimit -s"))
	if r.Failure == nil || r.Failure.Got.Value < 65520 {
		t.Errorf("got %+v", r.Failure)
	}
}

func judgeRun(t *testing.T, dir string, argv ...string) Report {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off")
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatalf("%v (make test-shells installs it)", err)
	}
	return Judge(output)
}

// testLine runs a line in a real shell, which argv starts.
func testLine(t *testing.T, line func(string) string, argv ...string) {
	t.Parallel()
	const few = 4
	whole, dir := unpack(t, Pack()), unpack(t, Pack()[:few])
	judge := func(dir, command string) Report { return judgeRun(t, dir, append(argv, line(command))...) }
	if r := judge(whole, `"./my program";`); !r.Passed() {
		t.Errorf("right: %+v, %+v", r.Problem, r.Failure)
	}
	for screen, want := range map[string]Kind{
		"wrong": FirstOrSecond, "crash": Crashed, "silent": Silent, "endless": Unreadable,
	} {
		r := judge(dir, `sh 'my program' `+screen)
		if f := r.Failure; f == nil || f.Number != 2 || f.Got.Kind != want || r.Failures != 1 || r.Boards != few {
			t.Errorf("%s: %+v, %+v, %+v", screen, r, r.Problem, f)
		}
	}
	if r := judge(dir, "sh -c 'echo First'"); r.Failure == nil || r.Failure.Number != 2 ||
		r.Failure.Got.Kind != FirstOrSecond {
		t.Errorf("a program that reads nothing: %+v, %+v", r.Problem, r.Failure)
	}
	if r := judge(dir, `sh 'my program' flaky`); r.Mistake != Flaky || r.Failure.Number != 2 ||
		r.Other.Text != "Second" {
		t.Errorf("flaky: %+v, %+v", r, r.Failure)
	}
	if r := judge(whole, "cat input.txt"); r.Mistake != NoAnswer ||
		!strings.Contains(strings.Join(r.Stderr, ""), "input.txt") {
		t.Errorf("a program that reads a file: %+v, %+v", r, r.Problem)
	}
	if r := judge(dir, `sh -c 'echo "$0"' 'a\\b$c'`); r.Failure == nil ||
		!strings.HasSuffix(r.Failure.Got.Text, `\b$c`) {
		t.Errorf("quoting: %+v, %+v", r.Problem, r.Failure)
	}
	if p := judge(dir, "./absent").Problem; p == nil || p.Kind != NotStarted {
		t.Errorf("no such program: %+v", p)
	}
	if p := judge(t.TempDir(), "").Problem; p == nil || p.Kind != NoPack {
		t.Errorf("no pack: %+v", p)
	}
}
