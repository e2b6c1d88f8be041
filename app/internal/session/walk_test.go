package session_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/screen/explain"
	"wallgame/app/internal/screen/learn"
	"wallgame/app/internal/screen/play"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/screen/testcode"
	"wallgame/app/internal/screen/worksheet"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
	"wallgame/app/internal/session/turns"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// A walker does at random all that a user, the engine and the browser can do,
// in any order, and checks after each event how the page must behave.
type walker struct {
	*Rig
	rng      *rand.Rand
	hidden   bool   // the answer was hidden, and the user has not asked for it since
	stagedAt string // the position whose hidden answer the user has asked for a part of
	stored   []any  // the content that a new tab must open on, if that is known
	seen     map[string]int
}

func oneOf[T any](w *walker, options ...T) T { return options[w.rng.IntN(len(options))] }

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
	d.ShowAnswer, d.Numbers, d.HideAnswer, d.Hints = oneOf(w, false, true), oneOf(w, false,
		true), w.rng.IntN(8) == 0, w.rng.IntN(2)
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

// userEvent returns something that the user does, mostly with what is on screen.
func (w *walker) userEvent() session.Event {
	v, n := w.View(), w.rng.IntN(3)
	switch w.rng.IntN(22) {
	case 0, 1:
		return Tab(doc.ScreenID(w.rng.IntN(4)))
	case 2, 3, 4:
		if actions := slices.Concat(v.Actions, PanelOf[puzzle.Panel](w.Rig).More); len(actions) > 0 {
			if a := oneOf(w, actions...); !a.Disabled && !w.isSlow(a.Control) {
				return session.Pressed{Control: a.Control, N: a.N}
			}
		}
	case 5, 6: // these may be of another mode, as a click on a page that has yet to be drawn is
		return oneOf(w,
			Press(play.Opponent, w.rng.IntN(4)), Press(play.Size, 4+n), Press(play.Replay, n), Press(play.SendMove),
			Press(play.UserSide, n%2), Press(play.ShowAnswer, n%2), Press(play.ExplainMistake, n),
			Press(puzzle.Difficulty, n%2), Press(puzzle.InSet, n), Press(testcode.OneBased, n%2),
			Press(session.WinningMoves, n), Press(session.Moves, n), Press(session.StepBack), Press(session.ToEnd),
			Press(session.Escape), Press(session.Dismiss), Press(session.Agree),
			Press(explain.Piece, n), Press(explain.Trail, n), Press(explain.ChosenValue, n),
			Press(explain.Numbers, n%2), Press(explain.HideAnswer, n/2),
			Press(boardtext.LaterBoard), Press(boardtext.EarlierBoard),
			Press(edit.Invert), Press(edit.ForSecond, n/2), Press(edit.CopyAnswers))
	case 7:
		return oneOf(w, Fill(edit.Height, strconv.Itoa(n*2)), Fill(edit.Width, "4"),
			Fill(edit.Examples, strconv.Itoa(n%2)),
			Fill(edit.Title, strings.Repeat("벽 ", 20*n)), Fill(explain.Rectangle, "1", "1", "2", "2"))
	case 8:
		text := v.Fields[edit.BoardText]
		return oneOf[session.Event](w, Paste(w.text()), Typed(text+oneOf(w, ".", "\n")),
			session.PasteRequested{Control: edit.BoardText, Before: text, Text: w.text()})
	case 14, 15:
		return oneOf(w,
			Press(edit.ShowFlips), Press(edit.ShowPuzzles), Press(edit.Toggles, n), Press(edit.Difficulty, n),
			Press(edit.Turn), Press(edit.Flip), Press(sets.AddBoard), Press(edit.AddAll), Press(edit.OpenFromSet, n),
			Press(edit.MoveEarlier, n), Press(edit.RemoveFromSet, n), Press(edit.SendSet), Press(edit.PrintSet))
	case 9:
		return session.Linked{Fragment: w.fragment()}
	case 10, 11, 12:
		return Press(oneOf(w, session.Undo, session.Undo, session.Redo))
	case 13:
		return oneOf(w, Hover(w.cell()), Tap(w.cell()),
			session.Event(session.Gestured{Gesture: scene.Gesture{Kind: scene.DragEnded, From: w.cell(), Cell: w.cell()}}))
	}
	return Click(w.cell())
}

// isSlow passes over most of the presses that start a long search.
func (w *walker) isSlow(c session.Control) bool {
	return (c == edit.MakePuzzle || c == worksheet.Deal) && w.rng.IntN(10) > 0
}

// content is the part of the work that must never be lost.
func content(w doc.Work) []any {
	d := w.Doc
	return []any{d.Board, append([]solver.Cell{}, d.Moves...), d.PuzzleInfo, d.LessonStep, w.Drafts.Board,
		w.Drafts.Chosen, w.Drafts.Title, w.Drafts.Notes["check-output"], w.Drafts.Notes["check-table"]}
}

