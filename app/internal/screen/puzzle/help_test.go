package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

func leftBy(b solver.Board, move solver.Cell) shape.Reading {
	return shape.After(solver.Start(b), move)
}

// valuesShown returns the values that Show the numbers writes beside the pieces.
func valuesShown(r *Rig) string {
	var values []string
	for _, s := range r.Find("show-numbers-details").Matching("shape") {
		values = append(values, s.Text())
	}
	return strings.Join(values, " ")
}

func speaksOfNoValue(r *Rig) {
	r.Helper()
	r.Expect(!strings.Contains(r.Words(), "value") && !strings.Contains(r.Text("strip"), "⊕") &&
		!slices.ContainsFunc(r.View().Shapes, func(s ui.Shape) bool { return s.Value.OK }), "the values are one tap deeper")
}

// showsTrueValues checks that each shape has the value of its piece, and that the one written beside it is that.
func showsTrueValues(r *Rig) {
	r.Helper()
	v, reference := r.View(), naive.New(r.Doc().Board)
	for _, s := range v.Shapes {
		value, tinted := naive.New(s.Picture).After(), &v.Scene.Tinted[s.Tint.Value]
		r.Expect(reference.Value((*tinted)[0]) == value &&
			(!s.Value.OK || s.Value.Value == value), "a shape is its piece")
		*tinted = (*tinted)[1:]
	}
	for _, badge := range v.Scene.PieceBadges {
		r.Expect(badge.Value == reference.Value(badge.Rect), "a badge is right")
	}
}

func TestPointingShowsThePiecesAndNoValue(t *testing.T) {
	keys := Gesture(scene.Gesture{Kind: scene.Pointed, Cell: At(3, 3), Device: scene.Keys})
	for by, e := range map[string]Action{"mouse": Hover(At(3, 3)), "finger": Tap(At(3, 3)), "keys": keys} {
		r := Open(t, Challenge(medium))
		r.Expect(len(r.View().Shapes) == 0, "nothing is previewed yet")
		r.Do(e)
		v := r.View()
		r.Expect(len(v.Shapes) == 4 && len(r.Doc().Moves) == 0 && r.Keeper.Record(r.Doc()).Log == "",
			"four pieces show, at no cost")
		r.Expect(!slices.ContainsFunc(v.Shapes, func(s ui.Shape) bool { return s.Value.OK }) && len(v.Scene.PieceBadges) == 0,
			"no value shows")
		showsTrueValues(r)
		r.Expect(by == "mouse" || strings.Contains(r.Text("announcer"), "would leave a piece of 2 by 2, white at"),
			"they are spoken")
	}
}

func TestAPreviewHasThePiecesThatTheMoveDoesNotTouch(t *testing.T) {
	d := Challenge(medium)
	d.Moves, d.Ply = []solver.Cell{At(3, 3), At(4, 1)}, 2
	r := Open(t, d)
	r.Do(Hover(At(4, 4)))
	r.Expect(len(r.View().Shapes) == 2, "both upper pieces show")
	showsTrueValues(r)
}

func TestHintsGoFromTheIdeaToTheShapesToAFewCells(t *testing.T) {
	r := Open(t, Challenge(medium))
	r.Do(Press("hint"))
	r.Says("Look for a move that leaves two straight pieces and two other pieces.")
	speaksOfNoValue(r)
	r.SaysIn("show-numbers-details", "1 ⊕ 1 ⊕ 2 ⊕ 2 = 0")

	r = Open(t, doc.Welcome())
	r.Do(Tab(doc.Puzzle))
	for i := range 12 {
		r.Do(Press("level", i%3))
		reference := naive.New(r.Doc().Board)
		r.Do(Press("hint"))
		r.Expect(len(r.View().Status.Shapes) == 0 && len(r.View().Scene.Lit) == 0, "the first hint is only words")
		r.Tells(messages.Pieces(leftBy(r.Doc().Board, reference.Winning()[0])))
		r.Do(Press("hint"))
		hinted := r.View().Status.Shapes
		r.Do(Hover(reference.Winning()[0]))
		samePicture := func(a, b ui.Shape) bool { return a.Picture == shape.Of(b.Picture, b.Picture.Bounds()).Board() }
		r.Expect(len(hinted) >= 2 && slices.EqualFunc(hinted, r.View().Shapes, samePicture),
			"the shapes are the winner's")
		r.Do(Press("hint"))
		lit := slices.Collect(r.Doc().Board.Unmarked(r.View().Scene.Lit[0]))
		r.Expect(2 <= len(lit) && len(lit) <= 4 && slices.Contains(lit, reference.Winning()[0]),
			"a few cells leave a choice")
		r.Expect(r.Shows("hint") && !r.Offers("hint"), "that was the last hint")
	}
}

