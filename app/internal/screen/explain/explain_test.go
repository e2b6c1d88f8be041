package explain_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

// lookUp types the top, left, bottom and right of a rectangle into the form, and presses its button.
func lookUp(r *Rig, top, left, bottom, right string) {
	r.Do(Fill("top", top), Fill("left", left), Fill("bottom", bottom), Fill("right", right), Press("show-rectangle"))
}

// tableRows returns the texts in each row of a table's body or foot.
func tableRows(r *Rig, id, part string) (rows [][]string) {
	for _, section := range r.Find(id).Matching(part) {
		for _, row := range section.Children {
			rows = append(rows, strings.Split(row.Text(), "\n"))
		}
	}
	return rows
}

// formulaIn returns a formula without its label.
func formulaIn(r *Rig, id string) string {
	return strings.Join(strings.Split(r.Text(id), "\n")[1:], " ")
}

// showsNoValue reports whether the board and the panel are free of the pieces' values.
func showsNoValue(r *Rig) bool {
	drawn, card := r.View().Scene, r.Find("explanation")
	return len(drawn.Numbers)+len(drawn.PieceBadges) == 0 && card.Text()+card.Attrs["data-after"] == "" && !r.Shows("mex")
}

func TestDrillDownToOneCellAndBack(t *testing.T) {
	r, reference := Open(t, doc.Doc{Board: VeryHard, Screen: doc.Explain}), naive.New(VeryHard)
	studies := func(piece solver.Rect) {
		t.Helper()
		r.Expect(r.Doc().Focus() == piece &&
			r.Find("explanation").Attrs["data-rectangle-value"] == strconv.Itoa(reference.Value(piece)), "the piece has its own value")
	}
	r.Do(Click(Winner))
	for i, piece := range VeryHard.Bounds().Split(Winner) {
		term := r.Find(ui.NumberedID("piece", i))
		r.Expect(term.Text() == strconv.Itoa(reference.Value(piece)) &&
			strings.Contains(term.Attrs["aria-label"], English(messages.RectName(piece))), "each term is right")
	}
	r.Do(Press("piece", 2))
	studies(solver.Rect{Top: 3, Bottom: 6, Right: 3})
	r.Do(Click(At(1, 1)))
	r.Says("outside this piece")
	r.Do(Click(At(5, 2)), Press("piece", 0))
	studies(solver.Rect{Top: 3, Bottom: 4, Right: 1})
	r.Do(Press("trail", 1), Key("Escape"), Key("Escape"))
	r.Expect(r.Doc().Selected == doc.Some(Winner) &&
		r.Find("explanation").Attrs["data-after"] == "0", "the first move is selected again")

	lookUp(r, "1", "2", "4", "7")
	r.Says("Right must be a whole number from 1 to 6")
	lookUp(r, "4", "6", "1", "2")
	studies(solver.Rect{Left: 1, Bottom: 4, Right: 6})
}

func TestNumbersAndLitCellsAreRightMidGame(t *testing.T) {
	move, reference := At(4, 2), naive.New(Welcome)
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(move), Press("play-selected"), Tick("numbers", true))
	numbers := r.View().Scene.Numbers
	r.Expect(len(numbers) == len(reference.Legal(move)), "every move has a number")
	for _, n := range numbers {
		r.Expect(n.Value == reference.After(move, n.Cell), "the number is right")
	}
	piece, counted := r.State().Analysis.Explanation.Pieces[0].Rect, 0
	for value, chip := range r.Find("mex").Matching("button") {
		r.Do(Pick("mex", value))
		lit := r.View().Scene.Lit
		for _, cell := range lit {
			left := 0
			for _, part := range piece.Split(solver.Cell{Row: cell.Top, Col: cell.Left}) {
				left ^= reference.Value(part)
			}
			r.Expect(left == value, "a highlighted move leaves that value")
		}
		label := fmt.Sprintf("%d: %d move", value, len(lit))
		r.Expect(strings.HasPrefix(chip.Attrs["aria-label"], label) == (len(lit) > 0), "the number counts its moves")
		counted += len(lit)
	}
	r.Expect(counted == len(slices.Collect(Welcome.Unmarked(piece))), "every move of the piece is under some number")
}

