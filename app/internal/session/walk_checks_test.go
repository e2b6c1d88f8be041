package session_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/messages"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// content is the part of the work that must never be lost.
func content(w doc.Work) []any {
	d := w.Doc
	return []any{d.Board, append([]solver.Cell{}, d.Moves...), d.PuzzleInfo, d.LessonStep, w.Drafts.Board,
		w.Drafts.Chosen, w.Drafts.Title, w.Drafts.Notes["check-output"], w.Drafts.Notes["check-table"]}
}

// askForAnswer are the controls that ask for an answer, or for a part of one.
var askForAnswer = []string{"reveal", "hint", "agree", "reveal-more", "conceal", "show-answer", "analyse"}

// showsOwnBoard reports whether the board is the user's. Test my code has an Undo of its own, but tests that board.
func showsOwnBoard(s session.State) bool { return s.OnOwnBoard || s.Doc.Screen == doc.TestCode }

// act does an action, and checks what it has changed.
func (w *walker) act(a userAction) {
	s, was := w.Session, w.State()
	before, own, set := was.Work, was.OwnWork(), w.Keeper.Set().Boards
	typing, changesScreen, announced := s.IsTyping(), s.UndoChangesScreen(), w.Feedback().Notice
	workspace, _ := s.UndoPlace()
	shown := w.Find("panel")
	w.Copied = ""
	w.Send(a.do)
	w.checkSent(a.name)
	if a.name == "reveal-more" {
		w.peekedAt = position(w.Doc())
	}
	if slices.Contains(askForAnswer, a.name) || a.name == "mode-explain" && before.Doc.Screen == doc.Puzzle {
		w.hidden = false
	}
	now := w.State()
	reached, _ := s.UndoPlace()
	if name := strings.ToLower(a.name); name == "undo" || name == "undo-notice" || name == "redo" {
		w.Expect(reached == workspace, "Undo stays with the work on screen")
		w.Expect(now.Doc.Settings == before.Doc.Settings, "Undo leaves the settings alone")
		w.Expect(name == "redo" || now.Doc.Screen == before.Doc.Screen || changesScreen,
			"Undo changes the screen only where the step did")
		return
	}
	if !showsOwnBoard(was) && !showsOwnBoard(now) {
		w.Expect(now.OwnWork().Equal(own), "a visit leaves the user's own work alone")
	}
	if isTab := strings.HasPrefix(a.name, "mode-"); isTab && !was.OnOwnBoard && now.OnOwnBoard && a.name != "mode-explain" {
		w.seen["returned"]++
		w.Expect(reflect.DeepEqual(content(now.Work), content(own)), "the tabs keep the user's own work")
	}
	if a.picked.OK {
		w.checkPick(a.picked.Value, before.Doc, English(w.Feedback().Notice) != English(announced))
	}
	if now.Doc.Screen != before.Doc.Screen {
		w.checkLateClicks(shown)
	}
	w.checkSetUndo(set)
	if reached == workspace && !(typing && w.Session.IsTyping()) && w.Doc().HideAnswer == before.Doc.HideAnswer {
		w.checkUndo(before)
	}
}

// checkLateClicks presses the buttons of the screen that has just been left, as a user can until the page is drawn again.
func (w *walker) checkLateClicks(oldPanel *Element) {
	before, set := w.State().Work, w.Keeper.Set().Boards
	buttons := slices.DeleteFunc(oldPanel.Matching("button"), func(e *Element) bool {
		return e.Tag != "button" || e.Attrs["id"] == "" || w.Find(e.Attrs["id"]) != nil
	})
	if len(buttons) > 0 {
		w.seen["late"]++
		w.Send(PressLate(oneOf(w, buttons...).Attrs["id"]))
		w.Expect(w.State().Equal(before) && slices.Equal(w.Keeper.Set().Boards, set), "a button of another screen does nothing")
	}
}

func position(d doc.Doc) string {
	return doc.Encode(doc.Doc{Board: d.Board, Screen: d.Screen, Moves: d.Moves[:d.Ply], Ply: d.Ply})
}

// isPeeking reports whether the user has asked for a part of the answer, and not left the position since.
func (w *walker) isPeeking() bool {
	if w.peekedAt != position(w.Doc()) {
		w.peekedAt = ""
	}
	return w.peekedAt != ""
}

// undo and redo are for the checks. Unlike the keys, they work while a dialog is open.
var undo, redo = Call((*session.Session).Undo), Call((*session.Session).Redo)

