package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func TestTheLogHoldsOnlyWhatTheUserDid(t *testing.T) {
	var (
		right, wrong     = Click(At(3, 3)), Click(Loser)
		undo, redo       = Press(session.Undo), Press(session.Redo)
		hint, retry      = Press(session.Hint), Press(puzzle.RetryMove)
		hinted, resigned = Challenge(medium), Challenge(medium)
		won              = solve(Open(t, Challenge(medium))).Doc()
	)
	hinted.Hints, resigned.GaveUp = 1, true
	link := func(d doc.Doc) session.Event { return session.Linked{Fragment: doc.Encode(d)} }
	for name, tt := range map[string]struct {
		act  func(r *Rig)
		want progress.Log
	}{
		"a friend's game":           {func(r *Rig) { r.Do(link(won)); r.Reload() }, ""},
		"a friend's game, begun":    {func(r *Rig) { r.Do(right, link(won)); r.Reload() }, "r"},
		"hints in a link":           {func(r *Rig) { r.Do(link(hinted)) }, ""},
		"a solution in a link":      {func(r *Rig) { r.Do(link(resigned)) }, ""},
		"the same hint twice":       {func(r *Rig) { r.Do(hint, wrong, Press(puzzle.PlayAgain), hint) }, "hm"},
		"a hint for each move":      {func(r *Rig) { r.Do(hint, right, hint, undo, hint) }, "hrh"},
		"the same miss twice":       {func(r *Rig) { r.Do(wrong, undo, wrong); r.Reload() }, "mm"},
		"the same right move twice": {func(r *Rig) { r.Do(right, undo, right) }, "r"},
		"a miss, undone and redone": {func(r *Rig) { r.Do(wrong, undo, redo, undo, redo, retry) }, "m"},
		"a lost game played out":    {func(r *Rig) { r.Do(wrong, Press(puzzle.PlayOut)); r.PlayOut(AnyMove) }, "m"},
		"a miss, then a reload":     {func(r *Rig) { r.Send(wrong); r.Reload() }, "m"},
		"right, then a reload":      {func(r *Rig) { r.Send(right); r.Reload() }, "r"},
		"right, then another tab":   {func(r *Rig) { r.Send(right); r.Do(Tab(doc.Play), Tab(doc.Puzzle)) }, "r"},
		"a miss in two tabs": {func(r *Rig) {
			other := r.Visit(t, doc.Challenge(r.Doc()))
			r.Do(wrong)
			for range 3 {
				other.Do(Hover(Loser))
				r.Do(Hover(Loser))
			}
		}, "m"},
		"a reset in another tab": {func(r *Rig) {
			r.Do(hint, wrong)
			r.Visit(t, "daily").Do(reset...)
			r.Do(Hover(Loser), retry, undo)
			r.Reload()
		}, ""},
	} {
		r := Open(t, Challenge(medium))
		tt.act(r)
		if got := logOf(r.Device, medium); got != tt.want {
			t.Errorf("%s: the log is %q, want %q", name, got, tt.want)
		}
	}
}

func TestEveryWayToTheDailysAnswerAsksFirst(t *testing.T) {
	daily := solveDaily(NewDevice(), t)
	board := daily.Doc().Board
	for name, tt := range map[string]struct {
		way  session.Event
		want progress.Log
	}{
		"Solution":        {Press(puzzle.GiveUp), progress.Resigned},
		"Analyse":         {Press(puzzle.Analyse), progress.Looked},
		"a friend's game": {session.Linked{Fragment: linkOf(daily)}, progress.Looked},
	} {
		t.Run(name, func(t *testing.T) {
			r := NewDevice().Visit(t, "daily")
			before := r.State().Work
			r.Do(tt.way)
			r.HidesTheAnswer()
			r.Expect(asks(r) && r.Stored == "" && r.State().Equal(before), "it asks, and does nothing yet")
			r.Do(Press(session.Decline), Press(session.Agree))
			r.Expect(!asks(r) && r.Stored == "" && r.State().Equal(before), "declining costs nothing")
			r.Do(tt.way, Press(session.Agree))
			r.Expect(!asks(r) && !r.State().Equal(before) && logOf(r.Device, board) == tt.want,
				"agreeing does it, and is recorded")
		})
	}
}

func TestMissedPuzzlesAreListedUntilTheyAreSolvedWithNoMiss(t *testing.T) {
	d := NewDevice()
	listed := func() (boards []solver.Board) {
		for _, missed := range panel(d.Visit(t, doc.Challenge(Challenge(easy)))).History.Missed {
			r := d.Visit(t, missed.Link)
			r.Expect(!asks(r) && len(r.Doc().Moves) == 0 && r.Doc().Set == nil && !r.Doc().GaveUp,
				"it opens alone, at its start")
			r.Expect(missed.Scene.Board == r.Doc().Board && len(missed.Scene.Cuts) == 0, "its picture tells nothing")
			boards = append(boards, r.Doc().Board)
		}
		return boards
	}
	r := solve(d.Visit(t, setLink))
	r.Do(Press(puzzle.NextPuzzle), Click(Loser), Press(puzzle.RetryMove))
	solve(r)
	d.Today++
	r.Do(Press(puzzle.NextPuzzle), Press(puzzle.GiveUp))
	d.Today++
	r = d.Visit(t, "daily")
	daily := r.Doc().Board
	r.Do(Click(wrongMove(r)))
	r.Expect(slices.Equal(listed(), []solver.Board{daily, hard, medium}), "the latest is first")

	r = d.Visit(t, doc.Challenge(Challenge(medium)))
	r.Do(Click(Loser), Press(puzzle.RetryMove))
	r.Expect(len(panel(solve(r)).History.Missed) == 3, "another miss keeps it listed")
	first := logOf(d, medium)
	r.Do(Press(puzzle.PlayAgain))
	solve(r)
	r.Expect(slices.Equal(listed(), []solver.Board{daily, hard}) && logOf(d, medium) == first,
		"it goes, and its result stays")
}

