package puzzle_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

var (
	// easy is won at row 2, column 2, which leaves two straight pieces.
	easy = grid.MustParse("X.XX/..../..XX/X..X/X..X")
	// medium is won at row 3, column 3, which leaves two straight pieces and two different pieces
	// with the value 2. A later move can still lose.
	medium = grid.MustParse("..XX.X/X.X.X./...XXX/.XX.XX/XXX.XX")
	// hard is won at row 5, column 5.
	hard = grid.MustParse("X.XXX./X.XXXX/...XX./XXXX.X/.X...X/.X.X.X/.XXX..")
)

var doesNotCount = Text("not for the streak")

func deviceOn(today doc.Day) *Device {
	d := NewDevice()
	d.Today = today
	return d
}

func framed() *Device {
	d := NewDevice()
	d.Framed = true
	return d
}

// stands checks whether the puzzle is "open", "failed" or "solved".
func stands(r *Rig, want string) {
	r.Helper()
	r.Expect(r.Find("puzzle").Attrs["data-state"] == want, "the puzzle is "+want)
}

// shownLog returns the log of the puzzle on screen, and checks that the panel has the same counts.
func shownLog(r *Rig) progress.Log {
	r.Helper()
	log, attrs := r.Keeper.Record(r.Doc()).Log, r.Find("puzzle").Attrs
	r.Expect(attrs["data-misses"] == strconv.Itoa(log.Count(progress.Miss)), "the panel counts the misses")
	r.Expect(attrs["data-hints"] == strconv.Itoa(log.Count(progress.Hinted)), "the panel counts the hints")
	return log
}

// tallyOf returns a row of the table of totals: the difficulty, and how many were played, solved and clean.
func tallyOf(r *Rig, difficulty maker.Difficulty) string {
	return strings.ReplaceAll(r.Find("your-progress-details").Matching("tr")[1+difficulty].Text(), "\n", " ")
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

func asks(r *Rig) bool { return r.Offers("agree") }

func inMainRow(r *Rig, id string) bool {
	return r.Offers(id) && slices.ContainsFunc(r.View().Actions, func(a ui.Action) bool { return a.ID == id })
}

// logOf returns what the device has stored of a board, as today's daily puzzle or else as any other.
func logOf(d *Device, b solver.Board) progress.Log {
	keeper, daily := progress.NewKeeper(d.Store), doc.Doc{Board: b, PuzzleInfo: doc.PuzzleInfo{Day: d.Today}}
	return cmp.Or(keeper.Record(daily).Log, keeper.Record(doc.Doc{Board: b}).Log)
}

// hasStreak checks the line about the streak in Your progress, which is drawn even when it is hidden.
func hasStreak(r *Rig, current, best int) {
	r.Helper()
	got := r.Find("your-progress-details").Children[1].Children[0].Attrs["data-text"]
	var sentences []string
	if current > 0 || best == 0 {
		sentences = append(sentences, English(CountedText("Your streak is 1 day.", "Your streak is {1} days.", current)))
	}
	if best != current {
		sentences = append(sentences, English(CountedText("Your longest streak was 1 day.", "Your longest streak was {1} days.", best)))
	}
	want := strings.Join(sentences, " ")
	r.Expect(got == want, got+" is "+want)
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

// solve wins the puzzle, and waits until the board has gone back to the first move.
func solve(r *Rig) *Rig {
	r.Helper()
	r.PlayOut(WinningMove)
	r.Do(Wait(time.Second))
	return r
}

func solveDaily(d *Device, t *testing.T) *Rig { return solve(d.Visit(t, "daily")) }

// linkOf returns what a friend would copy from the address bar.
func linkOf(r *Rig) string { return doc.Encode(r.Doc()) }

func TestTheBoardsOfTheseTestsAreAsDescribed(t *testing.T) {
	for b, want := range map[solver.Board]solver.Cell{easy: At(2, 2), medium: At(3, 3), hard: At(5, 5)} {
		reference := naive.New(b)
		if !slices.Equal(reference.Winning(), []solver.Cell{want}) || reference.CanLose(want) == (b == easy) {
			t.Errorf("%v is not as its comment says", b)
		}
	}
}
