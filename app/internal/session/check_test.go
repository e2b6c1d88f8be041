package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/mode"
	"wallgame/app/internal/mode/check"

	"wallgame/app/internal/checker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/naive"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

func outputOf(answer func(value int) int) string {
	var lines []string
	for _, c := range checker.Pack() {
		lines = append(lines, checker.Winner(answer(c.Value)))
	}
	return strings.Join(lines, "\r\n")
}

func (r *rig) finds(among []messages.Message, words string) {
	r.Helper()
	r.expect(slices.ContainsFunc(among, func(m messages.Message) bool { return strings.Contains(english(m), words) }), "the panel says "+words)
}

func TestAnOutputIsJudged(t *testing.T) {
	r := newDevice().visit(t, "check")
	r.do(fill(check.Command, "./mine"), tab(state.Puzzle), press(mode.MyBoard), press(mode.Undo), press(mode.Undo))
	r.expect(r.View().Fields[check.Command] == "./mine", "the command is kept")
	right := outputOf(func(value int) int { return value })
	r.do(paste(right))
	r.says("No failure on 100 boards")
	r.finds(r.panel().check.Findings, "print the Grundy value")

	r.do(paste(outputOf(func(value int) int { return 1 - min(value, 1) })))
	r.reload()
	p := r.panel().check
	r.expect(p.State == "failed" && p.Mistake == checker.Inverted && r.Doc().Board == checker.Pack()[0].Board, "the mistake is named")
	r.says("Expected First, got Second")
	r.do(press(check.ExplainBoard))
	r.expect(r.Doc().Mode == state.Explain && r.travel(-1) && r.panel().check.State == "failed", "Back returns from Explain")

	r.do(paste(right[len("First\r\n"):]))
	r.says("99 lines for 100 boards")
	r.expect(r.panel().check.State == "", "nothing is judged")
	r.do(press(mode.Undo))
	r.expect(r.panel().check.State == "failed", "the earlier output is back")
}

func TestATableIsCompared(t *testing.T) {
	r, b := newDevice().visit(t, "check"), state.MustParse("..X./..../X...")
	r.do(paste(b.String()))
	wrong, reference := solver.Rect{Top: 1, Left: 1, Bottom: 3, Right: 4}, naive.New(b)
	var table strings.Builder
	for first := range state.Cleared(b).Unmarked(b.Bounds()) {
		for last := range state.Cleared(b).Unmarked(solver.Rect{Top: first.Row, Left: first.Col, Bottom: 3, Right: 4}) {
			rect := state.Spanning(first, last)
			fmt.Fprintln(&table, rect.Top, rect.Bottom, rect.Left, rect.Right, reference.Value(rect)+map[bool]int{true: 1}[rect == wrong])
		}
	}
	r.do(paste(table.String()))
	p := r.panel().check
	r.expect(p.Convention.Value == checker.Convention{Order: checker.TopBottomLeftRight, HalfOpen: true} && !p.Assumption.IsZero(), "the reading is worked out")
	r.finds(p.Comparison, "1 of 60 lines")
	r.do(press(check.HalfOpen, 0))
	r.says("leaves the board")
	r.do(press(check.HalfOpen, 1), press(check.ExplainWrong))
	r.expect(r.Doc().Focus() == wrong && r.Doc().Mode == state.Explain, "the wrong rectangle opens")
}
