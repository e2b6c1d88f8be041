// Package reader finds the rows of boards in text, for solver.Parse.
package reader

// The limits of a board's side, in cells, and of a text, in bytes.
const (
	MaxSide = 64
	MaxText = 16 << 20
)

func validSide(n int) bool { return 1 <= n && n <= MaxSide }

// A Kind is the cause of an Error. Package solver says what each means.
type Kind int

const (
	NoBoard Kind = iota + 1
	TooLong
	BadSide
	BadCell
	BlankCell
	RowLength
	MissingRows
	ExtraRow
	SwappedSize
	NeedsSize
)

// An Error has the fields of a solver.ParseError.
type Error struct {
	Kind         Kind
	Line, Column int
	Char         rune
	Got, Want    int
}

// A fault is an Error whose place is still an offset into the folded text.
type fault struct {
	kind      Kind
	at        int
	got, want int
}

// A Board is a board as the text gave it.
type Board struct {
	Rows                []uint64 // a mask of marks for each
	Width               int
	Sized               bool
	FirstLine, LastLine int
}

// Read hands each board in text to yield.
func Read(text []byte, yield func(Board)) *Error {
	if len(text) > MaxText {
		return &Error{Kind: TooLong}
	}
	a := assembler{yield: yield, folded: fold(text)}
	if f := a.read(a.folded); f != nil {
		return locate(text, f)
	}
	if a.boards == 0 {
		return &Error{Kind: NoBoard}
	}
	return nil
}
