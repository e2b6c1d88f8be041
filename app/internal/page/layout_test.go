package page_test

import (
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/solver"
)

// TestEveryScreenHasItsFixedIDsOnce holds the ids of docs/interface.md, and that no id stands twice.
func TestEveryScreenHasItsFixedIDsOnce(t *testing.T) {
	const everywhere = "board verdict problem share mode-edit mode-explain mode-play mode-puzzle "
	var game []solver.Cell
	for reference := naive.New(Welcome); len(reference.Legal(game...)) > 0; {
		game = append(game, reference.Legal(game...)[0])
	}
	in := func(screen doc.ScreenID, moves int) string {
		return doc.Encode(doc.Doc{Board: Welcome, Screen: screen, Moves: game[:moves], Ply: moves})
	}
	for _, page := range []struct {
		ids, fragment string
		actions       []Action
	}{
		{"undo redo board-text winning-moves later-board help-key", "", []Action{Paste("1 1\n.\n1 1\nX"), Key("?")}},
		{"board-text show-lines got-it", "", []Action{Paste("1 1\no"), Press("menu"), Press("to-rules")}},
		{"grade show-flips show-puzzles toggles height width to-check licenses", "", []Action{Press("menu")}},
		{"make-puzzle try-puzzle send-puzzle add-to-set send-set title", "", []Action{Press("add-to-set")}},
		{"challenge-link analysis-link embed-link save-png", "", []Action{Press("share")}},
		{"undo redo explanation moves winning-moves mex", in(doc.Explain, 1), []Action{Click(game[1])}},
		{"undo redo new-board moves review mistake-0", in(doc.Play, len(game)), nil},
		{"undo redo puzzle moves why", in(doc.Puzzle, 2), nil},
		{"hint open-shapes give-up next-puzzle level-0 level-2 progress-file question agree decline", "daily",
			[]Action{Press("give-up")}},
		{"puzzle share-result", "daily", []Action{Press("give-up"), Press("agree")}},
		{"lesson", "learn-8", nil},
		{"worksheet", "worksheet", nil},
		{"check-download check-output check-result", "check",
			[]Action{Paste(strings.Repeat("First\n", 100)), Paste("0 0 1 1 7")}},
	} {
		for _, inKorean := range []bool{false, true} {
			r := NewDevice().Visit(t, page.fragment)
			if inKorean {
				r.Do(Press("menu"), Press("language"))
			}
			r.Do(page.actions...)
			count := map[string]int{}
			for e := range r.Drawn().All() {
				id := e.Attrs["id"]
				count[id]++
				r.Expect(id == "" || count[id] == 1, "only one element has the id "+id)
			}
			r.Expect(!hasComponentThatListens(r.Find("panel")) && !hasComponentThatListens(r.Find("strip")),
				"no component that comes and goes has a handler, which would leak memory")
			for id := range strings.FieldsSeq(everywhere + page.ids) {
				r.Expect(count[id] > 0, "an element has the id "+id)
			}
		}
	}
}

func hasComponentThatListens(part *Element) bool {
	for component := range part.All() {
		for e := range component.All() {
			if component.IsRoot && e.Listens {
				return true
			}
		}
	}
	return false
}