func TestALongRowOfValuesIsFoldedUntilAsked(t *testing.T) {
	r := Open(t, doc.Doc{Board: naive.RandomBoard(rand.New(rand.NewPCG(1, 0)), 20, 20, 0.2), Screen: doc.Explain})
	folded := strings.Split(r.Text("mex"), "\n")
	r.Expect(slices.Contains(folded, "…"), "some values are left out")
	for i, text := range folded {
		if value, err := strconv.Atoi(text); err == nil {
			r.Do(Pick("mex", i))
			r.Expect(r.Doc().ChosenValue == doc.Some(value), "a number chooses its own value")
			r.Do(Pick("mex", i))
		}
	}
	r.Do(Pick("mex", slices.Index(folded, "…")))
	for value, text := range strings.Split(r.Text("mex"), "\n") {
		r.Expect(text == strconv.Itoa(value), "now every value is there")
	}
}

func TestTheRowOfValuesFollowsThePointer(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain, Moves: []solver.Cell{Winner}, Ply: 1})
	for _, piece := range Welcome.Bounds().Split(Winner) {
		for c := range Welcome.Unmarked(piece) {
			r.Do(Hover(c))
			r.SaysIn("panel", English(messages.RectName(piece))+": why this piece’s value is")
		}
	}
}

func TestTheCursorFollowsAStepInAndOut(t *testing.T) {
	r := Open(t, doc.Doc{Board: VeryHard, Screen: doc.Explain})
	r.Do(Gesture(scene.Gesture{Kind: scene.Picked, Cell: Winner, Device: scene.Keys}),
		Press("piece", 2))
	r.Expect(r.Doc().Focus().Contains(r.View().Scene.Cursor.Value), "the cursor is in the piece")
	r.Says("Moving first wins")
	r.SaysIn("panel", English(Text("Why this piece’s value is {1}", 1)))
	r.Do(Press("copy-piece"))
	r.Expect(r.Copied == "3 3\n...\n..X\n...\n", "the piece is copied")
	r.Do(Key("Escape"))
	r.Expect(r.View().Scene.Preview.Value.Cell == Winner, "the selection shows again")
}

func TestATeacherCanKeepTheAnswerBack(t *testing.T) {
	r := Open(t, doc.Doc{Board: VeryHard, Screen: doc.Explain})
	r.Do(Tick("numbers", true), Tick("conceal", true))
	r.Reload()
	r.Do(Click(Winner))
	r.HidesTheAnswer()
	r.Expect(showsNoValue(r) && r.View().Scene.Preview.OK, "no value shows")
	r.Do(Tick("conceal", false))
	r.Expect(formulaIn(r, "formula") == "2 ⊕ 2 ⊕ 1 ⊕ 1 = 0", "the values show")
}

func TestExplainStepsThroughTheBoardsOfAPaste(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	shows := func(number, rows string) {
		t.Helper()
		b := grid.MustParse(rows)
		r.Expect(r.Doc().Screen == doc.Explain && r.Doc().Board == b &&
			r.Field("which-board") == number, "Explain has board "+number)
		r.Expect(r.View().Verdict.Value.Value == naive.New(b).After(), "its value is right")
	}
	r.Do(Paste(ThreeCases + "And this:\nX.\n.."))
	r.Expect(!r.Offers("earlier-board"), "no board comes before the first")
	shows("1", "..")
	r.Do(Click(Loser), Press("play-selected"), Press("later-board"))
	shows("2", ".X.")
	r.Do(Fill("which-board", "5"))
	r.Says("from 1 to 4")
	r.Do(Fill("which-board", "4"))
	r.Expect(!r.Offers("later-board"), "no board comes after the last")
	shows("4", "X./..")
	r.Expect(r.Text("guess") != "", "the guess is disclosed")
	r.Reload()
	r.Do(Press("earlier-board"))
	shows("3", "../..")
}

