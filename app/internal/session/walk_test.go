package session_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/learn"
	"wallgame/app/internal/ui/board"
	"wallgame/solver"
)

// A walker does at random, in any order, all that a user, the worker and the browser can do. It chooses among
// the controls that are drawn, so a new one is walked over too. walk_checks_test.go has what must hold after each action.
type walker struct {
	*Rig
	rng      *rand.Rand
	hidden   bool           // the answer was hidden, and the user has not asked for it since
	peekedAt string         // the position whose hidden answer the user has asked for a part of
	stored   []any          // the content that a new tab must open on, if that is known
	seen     map[string]int // how often the walk has come upon each thing, to show that the checks have run
}

// A userAction is an action with what the checks need to know of it.
type userAction struct {
	do     Action
	name   string                 // the id of the control, or the name of the key
	picked doc.Maybe[solver.Cell] // the cell, if it is a click or a tap on the board
}

func TestThePageBehavesWhateverIsDone(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(8) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			w := &walker{Rig: Open(t, doc.Welcome()), rng: rand.New(rand.NewPCG(seed, 0)), seen: seen}
			for range 1800 {
				w.step()
			}
		})
	}
	for _, what := range []string{
		"edit", "explain", "play", "puzzle", "learn", "check", "worksheet", "verdict", "solved", "undone", "reload",
		"hidden", "returned", "set changed", "sent", "toggles", "set", "given", "trying", "two tabs", "reopened", "late",
	} {
		if seen[what] < 10 {
			t.Errorf("the walk came upon %s only %d times", what, seen[what])
		}
	}
}

func (w *walker) step() {
	var a userAction
	own := w.State().OwnWork()
	switch n := w.rng.IntN(102); {
	case n < 56:
		a = w.chooseAction()
		w.act(a)
	case n < 82:
		w.Answer()
	case n < 94:
		w.Elapse(time.Second / 2)
	case n < 96:
		w.checkNothingChanges()
	case n < 98:
		w.Travel(oneOf(w, -1, -1, 1))
	case n < 99:
		w.EnterAddress(w.fragment())
	case n < 101 && w.stored != nil:
		w.checkReopening()
		return
	case !w.Session.HasPendingLink():
		w.checkReload()
	}
	w.noteOwnWork(a, own)
	w.checkScreen()
}

func oneOf[T any](w *walker, options ...T) T { return options[w.rng.IntN(len(options))] }

func key(name string) userAction { return userAction{do: Key(name), name: name} }

func press(id string) userAction { return userAction{do: Press(id), name: id} }

// chooseAction returns something that the user can do now.
func (w *walker) chooseAction() userAction {
	if !w.Offers("menu") { // a dialog is open
		return oneOf(w, press("close-sheet"), w.useControlIn(w.Reachable()))
	}
	if w.Offers("agree") && w.rng.IntN(2) == 0 {
		return press("agree")
	}
	if tools := w.Find("puzzle-tools-details"); tools != nil && w.rng.IntN(4) == 0 {
		return w.useControlIn(tools) // Edit's main buttons leave the screen, so the walk would seldom stay to build a set
	}
	switch n := w.rng.IntN(26); {
	case n < 2:
		return press("mode-" + doc.ScreenID(w.rng.IntN(4)).String())
	case n < 6:
		return w.useControlIn(w.Find("actions"))
	case n < 11:
		return w.useControlIn(w.Find("panel"))
	case n < 13:
		return w.useControlIn(w.Drawn())
	case n < 14:
		return userAction{do: Paste(w.text())}
	case n < 15:
		return userAction{do: Follow(w.fragment())}
	case n < 18:
		return key(oneOf(w, "Undo", "Undo", "Redo"))
	case n < 19 || !w.Offers(board.ID):
		return key(oneOf(w, "Escape", "ArrowLeft", "End"))
	case n < 20:
		c, drag := w.cell(), Gesture(scene.Gesture{Kind: scene.DragEnded, From: w.cell(), Cell: w.cell()})
		return oneOf(w, userAction{do: Hover(c)}, userAction{do: drag}, userAction{do: Tap(c), picked: doc.Some(c)})
	}
	c := w.cell()
	return userAction{do: Click(c), picked: doc.Some(c)}
}

