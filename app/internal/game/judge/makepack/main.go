// Makepack writes the checker's pack.txt, which holds the test boards, their values, and the value that each wrong
// solver gives each board.
//
// People keep packs that they have downloaded, and the output that they paste into the page names each board only by
// its number. So a board that has been released must never change.
package main

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/solver"
)

const releasedSeed = 1

func main() {
	seed := flag.Uint64("seed", releasedSeed, "the seed of the search")
	name := flag.String("o", "pack.txt", "the `file` to write")
	flag.Parse()
	text, err := generate(*seed)
	if err == nil {
		err = os.WriteFile(*name, text, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate(seed uint64) ([]byte, error) {
	pack := chosen()
	for i, s := range slots {
		b, err := s.fill(rand.New(rand.NewPCG(seed, uint64(i))), pack)
		if err != nil {
			return nil, err
		}
		pack = append(pack, b)
	}
	slices.SortFunc(pack, judge.CompareSize)

	var text bytes.Buffer
	for _, b := range pack {
		c := boards.Solved(b)
		fmt.Fprintln(&text, "board", c.Value, c.Peak, strings.Join(grid.Rows(b), " "))
	}
	lines := make([]string, len(wrong.Solvers))
	var solving sync.WaitGroup
	for i, s := range wrong.Solvers {
		solving.Go(func() { lines[i] = wrongLine(s, pack) })
	}
	solving.Wait()
	text.WriteString(strings.Join(lines, ""))
	return text.Bytes(), nil
}

func wrongLine(s wrong.Solver, pack []solver.Board) string {
	fields := []string{"wrong", s.Name, cmp.Or(string(s.Mistake), "-")}
	for _, b := range pack {
		field := "-"
		if value := s.Value(b); value != judge.Unknown {
			field = strconv.Itoa(value)
		}
		fields = append(fields, field)
	}
	return strings.Join(fields, " ") + "\n"
}

// fill searches for a board that fits the slot, and is neither in the pack already nor one of the samples.
func (s slot) fill(rng *rand.Rand, taken []solver.Board) (solver.Board, error) {
	const attempts = 5000
	search := boards.SecondWins
	if s.winner == first {
		search = boards.NearLoss
	}
	for range attempts {
		b, err := search(context.Background(), rng, s.height, s.width, s.density)
		if err != nil {
			return b, err
		}
		isSample := slices.ContainsFunc(samples, func(rows string) bool { return fromRows(rows) == b })
		if !isSample && !slices.Contains(taken, b) && s.fits(b) {
			return b, nil
		}
	}
	return solver.Board{}, fmt.Errorf("no board found for %+v", s)
}

func (s slot) fits(b solver.Board) bool {
	isRight := func(name string) bool {
		i := slices.IndexFunc(wrong.Solvers, func(w wrong.Solver) bool { return w.Name == name })
		return winnerOf(wrong.Solvers[i].Value(b)) == s.winner
	}
	return winnerOf(boards.Values(b)(b.Bounds())) == s.winner &&
		(s.catches == "" || !isRight(s.catches)) && (s.spares == "" || isRight(s.spares))
}

func winnerOf(value int) winner { return value != 0 }
