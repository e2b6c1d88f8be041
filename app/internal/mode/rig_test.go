package mode

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/naive"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

func at(row, col int) solver.Cell { return solver.Cell{Row: row - 1, Col: col - 1} }

var (
	welcome = state.Welcome().Board
	winner  = at(3, 4)
	loser   = at(1, 1)
)

// A rig is a session with an engine and a clock, neither of which moves until told to.
type rig struct {
	*Session
	*testing.T
	worker  *engine.Engine
	waiting *engine.Request
	timers  map[Timer]bool
	copied  string
	date    time.Time
}

func open(t *testing.T, d state.Doc) *rig {
	r := &rig{T: t, worker: engine.New(1), timers: map[Timer]bool{}, date: time.Date(2027, 3, 14, 0, 0, 0, 0, time.UTC)}
	r.Session = New(Host{Seed: 1, Today: func() time.Time { return r.date }})
	r.do(Navigated{link.Encode(d)})
	return r
}

// send hands over one event, and nothing that follows from it.
func (r *rig) send(e Event) {
	for _, effect := range r.Handle(e) {
		switch effect := effect.(type) {
		case Ask:
			r.waiting = &effect.Request
		case Wait:
			r.timers[effect.Timer] = effect.Delay > 0
		case Copy:
			r.copied = effect.Text
		}
	}
}

func (r *rig) answer() bool {
	request := r.waiting
	if r.waiting = nil; request == nil {
		return false
	}
	reply, err := r.worker.Handle(r.Context(), *request, func(engine.Progress) {})
	if err != nil {
		r.Fatal(err)
	}
	r.send(Replied{reply})
	return true
}

func (r *rig) elapse(t Timer) bool {
	if !r.timers[t] {
		return false
	}
	r.timers[t] = false
	r.send(Elapsed{t})
	return true
}

// do sends each event and waits for the engine and the opponent.
func (r *rig) do(events ...Event) {
	for _, e := range events {
		for r.send(e); r.answer() || r.elapse(replyTimer); {
		}
	}
}

func press(c Control, n ...int) Event        { return Pressed{c, append(n, 0)[0]} }
func tab(m state.Mode) Event                 { return Pressed{Tab, int(m)} }
func click(c solver.Cell) Event              { return Gestured{scene.Gesture{Kind: scene.Picked, Cell: c}} }
func fill(c Control, values ...string) Event { return Filled{c, values} }

// shown holds whichever panel a view has.
type shown struct {
	edit    EditPanel
	explain ExplainPanel
	play    PlayPanel
	puzzle  PuzzlePanel
}

func (s *shown) Edit(p EditPanel)       { s.edit = p }
func (s *shown) Explain(p ExplainPanel) { s.explain = p }
func (s *shown) Play(p PlayPanel)       { s.play = p }
func (s *shown) Puzzle(p PuzzlePanel)   { s.puzzle = p }

func (r *rig) panel() (s shown) {
	r.View().Panel(&s)
	return s
}

func (r *rig) expect(holds bool, what string) {
	r.Helper()
	if !holds {
		v := r.View()
		r.Fatalf("not so: %s\nthe page says %q, %q, %q\n%+v\nfields %v", what,
			english(v.Status.Headline), english(v.Status.Detail), english(v.Problem.Message), r.Doc(), slices.Collect(maps.Values(v.Fields)))
	}
}

func english(m messages.Message) string { return m.In(messages.English) }

// says checks that the status or the feedback holds the words.
func (r *rig) says(words string) {
	r.Helper()
	v := r.View()
	all := english(v.Status.Headline) + "\n" + english(v.Status.Detail) + "\n" + english(v.Problem.Message) + "\n" + english(v.Notice)
	r.expect(strings.Contains(all, words), "the page says "+words)
}

func (r *rig) hidesTheAnswer() {
	r.Helper()
	v, p := r.View(), r.panel()
	r.expect(!v.Verdict.OK && len(v.Scene.Stars)+len(p.play.Wins.Cells)+len(p.puzzle.Wins.Cells) == 0, "the answer is hidden")
}

// playOut makes the last of the moves that choose offers, until the game is over.
func (r *rig) playOut(choose func(*naive.Solver, ...solver.Cell) []solver.Cell) {
	r.Helper()
	for reference := naive.New(r.Doc().Board); len(reference.Legal(r.Doc().Moves...)) > 0; {
		before := len(r.Doc().Moves)
		options := choose(reference, r.Doc().Moves...)
		r.do(click(options[len(options)-1]))
		r.expect(len(r.Doc().Moves) > before, "the move is made")
	}
}

var (
	anyMove     = (*naive.Solver).Legal
	winningMove = (*naive.Solver).Winning
)
