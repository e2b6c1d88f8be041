//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func TestAWholeGameAndItsReview(t *testing.T) {
	t.Parallel()
	perfect := doc.Doc{Board: medium, Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Perfect}}
	b, reference := visit(t, linkTo(perfect), setup{moving: true}), naive.New(medium)
	var moves []solver.Cell
	for len(reference.Legal(moves...)) > 0 {
		b.expectNoAnswer()
		b.play(reference.Legal(moves...)[0])
		moves = b.waitForMoves(len(moves) + 2)
		b.expect(`getComputedStyle($('#board [data-layer=last-wall] [data-layer=bar]')).animationName != 'none'`)
	}
	b.waitFor(`$$('#review li').length == 1 && $$('#moves [data-kind=mistake]').length == 1`)

	b.click("#mistake-0")
	b.waitFor(`$('#explanation').dataset.after == args[0]`, reference.After(moves[0]))
	b.back()
	b.click("#show-answer")
	b.keys(input.Home, input.ArrowRight)
	b.expectAnswer(medium, moves[0])
	b.expect(`$('#show-answer').checked`)

	b.click("#new-board")
	b.waitForOtherBoard(medium)
	b.waitForMoves(0)
}

func TestAMoveGoesToAFriendAndTheReplyComesBack(t *testing.T) {
	t.Parallel()
	players := []*tab{visit(t, site, setup{}), visit(t, site, setup{phone: true, language: "ko"})}
	players[0].click("#mode-play", fmt.Sprint("#rival-", int(doc.Human)))
	moves := []solver.Cell{winner, loser}
	for ply, move := range moves {
		mover, friend := players[ply], players[1-ply]
		mover.play(move)
		mover.waitForMoves(ply + 1)
		friend.pasteText(mover.copyBy([]string{"#send-move", "#send-turn"}[ply])) // a reply is the main button
		if got := friend.waitForMoves(ply + 1); !slices.Equal(got, moves[:ply+1]) {
			t.Fatalf("the friend sees %v, want %v", got, moves[:ply+1])
		}
		friend.expectNoAnswer()
	}
}

func TestLanguage(t *testing.T) {
	t.Parallel()
	b := visit(t, site, setup{language: "fr,ko-KR,en"})
	b.waitForText("#verdict", "선공")
	b.expect(`document.documentElement.lang == 'ko' && document.title == '벽 만들기 게임'`)
	b.click("#menu", "#language")
	b.expect(`localStorage['wallgame.language'] == 'en'`)
	b.reload()
	b.waitForText("#verdict", "First")
	b.expect(`document.documentElement.lang == 'en'`)
}

func TestATranslatedPageGoesOnTellingTheTruth(t *testing.T) {
	t.Parallel()
	b := visit(t, site+twoByTwo, setup{})
	translate := func() {
		b.eval(`$$('body :not(font)').flatMap(e => [...e.childNodes]).filter(n => n.nodeType == 3).forEach(n =>
			n.replaceWith(Object.assign(document.createElement('font'), {textContent: '«' + n.data + '»'})))`)
	}
	b.waitForText("#verdict", "First")
	translate()
	b.pick(at(1, 1))
	b.waitForText("#verdict .headline", "Second")
	b.expect(`!/First/.test($('#verdict .headline').textContent) && $('#clear').textContent.startsWith('«')`)
	for _, control := range []string{
		"#mode-explain", "#board", "#mode-play", "#share", "#close-sheet", "#mode-learn", "#mode-check",
	} {
		translate()
		b.click(control)
	}
	b.waitFor(`$('#check-download') &&
		$$('[data-text]').every(e => e.textContent.replace(/^«|»$/g, '') == e.dataset.text)`)
}
