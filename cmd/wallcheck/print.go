package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"wallgame/app/check"
)

// describe returns a report as text for people.
func describe(r check.Report) string {
	var text strings.Builder
	if r.Failure == nil {
		fmt.Fprintf(&text, "No failure on %d boards.\n", r.Boards)
	} else {
		heading := map[string]string{"wrong": "Wrong answer", "crash": "Crash", "timeout": "Time-out", "unreadable": "No readable answer"}[r.Outcome]
		if r.Ending != "" {
			heading += " (" + r.Ending + ")"
		}
		fmt.Fprintf(&text, "%s. The smallest such board found:\n\n%s\n", heading, r.Board)
		fmt.Fprintf(&text, "Expected: %s\nGot:      %s\n", r.Want, cmp.Or(r.Got, "(nothing)"))
		if r.Mistake != "" {
			fmt.Fprintf(&text, "Mistake:  %s\n", r.Mistake)
		}
		fmt.Fprintf(&text, "Explain:  %s\n", r.Link)
		if r.Stderr != "" {
			fmt.Fprintf(&text, "\nIts standard error:\n%s\n", strings.TrimRight(r.Stderr, "\r\n"))
		}
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&text, "\n%s\n", note)
	}
	return text.String()
}

// A progress is a count that rewrites itself on a terminal, and elsewhere a
// line for each stage.
type progress struct {
	w        io.Writer
	terminal bool
	width    int // of the line on the terminal
}

func newProgress(w io.Writer) *progress {
	p := &progress{w: w}
	if file, ok := w.(*os.File); ok {
		info, err := file.Stat()
		p.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return p
}

func (p *progress) show(stage string, done, total int) {
	if !p.terminal {
		if done == 0 {
			fmt.Fprintf(p.w, "Running: %s\n", stage)
		}
		return
	}
	line := fmt.Sprintf("Running: %s, %d", stage, done)
	if total > 0 {
		line += fmt.Sprintf(" of %d", total)
	}
	// Spaces do the erasing, since older Windows consoles know no escape codes.
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.w, "\r%-*s", p.width, line)
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width, "")
	}
}