// asks are the presses that ask for an answer, or for a part of one.
var asks = []session.Event{
	Press(session.ShowHidden), Press(session.Hint), Press(session.Agree), Press(explain.RevealMore),
	Press(explain.HideAnswer), Press(play.ShowAnswer, 1), Press(puzzle.Analyse),
}

func (w *walker) act(e session.Event) {
	before, typing := w.State().Work, w.IsTyping()
	set, wasOwn, own := w.Keeper.Set().Boards, w.State().OnOwnBoard, w.State().OwnWork()
	workspace, _ := w.UndoPlace()
	changesScreen := w.UndoChangesScreen()
	w.Send(e)
	w.checkSent()
	if e == Press(explain.RevealMore) {
		w.stagedAt = position(w.Doc())
	}
	pressed, _ := e.(session.Pressed)
	if slices.Contains(asks, session.Event(pressed)) || pressed == Tab(doc.Explain) && before.Doc.Screen == doc.Puzzle {
		w.hidden = false
	}
	reached, _ := w.UndoPlace()
	if e == Press(session.Undo) || e == Press(session.Redo) {
		w.Expect(reached == workspace, "Undo stays with the work on screen")
		w.Expect(w.Doc().Settings == before.Doc.Settings, "Undo leaves the settings alone")
		w.Expect(e == Press(session.Redo) || w.Doc().Screen == before.Doc.Screen || changesScreen,
			"Undo changes the screen only where the step did")
		return
	}
	if !wasOwn && !w.State().OnOwnBoard {
		w.Expect(w.State().OwnWork().Equal(own), "a visit leaves the user's own work alone")
	}
	if pressed.Control == session.Tab && !wasOwn && w.State().OnOwnBoard && pressed != Tab(doc.Explain) {
		w.seen["returned"]++
		w.Expect(reflect.DeepEqual(content(w.State().Work), content(own)), "the tabs keep the user's own work")
	}
	w.checkSetUndo(set)
	if g, ok := e.(session.Gestured); ok && g.Kind == scene.Picked {
		w.checkPick(g.Cell, before.Doc)
	}
	if reached == workspace && !(typing && w.IsTyping()) && w.Doc().HideAnswer == before.Doc.HideAnswer {
		w.checkUndo(before)
	}
}

func position(d doc.Doc) string {
	return doc.Encode(doc.Doc{Board: d.Board, Screen: d.Screen, Moves: d.Moves[:d.Ply], Ply: d.Ply})
}

// staged reports whether the user has asked for a part of the answer, and not left the position since.
func (w *walker) staged() bool {
	if w.stagedAt != position(w.Doc()) {
		w.stagedAt = ""
	}
	return w.stagedAt != ""
}

// checkUndo checks that what the last event replaced is one step away.
func (w *walker) checkUndo(before doc.Work) {
	after := w.State().Work
	if reflect.DeepEqual(content(before), content(after)) {
		return
	}
	w.Expect(w.State().Previous.OK, "there is a step to undo")
	if w.rng.IntN(3) == 0 {
		w.seen["undone"]++
		w.Send(Press(session.Undo))
		w.Expect(reflect.DeepEqual(content(w.State().Work), content(before)), "one Undo takes it back")
		w.Send(Press(session.Redo))
		w.Expect(reflect.DeepEqual(content(w.State().Work), content(after)) &&
			w.Doc().Screen == after.Doc.Screen, "Redo brings it again")
	}
}

// checkSetUndo checks that a change to the set is one step, whatever another tab adds meanwhile.
func (w *walker) checkSetUndo(before []solver.Board) {
	after := w.Keeper.Set().Boards
	if slices.Equal(before, after) {
		return
	}
	w.seen["set changed"]++
	if w.rng.IntN(3) == 0 && !w.HasPendingLink() {
		w.Reload()
	}
	var added []solver.Board
	if b := w.board(); w.rng.IntN(2) == 0 && max(len(before), len(after)) < doc.MaxSetBoards &&
		!slices.Contains(slices.Concat(before, after), b) && doc.HasMove(b, b.Bounds()) {
		w.seen["two tabs"]++
		w.Visit(w.T, doc.Encode(doc.Doc{Board: b})).Do(Press(sets.AddBoard))
		w.stored, added = nil, []solver.Board{b}
	}
	w.Send(Press(session.Undo))
	w.Expect(slices.Equal(w.Keeper.Set().Boards, slices.Concat(before, added)), "one Undo reverses the one change")
	w.Send(Press(session.Redo))
	w.Expect(slices.Equal(w.Keeper.Set().Boards, slices.Concat(after, added)), "Redo makes it again")
}

