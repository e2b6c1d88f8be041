package mode

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/link"
	"wallgame/app/internal/naive"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// A walker does at random all that a user, the engine and the browser can do,
// in any order, and checks after each event how the page must behave.
type walker struct {
	*rig
	rng       *rand.Rand
	gaveUp    map[solver.Board]bool
	modeSteps []bool // whether each step that can be undone changed the mode
	seen      map[string]int
}

func oneOf[T any](w *walker, options ...T) T { return options[w.rng.IntN(len(options))] }

func (w *walker) cell() solver.Cell {
	if winning := w.verdict().Value.Winning; len(winning) > 0 && w.rng.IntN(2) == 0 {
		return winning[0]
	}
	return solver.Cell{Row: w.rng.IntN(w.Doc().Board.Height()), Col: w.rng.IntN(w.Doc().Board.Width())}
}

func (w *walker) board() solver.Board {
	return naive.RandomBoard(w.rng, 1+w.rng.IntN(5), 1+w.rng.IntN(5), 0.3)
}

func (w *walker) text() string {
	b := w.board().String()
	return oneOf(w, b, b+b+w.board().String(), b[:len(b)-2], b[4:], "hello", "", outputOf(func(int) int { return w.rng.IntN(2) }), "0 0 1 1 5")
}

func (w *walker) fragment() string {
	d := state.Doc{Board: w.board(), Mode: state.Mode(w.rng.IntN(len(Table)))}
	return oneOf(w, link.Encode(d), link.Encode(d), link.Encode(d)[:15], "daily", "learn", "learn-"+strconv.Itoa(w.rng.IntN(11)), "check")
}

// userEvent returns something that the user does, mostly with what is on screen.
func (w *walker) userEvent() Event {
	v, n := w.View(), w.rng.IntN(3)
	switch w.rng.IntN(20) {
	case 0, 1:
		return tab(state.Mode(w.rng.IntN(4)))
	case 2, 3, 4:
		if actions := slices.Concat(v.Actions, w.panel().puzzle.More); len(actions) > 0 {
			if a := oneOf(w, actions...); !a.Disabled {
				return Pressed{a.Control, a.N}
			}
		}
	case 5, 6: // these may be of another mode, as a click on a page that has yet to be drawn is
		return oneOf(w, press(Rival, n), press(Side, n%2), press(ShowAnswer, n%2), press(Level, n%2), press(Win, n), press(Moves, n), press(StepBack),
			press(ToEnd), press(Review, n), press(Piece, n), press(Trail, n), press(Escape), press(ChosenValue, n), press(Numbers, n%2), press(Conceal, n/2),
			press(LaterBoard), press(EarlierBoard), press(Invert), press(ForSecond, n/2), press(Dismiss), press(CopyAnswers), press(OneBased, n%2))
	case 7:
		return oneOf(w, fill(Height, strconv.Itoa(n*2)), fill(Width, "4"), fill(Examples, strconv.Itoa(n%2)), fill(Rectangle, "1", "1", "2", "2"))
	case 8:
		return oneOf[Event](w, paste(w.text()), Typed{Control: BoardText, Text: w.text(), Pasted: true}, typed(v.Fields[BoardText]+oneOf(w, ".", "\n")))
	case 9:
		return Linked{w.fragment()}
	case 10, 11, 12:
		return press(oneOf(w, Undo, Undo, Redo))
	case 13:
		return oneOf(w, hover(w.cell()), tap(w.cell()), Event(Gestured{scene.Gesture{Kind: scene.Dropped, From: w.cell(), Cell: w.cell()}}))
	}
	return click(w.cell())
}

// content is the part of the work that must never be lost.
func content(w work) []any {
	d := w.doc
	return []any{d.Board, append([]solver.Cell{}, d.Moves...), d.Attempt, d.Step, w.drafts.Board, w.drafts.Chosen, w.drafts.Output, w.drafts.Table}
}

