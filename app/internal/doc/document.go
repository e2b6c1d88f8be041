// Package doc holds what the user has done, as values: the document, the game
// that follows from it and the texts that go with it. It writes a document as a
// link, and reads it back.
package doc

import (
	"slices"
	"sync"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// A ScreenID decides what picking a cell means.
type ScreenID int

// The modes.
const (
	Edit ScreenID = iota
	Explain
	Play
	Puzzle
	Learn
	TestCode
	Worksheet
)

// screenNames are part of the link format and of the page's ids.
var screenNames = []string{
	Edit: "edit", Explain: "explain", Play: "play", Puzzle: "puzzle",
	Learn: "learn", TestCode: "check", Worksheet: "worksheet",
}

func (m ScreenID) String() string { return screenNames[m] }

// CanHideAnswer reports whether the screen shows an answer that the user may want to hide.
// A puzzle and the lesson show theirs only when asked.
func (m ScreenID) CanHideAnswer() bool { return m != Puzzle && m != Learn }

// ScreenNamed returns the mode whose String is name.
func ScreenNamed(name string) (ScreenID, bool) {
	i := slices.Index(screenNames, name)
	return ScreenID(i), i >= 0
}

// A Player is someone who makes moves.
type Player int

// The players. The first is the opponent that a newcomer meets.
const (
	Medium Player = iota
	Perfect
	Casual
	Human
)

// A Doc is all that a link holds. Its slices are never written to.
type Doc struct {
	Board         solver.Board
	Screen        ScreenID
	Moves         []solver.Cell
	Movers        []Player // who made each move; nil if that follows from Rival and RivalOpens
	Ply           int      // how many of the moves are shown
	OpponentOpens bool
	Score         Score
	LessonStep    int // of the lesson, from 1
	Display
	PuzzleInfo
	Settings
}

// Welcome returns what the page opens on: a board with a single winning move.
func Welcome() Doc { return Doc{Board: welcome()} }

var welcome = sync.OnceValue(func() solver.Board { return grid.MustParse("....../X...X./.XX.../....X./..X.X./....X.") })

// A Score counts the earlier games of a run against one opponent.
type Score struct {
	Wins    [2]int        // the user's and the opponent's or, between two people, the first and the second player's
	Against Maybe[Player] // if that is no longer the opponent
}

// MaxScore is the most wins that a link can hold.
const MaxScore = 1<<16 - 1

// Settings are the part of a document that Undo leaves alone.
type Settings struct {
	Opponent   Player
	ShowAnswer bool // in Play
	Numbers    bool // in Explain: write on each cell the value it leaves
	HideAnswer bool // until the user asks for it
}

// A Maybe is a value that may be absent.
type Maybe[T any] struct {
	Value T
	OK    bool
}

// Some returns a Maybe that holds v.
func Some[T any](v T) Maybe[T] { return Maybe[T]{v, true} }

// WithBoard returns d with b. Another board has no use for the moves.
func (d Doc) WithBoard(b solver.Board) Doc {
	if b == d.Board {
		return d
	}
	return Doc{Board: b, Screen: d.Screen, OpponentOpens: d.OpponentOpens, Settings: d.Settings}
}

// In returns d in another mode. Its moves keep their players.
func (d Doc) In(m ScreenID) Doc {
	movers := d.movers()
	d.Screen = m
	return d.withMovers(movers)
}

// At returns d showing the position after ply moves, or the nearest there is.
func (d Doc) At(ply int) Doc {
	ply = min(max(ply, 0), len(d.Moves))
	if ply != d.Ply {
		d.Ply, d.Display = ply, Display{}
	}
	return d
}

// Truncated returns d with only its first moves.
func (d Doc) Truncated(moves int) Doc {
	d.Moves, d.Ply, d.Display = append([]solver.Cell(nil), d.Moves[:moves]...), moves, Display{}
	return d.withMovers(d.movers())
}

// WithMove returns d with c, which is legal, played in the position shown.
func (d Doc) WithMove(c solver.Cell, by Player) Doc {
	d = d.Truncated(d.Ply)
	movers := append(d.movers(), by)
	d.Moves, d.Ply = append(d.Moves, c), d.Ply+1
	return d.withMovers(movers)
}

// WithSettings returns d with other settings. Its moves keep their players, and its score its opponent.
func (d Doc) WithSettings(s Settings) Doc {
	if s == d.Settings {
		return d
	}
	movers, against := d.movers(), d.ScoredAgainst()
	d.Settings, d.Score.Against = s, Maybe[Player]{}
	if against != s.Opponent && (d.Score.Wins != [2]int{} || d.Screen == Play && len(d.Moves) > 0) {
		d.Score.Against = Some(against)
	}
	return d.withMovers(movers)
}

// ScoredAgainst returns the opponent that the score is about.
func (d Doc) ScoredAgainst() Player {
	if d.Score.Against.OK {
		return d.Score.Against.Value
	}
	return d.Opponent
}

// ForOthers returns what a link to d holds. While the answer is hidden, that is only the position on screen.
// A later move or the selected cell may be the winning move, and so may the corner at which a piece was cut
// from its board. So a piece that is being studied becomes a board of its own.
func (d Doc) ForOthers() Doc {
	if !d.HideAnswer {
		return d
	}
	d.ShowAnswer = false
	if piece := d.Focus(); !piece.Empty() {
		return Doc{Board: grid.Cropped(d.Board, piece), Screen: d.Screen, OpponentOpens: d.OpponentOpens, Settings: d.Settings}
	}
	return d.Truncated(d.Ply)
}

// ToMove returns who, by the settings, is to make the move after ply others.
func (d Doc) ToMove(ply int) Player {
	switch {
	case (ply%2 == 0) != d.OpponentOpens:
		return Human
	case d.Screen.hasOwnOpponent():
		return Perfect
	}
	return d.Opponent
}

func (m ScreenID) hasOwnOpponent() bool { return m == Puzzle || m == Learn }

// Mover returns who made the move after ply others.
func (d Doc) Mover(ply int) Player {
	if d.Movers != nil {
		return d.Movers[ply]
	}
	return d.ToMove(ply)
}

func (d Doc) movers() (all []Player) {
	for ply := range d.Moves {
		all = append(all, d.Mover(ply))
	}
	return all
}

// withMovers keeps the movers only where they say something new, so that most links need none.
// In a puzzle, the sides are fixed.
func (d Doc) withMovers(movers []Player) Doc {
	d.Movers = nil
	if d.Screen != Puzzle && !slices.Equal(movers, d.movers()) {
		d.Movers = movers
	}
	return d
}

// Game returns the position after the moves that are shown.
func (d Doc) Game() Game {
	g, _ := Replay(d.Board, d.Moves[:d.Ply]) // a Doc holds only legal moves
	return g
}
