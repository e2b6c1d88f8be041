package maker

import (
	"hash/crc32"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// published is how many daily puzzles come from dailies.txt alone.
const published = 372

// checkDailies returns the first daily puzzles. It checks their difficulties, and names a stand-in for each
// that repeats one of the year before it.
func checkDailies(t *testing.T, count int) (boards []solver.Board) {
	var analyzer strategy.Analyzer
	last := map[shape.Shape]int{}
	for number := 1; number <= count; number++ {
		b, err := Daily(t.Context(), &analyzer, number)
		if g, _ := GradeBoard(t.Context(), &analyzer, b); err != nil || !g.Is(DailyDifficulty(number)) {
			t.Fatalf("daily %d is graded %+v, %v", number, g, err)
		}
		repeats := func() bool {
			before := last[shape.Of(b, b.Bounds())]
			return number > published && before != 0 && number-before <= 366
		}
		if repeats() {
			for seed := uint64(number) << 32; repeats(); seed++ {
				b = generate(t, DailyDifficulty(number), seed)
			}
			t.Errorf("add to dailies.txt: %d %s", number, strings.Join(grid.Rows(b), "/"))
		}
		last[shape.Of(b, b.Bounds())], boards = number, append(boards, b)
	}
	return boards
}

func checksum(boards []solver.Board) uint32 {
	sum := crc32.NewIEEE()
	for _, b := range boards {
		sum.Write([]byte(b.String()))
	}
	return sum.Sum32()
}

// Everyone must get the same board on a date, whichever release they have.
func TestDailiesKeepTheirBoards(t *testing.T) {
	const dealt = 28
	if got := checksum(checkDailies(t, published+dealt)); got != 0x73a1af77 {
		t.Errorf("the boards have changed: their checksum is %#x", got)
	}
}

func TestTheDifficultyFollowsTheWeekday(t *testing.T) {
	for number := 1; number <= 14; number++ {
		want := Medium
		switch time.Date(2026, 1, number, 0, 0, 0, 0, time.UTC).Weekday() {
		case time.Monday:
			want = Easy
		case time.Saturday, time.Sunday:
			want = Hard
		}
		if DailyDifficulty(number) != want {
			t.Errorf("daily %d has difficulty %d", number, DailyDifficulty(number))
		}
	}
}
