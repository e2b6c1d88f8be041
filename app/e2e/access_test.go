//go:build !js

package e2e

import (
	"os"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// A view is a kind of screen: a link, the controls to press there, and what holds once it is complete.
type view struct {
	name, fragment string
	controls       []string
	complete       string
}

func views() []view {
	var game []solver.Cell
	for reference := naive.New(welcome); len(reference.Legal(game...)) > 0; {
		game = append(game, reference.Legal(game...)[0])
	}
	after := func(screen doc.ScreenID, moves ...solver.Cell) doc.Doc {
		return doc.Doc{Board: welcome, Screen: screen, Moves: moves, Ply: len(moves)}
	}
	piece := after(doc.Explain, game[0])
	piece.Trail, piece.Numbers = []solver.Rect{{Top: 1, Left: 1, Bottom: 5, Right: 6}}, true
	set := doc.SetOf(doc.Puzzle, "2027", []solver.Board{medium, welcome})
	press := func(controls ...string) []string { return controls }
	return []view{
		{"Edit", fragmentOf(doc.Doc{Board: medium}), press("#add-to-set", "#show-flips"), `$('#toggles [data-cell]')`},
		{"a large board", fragmentOf(doc.Doc{Board: randomBoard(30, 30, 0.5)}), press("#zoom"), `$('[data-grundy]')`},
		{"Explain", fragmentOf(doc.Welcome().Explaining(at(4, 2))), nil, `$('.heaps td')`},
		{"a piece", fragmentOf(piece), nil, `$('#trail-1')`},
		{"a review", fragmentOf(after(doc.Play, game...)), nil, `$('#review li')`},
		{"a wrong move", fragmentOf(after(doc.Puzzle, game[:2]...)), press("#why"), `$('#puzzle-retry')`},
		{"a set", fragmentOf(set), press("#hint"), `$('#set')`},
		{"a question", "#daily", press("#give-up"), `$('#question')`},
		{"a result", "#daily", press("#give-up", "#agree"), `$('#result').checkVisibility()`},
		{"a step with numbers", "#learn-8", nil, `$('#board [data-layer=badges] text')`},
		{"a step with shapes", "#learn-14", nil, `$('#strip .shape')`},
		{"Check", "#check", nil, `$('#check-download')`},
		{"one board of Check", "#check", press("#check-one"), `$('#check-board')`},
		{"a worksheet", "#worksheet", nil, `$('[data-answer]')`},
		{"the book", "#shapes", nil, `$('#shape-card')`},
		{"a bad link", "#damaged", nil, `$('#problem').textContent`},
		{"Share", twoByTwo, press("#share"), `$('#embed-link')`},
		{"How to play", welcomePuzzle, press("#how-to-play"), `$('#got-it')`},
		{"the menu", twoByTwo, press("#menu"), `$('#language')`},
		{"the shortcuts", welcomePuzzle, press("#menu", "#shortcuts"), `$('#help-key')`},
	}
}

// show goes to a view, and opens all that is folded there.
func (b *tab) show(v view) {
	b.Helper()
	b.follow(v.fragment)
	for _, control := range v.controls {
		b.waitFor(`$(args[0])`, control)
		b.eval(`$(args[0]).click()`, control)
		b.waitForWorker()
	}
	b.waitFor(v.complete)
	b.eval(`$$('details').forEach(e => e.open = true), scrollTo(0, 0)`)
	b.waitFor(`document.getAnimations().every(a => a.effect.getTiming().iterations == Infinity)`)
}

// english lists the Latin words on the page, but for code and the names that Korean keeps.
const english = `$$('[data-text], [aria-label]').filter(e => e.checkVisibility() && e.translate !== false)
	.map(e => [e.dataset.text, e.ariaLabel]).join(' ')
	.replace(/mex|Java|Python|PowerShell|powershell|test 폴더|bash, zsh, fish|dict|wallcheck|First|Second/g, '')
	.replace(/Home|End|Enter|Space|Esc|Ctrl|Shift|PgUp|PgDn/g, '')
	.match(/[a-z]{3,}/g)?.join() ?? ''`

func TestEveryViewPassesAxe(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(root + "/.tools/node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatalf("make test installs axe-core: %v", err)
	}
	const violations = `(await axe.run({
		preload: false, resultTypes: ['violations'], rules: {'target-size': {enabled: true}},
	})).violations.flatMap(v => v.nodes.map(n => v.id + ' ' + n.html + n.failureSummary)).join('\n')`
	for name, s := range map[string]setup{"desktop": {}, "phone": {phone: true, dark: true, language: "ko"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s.script = string(axe)
			b := visit(t, site, s)
			for _, v := range views() {
				b.show(v)
				if found := b.eval(violations).Str(); found != "" {
					t.Errorf("in %s:\n%s", v.name, found)
				}
				if words := b.eval(english).Str(); s.language == "ko" && words != "" {
					t.Errorf("%s is not all in Korean: %s", v.name, words)
				}
			}
		})
	}
}

