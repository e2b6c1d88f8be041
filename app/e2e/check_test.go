//go:build !js

package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/solver"
)

func TestASolutionIsCheckedOneBoardAtATime(t *testing.T) {
	t.Parallel()
	solution := wrong.Solvers[0]
	for _, s := range []setup{{}, {phone: true}} {
		b := visit(t, site+"#check", s)
		b.expectInView("#check-one", "#show-pack", "#show-tables")
		b.click("#check-one", "#said-second")
		b.waitForText("#verdict", "Board 2 of")
		b.reload()
		b.click("#take-back")
		b.waitForText("#verdict", "Board 1 of")
		b.expectInView("#check-board", "#copy-asked", "#said-first", "#said-second")
		b.allowClipboard()
		b.click("#copy-asked")
		b.waitFor(`await navigator.clipboard.readText() == $('#check-board').textContent + '\n'`)

		for n := 1; b.eval(`!!$('#check-board')`).Bool(); n++ {
			asked := b.text("#check-board")
			value := solution.Value(grid.MustParse(asked))
			if n%2 == 0 {
				b.fill("#said-value", strconv.Itoa(value))
				b.keys(input.Enter)
			} else {
				b.click("#said-" + strings.ToLower(judge.Winner(value)))
			}
			b.waitFor(`$('#check-board')?.textContent.trim() != args[0].trim() && !$('#said-value')?.value`, asked)
		}
		b.expect(`$('#check-result').dataset.state == 'failed'`)
		b.expect(`$('#check-result').dataset.mistake == args[0]`, solution.Mistake)
		b.expectInView("#verdict", "#failing-board", "#check-result p")
	}
}

func TestASolutionIsCheckedFromThePackToExplain(t *testing.T) {
	t.Parallel()
	for _, s := range []setup{{}, {phone: true}} {
		b := visit(t, site+"#check", s)
		archive := b.download("#check-download")
		pack, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
		b.check(err)
		names, err := fs.Glob(pack, "test/*.out")
		b.check(err)
		right := ""
		for _, name := range names {
			answer, err := fs.ReadFile(pack, name)
			b.check(err)
			right += string(answer)
		}

		b.allowClipboard()
		b.fill("#check-command", "python3 sol.py")
		b.click("#copy-line-1")
		b.waitFor(`await navigator.clipboard.readText() == args[0]`, judge.PowerShellLine("python3 sol.py"))

		b.fill("#check-output", right)
		b.waitFor(`$('#check-result').dataset.state == 'passed' && !$('#check-result').dataset.mistake`)
		b.expect(`!/correct/i.test(document.body.innerText) && $('#check-result input').value.includes('-fsanitize')`)
		b.pasteText(strings.NewReplacer("First", "second\r", "Second", "first\r").Replace(right)) // a second run
		b.waitFor(`$('#check-result').dataset.state == 'failed' && $('#check-result').dataset.mistake == 'inverted'`)
		b.expectInView("#verdict", "#failing-board", "#check-result p")
		b.click("#check-explain")
		b.expectAnswer(judge.Pack()[0].Board)
		b.eval(`history.back()`)
		b.waitFor(`$('#check-result').dataset.state == 'failed'`)

		b.pasteText(strings.Repeat("First\n", 1<<19))
		b.waitForText("#problem", "1 MiB")
		b.expectInView("#problem")
	}
}

func TestAWrongRectangleOpensInExplain(t *testing.T) {
	t.Parallel()
	for _, s := range []setup{{}, {phone: true}} {
		b := visit(t, site+"#check", s)
		// On a square board, the bounds cannot tell rows from columns, so the page has to ask.
		b.pasteText("6 6\n" + strings.Repeat("......\n", 6))
		b.waitFor(`$('#compare-tables-details').open`)
		b.pasteText("1 1 6 6 2\n1 1 2 3 2\n4 1 6 3 1\n1 5 2 6 9\n")
		b.waitFor(`$('#table-result').dataset.state == 'ambiguous'`)
		b.expectInView("#table-result p", "#table-format-0")
		b.click(`.formats [data-text="top, left, bottom, right (counted from 1)"]`)
		b.waitForText("#table-result", "gives 9")
		b.expectInView("#table-board .thumbnail", "#table-result")
		b.expect(`$('#one-based').checked && !$('#half-open').checked && $('#table-order').value == 0`)
		b.click("#table-explain")
		b.waitForDoc(func(d doc.Doc) bool { return d.Focus() == solver.Rect{Left: 4, Bottom: 2, Right: 6} })
	}
}

func TestEmptyingTheTableLeavesItsFieldOpen(t *testing.T) {
	t.Parallel()
	b := visit(t, site+"#check", setup{})
	b.click("#compare-tables")
	b.waitFor(`$('#compare-tables-details').open`)
	b.fill("#check-table", "0 0 1 1 7")
	b.waitFor(`$('#table-result').textContent`)
	b.chord(input.KeyA, input.ControlLeft)
	b.keys(input.Backspace)
	b.waitFor(`!$('#table-result').textContent`)
	b.expect(`$('#compare-tables-details').open`)
	b.click("#compare-tables")
	b.waitFor(`!$('#compare-tables-details').open`)
}