// checkUndo checks that what the last action replaced is one step away.
func (w *walker) checkUndo(before doc.Work) {
	after := w.State().Work
	if reflect.DeepEqual(content(before), content(after)) {
		return
	}
	w.Expect(w.State().Previous.OK, "there is a step to undo")
	if w.rng.IntN(3) == 0 {
		w.seen["undone"]++
		w.Send(undo)
		w.Expect(reflect.DeepEqual(content(w.State().Work), content(before)), "one Undo takes it back")
		w.Send(redo)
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
	if w.rng.IntN(3) == 0 && !w.Session.HasPendingLink() {
		w.Reload()
	}
	var added []solver.Board
	if b := w.board(); w.rng.IntN(2) == 0 && max(len(before), len(after)) < doc.MaxSetBoards &&
		!slices.Contains(slices.Concat(before, after), b) && doc.HasMove(b, b.Bounds()) {
		w.seen["two tabs"]++
		w.Visit(w.T, doc.Encode(doc.Doc{Board: b})).Do(Press("add-to-set"))
		w.stored, added = nil, []solver.Board{b}
	}
	w.Send(undo)
	w.Expect(slices.Equal(w.Keeper.Set().Boards, slices.Concat(before, added)), "one Undo reverses the one change")
	w.Send(redo)
	w.Expect(slices.Equal(w.Keeper.Set().Boards, slices.Concat(after, added)), "Redo makes it again")
}

// noteOwnWork follows what a new tab must open on: the user's own work, from when they last changed it by hand.
func (w *walker) noteOwnWork(a userAction, before doc.Work) {
	own := w.State().OwnWork()
	if changed := !reflect.DeepEqual(content(own), content(before)); changed && a.picked.OK {
		w.stored = content(own)
	} else if changed {
		w.stored = nil
	}
}

// checkReopening closes the tab, and opens the bare address in a new one.
func (w *walker) checkReopening() {
	w.Rig = w.StartVisit(w.T, "")
	w.seen["reopened"]++
	w.Expect(reflect.DeepEqual(content(w.State().Work), w.stored), "it opens on the last work")
	w.hidden, w.peekedAt = false, ""
}

// checkSent checks that a link which a button has just sent opens, with no answer in it.
func (w *walker) checkSent(button string) {
	_, fragment, isLink := strings.Cut(w.Copied, Address)
	isThisView := button == "copy-analysis" // Share says that this may hold the answer
	if !isLink || isThisView || strings.HasPrefix(w.Copied, "<iframe") {
		return
	}
	w.seen["sent"]++
	d, err := doc.Decode(fragment)
	w.Expect(err == nil && d.Hints == 0 && !d.GaveUp && !d.ShowAnswer && !d.Trying, "the link is fit to send: "+fragment)
	w.Expect(d.Screen != doc.Puzzle || len(d.Moves) == d.Given, "a puzzle is sent from its start")
}

// checkPick checks that a pick acted on its own cell, once, and was not dropped for being early.
func (w *walker) checkPick(c solver.Cell, before doc.Doc, hasNewNotice bool) {
	d := w.Doc()
	w.Expect(d.Board == before.Board || d.Board == before.Board.WithMark(c, !before.Board.Marked(c)),
		"only that cell changes")
	w.Expect(slices.Equal(d.Moves, before.Moves) || d.Board != before.Board ||
		slices.Equal(d.Moves, append(slices.Clone(before.Moves[:before.Ply]), c)), "only that move is made")
	if hasNewNotice && strings.Contains(English(w.Feedback().Notice), "opponent’s turn") {
		w.Expect(d.Ply < len(d.Moves), "a pick during the opponent's turn waits")
	}
}

// checkNothingChanges chooses what is in effect.
func (w *walker) checkNothingChanges() {
	before, entry := w.State().Work, w.On
	_, steps := w.Session.UndoPlace()
	d := before.Doc
	actions := []Action{
		mayPress("mode-" + d.Screen.String()), mayPress(ui.NumberedID("rival", int(d.Opponent))),
		ifOffered("height", Fill("height", strconv.Itoa(d.Board.Height()))), Follow(w.Fragment()),
	}
	if d.Day == w.Today && d.Screen == doc.Puzzle {
		actions = append(actions, Follow("daily"))
	}
	w.Send(oneOf(w, actions...))
	_, stepsNow := w.Session.UndoPlace()
	w.Expect(w.State().Equal(before) && stepsNow == steps &&
		w.On == entry, "choosing what is in effect changes nothing")
}

// checkScreen checks that all on screen is true of the position shown.
func (w *walker) checkScreen() {
	v, d := w.View(), w.Doc()
	var moves []solver.Cell
	for _, wall := range v.Scene.Walls {
		moves = append(moves, wall.Cell)
	}
	if !v.Scene.Focus.Empty() {
		moves = d.Moves[:d.Ply]
	}
	reference := naive.New(d.Board)
	if v.Verdict.OK {
		w.seen["verdict"]++
		value := reference.After(moves...)
		want := session.Verdict{Value: value, FirstWins: (value != 0) == (len(moves)%2 == 0), Winning: reference.Winning(moves...)}
		w.Expect(reflect.DeepEqual(v.Verdict.Value, want), "the verdict is right")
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
	w.hidden = w.hidden || w.State().OnOwnBoard && d.HideAnswer && !w.isPeeking()
	for e := range w.Find("worksheet").All() {
		w.Expect(!d.HideAnswer || e.Attrs["data-answer"] == "" && !slices.Contains(strings.Fields(e.Attrs["class"]), "key"),
			"a worksheet has no key")
	}
	if w.hidden && showsOwnBoard(w.State()) {
		w.seen["hidden"]++
		w.HidesTheAnswer()
		w.Expect(len(v.Scene.PieceBadges)+len(v.Scene.OtherBadges)+len(v.Scene.Numbers) == 0 && !v.PreviewValue.OK, "no value shows")
		for e := range w.Find("panel").All() {
			w.Expect(!strings.HasPrefix(e.Attrs["id"], "mistake-") && e.Attrs["data-kind"] != "mistake", "no mistake is named")
		}
		w.Expect(d.HideAnswer, "the link hides it too")
	}
	if w.Shows("board-text") {
		w.checkText()
	}
	if d.Screen == doc.Edit {
		w.checkMaking(reference)
	}
	if d.Screen == doc.Puzzle {
		w.checkPuzzle(reference)
	}
	if opened, err := doc.Decode(w.Entries[w.On].Link); !w.Session.HasPendingLink() {
		w.Expect(err == nil && doc.Encode(opened.ForOthers()) == doc.Encode(d.ForOthers()), "the address holds the document")
	}
	for what, so := range map[string]bool{d.Screen.String(): true, "set": d.Set != nil, "given": d.Given > 0, "trying": d.Trying} {
		if so {
			w.seen[what]++
		}
	}
}

func (w *walker) checkPuzzle(reference *naive.Solver) {
	d, panel := w.Doc(), w.Find("puzzle")
	if panel.Attrs["data-state"] == "solved" {
		w.seen["solved"]++
		w.Expect(!d.GaveUp && !reference.CanLose(d.Moves...), "no move can lose a solved puzzle, which was not given up")
	}
	w.Expect((panel.Attrs["data-streak"] != "") == (d.Day != 0), "only a daily puzzle has a streak")
	for difficulty := range messages.Difficulties {
		w.Expect(!w.Find(ui.NumberedID("level", difficulty)).IsOn() || d.Difficulty == doc.Some(difficulty),
			"the puzzle's difficulty is its own")
	}
}

// checkMaking checks that Edit's difficulty and highlighted cells are those of the board.
func (w *walker) checkMaking(reference *naive.Solver) {
	grade, toggles := w.Find("grade"), w.Find("toggles")
	if grade == nil { // as while the first board is being dealt
		w.Expect(w.Session.Starting(), "Edit shows the difficulty")
		return
	}
	difficulty, ready := grade.Attrs["data-level"], toggles.Attrs["data-state"] == "ready"
	w.Expect(!w.hidden || difficulty == "" && w.Text("grade")+w.Text("grade-reason") == "" && !ready, "they keep a hidden answer")
	w.Expect(difficulty == "" || difficulty == "none" || len(reference.Winning()) == 1, "a puzzle has one winning move")
	if chips := toggles.Matching("button"); chips != nil {
		w.seen["toggles"]++
		var row, col int
		_, err := fmt.Sscanf(oneOf(w, chips...).Attrs["data-cell"], "%d,%d", &row, &col)
		w.Expect(err == nil, "an item names its cell")
		toggled := naive.New(grid.Toggled(w.Doc().Board, At(row, col)))
		if w.Find("show-flips").IsOn() {
			w.Expect((toggled.After() == 0) != (reference.After() == 0), "a toggle changes the winner")
		} else {
			w.Expect(len(toggled.Winning()) == 1, "a toggle gives a puzzle")
		}
	}
}

// checkText checks that Edit's fields agree with the board.
func (w *walker) checkText() {
	b, chosen := w.Doc().Board, w.State().Drafts.Chosen
	boards, guesses, err := solver.Read([]byte(w.Field("board-text")))
	if err != nil {
		w.Expect(!w.Find("copy-text").Usable() && w.Text("problem") != "", "a bad text has its error")
		return
	}
	w.Expect(boards[chosen] == b && w.Shows("which-board") == (len(boards) > 1), "the text is the board's")
	holds := func(id string, n int) bool { return w.Field(id) == strconv.Itoa(n) || w.View().Problem.Field == id }
	if len(boards) > 1 {
		w.Expect(holds("which-board", chosen+1) && w.Find("which-board").Attrs["max"] == strconv.Itoa(len(boards)), "so is its number")
	}
	isGuess := slices.ContainsFunc(guesses, func(g solver.Guess) bool { return g.Board == chosen })
	w.Expect(w.Shows("guess") == isGuess, "a guess is disclosed")
	w.Expect(holds("height", b.Height()), "the height is the board's")
}

func (w *walker) checkReload() {
	w.Do(Call((*session.Session).ClearProblem))
	before, status := w.State().Work, English(w.View().Status.Headline)
	w.Reload()
	if !w.Session.HasPendingLink() {
		w.seen["reload"]++
		w.Expect(doc.Encode(w.Doc().ForOthers()) == doc.Encode(before.Doc.ForOthers()) &&
			reflect.DeepEqual(w.State().Drafts, before.Drafts), "a reload brings back the work")
		w.Expect(English(w.View().Status.Headline) == status || w.isPeeking(), "and its status: "+status)
	}
}
