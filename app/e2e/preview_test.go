//go:build !js

package e2e

import (
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// Released links of the kinds that people send.
const (
	challengeLink = "#v1-puzzle-3x5-g210-s1nhljo"
	gameLink      = "#v1-play-6x6-08j04a10-m0f0013-p1-o1-s-w-djqspo0"
)

// goldenLinks returns the released links, which the tests of package doc also read.
func goldenLinks(t *testing.T) (fragments []string) {
	for nameAndLink := range slices.Chunk(strings.Fields(string(readFile(t, "../internal/doc/testdata/links.txt"))), 2) {
		fragments = append(fragments, nameAndLink[1])
	}
	return fragments
}

func withChecksum(body string) string {
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE([]byte(body)))
	return body + "-" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(sum))
}

// damaged returns every prefix of text, and text with any one character dropped, doubled or replaced.
func damaged(text string) (all []string) {
	for i := range text {
		all = append(all, text[:i], text[:i]+text[i+1:], text[:i+1]+text[i:])
		for _, c := range "01349acmptuvwxz-" {
			all = append(all, text[:i]+string(c)+text[i+1:])
		}
	}
	return all
}

// programsPosition describes the position that the program opens, as scriptsPosition does, or returns "".
func programsPosition(fragment string) string {
	d, err := doc.Decode(fragment)
	if err != nil || !slices.Contains([]doc.ScreenID{doc.Edit, doc.Explain, doc.Play, doc.Puzzle}, d.Screen) {
		return ""
	}
	if d.Screen == doc.Edit || d.Day != 0 { // Edit and a daily puzzle open before any move
		d.Ply = 0
	}
	game, _ := doc.Replay(d.Board, d.Moves[:d.Ply]) // Decode has checked the moves
	text := fmt.Sprintf("%v %s %v", d.Screen, strings.Join(strings.Fields(d.Board.String()), ""), game.Over)
	for _, c := range game.Walls {
		text += fmt.Sprint(" ", c.Row, c.Col, c.Piece.Top, c.Piece.Left, c.Piece.Bottom, c.Piece.Right)
	}
	return text
}

const scriptsPosition = `fragment => {
	const p = wallgame.readLink(fragment)
	return p ? [p.mode, '' + p.rows + p.cols + p.marked.map(m => m ? 'X' : '.').join(''), p.over,
		...p.moves.flatMap(m => [m.row, m.col, m.top, m.left, m.bottom, m.right])].join(' ') : ''
}`

func TestThePreviewReadsLinksAsTheProgramDoes(t *testing.T) {
	t.Parallel()
	fragments := []string{"v1-edit-6x6-08j04a10-m000l-o3-utke49o"}
	for _, golden := range goldenLinks(t) {
		fragments = append(fragments, golden, strings.ToUpper(golden), golden+"?utm=a", golden+"-).")
		fragments = append(fragments, damaged(golden)...)
		// With a right checksum, a changed link is often another valid one. The script need not refuse the others.
		for _, body := range damaged(golden[:strings.LastIndex(golden, "-")]) {
			if other := withChecksum(body); programsPosition(other) != "" {
				fragments = append(fragments, other)
			}
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		d := doc.Doc{Board: naive.RandomBoard(rng, 1+rng.IntN(64), 1+rng.IntN(64), rng.Float64()), Screen: doc.Play}
		for p := solver.Start(d.Board); rng.IntN(20) > 0 && len(p.Moves()) > 0; d.Ply++ {
			d.Moves = append(d.Moves, p.Moves()[rng.IntN(len(p.Moves()))])
			p, _ = p.Play(d.Moves[d.Ply])
		}
		fragments = append(fragments, doc.Encode(d))
	}

	b := visit(t, site, setup{})
	for i, result := range b.eval(`args[0].map(`+scriptsPosition+`)`, fragments).Arr() {
		if got, want := result.Str(), programsPosition(fragments[i]); got != want {
			t.Fatalf("#%s is read as %q, want %q", fragments[i], got, want)
		}
	}
}

func TestThePreviewIsTheBoardThatFollowsAndInItsPlace(t *testing.T) {
	t.Parallel()
	game := doc.Doc{Board: randomBoard(20, 17, 0.2), Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Human}}
	for range 3 {
		moves := game.Game().Moves()
		game = game.WithMove(moves[len(moves)/3], doc.Human)
	}
	for name, c := range map[string]struct {
		fragment string
		setup
	}{
		"a puzzle on a phone":    {challengeLink, setup{phone: true, width: 390, height: 664, language: "ko"}},
		"a game on a desktop":    {fragmentOf(game), setup{}},
		"Edit with moves":        {"#" + withChecksum("v1-edit-6x6-08j04a10-m000l-o3-q"), setup{}},
		"Edit on a phone's side": {"#v1-edit-1x1-g0-catvj30", setup{phone: true, width: 750, height: 320}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h, release := slowHost(t, wholeFile)
			b := newTab(t, c.setup)
			b.startLoading(h.URL + subPath + c.fragment)
			b.waitFor(`$('#preview').dataset.rows`)
			b.expectInView("#preview", "#progress", ".verdict")
			b.expect(`!$('[data-drawing=rules]').checkVisibility()`)
			before := b.photograph("#preview")

			release()
			b.waitForStart()
			b.waitForWorker()
			after := b.photograph("#board")
			moved := after.Bounds().Min.Sub(before.Bounds().Min)
			if before.Bounds().Size() != after.Bounds().Size() || math.Hypot(float64(moved.X), float64(moved.Y)) > 2 {
				t.Fatalf("the preview is at %v, and the board at %v", before.Bounds(), after.Bounds())
			}
			drawn, differing := greys(after), 0
			for i, grey := range greys(before) {
				if max(grey-drawn[i], drawn[i]-grey) > 64 { // more than the smoothing of an edge
					differing++
				}
			}
			if differing > len(drawn)/2000 {
				t.Errorf("%d of %d pixels differ", differing, len(drawn))
			}
		})
	}
}

func TestThePreviewFollowsTheAddressAndShowsNoOtherBoard(t *testing.T) {
	t.Parallel()
	h, _ := slowHost(t, wholeFile)
	b := newTab(t, setup{})
	b.startLoading(h.URL + subPath)
	const none = `!$('#preview').dataset.rows && !$('#preview').dataset.cols && !$('#preview svg') &&
		$('[data-drawing=rules]').checkVisibility()`
	b.waitFor(none)
	illegal := "#" + withChecksum("v1-play-6x6-08j04a10-m06")
	for _, fragment := range []string{
		"#daily", "#v1-learn-1x1-g0-e3-2egg9j0", gameLink[:len(gameLink)-1], "#%zz", illegal,
	} {
		b.follow(challengeLink)
		b.waitFor(`$('#preview').dataset.rows == 3 && $('#preview').dataset.cols == 5`)
		b.follow(fragment)
		b.waitFor(none)
		b.expectInView("#progress")
	}
}
