//go:build tools

// These tests make over a thousand puzzles, which is too slow for every run.

package maker

import (
	"cmp"
	"flag"
	"math"
	"slices"
	"testing"

	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

var years = flag.Int("years", 2, "how many years of daily puzzles TestYearsOfDailies checks")

// dailies.txt has the stand-ins for 12 years.
func TestYearsOfDailies(t *testing.T) {
	boards := checkDailies(t, max(*years, 2)*365)
	if got := checksum(boards[:2*365]); got != 0xceebcfd4 {
		t.Errorf("the first two years have changed: their checksum is %#x", got)
	}
}

// lazyChances returns how likely each lazy rule, and then its opposite, is to pick the winner.
func lazyChances(b solver.Board, legal []solver.Cell, winner solver.Cell) (chances []float64) {
	var scores [3][]float64
	for _, c := range legal {
		var pieces [4]float64
		covered := 0.0
		for _, other := range legal {
			if other.Row == c.Row || other.Col == c.Col {
				covered++
			} else {
				pieces[cmp.Compare(other.Row, c.Row)+1+(cmp.Compare(other.Col, c.Col)+1)/2]++
			}
		}
		distance := math.Hypot(float64(c.Row)-float64(b.Height()-1)/2, float64(c.Col)-float64(b.Width()-1)/2)
		for i, score := range []float64{distance, covered, slices.Max(pieces[:])} {
			scores[i] = append(scores[i], score)
		}
	}
	for _, each := range scores {
		for _, best := range []float64{slices.Min(each), slices.Max(each)} {
			tied := slices.DeleteFunc(slices.Clone(each), func(score float64) bool { return score != best })
			chance := 0.0
			if each[slices.Index(legal, winner)] == best {
				chance = 1 / float64(len(tied))
			}
			chances = append(chances, chance)
		}
	}
	return chances
}

func TestPuzzlesVaryAndCannotBeGuessed(t *testing.T) {
	const seeds = 300
	for difficulty := range Hard + 1 {
		boards, answers, ideas := map[solver.Board]bool{}, map[solver.Cell]bool{}, map[string]int{}
		var choices []int
		var lazy [6]float64
		random := 0.0
		for seed := range uint64(seeds) {
			b := generate(t, difficulty, seed)
			move, idea := checkDealt(t, b, difficulty, false)
			legal := naive.New(b).Legal()
			for i, chance := range lazyChances(b, legal, move) {
				lazy[i] += chance / seeds
			}
			random += 1 / float64(len(legal)) / seeds
			boards[b], answers[move], choices = true, true, append(choices, len(legal))
			ideas[idea]++
		}
		slices.Sort(choices)
		t.Logf("difficulty %d: %d boards, a median of %d moves, ideas %v",
			difficulty, len(boards), choices[seeds/2], ideas)
		t.Logf("difficulty %d: the lazy rules win %.3f, and a random pick %.3f", difficulty, lazy, random)
		if slices.Max(lazy[:]) > 1.5*random {
			t.Errorf("difficulty %d can be guessed", difficulty)
		}
		if len(boards) < seeds*8/10 || len(answers) < 12 {
			t.Errorf("difficulty %d has %d boards and %d answers", difficulty, len(boards), len(answers))
		}
		for idea, n := range ideas {
			if n > seeds/3 && difficulty != Easy {
				t.Errorf("%d puzzles of difficulty %d come down to %s", n, difficulty, idea)
			}
		}
	}
}

// A 4×4 board has puzzles of every difficulty. So has every
// larger one, since fully marked rows and columns change nothing.
func TestNearestSucceedsAtEverySize(t *testing.T) {
	for height := MinNearestSide; height <= MaxNearestSide; height++ {
		for width := MinNearestSide; width <= MaxNearestSide; width++ {
			checkNearestSucceeds(t, height, width, uint64(height*width))
		}
	}
}