func TestAHiddenAnswerIsRevealedInStages(t *testing.T) {
	r := Open(t, doc.Doc{Board: VeryHard, Screen: doc.Explain, Settings: doc.Settings{HideAnswer: true, Numbers: true}})
	more := Press("reveal-more")
	r.Do(Click(Winner), more)
	r.Tells(messages.Wins.With(messages.FirstPlayer))
	r.Tells(Text("The values are still hidden."))
	r.Expect(showsNoValue(r), "no value shows")
	r.Do(more)
	r.Expect(formulaIn(r, "formula") == "2 ⊕ 2 ⊕ 1 ⊕ 1 = 0", "the values show")
	r.HidesTheAnswer()
	r.Expect(len(r.View().Scene.Numbers) == 0 && !r.Shows("mex") && !r.Shows("nim-move"), "nothing points to a move")
	NewDevice().Visit(t, r.Fragment()).Says("Who wins")
	r.Do(Tab(doc.Edit))
	r.HidesTheAnswer()
	r.Do(Tab(doc.Explain))
	r.Says("Who wins")
	r.Do(more, more, more)
	r.Expect(len(r.View().Scene.Stars) == 1 && !r.Doc().HideAnswer, "the last stage ends the hiding")

	r.Do(Paste(ThreeCases), Tick("conceal", true), more, more, more)
	r.Expect(len(r.View().Scene.Stars) == 2, "the moves of the first board show")
	r.Do(Press("later-board"))
	r.Says("Who wins")
	r.HidesTheAnswer()
}

func TestTheNimMoveEvensTheColumns(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 0)), map[string]int{}
	for range 150 {
		d := doc.Doc{Board: naive.RandomBoard(rng, 12, 12, 0.3), Screen: doc.Explain}
		for range 1 + rng.IntN(4) {
			legal := d.Game().Moves()
			d = d.WithMove(legal[rng.IntN(len(legal))], doc.Human)
		}
		r, reference, moves := Open(t, d), naive.New(d.Board), d.Moves
		if legal := d.Game().Moves(); rng.IntN(3) == 0 {
			moves = append(moves, legal[0])
			r.Do(Click(legal[0]))
		}
		if !r.Shows("nim-move") {
			continue
		}
		pieces := doc.Doc{Board: d.Board, Moves: moves, Ply: len(moves)}.Game().Regions()
		value := reference.After(moves...)
		if checkHeaps(r, reference, pieces, value) {
			seen["many"]++
		}
		if value == 0 {
			seen["even"]++
			r.SaysIn("nim-move", "Here every count is even")
			continue
		}
		taken := slices.IndexFunc(pieces, func(piece solver.Rect) bool {
			size, name := reference.Value(piece), English(messages.RectName(piece))
			take := fmt.Sprintf("Take the heap of %d (%s) down to %d,", size, name, size^value)
			return size^value < size && strings.Contains(r.Text("nim-move"), take) &&
				tableRows(r, "nim-details", "tbody")[0][0] == fmt.Sprintf("%d → %d", size, size^value)
		})
		r.Expect(taken >= 0, "taking counters evens the columns")
		if r.Doc().Selected.OK {
			seen["reply"]++
			r.SaysIn("nim-move", "That is one way for the other player to win.")
			continue
		}
		seen["move"]++
		r.Expect(slices.ContainsFunc(reference.Winning(moves...), func(c solver.Cell) bool {
			return pieces[taken].Contains(c) && strings.Contains(r.Text("nim-move"), strings.ToLower(English(messages.CellName(c)))+" does that")
		}), "a winning move in that piece is named")
	}
	if len(seen) < 4 {
		t.Errorf("came only upon %v", seen)
	}
}

