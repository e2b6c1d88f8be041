//go:build !js

package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"wallgame/app/internal/checker"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

func TestASolutionIsCheckedFromThePackToExplain(t *testing.T) {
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
		b.waitFor(`await navigator.clipboard.readText() == args[0]`, checker.PowerShellLine("python3 sol.py"))

		b.fill("#check-output", right)
		b.waitFor(`$('#check-result').dataset.state == 'passed' && !$('#check-result').dataset.mistake && !/correct/i.test(document.body.innerText)`)
		b.pasteText(strings.NewReplacer("First", "second\r", "Second", "first\r").Replace(right)) // a second run replaces the first
		b.waitFor(`$('#check-result').dataset.state == 'failed' && $('#check-result').dataset.mistake == 'inverted'`)
		b.expectInView("#board", "#verdict", "#check-result p")
		b.click("#check-explain")
		b.expectAnswer(checker.Pack()[0].Board)
		b.eval(`history.back()`)
		b.waitFor(`$('#check-result').dataset.state == 'failed'`)
	}
}

func TestAWrongRectangleOpensInExplain(t *testing.T) {
	b := visit(t, site+"#check", setup{})
	b.click("#compare-tables")
	b.fill("#check-table", "1 1 6 6 2\n1 1 2 3 2\n4 1 6 3 1\n1 5 2 6 9\n")
	b.waitForText("#table-result", "expected 2, got 9")
	b.expect(`$('#one-based').checked && !$('#half-open').checked && $('#table-order').value == 0 && $('#table-assumed').textContent`)
	b.click("#table-explain")
	b.waitForDoc(func(d state.Doc) bool { return d.Focus() == solver.Rect{Left: 4, Bottom: 2, Right: 6} })
}
