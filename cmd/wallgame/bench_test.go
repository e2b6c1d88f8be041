//go:build linux || darwin

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"wallgame/solver"
)

// The programs being compared take turns. The best round counts, since a busy machine only ever adds time.
const rounds = 7

func buildCommand(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "wallgame")
	if output, err := exec.Command("go", "build", "-o", path, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return path
}

func saveInput(b *testing.B, text string, copies int) string {
	path := filepath.Join(b.TempDir(), "boards.txt")
	file := must(os.Create(path))
	defer file.Close()
	out := bufio.NewWriter(file)
	for range copies {
		out.WriteString(text)
	}
	must(0, out.Flush())
	return path
}

// runOn runs a command on some cores, and discards its output.
func runOn(b *testing.B, cores int, command ...string) (time.Duration, *os.ProcessState) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores)), os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(start), cmd.ProcessState
}

// BenchmarkMemory reports the peak resident size of the command. It comes first
// because Linux starts that figure at the parent's own peak.
func BenchmarkMemory(b *testing.B) {
	command := buildCommand(b)
	ones := saveInput(b, "1 1\n.\n", solver.MaxText/len("1 1\n.\n"))
	guessed := saveInput(b, ".\n1.\n", solver.MaxText/len(".\n1.\n")) // a row, and a heading to end its board
	large := saveInput(b, textOf(randomBoards(2, 64, 64)), 4)
	for _, tt := range []struct {
		name  string
		cores int
		args  []string
	}{
		{"16MiB-of-1x1", 2, []string{ones}},
		{"16MiB-of-1x1-json", 2, []string{"-json", ones}},
		{"16MiB-of-1x1-64-threads", 64, []string{"-json", ones}},
		{"16MiB-of-guessed-1x1", 2, []string{guessed}},
		{"8-tables-of-64x64", 2, []string{"-table", large}},
		{"8-tables-of-64x64-64-threads", 64, []string{"-table", large}},
	} {
		b.Run(tt.name, func(b *testing.B) {
			took, state := runOn(b, tt.cores, append([]string{command}, tt.args...)...)
			peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
			if runtime.GOOS == "linux" {
				peak *= 1024
			}
			b.ReportMetric(float64(took), "ns/op")
			b.ReportMetric(peak/1e6, "peak-MB")
		})
	}
}

// BenchmarkCores times the whole command on one core and on two. With two free
// cores, busy-cores is near 2; well below that, the machine was busy.
func BenchmarkCores(b *testing.B) {
	command := buildCommand(b)
	for _, tt := range []struct{ boards, side int }{{1, 64}, {3, 64}, {40, 32}, {400, 20}, {1, 20}} {
		b.Run(fmt.Sprintf("%d-of-%dx%[2]d", tt.boards, tt.side), func(b *testing.B) {
			input := saveInput(b, textOf(randomBoards(tt.boards, tt.side, tt.side)), 1)
			var one, two []time.Duration
			busy := 0.0
			for range rounds {
				alone, _ := runOn(b, 1, command, input)
				shared, state := runOn(b, 2, command, input)
				one, two = append(one, alone), append(two, shared)
				busy = max(busy, float64(state.UserTime()+state.SystemTime())/float64(shared))
			}
			b.ReportMetric(float64(slices.Min(two)), "ns/op")
			b.ReportMetric(float64(slices.Min(one))/float64(slices.Min(two)), "one-core/two")
			b.ReportMetric(busy, "busy-cores")
		})
	}
}

// BenchmarkWinner compares the CPU time of the command with no flag, which stops at the
// first winning move, and with -json, which solves the whole board.
func BenchmarkWinner(b *testing.B) {
	command := buildCommand(b)
	for _, tt := range []struct{ boards, side int }{{400, 20}, {8, 64}} {
		b.Run(fmt.Sprintf("%d-of-%dx%[2]d", tt.boards, tt.side), func(b *testing.B) {
			input := saveInput(b, textOf(randomBoards(tt.boards, tt.side, tt.side)), 1)
			var plain, whole []time.Duration
			for range 3 {
				_, first := runOn(b, 1, command, input)
				_, second := runOn(b, 1, command, "-json", input)
				plain, whole = append(plain, first.UserTime()), append(whole, second.UserTime())
			}
			b.ReportMetric(float64(slices.Min(plain)), "ns/op")
			b.ReportMetric(float64(slices.Min(whole))/float64(slices.Min(plain)), "json/plain")
		})
	}
}

// printPlainly is the simplest way to do -json: one loop and one buffer.
func printPlainly(b *testing.B, stdout io.Writer, boards []solver.Board) {
	var table solver.Table
	out := bufio.NewWriter(stdout)
	for _, board := range boards {
		must(0, table.Update(b.Context(), board, nil))
		grundy := must(table.Value(board.Bounds()))
		a := answer{board.Height(), board.Width(), winner(grundy != 0), grundy, [][2]int{}}
		for _, c := range must(table.WinningMoves(solver.Start(board))) {
			a.WinningMoves = append(a.WinningMoves, [2]int{c.Row + 1, c.Col + 1})
		}
		must(0, json.NewEncoder(out).Encode(a))
	}
	must(0, out.Flush())
}

// BenchmarkTinyBoards shows that jobs and early writes cost tiny boards nothing.
func BenchmarkTinyBoards(b *testing.B) {
	stdout := must(os.OpenFile(os.DevNull, os.O_WRONLY, 0))
	defer stdout.Close()
	for _, side := range []int{1, 4} {
		boards := randomBoards(200_000, 1, side)
		for _, cores := range []int{1, 2} {
			b.Run(fmt.Sprintf("up-to-%dx%[1]d/%d-cores", side, cores), func(b *testing.B) {
				useCores(b, cores)
				var plain, jobs []time.Duration
				for range rounds {
					start := time.Now()
					printPlainly(b, stdout, boards)
					middle := time.Now()
					must(0, printAnswers(stdout, boards, writeJSON, new(meter)))
					plain, jobs = append(plain, middle.Sub(start)), append(jobs, time.Since(middle))
				}
				b.ReportMetric(float64(slices.Min(jobs))/float64(len(boards)), "ns/op")
				b.ReportMetric(float64(slices.Min(plain))/float64(slices.Min(jobs)), "plain/jobs")
			})
		}
	}
}
