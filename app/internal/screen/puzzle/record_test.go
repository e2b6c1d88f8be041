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
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func TestTheLogHoldsOnlyWhatTheUserDid(t *testing.T) {
	var (
		right, wrong     = Click(At(3, 3)), Click(Loser)
		undo, redo       = Undo, Redo
		hint, retry      = Press("hint"), Press("puzzle-retry")
		hinted, resigned = Challenge(medium), Challenge(medium)
		won              = solve(Open(t, Challenge(medium))).Doc()
	)
	hinted.Hints, resigned.GaveUp = 1, true
	link := func(d doc.Doc) Action { return Follow(doc.Encode(d)) }
	for name, tt := range map[string]struct {
		act  func(r *Rig)
		want progress.Log
	}{
		"a friend's game":           {func(r *Rig) { r.Do(link(won)); r.Reload() }, ""},
		"a friend's game, begun":    {func(r *Rig) { r.Do(right, link(won)); r.Reload() }, "r"},
		"hints in a link":           {func(r *Rig) { r.Do(link(hinted)) }, ""},
		"a solution in a link":      {func(r *Rig) { r.Do(link(resigned)) }, ""},
		"the same hint twice":       {func(r *Rig) { r.Do(hint, wrong, link(Challenge(medium)), hint) }, "hm"},
		"a hint for each move":      {func(r *Rig) { r.Do(hint, right, hint, undo) }, "hrh"},
		"one more hint after Undo":  {func(r *Rig) { r.Do(hint, right, hint, undo, hint) }, "hrhh"},
		"a hint after an Undo":      {func(r *Rig) { r.Do(right, hint, undo, hint) }, "rhh"},
		"the same miss twice":       {func(r *Rig) { r.Do(wrong, undo, wrong); r.Reload() }, "mm"},
		"the same right move twice": {func(r *Rig) { r.Do(right, undo, right) }, "r"},
		"a miss, undone and redone": {func(r *Rig) { r.Do(wrong, undo, redo, undo, redo, retry) }, "m"},
		"a lost game played out":    {func(r *Rig) { r.Do(wrong, Press("play-out")); r.PlayOut(AnyMove) }, "m"},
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
		way  Action
		want progress.Log
	}{
		"Show the solution": {Press("give-up"), progress.Resigned},
		"Analyse":           {Press("analyse"), progress.Looked},
		"a friend's game":   {Follow(linkOf(daily)), progress.Looked},
	} {
		t.Run(name, func(t *testing.T) {
			r := NewDevice().Visit(t, "daily")
			before := r.State().Work
			r.Do(tt.way)
			r.HidesTheAnswer()
			r.Expect(asks(r) && r.Stored == "" && r.State().Equal(before), "it asks, and does nothing yet")
			r.Do(Press("decline"), Call(func(s *session.Session) { s.Answer(true) }))
			r.Expect(!asks(r) && r.Stored == "" && r.State().Equal(before), "declining costs nothing")
			r.Do(tt.way, Press("agree"))
			r.Expect(!asks(r) && !r.State().Equal(before) && logOf(r.Device, board) == tt.want,
				"agreeing does it, and is recorded")
		})
	}
}

func TestMissedPuzzlesAreListedUntilTheyAreSolvedCleanly(t *testing.T) {
	d := NewDevice()
	listed := func() (boards []solver.Board) {
		for _, link := range d.Visit(t, doc.Challenge(Challenge(easy))).Find("missed-details").Matching("a") {
			r := d.Visit(t, link.Attrs["href"][1:])
			r.Expect(!asks(r) && len(r.Doc().Moves) == 0 && r.Doc().Set == nil && !r.Doc().GaveUp,
				"it opens alone, at its start")
			r.Expect(isDrawing(link.Matching("svg")[0], scene.Of(r.State().Game).Draw(scene.ReadableCell)),
				"its picture is the bare board")
			boards = append(boards, r.Doc().Board)
		}
		return boards
	}
	r := solve(d.Visit(t, setLink))
	r.Do(Press("next-puzzle"), Click(Loser), Press("puzzle-retry"))
	solve(r)
	d.Today++
	r.Do(Press("next-puzzle"), Press("give-up"))
	d.Today++
	r = d.Visit(t, "daily")
	daily := r.Doc().Board
	r.Do(Click(wrongMove(r)))
	r.Expect(slices.Equal(listed(), []solver.Board{daily, hard, medium}), "the latest is first")

	r = d.Visit(t, doc.Challenge(Challenge(medium)))
	r.Do(Click(Loser), Press("puzzle-retry"))
	r.Expect(len(solve(r).Find("missed-details").Matching("a")) == 3, "another miss keeps it listed")
	first := logOf(d, medium)
	r.Do(Press("puzzle-again"))
	solve(r)
	r.Expect(slices.Equal(listed(), []solver.Board{daily, hard}) && logOf(d, medium) == first,
		"it goes, and its result stays")
}

