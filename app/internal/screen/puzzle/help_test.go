package puzzle_test

import (
	"slices"
	"strings"
	"testing"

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

// pointsAtWhatIsLeftOver checks that the outlined pieces, and their outlined shapes, are what keeps the value from 0.
func pointsAtWhatIsLeftOver(r *Rig, value int) {
	r.Helper()
	v, onBoard, inStrip := r.View(), 0, 0
	for _, piece := range v.Scene.Outlined {
		onBoard ^= naive.New(r.Doc().Board).Value(piece)
	}
	for _, s := range v.Shapes {
		if s.Outlined {
			inStrip ^= s.Value.Value
		}
	}
	r.Expect(onBoard == value && inStrip == value, "Why? points at the shapes that it speaks of")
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
	r.Tells(Text("Leave {1}.", messages.Idea(leftBy(medium, At(3, 3)))))
	idea := r.View().Status.Shapes
	r.Expect(len(idea) == 4 && idea[1].Paired && idea[3].Paired, "the idea is drawn as two pairs")
	r.Expect(shape.Of(idea[0].Picture, idea[0].Picture.Bounds()).IsStraight() && idea[2].Value == doc.Some(2),
		"of lines, and of shapes worth 2")
	r.Expect(idea[2].Picture == solver.Board{} && idea[3].Picture == solver.Board{}, "which shapes is not told yet")

	r = Open(t, doc.Welcome())
	r.Do(Tab(doc.Puzzle))
	for i := range 12 {
		r.Do(Press("level", i%3))
		reference := naive.New(r.Doc().Board)
		r.Do(Press("hint"))
		r.Expect(len(r.View().Status.Shapes) >= 2 && len(r.View().Scene.Lit) == 0,
			"the idea comes in pictures, with no area")
		r.Do(Press("hint"))
		hinted := r.View().Status.Shapes
		r.Do(Hover(reference.Winning()[0]))
		samePicture := func(a, b ui.Shape) bool { return a.Picture == b.Picture }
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
		r.Tells(Text("Look in the lit area. {1}.", messages.RectName(area)))
		left = slices.DeleteFunc(left, func(c solver.Cell) bool { return !area.Contains(c) })
		r.Expect(2 <= len(left) && len(left) < before && area.Contains(reference.Winning()[0]),
			"the hint narrows, and leaves a choice")
	}
	r.Expect(r.Doc().Hints >= 2, "there are hints")
	solve(r).Tells(Text("the values of its pieces cancel, as Analyse shows"))
}

func TestASolvedPuzzleGoesBackToItsFirstMove(t *testing.T) {
	r := solve(Open(t, Challenge(medium)))
	r.Tells(Text("Your first move won because {1}.", messages.Reason(leftBy(medium, At(3, 3)))))
	r.Expect(len(r.View().Scene.Cuts) == 1 && len(r.View().Shapes) == 4, "the first move shows")
	showsTrueValues(r)

	r = solve(Open(t, Challenge(SecondWins)))
	r.Expect(len(r.View().Scene.Cuts) == 2, "after the opponent's opening, that is the second")
}

func TestTheSolutionComesWithItsReason(t *testing.T) {
	r := Open(t, Challenge(medium))
	r.Do(Press("give-up"))
	r.Tells(Text("{1} wins: {2}.", messages.CellName(At(3, 3)), messages.Reason(leftBy(medium, At(3, 3)))))
	r.Expect(r.View().Scene.Preview.Value.Cell == At(3, 3) && r.View().Shapes[0].Value.OK, "it is previewed")
	showsTrueValues(r)
}

func TestAWrongMoveIsExplainedAndPlayedOut(t *testing.T) {
	said, afterReply := "", 0
	for _, b := range []solver.Board{
		medium, Welcome,
		grid.MustParse(".XXXXX/X.X.XX/XX...X/XXX.XX/XXXXX./XXX..X"), grid.MustParse("..XX./..X../...../..X.X/....X"),
	} {
		reference := naive.New(b)
		for _, wrong := range reference.Legal() {
			if reference.After(wrong) == 0 {
				continue
			}
			r := Open(t, Challenge(b))
			r.Do(Click(wrong), Press("why"))
			showsTrueValues(r)
			if len(r.View().Scene.Cuts) == 1 {
				r.Tells(Text("It leaves {1}, not 0: {2}.", reference.After(wrong), messages.Reason(leftBy(b, wrong))))
				pointsAtWhatIsLeftOver(r, reference.After(wrong))
			} else {
				before, _, _ := strings.Cut(English(Text("The reply leaves you 0: {1}.")), "{")
				r.Says(before)
				r.Expect(len(r.View().Scene.Tinted[0]) > 0 || r.State().Game.Over, "the pieces are tinted")
				afterReply++
			}
			r.Expect(!strings.Contains(English(r.View().Status.Detail), "cancel as 0."), "one value does not cancel")
			said += English(r.View().Status.Detail)
			if !r.State().Game.Over {
				r.Do(Press("play-out"))
			}
			r.PlayOut(AnyMove)
			r.Tells(messages.OpponentWon)
		}
	}
	if afterReply == 0 {
		t.Error("no move left too much to add up")
	}
	for _, words := range []string{"twins cancel", "lines cancel", "⊕",
		English(Text("the one piece left is worth 0"))} {
		if !strings.Contains(said, words) {
			t.Errorf("no reason has %q", words)
		}
	}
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
