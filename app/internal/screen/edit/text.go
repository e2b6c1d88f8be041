package edit

import (
	"cmp"
	"slices"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// takeTyped takes what the board's text area holds, and opens the board that has changed.
func (m *Screen) takeTyped(p session.Page, e session.Typed) {
	s := p.State()
	earlier, text, chosen := m.texts.Of(s.Work), m.texts.Read(e.Text), s.Drafts.Chosen
	if text.Err == nil && !slices.Equal(text.Boards, earlier.Boards) {
		chosen = text.Changed(cmp.Or(earlier.Text, s.Doc.Board.String()))
	}
	m.takeText(p, e, text, chosen)
}

// takePasted takes a paste that the page makes in place of the browser.
func (m *Screen) takePasted(p session.Page, e session.PasteRequested) {
	paste := solver.Text([]byte(e.Text))
	if !ui.IsWhole(paste) {
		m.takeTyped(p, session.Typed{Control: e.Control, Text: e.Before + paste + e.After, Pasted: true})
		return
	}
	if earlier := m.texts.Of(p.State().Work); len(earlier.Boards) > 1 && earlier.Text != paste {
		p.Notify(T("The paste replaced your boards. Undo brings them back."))
	}
	m.takeText(p, session.Typed{Control: e.Control, Text: paste, Pasted: true}, m.texts.Read(paste), 0)
}

func (m *Screen) takeText(p session.Page, e session.Typed, text boardtext.Text, chosen int) {
	s := p.State()
	if text.Err != nil && !boardtext.Showable(e.Text) {
		p.Report("", sayParseError(text.Err))
		return
	}
	w := text.Choose(s.Work, chosen)
	if !e.Pasted { // typing changes the puzzle, where a paste brings another
		w.Drafts.Title = s.Drafts.Title
	}
	e.Apply(p, s.Drafts.Board.Value, w)
	if e.Pasted {
		selectError(p, text)
	}
}

// selectError selects the character at which the text goes wrong.
func selectError(p session.Page, text boardtext.Text) {
	if err := text.Err; err != nil && err.Line > 0 {
		p.Run(session.Select{Field: BoardText, Line: err.Line, Column: err.Column})
	}
}

// Import implements [session.Importer]. It takes every text.
func (m *Screen) Import(p session.Page, e session.Imported, content string) bool {
	if text := m.texts.Read(content); text.Err == nil {
		open(p, text)
	} else {
		offerToMend(p, e.Name, text)
	}
	return true
}

// open shows a text's first board in Edit, or in Explain if that is open and can step through the rest.
func open(p session.Page, text boardtext.Text) {
	s := p.State()
	w := s.OwnWork()
	if s.Doc.Screen != doc.Explain || len(text.Boards) == 1 {
		w = w.In(doc.Edit)
	}
	if !s.OnOwnBoard {
		p.Jump(w)
	}
	p.Step(text.Open(w))
	p.Report("", messages.Message{})
	if _, guessed := text.GuessAt(0); guessed {
		p.Run(session.ScrollTo{Control: boardtext.GuessNote})
	} else {
		p.Notify(text.Summary())
	}
}

// offerToMend puts a bad text into the text area. The screen stays,
// since Edit might show an answer that the user has not asked for.
func offerToMend(p session.Page, fileName string, text boardtext.Text) {
	s, problem := p.State(), messages.OfFile(fileName, sayParseError(text.Err))
	if !boardtext.Showable(text.Text) || !s.OnOwnBoard {
		p.Report("", problem)
		return
	}
	p.Step(text.Choose(s.Work, 0))
	if s.Doc.Screen == doc.Edit {
		selectError(p, text)
	} else {
		p.Report("", T("{1} The text is in Edit, to be mended.", problem))
	}
}

func copyAnswers(p session.Page, boards []solver.Board) {
	if len(boards) == 0 {
		return
	}
	session.Start(p, solveAll, boards, func(values []int) {
		var answers strings.Builder
		for _, value := range values {
			answers.WriteString(judge.Winner(value) + "\n")
		}
		p.Run(session.Copy{Text: answers.String(), Done: T("{1} answers copied, one a line.", len(values))})
	})
}

func (m *Screen) showText(s session.State, v *session.View, panel *Panel) {
	b, text := s.Doc.Board, m.texts.Of(s.Work)
	panel.BoardList = boardtext.ListBoards(s, text)
	panel.BadText, panel.TooLong = text.Err != nil, !boardtext.Showable(text.Text)
	v.Fields[BoardText] = text.Text
	if !s.Drafts.Board.OK || panel.TooLong {
		v.Fields[BoardText] = b.String()
	}
	if panel.BadText {
		v.Caption, v.Problem = T("The text has an error, and is not read until that is mended."),
			session.Problem{Message: sayParseError(text.Err), Field: BoardText}
		if text.Err.Line > 0 {
			v.Problem.Button, v.Problem.ButtonLabel = ShowLines, messages.Show
		}
	}
}
