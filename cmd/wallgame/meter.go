package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

const (
	meterPeriod = 100 * time.Millisecond
	meterDelay  = 3 // ticks, so that a short run shows nothing
)

// A meter shows progress on one line of a terminal. It needs only carriage
// returns, which every terminal knows. The zero meter shows nothing.
type meter struct {
	terminal io.Writer
	ticks    <-chan time.Time

	// If the answers may reach the same screen, the meter shows only while they pause.
	sharesScreen bool

	wait  int // ticks to let pass before drawing
	width int // of the line on the screen
}

// newMeter returns the zero meter unless stderr is a terminal.
func newMeter(stdout, stderr io.Writer) *meter {
	out, errs := stat(stdout), stat(stderr)
	if errs == nil || errs.Mode()&fs.ModeCharDevice == 0 {
		return new(meter)
	}
	// A pipe may lead to a program that prints there, such as tee.
	shared := out == nil || os.SameFile(out, errs) || out.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0
	return &meter{terminal: stderr, ticks: time.Tick(meterPeriod), sharesScreen: shared, wait: meterDelay}
}

// stat returns nil if w is not an open file.
func stat(w io.Writer) fs.FileInfo {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info
		}
	}
	return nil
}

// tick shows which board is awaited, and the share of all work that is done.
// Neither falls, so each line covers the last.
func (m *meter) tick(board, boards int, share float64) {
	if m.wait > 0 {
		m.wait--
		return
	}
	line := fmt.Sprintf("Solving board %d of %d, %d%% done ", board, boards, int(100*share))
	fmt.Fprint(m.terminal, "\r"+line)
	m.width = len(line)
}

// beforeOutput is called before answers are written.
func (m *meter) beforeOutput() {
	if m.sharesScreen {
		m.erase()
		m.wait = max(m.wait, 1)
	}
}

func (m *meter) erase() {
	if m.width > 0 {
		fmt.Fprintf(m.terminal, "\r%*s\r", m.width, "")
		m.width = 0
	}
}
