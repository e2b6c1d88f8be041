package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// This file shows the board as text, and takes the texts that the user types, pastes or opens.

// textArea is the id of the field that holds the text.
const textArea = "board-text"

func (m *Screen) textSection(k ui.Kit, s session.State) app.HTMLElem {
	text, label := m.texts.Of(s.Work), T("Board as text")
	shown, tooLong := text.Text, !boardtext.Showable(text.Text)
	if !s.Drafts.Board.OK || tooLong {
		shown = s.Doc.Board.String()
	}
	var note messages.Message
	if tooLong {
		note = T("Your text is too long to show here, so this is only the board that is open.")
	}
	alert := k.AlertFor(textArea)
	if k.Problem.Field == textArea && text.Err != nil && text.Err.Line > 0 {
		alert = k.Alert(k.Button("show-lines", messages.Show, m.selectError))
	}
	copyBoard := func() { m.session.Copy(m.session.Doc().Board.String(), messages.TextCopied) }
	addAll := func() { m.session.AddToSet(m.text().Boards...) }
	return ui.El("section", "as-text",
		ui.El("div", "heading",
			k.Say("label", "label", label).Attr("for", textArea),
			k.PasteButton("paste", T("Paste"), textArea).Class("quiet"),
			ui.Enabled(text.Err == nil, k.Button("copy-text", messages.Copy, copyBoard)).Class("quiet").
				Aria("label", k.Translate(messages.CopyOf.With(label)))),
		k.Area(textArea, shown, m.takeChange),
		alert,
		m.texts.GuessNote(k, s.Work, k.Button("show-guess", T("Show the lines"), m.selectGuess).Class("quiet").Hidden(tooLong)),
		k.Say("p", "note", note),
		m.texts.Chooser(k, s.Work, ui.El("div", "row",
			k.Button("copy-answers", T("Copy all answers"), func() { m.session.AskIfHidden(m.copyAnswers) }).Class("quiet"),
			k.Button("add-all", T("Add all to the set"), addAll).Class("quiet"))))
}

// text returns the text that the user has entered, if any.
func (m *Screen) text() boardtext.Text { return m.texts.Of(m.session.State().Work) }

// takeChange handles an edit in the text area. If the text has several boards, it opens the one that the user changed.
func (m *Screen) takeChange(c ui.TextChange) {
	s := m.session.State()
	earlier, text, chosen := m.texts.Of(s.Work), m.texts.Read(c.Text), s.Drafts.Chosen
	if text.Err != nil && !boardtext.Showable(c.Text) {
		m.session.Report("", sayParseError(text.Err))
		return
	}
	if c.Replaced {
		chosen = 0
		if len(earlier.Boards) > 1 && earlier.Text != c.Text {
			m.session.Notify(T("The paste replaced your boards. Undo brings them back."))
		}
	} else if text.Err == nil && !slices.Equal(text.Boards, earlier.Boards) {
		chosen = text.Changed(cmp.Or(earlier.Text, s.Doc.Board.String()))
	}
	w := text.Choose(s.Work, chosen)
	if !c.Pasted { // typing edits the same puzzle, so keep the title; a paste brings a new puzzle
		w.Drafts.Title = s.Drafts.Title
	}
	c.Apply(m.session, textArea, s.Drafts.Board.Value, w)
	if c.Pasted {
		m.selectError()
	}
}

// selectError selects the character at which the text has an error. It does nothing if there is no such character.
func (m *Screen) selectError() {
	if err := m.text().Err; err != nil && err.Line > 0 {
		m.session.Browser.Select(textArea, err.Line, err.Column, 0)
	}
}

// selectGuess selects the lines of the text from which the board on screen was read, if the parser had to guess them.
func (m *Screen) selectGuess() {
	if guess, ok := m.text().GuessAt(m.session.State().Drafts.Chosen); ok {
		m.session.Browser.Select(textArea, guess.FirstLine, 0, guess.LastLine)
	}
}

// Import handles any pasted or dropped text that no other screen has taken. If the text is not a board, it shows an
// error.
func (m *Screen) Import(f session.File) bool {
	if text := m.texts.Read(f.Text); text.Err == nil {
		m.openText(text)
	} else {
		m.offerToMend(f.Name, text)
	}
	return true
}

// openText opens the first board of a text in Edit. But if the user is in Explain and the text has several boards, they
// stay in Explain, which also has the controls for going through the boards.
func (m *Screen) openText(text boardtext.Text) {
	s := m.session.State()
	w := s.OwnWork()
	if s.Doc.Screen != doc.Explain || len(text.Boards) == 1 {
		w = w.In(doc.Edit)
	}
	if !s.OnOwnBoard {
		m.session.Jump(w)
	}
	m.session.Step(text.Open(w))
	m.session.ClearProblem()
	if _, guessed := text.GuessAt(0); guessed {
		m.session.Browser.ScrollTo(boardtext.GuessNoteID)
	} else {
		m.session.Notify(text.Summary())
	}
}

// offerToMend puts a text that has an error into the text area. It does not
// switch to Edit, since that could show an answer that the user has not asked for.
func (m *Screen) offerToMend(fileName string, text boardtext.Text) {
	s, problem := m.session.State(), messages.OfFile(fileName, sayParseError(text.Err))
	if !boardtext.Showable(text.Text) || !s.OnOwnBoard {
		m.session.Report("", problem)
		return
	}
	m.session.Step(text.Choose(s.Work, 0))
	if s.Doc.Screen == doc.Edit {
		m.selectError()
	} else {
		m.session.Report("", T("{1} You can correct the text in Edit.", problem))
	}
}

var solveAll = engine.NewJob("solve-all", func(w engine.Worker, boards []solver.Board) (values []int, err error) {
	for i, b := range boards {
		report := func(done float64) { w.Report(engine.Progress{Fraction: (float64(i) + done) / float64(len(boards))}) }
		if err := w.Spare.Load(w, b, report); err != nil {
			return nil, err
		}
		values = append(values, w.Spare.RectValue(b.Bounds()))
	}
	return values, nil
})

// copyAnswers copies who wins each board of the text, as a solution to the judge's problem would print it.
func (m *Screen) copyAnswers() {
	boards := m.text().Boards
	if len(boards) == 0 {
		return
	}
	session.StartJob(m.session, solveAll, boards, func(values []int) {
		var answers strings.Builder
		for _, value := range values {
			answers.WriteString(judge.Winner(value) + "\n")
		}
		m.session.Copy(answers.String(), T("Copied {1} answers, one on each line.", len(values)))
	})
}
