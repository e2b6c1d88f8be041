package main

import (
	"fmt"
	"io"
	"time"

	"wallgame/cmd/internal/terminal"
)

const (
	meterPeriod = 100 * time.Millisecond
	meterDelay  = 3 // how many ticks pass before progress first shows, so that a short run shows none
)

// A meter decides when to show progress on the terminal. The zero meter shows nothing.
type meter struct {
	line  terminal.Line
	ticks <-chan time.Time
	wait  int // how many ticks to let pass before drawing

	// sharesScreen says that the answers may appear on the same terminal. Progress is then shown only
	// during a pause between answers.
	sharesScreen bool
}

// newMeter returns the zero meter unless stderr is a terminal.
func newMeter(stdout, stderr io.Writer) *meter {
	if !terminal.Is(stderr) {
		return new(meter)
	}
	return &meter{
		line: terminal.Line{Terminal: stderr}, ticks: time.Tick(meterPeriod), wait: meterDelay,
		sharesScreen: terminal.MayReach(stdout, stderr),
	}
}

// tick shows which board's answer comes next, and the share of all work that is done.
func (m *meter) tick(board, boards int, share float64) {
	if m.wait > 0 {
		m.wait--
		return
	}
	m.line.Show(fmt.Sprintf("Solving board %d of %d, %d%% done ", board, boards, int(100*share)))
}

// beforeOutput erases the progress line, so that the answers are not written into the middle of it.
func (m *meter) beforeOutput() {
	if m.sharesScreen {
		m.line.Erase()
		m.wait = max(m.wait, 1)
	}
}
