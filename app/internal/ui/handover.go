package ui

import (
	"strconv"
	"strings"
	"time"

	"wallgame/app/internal/browser"
)

// The history alone can miss the last change. A write may be waiting as the page
// is left, and one that is made after a reload has begun goes nowhere. So a page
// hands its place over to the next in its tab, as these lines.
const (
	leftAt   = iota // in milliseconds
	outdated        // what the entry keeps, if a write was waiting
	lastFragment
	lastKept
	handoverLines
)

func (a *addressBar) handOver() {
	if a.fixed || a.wanted.Entry != a.written.Entry || a.wanted.Whole == "" {
		return
	}
	lines := [handoverLines]string{leftAt: strconv.FormatInt(time.Now().UnixMilli(), 10), lastFragment: a.wanted.Fragment, lastKept: keep(a.wanted)}
	if a.wanted != a.written {
		lines[outdated] = keep(a.written)
	}
	browser.HandOver(strings.Join(lines[:], "\n"))
}

// takeOver writes the last page's place, if this page is its reload or is on the entry that it left outdated.
func takeOver() {
	lines := strings.Split(browser.TakeHandover(), "\n")
	if len(lines) != handoverLines {
		return
	}
	left, _ := strconv.ParseInt(lines[leftAt], 10, 64) // 0 is before any reload
	began, reloaded := browser.Reloaded()
	if _, kept := browser.Entry(); reloaded && left >= began.UnixMilli() || kept != "" && kept == lines[outdated] {
		browser.ReplaceEntry(lines[lastFragment], lines[lastKept])
	}
}