// checkHeaps checks that the table of heaps holds the whole position. It reports whether some heaps share a row.
func checkHeaps(r *Rig, reference *naive.Solver, pieces []solver.Rect, value int) (shared bool) {
	var unlisted []int
	for _, piece := range pieces {
		if size := reference.Value(piece); size > 0 {
			unlisted = append(unlisted, size)
		}
	}
	for _, row := range tableRows(r, "nim-details", "tbody") {
		number, _ := strconv.Atoi(strings.Fields(row[0])[0])
		if shared = strings.Contains(row[0], "more"); shared {
			r.Expect(number == len(unlisted), "the last row counts the other heaps")
			unlisted = nil
		} else {
			i := slices.Index(unlisted, number)
			r.Expect(i >= 0, "a heap is a piece's value")
			unlisted = slices.Delete(unlisted, i, i+1)
		}
	}
	odd := 0
	for _, foot := range tableRows(r, "nim-details", "tfoot") {
		for _, text := range foot[1:] {
			groups, _ := strconv.Atoi(text)
			odd = 2*odd + groups%2
		}
	}
	r.Expect(len(unlisted) == 0 && odd == value, "the heaps are the whole position")
	return shared
}

func TestALinkWithTheAnswerHiddenDoesNotPointAtIt(t *testing.T) {
	address := func(r *Rig) doc.Doc {
		d, err := doc.Decode(r.Fragment())
		r.Expect(err == nil && d.HideAnswer, "the address hides the answer")
		return d
	}
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Click(Winner), Tick("conceal", true))
	r.Expect(!r.Doc().Selected.OK && !r.View().Scene.Preview.OK, "hiding clears the selection")
	r.Expect(r.Feedback().Announcement.IsZero(), "a screen reader no longer finds the answer")

	r.Do(Click(Winner))
	r.Expect(r.Doc().Selected.OK && !address(r).Selected.OK, "a later selection stays out of the link")
	r.Do(Press("play-selected"), Press("to-start"))
	r.Expect(len(address(r).Moves) == 0, "so does a move that is not shown")
	r.Reload()
	r.Do(Undo)
	r.Expect(len(r.Doc().Moves) == 1, "Undo still finds it after a reload")

	r = NewDevice().Visit(t, "v1-explain-6x6-08j04a10-n-q-c0f-mvp6bvg")
	r.Expect(!r.Doc().Selected.OK && !address(r).Selected.OK, "a link that was made with a selection opens without it")
}

func TestASelectionHasAButtonThatClearsIt(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	r.Do(Tap(Winner), Press("escape"))
	r.Expect(!r.Doc().Selected.OK, "the selection is cleared")
}

func TestBackLeavesAPieceBeforeItLeavesThePage(t *testing.T) {
	twoDeep := func() *Rig {
		r := Open(t, doc.Doc{Board: VeryHard, Screen: doc.Explain})
		r.Do(Click(Winner), Press("piece", 2), Click(At(5, 2)), Press("piece", 0))
		r.Expect(len(r.Doc().Trail) == 2, "a piece of a piece is open")
		return r
	}
	r := twoDeep()
	r.Do(Tick("numbers", true))
	r.Expect(r.Travel(-1) && len(r.Doc().Trail) == 1, "Back leaves the inner piece")
	r.Expect(r.Travel(-1) && r.Doc().Trail == nil && r.Doc().Selected == doc.Some(Winner), "then the outer one")
	r.Expect(r.Doc().Numbers && !r.Session.CanUndo(), "that is no step, and changes no setting")
	r.Expect(r.Travel(2) && len(r.Doc().Trail) == 2, "Forward goes in again")

	for name, first := range map[string]func(*Rig){
		"at once":        func(*Rig) {},
		"after Back":     func(r *Rig) { r.Travel(-1) },
		"after a reload": (*Rig).Reload,
	} {
		r = twoDeep()
		first(r)
		r.Do(Press("trail", 0))
		r.Expect(r.Doc().Trail == nil && !r.Travel(-1), "stepping out "+name+" leaves no entry for Back to go through")
	}
}
