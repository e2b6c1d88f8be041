package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"wallgame/app/check"
	"wallgame/cmd/internal/terminal"
)

var headings = map[string]string{
	"wrong": "Wrong answer", "crash": "Crash", "timeout": "Time-out", "unreadable": "No readable answer",
	"memory": "Too much memory", "format": "Wrong format",
}

// describe returns a report as text for people.
func describe(r check.Report) string {
	var text strings.Builder
	fmt.Fprintln(&text, headline(r))
	switch {
	case r.Failure == nil:
	case r.InSetup():
		fmt.Fprintf(&text, "\nGot:      %s%s\n", cmp.Or(r.Got, "nothing"), inParentheses(r.Ending))
		fmt.Fprintf(&text, "Mistake:  %s\n", r.Mistake)
	default:
		fmt.Fprintf(&text, "\n%s\n", r.Board)
		fmt.Fprintf(&text, "Expected: %s\nGot:      %s\n", r.Want, cmp.Or(r.Got, "(nothing)"))
		if r.Mistake != "" {
			fmt.Fprintf(&text, "Mistake:  %s\n", r.Mistake)
		}
		fmt.Fprintf(&text, "Explain:  %s\n", r.Link)
	}
	if r.Failure != nil && r.Stderr != "" {
		fmt.Fprintf(&text, "\nYour program wrote this to standard error:\n%s\n", strings.TrimRight(r.Stderr, "\r\n"))
	}
	text.WriteString("\n")
	if r.Failure == nil || !r.InSetup() {
		fmt.Fprintf(&text, "Most CPU time: %.3f s, on %s\n", r.CPUSeconds, boardName(r.CPUBoard))
		fmt.Fprintf(&text, "Most memory:   %s\n", describeMemory(r))
	}
	fmt.Fprintf(&text, "Limits:        %s\n", describeLimits(r.Limits))
	for _, note := range r.Notes {
		fmt.Fprintf(&text, "\n%s\n", note)
	}
	return escapeControls(text.String())
}

func headline(r check.Report) string {
	byValue := ""
	if r.ByValue {
		byValue = " The numbers that it printed were read as Grundy values."
	}
	switch {
	case r.Failure == nil:
		return fmt.Sprintf("Your program passed all %d boards.%s", r.Boards, byValue)
	case r.InSetup():
		return "Check how your program runs and reads its input." + byValue
	}
	return fmt.Sprintf("%s%s. This is the smallest failing board that wallcheck found.%s",
		headings[r.Outcome], inParentheses(r.Ending), byValue)
}

func describeLimits(l check.Limits) string {
	text := fmt.Sprintf("%g s of CPU time, %g s of waiting, %d MB", l.CPUSeconds, l.WaitSeconds, l.MemoryMB)
	if l.Allowance != "" {
		text += fmt.Sprintf(" (the judge's limits for %s, except any that you set)", l.Allowance)
	}
	return text
}

func describeMemory(r check.Report) string {
	// The figure includes a few MB for the process that starts the solution, so
	// below this floor it says nothing about which board took the most.
	const floor = 5
	if r.MemoryMB < floor {
		return fmt.Sprintf("under %d MB on every board", floor)
	}
	return fmt.Sprintf("%.1f MB, on %s", r.MemoryMB, boardName(r.MemoryBoard))
}

func inParentheses(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

func boardName(b check.Board) string {
	size, _, _ := strings.Cut(b.Text, "\n")
	return fmt.Sprintf("the %s board %s", strings.Replace(size, " ", "×", 1), cmp.Or(b.File, b.Link))
}

// escapeControls spells out control characters, so that what a solution printed cannot clear or garble the terminal.
func escapeControls(text string) string {
	var shown strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			shown.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}

// showProgress returns a function that reports progress. On a terminal, the function keeps a running count on one line.
// Elsewhere, as in a log, it prints only the name of each stage.
func showProgress(line *terminal.Line) func(stage string, done, total int) {
	onTerminal := terminal.Is(line.Terminal)
	return func(stage string, done, total int) {
		switch {
		case onTerminal && total > 0:
			line.Show(fmt.Sprintf("Running %s: %d of %d", stage, done, total))
		case onTerminal:
			line.Show(fmt.Sprintf("Running %s: %d so far", stage, done))
		case done == 0:
			fmt.Fprintf(line.Terminal, "Running %s\n", stage)
		}
	}
}
