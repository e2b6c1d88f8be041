package session_test

import (
	"testing"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/screen/puzzle"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/session"
)

func TestTheBookOpensBesideAPuzzleAndCostsNothing(t *testing.T) {
	for name, openBook := range map[string]func(*Rig){
		"button":  func(r *Rig) { r.Do(Press(session.Book)) },
		"link":    func(r *Rig) { r.Do(session.Linked{Fragment: "shapes"}) },
		"paste":   func(r *Rig) { r.Do(Paste("https://walls.example/#shapes")) },
		"address": func(r *Rig) { r.EnterAddress("shapes?utm=1") },
	} {
		r := NewDevice().Visit(t, "daily")
		daily, stored := r.State().Work, r.Stored
		openBook(r)
		r.Expect(r.View().BookOpen && r.State().Equal(daily) && r.Stored == stored &&
			!r.View().CanUndo, "the "+name+" only opens the book")
		r.HidesTheAnswer()
		r.PlayOut(WinningMove)
		r.Expect(r.View().BookOpen && PanelOf[puzzle.Panel](r).Log.Clean(), "the book stays open, and is no hint")
		r.Expect(r.View().History.Fragment == r.View().History.Link, "the address follows the game")
		r.Do(Tab(doc.Edit))
		r.Expect(!r.View().BookOpen, "another mode shows its own panel")
	}
}

func TestTheBookHasAnAddress(t *testing.T) {
	r := NewDevice().Visit(t, "shapes")
	r.Expect(r.View().BookOpen && r.View().History.Fragment == "shapes" &&
		r.Doc().Board == Welcome, "it opens by itself")

	r = NewDevice().Visit(t, "daily")
	puzzle := r.Doc().Board
	r.EnterAddress("shapes")
	r.Reload()
	r.Expect(r.View().BookOpen && r.Doc().Board == puzzle, "a reload keeps the book and the puzzle")
	r.Travel(-1)
	r.Expect(!r.View().BookOpen && r.Doc().Board == puzzle, "Back closes it")
	r.Travel(1)
	r.Do(Press(session.CloseBook))
	r.Expect(!r.View().BookOpen && r.View().History.Fragment == r.View().History.Link,
		"closing it gives the address back")
}
