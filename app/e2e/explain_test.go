//go:build !js

package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

var laptop = setup{width: 1280, height: 800}

func TestExplain(t *testing.T) {
	t.Parallel()
	b, reference := visit(t, site, laptop), naive.New(welcome)
	waitForRectangle := func(r solver.Rect) {
		t.Helper()
		b.waitForDoc(func(d doc.Doc) bool { return d.Focus() == r })
		b.waitFor(`$('#explanation').dataset.rectangleValue === args[0]`, strconv.Itoa(reference.Value(r)))
	}
	b.click("#why")
	b.waitForText("#formula", "2⊕2⊕2⊕2= 0")
	b.expectInView("#detail", "#conceal", "#explanation", ".mex")
	b.expect(`$$('#board [data-layer=badges] text').map(e => e.textContent).join() == '2,2,2,2'`)
	b.expect(`$$('#formula .term').map(e => getComputedStyle(e).backgroundColor).join() ==
		$$('#board [data-layer=badges] text').map(e => getComputedStyle(e).fill).join()`)
	b.click("#nim")
	b.waitFor(`$$('.heaps tbody tr').map(e => e.innerText.trim()).join() == Array(4).fill('2\t10\t●●').join()`)
	b.click("#mex [data-index='0']")
	if lit := b.shapes("lit"); lit != 1 {
		t.Errorf("%d cells are lit as leaving 0", lit)
	}

	var numbers strings.Builder
	for _, c := range reference.Legal() {
		fmt.Fprint(&numbers, reference.After(c))
	}
	b.click("#numbers")
	b.expect(`$('#board [data-layer=numbers]').textContent == args[0]`, numbers.String())

	b.eval(`scrollTo(0, 0)`)
	b.drag(at(5, 5), at(2, 2))
	waitForRectangle(solver.Rect{Top: 1, Left: 1, Bottom: 5, Right: 5})
	for id, value := range map[string]string{"#top": "1", "#left": "2", "#bottom": "4", "#right": "7"} {
		b.fill(id, value)
	}
	b.keys(input.Enter)
	b.waitFor(`$('#right').ariaInvalid == 'true'`)
	b.fill("#right", "6")
	b.keys(input.Enter)
	waitForRectangle(solver.Rect{Left: 1, Bottom: 4, Right: 6})
}

func TestExplainShowsTheReplyToALosingMove(t *testing.T) {
	t.Parallel()
	b := visit(t, linkTo(doc.Doc{Board: grid.MustParse("..../..../..../....")}), laptop)
	b.click("#why")
	b.waitFor(`$('#board [data-layer=reply][data-side="1"] [data-layer=bar][d]')`)
	b.expectInView("#detail", "#formula", "#reply-formula", ".mex")
}

func TestFollowingACallKeepsTheCallsInView(t *testing.T) {
	t.Parallel()
	b := visit(t, linkTo(doc.Welcome().Explaining(loser)), laptop)
	b.click("#as-code", "#code-language-2")
	b.waitForText("#recurrence", "def g(t, l, b, r):")
	b.waitForText("#trace", "0 ^ 0 ^ 0 ^ 4 = 4")
	b.waitForText("#cost", "315 rectangles")
	b.click("#call-3")
	b.waitFor(`$('#call-stack').textContent == 'g(0, 0, 5, 6)\n g(1, 1, 5, 6)' && $('#call-3')`)
	b.waitForWorker()
	b.expectInView("#trace")
	b.expect(`$('#trace').getBoundingClientRect().top >= $('.status').getBoundingClientRect().bottom`)
}

func TestAnEmbeddedExplainFitsItsFrame(t *testing.T) {
	t.Parallel()
	game := doc.Doc{Board: randomBoard(20, 20, 0.2)}
	for range 4 {
		moves := game.Game().Moves()
		game = game.WithMove(moves[len(moves)/3], doc.Human)
	}
	for name, d := range map[string]doc.Doc{
		"a win": doc.Welcome().Explaining(winner), "a loss": doc.Welcome().Explaining(loser),
		"unlike pieces": doc.Doc{Board: game.Board}.Explaining(naive.New(game.Board).Winning()[0]),
		"many pieces":   game.Explaining(game.Game().Moves()[0]),
	} {
		for _, language := range []string{"en", "ko"} {
			t.Run(name+" "+language, func(t *testing.T) {
				t.Parallel()
				_, b := visitBlog(t, setup{language: language}, iframe(linkTo(d), 640, 420, ""))
				b.waitFor(`$('#formula')`)
				b.waitForWorker()
				b.expectInView("#board", "#verdict", "#detail", "#explanation", "#actions", "#full-page")
				b.expect(`$('html').scrollHeight <= innerHeight && $('html').scrollWidth <= innerWidth`)
			})
		}
	}
}