func (w *walker) act() {
	e, before, steps, typing := w.userEvent(), w.work, len(w.history.Past), w.typing
	w.send(e)
	if e == press(Undo) || e == press(Redo) {
		w.expect(w.doc.Settings == before.doc.Settings, "Undo leaves the settings alone")
		if e == press(Undo) && steps > 0 && steps <= len(w.modeSteps) {
			w.expect(w.doc.Mode == before.doc.Mode || w.modeSteps[steps-1], "Undo changes the mode only where the step did")
		}
		return
	}
	w.noteStep(before, steps)
	if g, ok := e.(Gestured); ok && g.Kind == scene.Picked {
		w.checkPick(g.Cell, before.doc)
	}
	if _, joins := e.(Typed); !(joins && typing != "") {
		w.checkUndo(before)
	}
}

func (w *walker) noteStep(before work, steps int) {
	if len(w.history.Past) > steps {
		w.modeSteps = append(w.modeSteps, make([]bool, max(steps-len(w.modeSteps), 0))...)
		w.modeSteps = append(w.modeSteps[:steps], w.doc.Mode != before.doc.Mode)
	}
}

// checkUndo checks that what the last event replaced is one step away.
func (w *walker) checkUndo(before work) {
	after := w.work
	if reflect.DeepEqual(content(before), content(after)) {
		return
	}
	past := w.history.Past
	w.expect(len(past) > 0 && reflect.DeepEqual(content(past[len(past)-1].work), content(before)), "the history holds what was replaced")
	if w.rng.IntN(4) == 0 {
		w.seen["undone"]++
		w.send(press(Undo))
		w.expect(reflect.DeepEqual(content(w.work), content(before)), "one Undo takes it back")
		w.send(press(Redo))
		w.expect(reflect.DeepEqual(content(w.work), content(after)) && w.doc.Mode == after.doc.Mode, "Redo brings it again")
	}
}

// checkPick checks that a pick acted on its own cell, once, and was not dropped for being early.
func (w *walker) checkPick(c solver.Cell, before state.Doc) {
	d := w.Doc()
	w.expect(d.Board == before.Board || d.Board == before.Board.WithMark(c, !before.Board.Marked(c)), "only that cell changes")
	w.expect(slices.Equal(d.Moves, before.Moves) || d.Board != before.Board || slices.Equal(d.Moves, append(slices.Clone(before.Moves[:before.Ply]), c)), "only that move is made")
	if slices.Contains(w.last, Effect(Wait{noticeTimer, noticeTime})) && strings.Contains(english(w.View().Notice), "opponent’s turn") {
		w.expect(d.Ply < len(d.Moves), "a pick during the opponent's turn waits")
	}
}

// checkNothingChanges chooses what is in effect.
func (w *walker) checkNothingChanges() {
	before, steps, entry := w.work, len(w.history.Past), w.on
	d := before.doc
	events := []Event{tab(d.Mode), press(Rival, int(d.Rival)), fill(Height, strconv.Itoa(d.Board.Height())), Linked{w.View().Place.Fragment}}
	if d.Level.OK {
		events = append(events, press(Level, d.Level.Value))
	}
	if d.Day == w.today && d.Mode == state.Puzzle {
		events = append(events, Linked{"daily"})
	}
	w.send(oneOf(w, events...))
	w.expect(w.same(before) && len(w.history.Past) == steps && w.on == entry, "choosing what is in effect changes nothing")
}

