package puzzle_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/turns"
	"wallgame/solver"
)

var (
	// easy is won at row 2, column 2, which leaves two lines.
	easy = grid.MustParse("X.XX/..../..XX/X..X/X..X")
	// medium is won at row 3, column 3, which leaves two lines and two unlike shapes worth 2. A later move
	// can still lose.
	medium = grid.MustParse("..XX.X/X.X.X./...XXX/.XX.XX/XXX.XX")
	// hard is won at row 5, column 5.
	hard = grid.MustParse("X.XXX./X.XXXX/...XX./XXXX.X/.X...X/.X.X.X/.XXX..")
)

func panel(r *Rig) puzzle.Panel { return PanelOf[puzzle.Panel](r) }

func stands(r *Rig, want puzzle.State) {
	r.Helper()
	r.Expect(panel(r).State == want, "the puzzle is "+string(want))
}

func says(r *Rig, m messages.Message) {
	r.Helper()
	r.Says(English(m))
}

func saysNot(r *Rig, m messages.Message) {
	r.Helper()
	r.Expect(!strings.Contains(r.Words(), English(m)), "the page does not say "+English(m))
}

func hasCopied(r *Rig, parts ...string) {
	r.Helper()
	for _, part := range parts {
		r.Expect(strings.Contains(r.Copied, part), r.Copied+" has "+part)
	}
}

func asks(r *Rig) bool { return !r.View().Question.IsZero() }

// offers reports whether the control is in the main row or in the panel.
func offers(r *Rig, c session.Control) bool {
	return r.Offers(c) || slices.ContainsFunc(panel(r).More, func(a session.Action) bool { return a.Control == c })
}

// logOf returns what the device has stored of a board, as today's daily puzzle or else as any other.
func logOf(d *Device, b solver.Board) progress.Log {
	keeper, daily := progress.NewKeeper(d.Store), doc.Doc{Board: b, PuzzleInfo: doc.PuzzleInfo{Day: d.Today}}
	return cmp.Or(keeper.Record(daily).Log, keeper.Record(doc.Doc{Board: b}).Log)
}

func hasStreak(r *Rig, current, best int) {
	r.Helper()
	if h := panel(r).History; h.Streak != current || h.Best != best {
		r.Fatalf("the streak is %d and the best %d, want %d and %d", h.Streak, h.Best, current, best)
	}
}

// rightMove returns a winning move in the position on screen.
func rightMove(r *Rig) solver.Cell { return naive.New(r.Doc().Board).Winning(r.Doc().Moves...)[0] }

// wrongMoves returns the losing moves in the position on screen.
func wrongMoves(r *Rig) []solver.Cell {
	reference, moves := naive.New(r.Doc().Board), r.Doc().Moves
	winning := reference.Winning(moves...)
	return slices.DeleteFunc(reference.Legal(moves...), func(c solver.Cell) bool { return slices.Contains(winning, c) })
}

func wrongMove(r *Rig) solver.Cell { return wrongMoves(r)[0] }

func solve(r *Rig) *Rig {
	r.Helper()
	r.PlayOut(WinningMove)
	return r
}

func solveDaily(d *Device, t *testing.T) *Rig { return solve(d.Visit(t, "daily")) }

// linkOf returns what a friend would copy from the address bar.
func linkOf(r *Rig) string { return doc.Encode(r.Doc()) }

// effectsOf is [Rig.Do], and returns all the effects of one kind that came of it.
func effectsOf[E session.Effect](r *Rig, e session.Event) (effects []E) {
	r.Send(e)
	for more := true; more; more = r.Answer() || r.Elapse(turns.ReplyTimer) {
		for _, effect := range r.Last {
			if wanted, ok := effect.(E); ok {
				effects = append(effects, wanted)
			}
		}
	}
	return effects
}

func TestTheBoardsOfTheseTestsAreAsDescribed(t *testing.T) {
	for b, want := range map[solver.Board]solver.Cell{easy: At(2, 2), medium: At(3, 3), hard: At(5, 5)} {
		reference := naive.New(b)
		if !slices.Equal(reference.Winning(), []solver.Cell{want}) || reference.CanLose(want) == (b == easy) {
			t.Errorf("%v is not as its comment says", b)
		}
	}
}
