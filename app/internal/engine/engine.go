package engine

import (
	"context"
	"math/rand/v2"

	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// An Engine keeps the table of the last board, so that only edits cause solving.
type Engine struct {
	asked, spare strategy.Analyzer
	rng          *rand.Rand
}

// New returns an engine whose opponents draw on seed.
func New(seed uint64) *Engine {
	return &Engine{rng: rand.New(rand.NewPCG(seed, 0))}
}

// Handle sends the answers to r, and calls progress often while it works.
func (e *Engine) Handle(ctx context.Context, r Request, send func(Reply), progress func(Progress)) error {
	if q := r.Query; q != nil {
		if err := e.asked.Load(ctx, q.Board, func(done float64) { progress(Progress{Fraction: done}) }); err != nil {
			return err
		}
		send(Reply{ID: r.ID, Analysis: e.analyze(*q)})
	}
	if r.Call.Job == "" {
		return nil
	}
	output, err := jobs[r.Call.Job].run(Worker{ctx, &e.asked, &e.spare, progress}, r.Call.Input)
	if err == nil {
		send(Reply{ID: r.ID, Result: Result{r.Call.Job, output}})
	}
	return err
}

func (e *Engine) analyze(q Query) *Analysis {
	table, p := &e.asked, solver.Start(q.Board)
	a, shown := &Analysis{Values: []int{table.PositionValue(p)}}, p
	grade := func(ply int) {
		switch {
		case !q.Grade:
		case ply == q.Start:
			a.Grade = maker.GradeOf(table, p)
			a.Depth = a.Grade.Depth(p)
		case ply > q.Start && a.Settled == 0 && table.Settled(p):
			a.Settled = ply
		}
	}
	grade(0)
	for ply, move := range q.Moves {
		next := strategy.After(p, move)
		a.Values = append(a.Values, table.PositionValue(next))
		if q.Review && ThrewAway(a.Values, ply) {
			a.Mistakes = append(a.Mistakes, Mistake{ply, table.Winning(p)})
		}
		p = next
		grade(ply + 1)
		if ply < q.Ply {
			shown = p
		}
	}
	a.Winning = table.Winning(shown)
	if q.Mover != Nobody && len(shown.Moves()) > 0 {
		choose := table.Perfect
		switch q.Mover {
		case Casual:
			choose = strategy.Casual
		case Medium:
			choose = strategy.Medium
		case Stubborn:
			choose = func(p solver.Position, _ *rand.Rand) solver.Cell { return table.Stubborn(p) }
		}
		a.Move = new(choose(shown, e.rng))
	}
	if q.Explain {
		rects := shown.Regions()
		if !q.Focus.Empty() {
			rects = []solver.Rect{q.Focus}
		}
		a.Explanation = explain(table, q.Board, rects)
	}
	return a
}
