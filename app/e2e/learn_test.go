//go:build !js

package e2e

import (
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/screen/learn"
	"wallgame/solver"
)

func (b *tab) waitForStep(n int) {
	b.Helper()
	b.waitFor(`$('#lesson')?.dataset.step == args[0]`, n)
}

func TestTheLessonKeepsItsPlaceAndFollowsAClicker(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	b.click("#menu", "#to-learn")
	b.waitFor(`$('#lesson').dataset.step == 1 && location.hash == '#learn-1'`)
	b.play(at(3, 2))
	b.waitFor(`$('#next-step').dataset.primary == 'true' && document.activeElement.id == 'board'`)
	b.keys(input.PageDown)
	b.waitForStep(2)
	b.eval(`$('#board').dispatchEvent(new KeyboardEvent('keydown', {key: 'PageDown', repeat: true, bubbles: true}))`)
	b.keys(input.PageUp) // this returns to step 1 only if the held key has done nothing
	b.waitForStep(1)
	b.reloadBy(func() { b.startLoading(site + "index.html#learn") })
	b.waitForStep(2)
	b.click("#step-8")
	b.waitForStep(8)
	b.expectInView("#board", "#verdict")
}

// laterStates returns step n after a wrong answer, after a right one, and after a whole game if it has one.
func laterStates(n int) (states []doc.Doc) {
	step := learn.Steps[n-1]
	d := step.Start().In(doc.Learn)
	d.LessonStep = n
	reference := naive.New(d.Board)
	if step.Choices != nil {
		for _, answer := range []int{1, reference.After(d.Moves...)} {
			d.ChosenValue = doc.Some(answer)
			states = append(states, d)
		}
		return states
	}
	for _, c := range reference.Legal(d.Moves...) {
		if reference.After(append(slices.Clone(d.Moves), c)...) != 0 {
			states = append(states, d.WithMove(c, doc.Human))
			break
		}
	}
	oneMove := map[learn.Goal]solver.Cell{learn.CoverTwoMarks: at(3, 2), learn.FourPieces: at(3, 3), learn.LeaveShape: at(4, 5)}
	if c, ok := oneMove[step.Goal]; ok {
		return append(states, d.WithMove(c, doc.Human))
	}
	d = d.WithMove(reference.Winning(d.Moves...)[0], doc.Human)
	states = append(states, d)
	for step.Goal == learn.WinTheGame && len(reference.Legal(d.Moves...)) > 0 {
		d = d.WithMove(reference.Legal(d.Moves...)[0], doc.Perfect)
		d = d.WithMove(reference.Winning(d.Moves...)[0], doc.Human)
	}
	return append(states, d)
}

func TestEveryLessonStepFitsTheSmallestPhoneAndNothingJumps(t *testing.T) {
	t.Parallel()
	const places = `JSON.stringify(['#stage', '#actions'].map(part => $(part).getBoundingClientRect()).map(r => [r.top, r.bottom].map(Math.round)))`
	for _, language := range []string{"en", "ko"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			b := visit(t, site+"#learn-1", setup{phone: true, width: 320, height: 568, language: language})
			b.expectInView("#board", "#verdict", "#strip", "#actions")
			first := b.eval(places).Str()
			check := func(n int) {
				b.waitForStep(n)
				b.settle()
				if now, spilled := b.eval(places).Str(), b.eval(spills, 320).Str(); now != first || spilled != "" {
					t.Errorf("in step %d, at %q: the board and buttons are at %s, want %s; these spill: %q",
						n, b.text("#detail"), now, first, spilled)
				}
			}
			for i, step := range learn.Steps {
				b.follow("#" + learn.StepAddress(i+1))
				check(i + 1)
				if start := step.Start(); step.Goal != learn.NameXOR { // there a tap only says to choose a number
					moves := start.Game().Moves()
					b.pick(moves[len(moves)-1])
					check(i + 1)
				}
				for _, d := range laterStates(i + 1) {
					b.follow(fragmentOf(d))
					check(i + 1)
				}
			}
		})
	}
}

func TestTheLessonCanBeReadOnAProjector(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{width: 1920, height: 1080})
	for _, n := range []int{1, 14, 16} {
		b.follow("#" + learn.StepAddress(n))
		b.waitForStep(n)
		b.expectInView("#board", "#verdict", "#strip", "#actions")
		smallest := b.eval(`Math.min(...$$(':is(#verdict, #strip, #actions) [data-text]').map(e => parseFloat(getComputedStyle(e).fontSize)))`).Num()
		if smallest < 22 || smallest > 40 {
			t.Errorf("the smallest text of step %d is %.1f px", n, smallest)
		}
	}
}