func TestHintsOnlyNarrowWhereNoMoveCanBeRead(t *testing.T) {
	b := grid.MustParse(".XX.../...XX./X.X.../.XX.../..XX../X..X..")
	r, reference := Open(t, Challenge(b)), naive.New(b)
	for left := reference.Legal(); r.Offers("hint"); {
		r.Do(Press("hint"))
		before, area := len(left), r.View().Scene.Lit[0]
		r.Tells(Text("Look here: {1}.", messages.RectName(area)))
		left = slices.DeleteFunc(left, func(c solver.Cell) bool { return !area.Contains(c) })
		r.Expect(2 <= len(left) && len(left) < before && area.Contains(reference.Winning()[0]),
			"the hint narrows, and leaves a choice")
	}
	r.Expect(r.Doc().Hints >= 2, "there are hints")
	solve(r).SaysIn("show-numbers-details", "too large to work out by hand")
}

func TestASolvedPuzzleGoesBackToItsFirstMove(t *testing.T) {
	r := solve(Open(t, Challenge(medium)))
	r.Says("Here is your first move again. It left two straight pieces and two other pieces.")
	r.Says("pieces without a partner balance out")
	speaksOfNoValue(r)
	r.Expect(valuesShown(r) == "1 1 2 2", "Show the numbers has the values")
	r.Expect(len(r.View().Scene.Walls) == 1 && len(r.View().Shapes) == 4, "the first move shows")
	showsTrueValues(r)

	r = solve(Open(t, Challenge(SecondWins)))
	r.Expect(len(r.View().Scene.Walls) == 2, "after the opponent's opening, that is the second")
}

func TestTheSolutionComesWithItsReason(t *testing.T) {
	r := Open(t, Challenge(medium))
	r.Do(Press("give-up"))
	r.Says("The winning move leaves two straight pieces and two other pieces.")
	r.Expect(r.View().Scene.Preview.Value.Cell == At(3, 3) && valuesShown(r) == "1 1 2 2", "it is previewed")
	showsTrueValues(r)
}

func TestUnlikePiecesShowAWinningReplyToEachMove(t *testing.T) {
	for b, cells := range map[solver.Board]int{medium: 6, hard: 8} {
		reference := naive.New(b)
		r := solve(Open(t, Challenge(b)))
		r.Expect(!r.Shows("replies"), "the pictures wait to be asked for")
		r.Do(Press("show-replies"))
		pictures := r.Find("replies").Matching("thumbnail")
		r.Expect(len(pictures) == cells, "each cell of the two unlike pieces has a picture")
		for _, picture := range pictures {
			var row, col, replyRow, replyCol int
			_, err := fmt.Sscanf(picture.Attrs["aria-label"], "The computer plays %d,%d, and you play %d,%d.", &row, &col, &replyRow, &replyCol)
			r.Expect(err == nil && slices.Contains(reference.Winning(r.Doc().Moves[0], At(row, col)), At(replyRow, replyCol)),
				"the reply wins")
		}
	}
	r := solve(Open(t, Challenge(Welcome)))
	r.Expect(!r.Shows("show-replies") && r.Shows("show-numbers"), "matching pieces need no such pictures")
}

func TestPiecesThatLookDifferentAreShownBeforeAndAfter(t *testing.T) {
	// Each board is won at its top middle cell, which leaves one piece on each side.
	for _, tt := range []struct{ board, before, why string }{
		{"XX.XX/..X../.XX.X", "", ""},
		{"XX.XX/..X../.XXX.", "../X.", "once you turn or flip one"},
		{"XX.XX/..X../.XXXX/XXX.X", "../XX/.X", "columns that have only ×s"},
		{"XX.XX/..X../.XXXX/XXXX.", "../XX/X.", "of ×s, and turn or flip one"},
	} {
		r := Open(t, Challenge(grid.MustParse(tt.board)))
		r.Do(Click(At(1, 3)))
		shapes := solve(r).View().Shapes
		r.Expect(len(shapes) == 2 && shapes[0].Picture == shapes[1].Picture && shapes[0].Tint == shapes[1].Tint && shapes[1].Paired,
			"the two end up the same, in one colour")
		if tt.before == "" {
			r.Expect(shapes[1].OnBoard == solver.Board{} && !strings.Contains(r.Text("caption"), "match"), "nothing needs explaining")
			continue
		}
		r.Expect(shapes[1].OnBoard == grid.MustParse(tt.before) && len(r.Find("pieces").Matching("svg")) == 3, "one is drawn as it lies")
		r.SaysIn("caption", tt.why)
	}
}