// noteOwnWork follows what a new tab must open on: the user's own work, from when they last changed it by hand.
func (w *walker) noteOwnWork(e session.Event, before doc.Work) {
	own := w.State().OwnWork()
	g, _ := e.(session.Gestured)
	if changed := !reflect.DeepEqual(content(own), content(before)); changed && g.Kind == scene.Picked {
		w.stored = content(own)
	} else if changed {
		w.stored = nil
	}
}

// closeAndReopen closes the tab, and opens the bare address in a new one.
func (w *walker) closeAndReopen() {
	w.Entries, w.On = []session.HistoryEntry{{}}, 0
	w.Start()
	w.Send(session.Navigated{})
	w.seen["reopened"]++
	w.Expect(reflect.DeepEqual(content(w.State().Work), w.stored), "it opens on the last work")
	w.hidden, w.stagedAt = false, ""
}

// checkSent checks that a link which the last event sent opens, with no answer in it.
func (w *walker) checkSent() {
	for _, e := range w.Last {
		if share, ok := e.(session.Share); ok {
			w.seen["sent"]++
			d, err := doc.Decode(share.Fragment)
			w.Expect(err == nil && d.Hints == 0 && !d.GaveUp && !d.ShowAnswer && !d.Trying, "the link is fit to send")
			w.Expect(d.Screen != doc.Puzzle || len(d.Moves) == d.Given, "a puzzle is sent from its start")
		}
	}
}

// checkPick checks that a pick acted on its own cell, once, and was not dropped for being early.
func (w *walker) checkPick(c solver.Cell, before doc.Doc) {
	d := w.Doc()
	w.Expect(d.Board == before.Board || d.Board == before.Board.WithMark(c, !before.Board.Marked(c)),
		"only that cell changes")
	w.Expect(slices.Equal(d.Moves, before.Moves) || d.Board != before.Board ||
		slices.Equal(d.Moves, append(slices.Clone(before.Moves[:before.Ply]), c)), "only that move is made")
	if slices.ContainsFunc(w.Last, isNotice) && strings.Contains(English(w.View().Notice), "opponent’s turn") {
		w.Expect(d.Ply < len(d.Moves), "a pick during the opponent's turn waits")
	}
}

func isNotice(e session.Effect) bool {
	wait, ok := e.(session.Wait)
	return ok && wait.Timer == "notice"
}

// checkNothingChanges chooses what is in effect.
func (w *walker) checkNothingChanges() {
	before, entry := w.State().Work, w.On
	_, steps := w.UndoPlace()
	d := before.Doc
	events := []session.Event{Tab(d.Screen), Press(play.Opponent, int(d.Opponent)),
		Fill(edit.Height, strconv.Itoa(d.Board.Height())), session.Linked{Fragment: w.View().History.Fragment}}
	if d.Day == w.Today && d.Screen == doc.Puzzle {
		events = append(events, session.Linked{Fragment: "daily"})
	}
	w.Send(oneOf(w, events...))
	_, stepsNow := w.UndoPlace()
	w.Expect(w.State().Equal(before) && stepsNow == steps &&
		w.On == entry, "choosing what is in effect changes nothing")
}

// checkScreen checks that all on screen is true of the position shown.
func (w *walker) checkScreen() {
	v, d := w.View(), w.Doc()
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
		w.Expect(reflect.DeepEqual(v.Verdict.Value, session.Verdict{Value: value, FirstWins: (value != 0) == (len(moves)%2 == 0), Winning: reference.Winning(moves...)}), "the verdict is right")
	}
	for _, star := range v.Scene.Stars {
		w.Expect(reference.After(append(slices.Clone(moves), star)...) == 0, "a star wins")
	}
	for _, badge := range slices.Concat(v.Scene.PieceBadges, v.Scene.OtherBadges) {
		w.Expect(badge.Value == reference.Value(badge.Rect), "a badge is right")
	}
	if d.Screen == doc.Play && !d.ShowAnswer && d.Hints == 0 || d.Screen == doc.Puzzle && !d.GaveUp {
		w.HidesTheAnswer()
	}
	w.hidden = w.hidden || w.State().OnOwnBoard && d.HideAnswer && !w.staged()
	w.Expect(!d.HideAnswer || PanelOf[worksheet.Panel](w.Rig).Key == nil, "a worksheet has no key")
	if w.hidden && w.State().OnOwnBoard {
		w.seen["hidden"]++
		w.HidesTheAnswer()
		w.Expect(len(v.Scene.PieceBadges)+len(v.Scene.OtherBadges)+len(v.Scene.Numbers)+len(PanelOf[play.Panel](w.Rig).Mistakes) == 0 && !v.PreviewValue.OK, "no value shows")
		w.Expect(d.HideAnswer, "the link hides it too")
	}
	if text, ok := v.Fields[edit.BoardText]; ok {
		p := PanelOf[edit.Panel](w.Rig)
		w.checkText(text, v, p)
		w.checkMaking(p, reference)
	}
	if d.Screen == doc.Puzzle {
		w.checkPuzzle(PanelOf[puzzle.Panel](w.Rig), reference)
	}
	if opened, err := doc.Decode(v.History.Link); !w.HasPendingLink() {
		w.Expect(err == nil && doc.Encode(opened.ForOthers()) == doc.Encode(d.ForOthers()), "the address holds the document")
	}
	for what, so := range map[string]bool{d.Screen.String(): true, "set": d.Set != nil, "given": d.Given > 0, "trying": d.Trying} {
		if so {
			w.seen[what]++
		}
	}
}

