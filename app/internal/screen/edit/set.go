package edit

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// This file shows the set of boards that the user is collecting, to send or print together.

var gradeAll = engine.NewJob("grade-all", func(w engine.Worker, boards []solver.Board) (grades []maker.Grade, err error) {
	for _, b := range boards {
		grade, err := maker.GradeBoard(w, w.Spare, b)
		if err != nil {
			return nil, err
		}
		grades = append(grades, grade)
		w.Report(engine.Progress{})
	}
	return grades, nil
})

func setCard(k ui.Kit, s session.State) app.HTMLElem {
	keeper := k.Session.Keeper
	set, wasDamaged := keeper.Set(), keeper.DamagedSet != ""
	grades, graded := session.Result(s, gradeAll, set.Boards)
	var rows []app.UI
	for i, b := range set.Boards {
		name := messages.Plain.With(i + 1)
		if graded {
			name = messages.Dotted.With(i+1, messages.GradeName(grades[i]))
		}
		face := ui.El("button", "set-board", &thumbnail{Board: b}, k.Say("span", "", name))
		open := k.Clickable(face, ui.NumberedID("set-board", i), inSet(k.Session, b, openFromSet))
		up := k.IconButton(ui.NumberedID("set-earlier", i), T("Move board {1} up", i+1), ui.UpIcon, inSet(k.Session, b, moveUp))
		remove := k.IconButton(ui.NumberedID("set-remove", i), T("Remove board {1}", i+1), ui.CloseIcon,
			inSet(k.Session, b, removeFromSet))
		rows = append(rows, ui.El("li", "row", open.Aria("current", b == s.Doc.Board), ui.Enabled(i > 0, up), remove))
	}
	return ui.El("section", "card stack",
		ui.El("div", "heading",
			k.Say("h2", "", T("Your set has {1} of {2} boards", len(rows), doc.MaxSetBoards)),
			k.Button("empty-set", T("Remove all"), unlessEmpty(k.Session, emptySet)).Class("quiet")),
		damagedSetNote(k).Hidden(!wasDamaged),
		titleField(k, "set-title", T("Title of the set (optional)"), set.Title, keeper.NameSet),
		ui.El("div", "actions",
			k.Button("print-set", T("Make a worksheet"), unlessEmpty(k.Session, printSet)),
			k.Button("send-set", T("Send the set"), unlessEmpty(k.Session, sendSet)),
		).Hidden(rows == nil),
		ui.El("ol", "set-boards", rows...),
	).Attr("id", "my-set").Hidden(rows == nil && !wasDamaged)
}

// A thumbnail is a component, so that the set's boards are not all drawn again at every click.
type thumbnail struct {
	app.Compo
	Board solver.Board
}

func (t *thumbnail) Render() app.UI { return ui.Thumbnail(scene.Scene{Board: t.Board}) }

func damagedSetNote(k ui.Kit) app.HTMLElem {
	s := k.Session
	save := func() { s.Browser.Download("wallgame-set-damaged.txt", s.Keeper.DamagedSet) }
	forget := func() {
		s.Ask(T("Delete the damaged copy of your set? This cannot be undone."), s.Keeper.ForgetDamagedSet)
	}
	return ui.El("div", "",
		k.Say("p", "note",
			T("Your saved set was damaged. The boards that could be read are here, and a copy of the rest is set aside.")),
		ui.El("div", "row",
			k.Button("save-damaged-set", T("Save the copy to a file"), save).Class("quiet"),
			k.Button("forget-damaged-set", T("Delete the copy"), forget).Class("quiet")),
	).Attr("id", "damaged-set")
}

// inSet returns a click handler for a button in board b's row. The handler calls act with a copy of the set and the
// index of b. It finds that index at the time of the click, because the set may have changed since the row was drawn.
func inSet(s *session.Session, b solver.Board, act func(*session.Session, progress.Set, int)) func() {
	return func() {
		set := s.Keeper.Set()
		set.Boards = slices.Clone(set.Boards)
		if i := slices.Index(set.Boards, b); i >= 0 {
			act(s, set, i)
		}
	}
}

func openFromSet(s *session.Session, set progress.Set, i int) {
	w := s.State().Work
	s.Step(w.With(w.Doc.WithBoard(set.Boards[i])))
}

func moveUp(s *session.Session, set progress.Set, i int) {
	if i > 0 {
		set.Boards[i-1], set.Boards[i] = set.Boards[i], set.Boards[i-1]
		s.ChangeSet(set)
	}
}

func removeFromSet(s *session.Session, set progress.Set, i int) {
	set.Boards = slices.Delete(set.Boards, i, i+1)
	s.ChangeSet(set)
	s.NotifyWithUndo(T("Board {1} was removed from your set.", i+1))
}

// unlessEmpty returns a click handler that calls act with the user's set, or does nothing if the set has no boards.
func unlessEmpty(s *session.Session, act func(*session.Session, progress.Set)) func() {
	return func() {
		if set := s.Keeper.Set(); len(set.Boards) > 0 {
			act(s, set)
		}
	}
}

func emptySet(s *session.Session, _ progress.Set) {
	s.ChangeSet(progress.Set{})
	s.NotifyWithUndo(T("Your set is empty now."))
}

func sendSet(s *session.Session, set progress.Set) {
	withPlayableSet(s, set, func(title string) {
		copied := Plural("Link copied. It has 1 puzzle.", "Link copied. It has all {1} puzzles.", len(set.Boards))
		s.ShareLink(invitation(title), doc.SetOf(doc.Puzzle, title, set.Boards), func() {
			s.Notify(messages.Paragraph(copied, messages.SayTitle(title)))
		})
	})
}

func printSet(s *session.Session, set progress.Set) {
	withPlayableSet(s, set, func(title string) {
		s.Jump(doc.Work{Doc: doc.SetOf(doc.Worksheet, title, set.Boards).WithSettings(s.Doc().Settings)})
	})
}

// withPlayableSet is like [withTitle], but for a set. It also shows an error if one of the boards has no white cell.
// Earlier releases allowed such boards, so a stored set may still have one.
func withPlayableSet(s *session.Session, set progress.Set, use func(title string)) {
	if i := slices.IndexFunc(set.Boards, session.HasNoMove); i >= 0 {
		s.Report("", T("Board {1} has no white cell, so nobody could play it. Remove it from your set first.", i+1))
		return
	}
	withTitle(s, set.Title, use)
}
