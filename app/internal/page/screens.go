package page

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/screen/explain"
	"wallgame/app/internal/screen/learn"
	"wallgame/app/internal/screen/play"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/screen/testcode"
	"wallgame/app/internal/screen/worksheet"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
)

// A screenRow is a screen, with the ways to reach it.
type screenRow struct {
	screen    ui.Screen
	ownBoards bool // see [session.Route]

	tab      messages.Message // the name of its tab, if it has one
	wideOnly bool             // a narrow window has no room for the tab

	embedsView bool // by default, Share's embed code shows the view on screen, and not the board as a puzzle

	address string           // the screen's permanent address, such as "daily", if it has one
	inMenu  messages.Message // the name of the menu's link to that address
}

// screensOf returns the screens of one open page, indexed by [doc.ScreenID].
func screensOf(s *session.Session) []screenRow {
	texts := new(boardtext.Reader)
	return []screenRow{
		doc.Edit:    {screen: edit.New(s, texts), tab: T("Edit")},
		doc.Explain: {screen: explain.New(s, texts), tab: messages.Explain, embedsView: true},
		doc.Play:    {screen: play.New(s), tab: T("Play")},
		doc.Puzzle: {
			screen: puzzle.New(s), ownBoards: true, tab: T("Puzzle"),
			address: doc.DailyAddress, inMenu: messages.Daily,
		},
		doc.Learn: {
			screen: learn.New(s), ownBoards: true, tab: T("Learn"), wideOnly: true,
			address: doc.LearnAddress, inMenu: T("Learn, step by step"),
		},
		doc.TestCode: {
			screen: testcode.New(s, texts), ownBoards: true, tab: T("Test my code"), wideOnly: true,
			address: doc.TestCodeAddress, inMenu: T("Test my code"),
		},
		doc.Worksheet: {
			screen: worksheet.New(s), ownBoards: true,
			address: doc.WorksheetAddress, inMenu: T("A worksheet to print"),
		},
	}
}
