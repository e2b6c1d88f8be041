// Package doc holds what the user has done, as plain values. A document (Doc) is a board with its moves,
// the screen that shows it, and the settings. The package writes a document as a link, and reads it back.
package doc

import (
	"slices"
	"sync"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// A ScreenID names one of the page's screens.
type ScreenID int

// The screens.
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

func (s ScreenID) String() string { return screenNames[s] }

// CanHideAnswer reports whether the screen shows an answer that the user may want to hide.
// A puzzle and the lesson show theirs only when asked.
func (s ScreenID) CanHideAnswer() bool { return s != Puzzle && s != Learn }

// A Player is someone who makes moves.
type Player int

// These are the players. Medium is the zero value, because it is the usual opponent when a link names none.
const (
	Medium Player = iota
	Perfect
	Casual
	Human
)

// A Doc is everything that a link holds. Copies share its slices, so they must never be changed in place.
type Doc struct {
	Board         solver.Board
	Screen        ScreenID
	Moves         []solver.Cell
	Movers        []Player // who made each move, or nil if Opponent and OpponentOpens are enough to tell
	Ply           int      // how many of the moves are shown
	OpponentOpens bool
	Score         Score
	LessonStep    int // the step of the lesson that is shown, counted from 1
	Display
	PuzzleInfo
	Settings
}

// Welcome returns the document that the page shows when it is opened without a link. The board's only winning move
// leaves two pairs of matching pieces, so it explains the game and makes a good puzzle. The opponent is one that a
// newcomer can beat.
func Welcome() Doc { return Doc{Board: welcome(), Settings: Settings{Opponent: Casual}} }

var welcome = sync.OnceValue(func() solver.Board { return grid.MustParse("....../.X...X/XX..XX/...X../.X...X") })

// A Score counts the wins in a series of games against one opponent, before the game on screen.
type Score struct {
	Wins    [2]int        // the user's wins, then the computer's; for two people, the first player's, then the second's
	Against Maybe[Player] // who the games were against, if the user has since chosen another opponent

	// HasThisGame says that Wins already counts the game on screen. That happens when the user finishes a game, and
	// then goes back and plays on from the middle of it. Only the first ending counts.
	HasThisGame bool
}

// MaxScore is the most wins that a link can hold.
const MaxScore = 1<<16 - 1

// Settings are the part of a document that Undo leaves alone.
type Settings struct {
	Opponent   Player
	ShowAnswer bool // in Play: show who wins, and the winning moves
	Numbers    bool // in Explain: write on each cell the value that a move there leaves
	HideAnswer bool // keep the answer off the screen until the user asks for it
}

// A Maybe is a value that may be absent.
type Maybe[T any] struct {
	Value T
	OK    bool
}

// Some returns a Maybe that holds v.
func Some[T any](v T) Maybe[T] { return Maybe[T]{v, true} }

// WithBoard returns d with the board b. If that is a different board, only the screen, the settings and who moves
// first are kept. The moves, the puzzle and the score are dropped.
func (d Doc) WithBoard(b solver.Board) Doc {
	if b == d.Board {
		return d
	}
	return Doc{Board: b, Screen: d.Screen, OpponentOpens: d.OpponentOpens, Settings: d.Settings}
}

// In returns d on another screen. Some screens have an opponent of their own, so In records who really made each move.
func (d Doc) In(screen ScreenID) Doc {
	movers := d.movers()
	d.Screen = screen
	return d.withMovers(movers)
}

// At returns d showing the position after ply moves. A ply that is out of range shows the first or the last position.
func (d Doc) At(ply int) Doc {
	ply = min(max(ply, 0), len(d.Moves))
	if ply != d.Ply {
		d.Ply, d.Display = ply, Display{}
	}
	return d
}

// Truncated returns d with only the given number of moves, showing the position after them.
func (d Doc) Truncated(moves int) Doc {
	d.Moves, d.Ply, d.Display = append([]solver.Cell(nil), d.Moves[:moves]...), moves, Display{}
	return d.withMovers(d.movers())
}

// WithMove returns d after a move at c in the position shown, and drops any later moves. The move must be legal.
func (d Doc) WithMove(c solver.Cell, by Player) Doc {
	d = d.Truncated(d.Ply)
	movers := append(d.movers(), by)
	d.Moves, d.Ply = append(d.Moves, c), d.Ply+1
	return d.withMovers(movers)
}

// WithSettings returns d with other settings. If the opponent changes, the moves and the score so far
// still belong to the earlier one.
func (d Doc) WithSettings(s Settings) Doc {
	if s == d.Settings {
		return d
	}
	movers, against := d.movers(), d.ScoredAgainst()
	d.Settings, d.Score.Against = s, Maybe[Player]{}
	hasPlayed := d.Score.Wins != [2]int{} || d.Screen == Play && len(d.Moves) > 0
	if hasPlayed && against != s.Opponent {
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

// ForOthers returns the part of d that goes into a shared link. While the answer is hidden, that is only the position
// on screen, since a later move or the selected cell may give the winning move away. If the user has opened a piece in
// Explain, the link holds that piece as a board of its own, because the piece's corner would show which move cut it
// off.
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

// ToMove returns whose turn it is after ply moves, going by the current settings.
func (d Doc) ToMove(ply int) Player {
	switch {
	case (ply%2 == 0) != d.OpponentOpens:
		return Human
	case d.Screen.hasOwnOpponent():
		return Perfect
	}
	return d.Opponent
}

// hasOwnOpponent reports whether the screen ignores the opponent that the user has chosen.
func (s ScreenID) hasOwnOpponent() bool { return s == Puzzle || s == Learn }

// Mover returns who made the move at that index.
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

// withMovers records who made each move. To keep links short, it leaves Movers nil if ToMove gives the same answers. It
// also leaves Movers nil in a puzzle, where the two sides never change.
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
