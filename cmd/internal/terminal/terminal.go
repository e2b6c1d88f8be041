// Package terminal shows a command's progress on one line that rewrites itself.
package terminal

import (
	"fmt"
	"io"
	"io/fs"
	"os"
)

// A Line is the last line of a terminal. It is drawn with carriage returns
// and spaces alone, since older Windows consoles know no escape codes.
type Line struct {
	Terminal io.Writer
	width    int // the length of the longest text shown since the line was last erased
}

// Show replaces the line's text.
func (l *Line) Show(text string) {
	l.width = max(l.width, len(text))
	fmt.Fprintf(l.Terminal, "\r%-*s", l.width, text)
}

// Erase leaves the line blank, with the cursor at its start.
func (l *Line) Erase() {
	if l.width > 0 {
		fmt.Fprintf(l.Terminal, "\r%*s\r", l.width, "")
		l.width = 0
	}
}

// Is reports whether w is a terminal.
func Is(w io.Writer) bool {
	info := stat(w)
	return info != nil && info.Mode()&fs.ModeCharDevice != 0
}

// MayReach reports whether what is written to w could appear on the terminal.
// A pipe may lead to a program that prints there, such as tee.
func MayReach(w, terminal io.Writer) bool {
	info := stat(w)
	return info == nil || os.SameFile(info, stat(terminal)) || info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0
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