// checkScreen checks that all on screen is true of the position shown.
func (w *walker) checkScreen() {
	v, p, d := w.View(), w.panel(), w.Doc()
	var moves []solver.Cell
	for _, cut := range v.Scene.Cuts {
		moves = append(moves, cut.Cell)
	}
	if !v.Scene.Focus.Empty() {
		moves = d.Moves[:d.Ply]
	}
	reference := naive.New(d.Board)
	if v.Verdict.OK {
		w.seen["verdict"]++
		value := reference.After(moves...)
		w.expect(reflect.DeepEqual(v.Verdict.Value, Verdict{value, (value != 0) == (len(moves)%2 == 0), reference.Winning(moves...)}), "the verdict is right")
	}
	for _, star := range v.Scene.Stars {
		w.expect(reference.After(append(slices.Clone(moves), star)...) == 0, "a star wins")
	}
	for _, badge := range slices.Concat(v.Scene.Pieces, v.Scene.Regions) {
		w.expect(badge.Value == reference.Value(badge.Rect), "a badge is right")
	}
	if d.Mode == state.Play && !d.ShowAnswer && d.Hints == 0 || d.Mode == state.Puzzle && !d.GaveUp || d.Mode <= state.Explain && d.HideAnswer {
		w.hidesTheAnswer()
	}
	if text, ok := v.Fields[BoardText]; ok {
		w.checkText(text, v, p.edit)
	}
	if w.gaveUp[d.Board] = w.gaveUp[d.Board] || d.GaveUp && !w.progress.record(d).Log.Solved(); p.puzzle.State == Solved {
		w.seen["solved"]++
		w.expect(!w.gaveUp[d.Board] && len(reference.Legal(moves...)) == 0, "a solved puzzle was won, and not given up")
	}
	w.expect(p.puzzle.State == "" || d.Level.OK == (p.puzzle.Level >= 0) && p.puzzle.Daily == (d.Day != 0), "the puzzle's labels are its own")
	if opened, err := link.Decode(v.Place.Link); !w.unread.OK {
		w.expect(err == nil && link.Encode(opened) == link.Encode(d) && opened.Board == d.Board, "the address holds the document")
	}
	w.seen[d.Mode.String()]++
}

func (w *walker) checkText(text string, v View, p EditPanel) {
	b := w.Doc().Board
	boards, guesses, err := solver.Read([]byte(text))
	if err != nil {
		w.expect(p.BadText && !v.Problem.IsZero(), "a bad text has its error")
		return
	}
	w.expect(boards[p.Chosen] == b && max(p.Boards, 1) == len(boards), "the text and its number are the board's")
	w.expect(p.Guess.IsZero() != slices.ContainsFunc(guesses, func(g solver.Guess) bool { return g.Board == p.Chosen }), "a guess is disclosed")
	if height, ok := v.Fields[Height]; ok {
		w.expect(height == strconv.Itoa(b.Height()), "the height is the board's")
	}
}

func (w *walker) checkReload() {
	w.do(press(Dismiss))
	before, status := w.work, english(w.View().Status.Headline)
	if w.reload(); !w.unread.OK {
		w.seen["reload"]++
		w.expect(link.Encode(w.doc) == link.Encode(before.doc) && w.drafts == before.drafts, "a reload brings back the work")
		w.expect(english(w.View().Status.Headline) == status, "and its status: "+status)
	}
	w.modeSteps = nil
	for _, kept := range w.history.Past {
		w.modeSteps = append(w.modeSteps, kept.withMode)
	}
}

func TestThePageBehavesWhateverIsDone(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(12) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			w := &walker{rig: open(t, state.Welcome()), rng: rand.New(rand.NewPCG(seed, 0)), gaveUp: map[solver.Board]bool{}, seen: seen}
			for range 2500 {
				before, steps := w.work, len(w.history.Past)
				switch n := w.rng.IntN(100); {
				case n < 50:
					w.act()
					before, steps = w.work, len(w.history.Past)
				case n < 80:
					w.answer()
				case n < 94:
					w.elapse(replyTimer)
				case n < 96:
					w.checkNothingChanges()
				case n < 98:
					w.travel(oneOf(w, -1, -1, 1))
				case n < 99:
					w.enterAddress(w.fragment())
				case !w.unread.OK:
					w.checkReload()
					before, steps = w.work, len(w.history.Past)
				}
				w.noteStep(before, steps)
				w.checkScreen()
			}
		})
	}
	for _, what := range []string{"edit", "explain", "play", "puzzle", "learn", "check", "verdict", "solved", "undone", "reload"} {
		if seen[what] < 20 {
			t.Errorf("the walk came upon %s only %d times", what, seen[what])
		}
	}
}
