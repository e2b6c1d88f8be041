package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallgame/cmd/internal/terminal"
	"wallgame/solver"
)

// seen returns what a terminal shows of text.
func seen(text string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		shown := ""
		for part := range strings.SplitSeq(line, "\r") {
			shown = part + shown[min(len(part), len(shown)):]
		}
		lines = append(lines, strings.TrimRight(shown, " "))
	}
	return strings.Join(lines, "\n")
}

func TestMeterKeepsOutOfTheAnswers(t *testing.T) {
	var screen strings.Builder
	m := &meter{line: terminal.Line{Terminal: &screen}, sharesScreen: true, wait: 1}
	for i, step := range []struct {
		do   func()
		want string
	}{
		{func() { m.tick(1, 2, 0.01) }, ""},
		{func() { m.tick(1, 2, 0.05) }, "Solving board 1 of 2, 5% done"},
		{func() { m.tick(1, 2, 0.499) }, "Solving board 1 of 2, 49% done"},
		{func() { m.beforeOutput(); screen.WriteString("First\n") }, "First\n"},
		{func() { m.tick(2, 2, 0.5) }, "First\n"},
		{func() { m.tick(2, 2, 0.75) }, "First\nSolving board 2 of 2, 75% done"},
		{func() { m.sharesScreen = false; m.beforeOutput() }, "First\nSolving board 2 of 2, 75% done"},
		{m.line.Erase, "First\n"},
	} {
		step.do()
		if seen(screen.String()) != step.want {
			t.Fatalf("step %d shows %q, want %q", i, seen(screen.String()), step.want)
		}
	}
}

func TestMeterRunsWhileABoardIsAwaited(t *testing.T) {
	useCores(t, 1)
	var screen strings.Builder
	ticks := make(chan time.Time)
	tickFirst := func(out *output, number int, board solver.Board, s solving) error {
		if number == 1 {
			ticks <- time.Time{}
		}
		return writeWinner(out, number, board, s)
	}
	board := must(solver.NewBoard(32, 32, nil))
	m := &meter{line: terminal.Line{Terminal: &screen}, ticks: ticks, sharesScreen: true}
	must(0, printAnswers(&screen, []solver.Board{board, board}, tickFirst, m))
	text := screen.String()
	showedProgress := strings.HasPrefix(text, "\rSolving board 1 of 2, ") && !strings.Contains(text, " 0%")
	if !showedProgress || seen(text) != "First\nFirst\n" {
		t.Errorf("the terminal got %q", text)
	}
}

func TestMeterNeedsATerminal(t *testing.T) {
	device := must(os.Open(os.DevNull)) // a character device, as a terminal is
	defer device.Close()
	file := must(os.Create(filepath.Join(t.TempDir(), "answers")))
	defer file.Close()
	reader, pipe, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	defer pipe.Close()
	for name, tt := range map[string]struct {
		stdout, stderr *os.File
		shows, shares  bool
	}{
		"all on the terminal": {device, device, true, true},
		"answers to a file":   {file, device, true, false},
		"answers to a pipe":   {pipe, device, true, true},
		"errors to a file":    {device, file, false, false},
		"errors to a pipe":    {device, pipe, false, false},
	} {
		if m := newMeter(tt.stdout, tt.stderr); (m.ticks != nil) != tt.shows || m.sharesScreen != tt.shares {
			t.Errorf("%s: %+v", name, m)
		}
	}
}
