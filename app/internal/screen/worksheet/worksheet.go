// Package worksheet is the screen that shows a set of puzzles to print, with its key, and deals one.
package worksheet

import (
	"math/rand/v2"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// The controls of the worksheet.
const (
	Difficulty session.Control = "sheet-level" // N is a maker.Level, or Mixed
	Deal       session.Control = "sheet-deal"
	HideKey    session.Control = "sheet-hide"
	Print      session.Control = "sheet-print"
	PrintKey   session.Control = "sheet-print-key"
	ShowKey    session.Control = "reveal"
	Play       session.Control = "sheet-play"
)

// Mixed is as many puzzles of one level as of another, the easiest first.
const Mixed = maker.Hard + 1

// PerPage is how many puzzles a page holds, and so how many are dealt.
const PerPage = 6

// Screen is the worksheet.
type Screen struct {
	keeper *progress.Keeper
	rng    *rand.Rand
}

// New returns the screen.
func New(keeper *progress.Keeper, rng *rand.Rand) *Screen { return &Screen{keeper, rng} }

// Query is required of every screen. The worksheet's boards are small, so it solves them itself.
func (*Screen) Query(s session.State) engine.Query { return session.PositionQuery(s.Doc) }

// Enter deals a mixed sheet.
func (m *Screen) Enter(p session.Page) { m.deal(p, Mixed) }

func (m *Screen) Handle(p session.Page, e session.Event) {
	s := p.State()
	d := s.Doc
	switch e := e.(type) {
	case session.Opened:
		if d.Screen != doc.Worksheet {
			m.Enter(p)
		}
	case session.Pressed:
		switch e.Control {
		case Difficulty:
			if difficulty := maker.Difficulty(e.N); difficulty == difficultyOf(d) {
				p.CancelJob()
			} else {
				m.deal(p, difficulty)
			}
		case Deal:
			m.deal(p, difficultyOf(d))
		case Print:
			p.Run(session.Print{})
		case PrintKey:
			m.showKey(p, func() { p.Run(session.Print{Part: "key"}) })
		case ShowKey:
			m.showKey(p, func() {})
		case Play:
			p.Jump(doc.Work{Doc: d.AsPuzzle()})
		case HideKey:
			d.HideAnswer = true
			p.SetSettings(d.Settings)
		}
	}
}

// showKey shows a hidden key if the user agrees, and then goes on. The sheet may be a pupil's, who
// can also solve it on screen, so this counts as seeing the answer to each of its puzzles.
func (m *Screen) showKey(p session.Page, then func()) {
	d := p.State().Doc
	if !d.HideAnswer {
		then()
		return
	}
	p.Ask(T("The key shows every answer, so these puzzles will not count as solved. Do you want to see it?"), func() {
		for i := range d.Boards() {
			m.keeper.Change(d.AtBoard(i), func(r *progress.Record) { r.Add(progress.Looked) })
		}
		p.Reveal()
		then()
	})
}

// deal shows a new sheet. There is no Undo button here, so Back returns to the one before.
func (m *Screen) deal(p session.Page, difficulty maker.Difficulty) {
	session.Start(p, dealSheet, dealing{difficulty, m.rng.Uint64()}, func(boards []solver.Board) {
		s := p.State()
		p.Jump(doc.Work{Doc: doc.SetOf(doc.Worksheet, "", boards).WithSettings(s.Doc.Settings)})
	})
}

type dealing struct {
	Difficulty maker.Difficulty
	Seed       uint64
}

// dealSheet deals no board twice, turned or not, and no idea twice in a row.
var dealSheet = engine.NewJob("deal-sheet", func(w engine.Worker, d dealing) (boards []solver.Board, err error) {
	dealt := map[shape.Shape]bool{}
	var lastIdea shape.Idea
	for seed := d.Seed; len(boards) < PerPage; seed++ {
		difficulty := d.Difficulty
		if difficulty == Mixed {
			difficulty = maker.Difficulty(len(boards) * int(Mixed) / PerPage)
		}
		b, err := maker.Generate(w, w.Spare, difficulty, seed)
		if err != nil {
			return nil, err
		}
		w.Report(engine.Progress{})
		grade, _ := maker.Solve(b)
		whole, idea := shape.Of(b, b.Bounds()), shape.After(solver.Start(b), grade.Move).Idea()
		if !dealt[whole] && idea != lastIdea {
			boards, dealt[whole], lastIdea = append(boards, b), true, idea
		}
	}
	return boards, nil
})

// levelOf returns the level that all of a sheet's puzzles have, or Mixed.
func difficultyOf(d doc.Doc) maker.Difficulty {
	first, _ := maker.Solve(d.Board)
	for _, b := range d.Boards() {
		if grade, _ := maker.Solve(b); !grade.Is(first.Difficulty) {
			return Mixed
		}
	}
	return first.Difficulty
}