func isDrawing(e *Element, want scene.Node) bool {
	for pair := range slices.Chunk(want.Attributes, 2) {
		if e.Attrs[pair[0]] != pair[1] {
			return false
		}
	}
	return e.Tag == want.Tag && slices.EqualFunc(e.Children, want.Children, isDrawing)
}

// A tally counts a player's acts on one puzzle, from outside the page.
type tally struct {
	right, misses, hints int
	hintsAt              [36]int // by ply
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
		before, asked := r.Doc(), English(r.Feedback().Question)
		links := []string{start}
		if tabs[2].Doc().Screen == doc.Puzzle { // a link to Explain is the answer, and is sent as that
			links = append(links, linkOf(tabs[2]))
		}
		name, action := randomAction(r, rng, links)
		r.Do(action)
		if r.Device != mine {
			continue
		}
		acts.count(name, before, r.Doc(), reference, asked)
		for _, tab := range tabs[:2] { // the browser tells each tab of a change
			tab.Do(syncProgress)
		}
		log := logOf(mine, daily.Board)
		got := tally{
			log.Count(progress.Right), log.Count(progress.Miss), log.Count(progress.Hinted), acts.hintsAt,
			log.Count(progress.Looked) > 0, log.Ended(),
		}
		if acts.looked { // it cannot be solved any more, and all that the links hold now opens
			r.Expect(got.looked && !log.Solved(), "the look is logged")
			return acts
		}
		if got != acts {
			t.Fatalf("after %v the log is %q, but the acts were %+v", name, log, acts)
		}
		if r.Doc().Board == daily.Board && !acts.ended {
			r.HidesTheAnswer()
		}
	}
	return acts
}

// randomAction returns something that a player does around a puzzle, with its name.
func randomAction(r *Rig, rng *rand.Rand, links []string) (string, Action) {
	if asks(r) && rng.IntN(4) == 0 {
		return "agree", Press("agree")
	}
	cell := Loser
	if moves := r.State().Game.Moves(); len(moves) > 0 {
		cell = moves[rng.IntN(len(moves))]
	}
	if winning := r.State().Verdict().Value.Winning; len(winning) > 0 && rng.IntN(2) == 0 {
		cell = winning[0]
	}
	actions := map[string]Action{
		"click": Click(cell), "hover": Hover(cell), "undo": Undo, "redo": Redo, "reload": (*Rig).Reload,
		"tab": Tab(doc.ScreenID(rng.IntN(4))), "link": Follow(links[rng.IntN(len(links))]),
	}
	names := []string{"click", "click", "click", "hover", "undo", "redo", "reload", "tab", "link"}
	for _, id := range []string{"hint", "puzzle-retry", "give-up", "analyse"} {
		if r.Doc().Screen == doc.Puzzle && r.Offers(id) {
			actions[id], names = Press(id), append(names, id)
		}
	}
	name := names[rng.IntN(len(names))]
	return name, actions[name]
}

func (acts *tally) count(action string, before, after doc.Doc, reference *naive.Solver, question string) {
	agreed := action == "agree"
	switch {
	case before.Screen != doc.Puzzle || before.Day == 0:
	case agreed && question == English(Text("If you see the solution, this daily puzzle won’t count as solved. Show it anyway?")):
		acts.ended = true
	case agreed && question != "" && (after.Screen != doc.Puzzle || after.GaveUp || len(after.Moves) > 0):
		acts.looked = true
	case agreed && question != "", action == "hint":
		for ; acts.hintsAt[after.Ply] < after.Hints; acts.hintsAt[after.Ply]++ {
			acts.hints++
		}
	case action != "click" || len(after.Moves) == len(before.Moves):
	case reference.After(after.Moves[:before.Ply+1]...) != 0:
		acts.misses++
	default:
		acts.right, acts.ended = max(acts.right, before.Ply/2+1), len(reference.Legal(after.Moves...)) == 0
	}
}