// A tally counts a player's acts on one puzzle, from outside the page.
type tally struct {
	right, misses, hints int
	hintAt               [2]int // the furthest hint, as its ply and its number
	looked, ended        bool
}

// Two tabs share a store, and get links from a third player, who does as they please.
func TestTheRecordIsACountOfTheActs(t *testing.T) {
	seen := map[string]int{}
	daily := Challenge(medium)
	daily.Day = NewDevice().Today
	for seed := range uint64(40) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			acts := walk(t, daily, rand.New(rand.NewPCG(seed, 1)))
			for what, happened := range map[string]bool{
				"miss": acts.misses > 0, "hint": acts.hints > 0, "look": acts.looked, "end": acts.ended,
			} {
				if happened {
					seen[what]++
				}
			}
		})
	}
	for _, what := range []string{"miss", "hint", "look", "end"} {
		if seen[what] < 5 {
			t.Errorf("only %d walks came upon a %s", seen[what], what)
		}
	}
}

// walk does random things in the three tabs until the player's attempt is over, and checks its log after each.
func walk(t *testing.T, daily doc.Doc, rng *rand.Rand) (acts tally) {
	mine, start, reference := NewDevice(), doc.Encode(daily), naive.New(daily.Board)
	tabs := []*Rig{mine.Visit(t, start), mine.Visit(t, start), NewDevice().Visit(t, start)}
	for step := 0; step < 100 && !acts.ended; step++ {
		r := tabs[rng.IntN(len(tabs))]
		before, asked := r.Doc(), English(r.View().Question)
		links := []string{start}
		if tabs[2].Doc().Screen == doc.Puzzle { // a link to Explain is the answer, and is sent as that
			links = append(links, linkOf(tabs[2]))
		}
		e := randomEvent(r, rng, links)
		if e == nil {
			r.Reload()
		} else {
			r.Do(e)
		}
		if r.Device != mine {
			continue
		}
		acts.count(e, before, r.Doc(), reference, asked)
		for _, tab := range tabs[:2] { // the browser tells each tab of a change
			tab.Keeper.Sync()
		}
		log := logOf(mine, daily.Board)
		got := tally{
			log.Count(progress.Right), log.Count(progress.Miss), log.Count(progress.Hinted), acts.hintAt,
			log.Count(progress.Looked) > 0, log.Ended(),
		}
		if acts.looked { // it cannot be solved any more, and all that the links hold now opens
			r.Expect(got.looked && !log.Solved(), "the look is logged")
			return acts
		}
		if got != acts {
			t.Fatalf("after %v the log is %q, but the acts were %+v", e, log, acts)
		}
		if r.Doc().Board == daily.Board && !acts.ended {
			r.HidesTheAnswer()
		}
	}
	return acts
}

// randomEvent returns something that a player does around a puzzle, or nil for a reload.
func randomEvent(r *Rig, rng *rand.Rand, links []string) session.Event {
	if asks(r) && rng.IntN(4) == 0 {
		return Press(session.Agree)
	}
	cell := Loser
	if moves := r.State().Game.Moves(); len(moves) > 0 {
		cell = moves[rng.IntN(len(moves))]
	}
	if winning := r.State().Verdict().Value.Winning; len(winning) > 0 && rng.IntN(2) == 0 {
		cell = winning[0]
	}
	events := []session.Event{
		Click(cell), Click(cell), Click(cell), Hover(cell), Press(session.Undo), Press(session.Redo), nil,
		Tab(doc.ScreenID(rng.IntN(4))), session.Linked{Fragment: links[rng.IntN(len(links))]},
	}
	for _, c := range []session.Control{session.Hint, puzzle.RetryMove, puzzle.GiveUp, puzzle.Analyse} {
		if r.Doc().Screen == doc.Puzzle && offers(r, c) {
			events = append(events, Press(c))
		}
	}
	return events[rng.IntN(len(events))]
}

func (acts *tally) count(e session.Event, before, after doc.Doc, reference *naive.Solver, question string) {
	g, _ := e.(session.Gestured)
	agreed := e == Press(session.Agree)
	switch hint := [2]int{after.Ply, after.Hints}; {
	case before.Screen != doc.Puzzle || before.Day == 0:
	case agreed && question == English(Text("See the solution? This daily puzzle will then not count as solved.")):
		acts.ended = true
	case agreed && question != "" && (after.Screen != doc.Puzzle || after.GaveUp || len(after.Moves) > 0):
		acts.looked = true
	case agreed && question != "", e == Press(session.Hint):
		for after.Hints > 0 && slices.Compare(hint[:], acts.hintAt[:]) > 0 {
			if acts.hintAt[0] < after.Ply {
				acts.hintAt = [2]int{after.Ply, 0}
			}
			acts.hints++
			acts.hintAt[1]++
		}
	case g.Kind != scene.Picked || len(after.Moves) == len(before.Moves):
	case reference.After(after.Moves[:before.Ply+1]...) != 0:
		acts.misses++
	default:
		acts.right, acts.ended = max(acts.right, before.Ply/2+1), len(reference.Legal(after.Moves...)) == 0
	}
}