func TestOnlyMatchingPiecesShareAColour(t *testing.T) {
	s := solve(Open(t, Challenge(medium))).View().Shapes
	if s[0].Tint != s[1].Tint || s[1].Tint == s[2].Tint || s[1].Tint == s[3].Tint || s[2].Tint == s[3].Tint {
		t.Errorf("two straight pieces and two unlike ones are %v", s)
	}
}

func TestWhyPlaysOutTheLossAndThenGivesTheReason(t *testing.T) {
	said := ""
	for _, b := range []solver.Board{
		medium, Welcome,
		grid.MustParse(".XXXXX/X.X.XX/XX...X/XXX.XX/XXXXX./XXX..X"), grid.MustParse("..XX./..X../...../..X.X/....X"),
		grid.MustParse("../.X"),
	} {
		reference := naive.New(b)
		for _, wrong := range reference.Legal() {
			if reference.After(wrong) == 0 {
				continue
			}
			r := Open(t, Challenge(b))
			r.Do(Click(wrong), Press("why"))
			if !r.State().Game.Over {
				watchTheLoss(r)
			}
			r.Expect(len(r.Doc().Moves) == 2 && logOf(r.Device, b) == "m", "watching plays no move")
			r.Expect(len(r.View().Shapes) > 0, "the pieces are drawn")
			showsTrueValues(r)
			speaksOfNoValue(r)
			r.SaysIn("show-numbers-details", fmt.Sprintf("Your move left %d,", reference.After(wrong)))
			said += English(r.View().Status.Detail)
			if !r.State().Game.Over {
				r.Do(Press("play-out"))
				r.PlayOut(AnyMove)
				r.Tells(messages.OpponentWon)
			}
		}
	}
	for _, words := range []string{"does in the partner", "clears another", "has an answer", "with one wall"} {
		if !strings.Contains(said, words) {
			t.Errorf("no reason has %q", words)
		}
	}
}

// watchTheLoss checks that a whole game is drawn, a move at a time, and that the computer moves last.
func watchTheLoss(r *Rig) {
	r.Helper()
	for !strings.Contains(r.Words(), "No white cell is left") {
		walls := len(r.View().Scene.Walls)
		r.Expect(r.Elapse(time.Second) && len(r.View().Scene.Walls) == walls+1, "the next wall follows")
	}
	var moves []solver.Cell
	for _, wall := range r.View().Scene.Walls {
		moves = append(moves, wall.Cell)
	}
	r.Expect(len(moves)%2 == 0 && len(naive.New(r.Doc().Board).Legal(moves...)) == 0, "the computer moves last")
	r.Do(Wait(3 * time.Second))
}

func TestTheLossCanBeWatchedAgainOrCutShort(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	r.Do(Click(Loser), Press("why"))
	watchTheLoss(r)
	r.Do(Press("why"))
	r.Expect(len(r.View().Scene.Walls) == 3, "it starts again")
	r.Do(Press("puzzle-retry"), Wait(3*time.Second))
	r.Expect(len(r.View().Scene.Walls) == 0, "Retry stops it")
}

func TestANewcomerIsToldTheGameAndOfferedTheExample(t *testing.T) {
	d := Challenge(easy)
	d.Title = "Friday club"
	r := Open(t, d)
	r.Tells(Text("Wall Making Game · {1} · Easy", messages.UsersText(d.Title)))
	r.SaysIn("caption", "You can’t pick an ×, but walls pass through it.")
	isFilled := func() bool { return r.Find("how-to-play").Attrs["data-primary"] == "true" }
	r.Expect(len(r.View().Actions) == 2 && isFilled(), "the example stands out")
	r.Do(Tap(At(2, 2)))
	r.Expect(len(r.View().Actions) == 2 && inMainRow(r, "build"), "Build here takes its place")
	r.Says("Whoever moves last wins.")
	solve(r).Do(Follow(doc.Challenge(Challenge(medium))))
	saysNot(r, messages.Title)
	r.Expect(!isFilled(), "someone who has finished a puzzle knows the game")
}

func TestWhyShowsNoStarsOfALaterPosition(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	r.Do(Press("give-up"), Click(Loser), Press("why"))
	r.HidesTheAnswer()
}

func TestHintsOutliveAMiss(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	r.Do(Press("hint"), Click(Loser), Press("puzzle-retry"))
	r.Expect(r.Doc().Hints == 1 && logOf(r.Device, Welcome) == "hm", "the hint shows again, at no cost")

	r = Open(t, doc.Doc{Board: Welcome})
	r.Do(Press("try-puzzle"), Press("hint"), Click(Loser), Press("puzzle-retry"))
	r.Expect(r.Doc().Hints == 1, "so it does where nothing is recorded")
}