func (w *walker) checkPuzzle(p puzzle.Panel, reference *naive.Solver) {
	d := w.Doc()
	if p.State == puzzle.Solved {
		w.seen["solved"]++
		w.Expect(!d.GaveUp && !reference.CanLose(d.Moves...),
			"no move can lose a solved puzzle, which was not given up")
	}
	w.Expect(p.Day == d.Day && (p.Difficulty < 0 || d.Difficulty == doc.Some(p.Difficulty)), "the puzzle's labels are its own")
}

// checkMaking checks that the grade and the toggles are those of the board.
func (w *walker) checkMaking(p edit.Panel, reference *naive.Solver) {
	w.Expect(!w.hidden || p.Grade.Difficulty == "" && p.Grade.Shapes == nil && !p.Toggles.Ready, "they keep a hidden answer")
	w.Expect(p.Grade.Difficulty == "" || p.Grade.Difficulty == "none" ||
		len(reference.Winning()) == 1, "a puzzle has one winning move")
	if cells := p.Toggles.Cells; cells != nil {
		w.seen["toggles"]++
		toggled := naive.New(grid.Toggled(w.Doc().Board, oneOf(w, cells...)))
		if p.Toggles.Shown == edit.ShowFlips {
			w.Expect((toggled.After() == 0) != (reference.After() == 0), "a toggle changes the winner")
		} else {
			w.Expect(len(toggled.Winning()) == 1, "a toggle gives a puzzle")
		}
	}
}

func (w *walker) checkText(text string, v session.View, p edit.Panel) {
	b := w.Doc().Board
	boards, guesses, err := solver.Read([]byte(text))
	if err != nil {
		w.Expect(p.BadText && !v.Problem.IsZero(), "a bad text has its error")
		return
	}
	w.Expect(boards[p.Chosen] == b && max(p.Boards, 1) == len(boards), "the text and its number are the board's")
	w.Expect(p.Guess.IsZero() != slices.ContainsFunc(guesses, func(g solver.Guess) bool { return g.Board == p.Chosen }), "a guess is disclosed")
	if height, ok := v.Fields[edit.Height]; ok {
		w.Expect(height == strconv.Itoa(b.Height()), "the height is the board's")
	}
}

func (w *walker) checkReload() {
	w.Do(Press(session.Dismiss))
	before, status := w.State().Work, English(w.View().Status.Headline)
	w.Reload()
	if !w.HasPendingLink() {
		w.seen["reload"]++
		w.Expect(doc.Encode(w.Doc().ForOthers()) == doc.Encode(before.Doc.ForOthers()) &&
			reflect.DeepEqual(w.State().Drafts, before.Drafts), "a reload brings back the work")
		w.Expect(English(w.View().Status.Headline) == status || w.staged(), "and its status: "+status)
	}
}

func TestThePageBehavesWhateverIsDone(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(8) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			w := &walker{Rig: Open(t, doc.Welcome()), rng: rand.New(rand.NewPCG(seed, 0)), seen: seen}
			for range 1800 {
				var e session.Event
				own := w.State().OwnWork()
				switch n := w.rng.IntN(102); {
				case n < 50:
					e = w.userEvent()
					w.act(e)
				case n < 80:
					w.Answer()
				case n < 94:
					w.Elapse(turns.ReplyTimer)
				case n < 96:
					w.checkNothingChanges()
				case n < 98:
					w.Travel(oneOf(w, -1, -1, 1))
				case n < 99:
					w.EnterAddress(w.fragment())
				case n < 101 && w.stored != nil:
					w.closeAndReopen()
					continue
				case !w.HasPendingLink():
					w.checkReload()
				}
				w.noteOwnWork(e, own)
				w.checkScreen()
			}
		})
	}
	for _, what := range []string{
		"edit", "explain", "play", "puzzle", "learn", "check", "worksheet", "verdict", "solved", "undone", "reload",
		"hidden", "returned", "set changed", "sent", "toggles", "set", "given", "trying", "two tabs", "reopened",
	} {
		if seen[what] < 10 {
			t.Errorf("the walk came upon %s only %d times", what, seen[what])
		}
	}
}
