package page

import (
	"math/rand/v2"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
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

// Screens returns the screens of one open page, indexed by [doc.ScreenID].
func Screens(keeper *progress.Keeper, stores progress.Stores, rng *rand.Rand) []session.Route {
	texts := new(boardtext.Reader)
	return []session.Route{
		doc.Edit:    {Screen: edit.New(texts, keeper, rng), Name: T("Edit"), Place: session.InBar},
		doc.Explain: {Screen: explain.New(texts), Name: messages.Explain, Place: session.InBar},
		doc.Play:    {Screen: play.New(rng), Name: T("Play"), Place: session.InBar},
		doc.Puzzle: {
			Screen: puzzle.New(keeper, stores, rng), Name: T("Puzzle"), Place: session.InBar,
			Address: doc.DailyAddress, InMenu: messages.Daily,
		},
		doc.Learn: {
			Screen: learn.New(keeper), Name: T("Learn"), Place: session.InWideBar,
			Address: doc.LearnAddress, InMenu: T("Learn, step by step"),
		},
		doc.TestCode: {
			Screen: testcode.New(texts, stores), Name: T("Check"), Place: session.InWideBar,
			Address: doc.CheckAddress, InMenu: T("Check my code"),
		},
		doc.Worksheet: {
			Screen:  worksheet.New(keeper, rng),
			Address: doc.WorksheetAddress, InMenu: T("A worksheet to print"),
		},
	}
}

// PanelOf returns the panel of the screen that is open.
func PanelOf(routes []session.Route, s session.State) ui.Panel {
	return routes[s.Doc.Screen].Screen.(ui.Screen).Panel(s)
}
