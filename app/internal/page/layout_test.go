package page

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/learn"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// markup returns the page as it is drawn after the events, once the engine has answered.
func markup(t *testing.T, language messages.Language, open session.Control, events ...session.Event) string {
	p, worker := &page{kit: ui.Kit{Language: language}, dialog: dialog{open: open}}, engine.New(1)
	stores := func(string) progress.Store { return progress.NoStore{} }
	p.keeper = progress.NewKeeper(stores)
	p.routes = Screens(p.keeper, stores, rand.New(rand.NewPCG(1, 0)))
	p.session = session.New(session.Device{Stores: stores, Now: func() time.Time { return time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC) }}, p.routes, p.keeper)
	var handle func(session.Event)
	handle = func(e session.Event) {
		for _, effect := range p.session.Handle(e) {
			if ask, ok := effect.(session.SendRequest); ok {
				send := func(reply engine.Reply) { handle(session.Replied{Reply: reply}) }
				if err := worker.Handle(t.Context(), ask.Request, send, func(engine.Progress) {}); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	for _, e := range events {
		handle(e)
	}
	p.setView(p.session.View())
	return app.HTMLString(p.Render())
}

// TestEveryScreenHasItsFixedIDsOnce holds the ids of docs/interface.md, and that no id stands twice.
func TestEveryScreenHasItsFixedIDsOnce(t *testing.T) {
	const everywhere = "board verdict problem share mode-edit mode-explain mode-play mode-puzzle "
	welcome := doc.Welcome().Board
	var game []solver.Cell
	for reference := naive.New(welcome); len(reference.Legal(game...)) > 0; {
		game = append(game, reference.Legal(game...)[0])
	}
	at := func(fragment string) session.Event { return session.Navigated{Fragment: fragment} }
	in := func(m doc.ScreenID, moves int) session.Event {
		return at(doc.Encode(doc.Doc{Board: welcome, Screen: m, Moves: game[:moves], Ply: moves}))
	}
	paste := func(text string) session.Event { return session.Imported{Content: []byte(text)} }
	press := func(c session.Control) session.Event { return session.Pressed{Control: c} }
	pick := session.Gestured{Gesture: scene.Gesture{Kind: scene.Picked, Cell: game[1]}}
	for _, screen := range []struct {
		ids    string
		dialog session.Control
		events []session.Event
	}{
		{"undo redo board-text winning-moves later-board", shortcuts, []session.Event{at(""), paste("1 1\n.\n1 1\nX")}},
		{"board-text show-lines got-it", session.HowToPlay, []session.Event{at(""), paste("1 1\no")}},
		{"grade show-flips show-puzzles toggles height width to-check licenses", menu, []session.Event{at("")}},
		{"make-puzzle try-puzzle send-puzzle add-to-set send-set title", "",
			[]session.Event{at(""), press(sets.AddBoard)}},
		{"undo redo explanation moves winning-moves mex", "", []session.Event{in(doc.Explain, 1), pick}},
		{"undo redo new-board moves review mistake-0", "", []session.Event{in(doc.Play, len(game))}},
		{"undo redo puzzle moves why", "", []session.Event{in(doc.Puzzle, 2)}},
		{"hint open-shapes give-up next-puzzle level-0 level-2 progress-file question agree decline", "",
			[]session.Event{at("daily"), press(puzzle.GiveUp)}},
		{"puzzle share-result", "",
			[]session.Event{at("daily"), press(puzzle.GiveUp), press(session.Agree), press(puzzle.ResetProgress)}},
		{"lesson", "", []session.Event{at("learn-8"), press(learn.Answer)}},
		{"worksheet", "", []session.Event{at("worksheet")}},
		{"check-download check-output check-result", "",
			[]session.Event{at("check"), paste(strings.Repeat("First\n", 100)), paste("0 0 1 1 7")}},
	} {
		for _, language := range []messages.Language{messages.English, messages.Korean} {
			page, count := markup(t, language, screen.dialog, screen.events...), map[string]int{}
			for _, id := range regexp.MustCompile(` id="([^"]*)"`).FindAllStringSubmatch(page, -1) {
				count[id[1]]++
				if count[id[1]] > 1 {
					t.Errorf("with %s: two elements have the id %s", screen.ids, id[1])
				}
			}
			for id := range strings.FieldsSeq(everywhere + screen.ids) {
				if count[id] == 0 {
					t.Errorf("with %s: no element has the id %s", screen.ids, id)
				}
			}
		}
	}
}