// useControlIn uses one of the controls in a part of the page. Numbered
// controls count as one kind, so that a long list does not crowd out the rest.
func (w *walker) useControlIn(part *Element) userAction {
	var kinds []string
	actions := map[string][]userAction{}
	for e := range part.All() {
		if do := w.use(e); do != nil {
			id := e.Attrs["id"]
			kind := strings.TrimRight(id, "0123456789")
			if actions[kind] == nil {
				kinds = append(kinds, kind)
			}
			actions[kind] = append(actions[kind], userAction{do: do, name: id})
		}
	}
	if kinds == nil {
		return key("Escape")
	}
	return oneOf(w, actions[oneOf(w, kinds...)]...)
}

// use returns something to do with an element, or nil if that is no control.
func (w *walker) use(e *Element) Action {
	id, fragment := e.Attrs["id"], e.Attrs["href"]
	switch {
	case !e.Usable() || e.Attrs["readonly"] == "true":
		return nil
	case e.Tag == "a" && strings.HasPrefix(fragment, "#"):
		return Follow(fragment[1:])
	case id == "" || slices.Contains(needBrowser, id):
		return nil
	case e.Tag == "button":
		return Press(id)
	case e.Attrs["class"] == "chips" && len(e.Matching("button")) > 0:
		return Pick(id, w.rng.IntN(len(e.Matching("button"))))
	case e.Tag == "textarea":
		return oneOf(w, TypeIn(id, w.Field(id)+oneOf(w, ".", "\n")), PasteIn(id, w.text()))
	case e.Tag == "select":
		return Fill(id, e.Children[w.rng.IntN(min(len(e.Children), 3))].Attrs["value"]) // later examples are too large for naive
	}
	switch e.Attrs["type"] {
	case "checkbox":
		return Tick(id, !e.IsOn())
	case "number", "range":
		return Fill(id, strconv.Itoa(w.rng.IntN(6)))
	case "text":
		return Fill(id, strings.Repeat("벽 ", 20*w.rng.IntN(3)))
	}
	return nil
}

// needBrowser are the buttons that use the clipboard or a canvas directly. The browser tests press those.
var needBrowser = []string{"paste", "save-png", "save-svg"}

func (w *walker) cell() solver.Cell {
	if winning := w.State().Verdict().Value.Winning; len(winning) > 0 && w.rng.IntN(2) == 0 {
		return winning[0]
	}
	return solver.Cell{Row: w.rng.IntN(w.Doc().Board.Height()), Col: w.rng.IntN(w.Doc().Board.Width())}
}

func (w *walker) board() solver.Board {
	return naive.RandomBoard(w.rng, 1+w.rng.IntN(5), 1+w.rng.IntN(5), 0.3)
}

func (w *walker) text() string {
	b := w.board().String()
	return oneOf(w, b, b+b+w.board().String(), b[:len(b)-2], b[4:], "hello", "", OutputOf(func(int) int { return w.rng.IntN(2) }), "0 0 1 1 5")
}

func (w *walker) fragment() string {
	d := doc.Doc{Board: w.board(), Screen: doc.ScreenID(w.rng.IntN(int(doc.Worksheet) + 1))}
	d.ShowAnswer, d.Numbers = oneOf(w, false, true), oneOf(w, false, true)
	d.HideAnswer, d.Hints = w.rng.IntN(8) == 0, w.rng.IntN(2)
	d.GaveUp = d.Screen == doc.Puzzle && w.rng.IntN(4) == 0
	switch legal := d.Game().Moves(); w.rng.IntN(4) {
	case 0:
		d = doc.SetOf(oneOf(w, doc.Puzzle, doc.Worksheet), oneOf(w, "", "벽 1"),
			[]solver.Board{w.board(), w.board(), w.board()})
	case 1:
		if legal != nil {
			d = d.In(doc.Play).WithMove(oneOf(w, legal...), doc.Human).AsPuzzle()
		}
	}
	link, step := doc.Encode(d), learn.StepAddress(w.rng.IntN(len(learn.Steps)+2))
	if w.rng.IntN(60) == 0 { // dealing a sheet is slow
		return "worksheet"
	}
	return oneOf(w, link, link, link, link, link[:15], "daily", "learn", step, "shapes", "check")
}