func TestForcedColoursKeepTheBoardReadable(t *testing.T) {
	t.Parallel()
	game := doc.Doc{Board: welcome, Screen: doc.Explain, Moves: []solver.Cell{loser}, Ply: 1}
	b := visit(t, linkTo(game), setup{forced: true, dark: true})
	b.expectAnswer(welcome, loser)
	b.expect(`Object.entries({tile: 'stroke', mark: 'stroke', star: 'fill', 'last-wall] [data-layer=bar': 'stroke'})
		.map(([layer, paint]) => getComputedStyle($('#board [data-layer=' + layer + ']'))[paint])
		.every(colour => colour != 'none' && colour != getComputedStyle($('#stage')).backgroundColor)`)
}

func TestKeyboardAlone(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{})
	use := func(id string) {
		t.Helper()
		b.waitForWorker()
		b.tabTo(id)
		b.keys(input.Enter)
	}
	b.expectAnswer(welcome)
	b.tabTo("board")
	b.waitForText("#announcer", "Row 1, column 1: white")
	b.keys(input.ArrowDown, input.ArrowDown, input.End, input.ArrowLeft, input.ArrowLeft)
	b.waitForText("#announcer", "Row 3, column 4: winning move")
	b.keys(input.Space)
	b.waitForText("#announcer", "Row 3, column 4: mark")
	b.expectAnswer(toggled(welcome, winner))
	b.keys(input.Enter)
	b.expectAnswer(welcome)

	b.keys(input.Key('?'))
	b.waitFor(`$('#sheet').open`)
	b.tabTo("help-key")
	b.keys(input.Space, input.Escape)
	b.waitFor(`!$('#sheet').open && document.activeElement.id == 'board'`)
	b.keys(input.Key('?'))
	b.expect(`!$('#sheet').open && localStorage['wallgame.helpKey'] == 'off'`)

	use("mode-explain")
	use("board")
	b.waitFor(`$('#explanation').dataset.after == '0'`)
	use("piece-1")
	b.waitFor(`$('#explanation').dataset.rectangleValue && document.activeElement != document.body`)
	b.eval(`$('#mex [data-kind=gap]').focus()`)
	b.keys(input.Home)
	b.expect(`document.activeElement.dataset.index == '0' && $('#trail-1')`)
	use("trail-0")
	b.waitFor(`$('#explanation').dataset.after && document.activeElement.id == 'panel'`)

	use("mode-play")
	use("board")
	b.waitForText("#announcer", "The computer played")
	b.expect(`document.activeElement.id == 'board'`)
	b.eval(`$('#moves [aria-current]').focus()`)
	b.keys(input.ArrowLeft)
	b.expect(`document.activeElement.matches('#moves [data-index="0"][aria-current]')`)

	use("mode-puzzle")
	use("open-shapes")
	b.waitFor(`document.activeElement.id == 'shapes'`)
	b.keys(input.Escape)
	b.waitFor(`document.activeElement.id == 'open-shapes' && !$('#shapes').checkVisibility()`)
}
