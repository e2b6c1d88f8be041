package doc

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"wallgame/solver"
)

// Decode returns one of these errors, or an [IllegalMoveError], when a link cannot be opened.
var (
	ErrDamaged = errors.New("the link is cut short or damaged")
	ErrNewer   = errors.New("the link is from a newer version")
)

// An IllegalMoveError gives the first illegal move of a link, counted from 1.
type IllegalMoveError int

func (e IllegalMoveError) Error() string {
	return fmt.Sprintf("move %d of the link is illegal", int(e))
}

// docs/links.md specifies the format, which every later release must still read.
const version = 1

// These fragments open a screen by name, as #daily does, and hold no document.
const (
	DailyAddress     = "daily"
	LearnAddress     = "learn"
	ShapesAddress    = "shapes"
	TestCodeAddress  = "check"
	WorksheetAddress = "worksheet"
)

var encoding = base32.NewEncoding("0123456789abcdefghijklmnopqrstuv").WithPadding(base32.NoPadding)

// Encode returns the fragment for d, without the '#'.
func Encode(d Doc) string {
	head := fmt.Sprintf("v%d-%s-%dx%d-%s", version, d.Screen, d.Board.Height(), d.Board.Width(), encodeBoard(d.Board))
	return sealed(strings.Join(append([]string{head}, encodeFields(d)...), "-"))
}

func encodeBoard(b solver.Board) string {
	height, width := b.Height(), b.Width()
	bits := make([]byte, (height*width+7)/8)
	for i := range height * width {
		if b.Marked(cellAt(i, width)) {
			bits[i/8] |= 0x80 >> (i % 8)
		}
	}
	return encoding.EncodeToString(bits)
}

func decodeBoard(height, width int, cells string) (solver.Board, bool) {
	bits, err := encoding.DecodeString(cells)
	if err != nil || len(bits) != (height*width+7)/8 {
		return solver.Board{}, false
	}
	b, err := solver.NewBoard(height, width, func(c solver.Cell) bool {
		i := c.Row*width + c.Col
		return bits[i/8]&(0x80>>(i%8)) != 0
	})
	return b, err == nil
}

// sealed appends a checksum, so that Decode can recognise a link that was cut short or mistyped.
func sealed(body string) string {
	return body + "-" + encoding.EncodeToString(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE([]byte(body))))
}

func cellAt(index, width int) solver.Cell { return solver.Cell{Row: index / width, Col: index % width} }

// BareFragment returns a fragment in lower case, without anything that a tracker or a chat app has
// added to its end. It cuts at the first character that a link cannot contain.
func BareFragment(fragment string) string {
	fragment = strings.ToLower(fragment)
	rest := strings.TrimLeft(fragment, "abcdefghijklmnopqrstuvwxyz0123456789-")
	return strings.TrimRight(fragment[:len(fragment)-len(rest)], "-")
}

// IsLink reports whether a fragment starts like a document's link, even if the rest is damaged.
func IsLink(fragment string) bool {
	head, _, found := strings.Cut(BareFragment(fragment), "-")
	return found && len(head) > 1 && head[0] == 'v' && strings.Trim(head[1:], "0123456789") == ""
}

// Decode returns the document in a fragment, given without the '#'.
func Decode(fragment string) (Doc, error) {
	fragment = BareFragment(fragment)
	parts := strings.Split(fragment, "-")
	if number, ok := strings.CutPrefix(parts[0], "v"); ok && len(parts) > 1 {
		if n, err := strconv.Atoi(number); err == nil && n > version {
			return Doc{}, ErrNewer
		}
	}
	const headParts = 4
	last := len(parts) - 1
	if last < headParts || parts[0] != "v1" || sealed(strings.Join(parts[:last], "-")) != fragment {
		return Doc{}, ErrDamaged
	}
	d, err := decodeHead(parts[1], parts[2], parts[3])
	if err == nil {
		err = decodeFields(&d, parts[headParts:last])
	}
	if err != nil {
		return Doc{}, err
	}
	return d, nil
}

func decodeHead(screenName, size, cells string) (Doc, error) {
	rows, cols, _ := strings.Cut(size, "x")
	height, _ := strconv.Atoi(rows) // the error can be ignored, as a bad number fails the comparison with size below
	width, _ := strconv.Atoi(cols)
	b, ok := decodeBoard(height, width, cells)
	if !ok || size != fmt.Sprintf("%dx%d", height, width) {
		return Doc{}, ErrDamaged
	}
	screen := slices.Index(screenNames, screenName)
	if screen < 0 {
		return Doc{}, ErrNewer
	}
	return Doc{Board: b, Screen: ScreenID(screen)}, nil
}

// Challenge returns the fragment of a link that opens d as a puzzle. See [Doc.AsPuzzle].
func Challenge(d Doc) string { return Encode(d.AsPuzzle()) }
