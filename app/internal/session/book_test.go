package session_test

import (
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
)

func TestTheBookOpensBesideAPuzzleAndCostsNothing(t *testing.T) {
	for name, openBook := range map[string]func(*Rig){
		"button":  func(r *Rig) { r.Do(Press("open-shapes")) },
		"link":    func(r *Rig) { r.Do(Follow("shapes")) },
		"paste":   func(r *Rig) { r.Do(Paste("https://walls.example/#shapes")) },
		"address": func(r *Rig) { r.EnterAddress("shapes?utm=1") },
	} {
		r := NewDevice().Visit(t, "daily")
		daily, stored := r.State().Work, r.Stored
		openBook(r)
		r.Expect(r.Shows("close-shapes") && r.State().Equal(daily) && r.Stored == stored &&
			!r.Session.CanUndo(), "the "+name+" only opens the book")
		r.HidesTheAnswer()
		r.PlayOut(WinningMove)
		r.Expect(r.Shows("close-shapes") && r.Find("puzzle").Attrs["data-hints"] == "0" &&
			r.Find("puzzle").Attrs["data-misses"] == "0" && r.Find("puzzle").Attrs["data-state"] == "solved", "the book stays open, and is no hint")
		r.Expect(r.Fragment() == r.Entries[r.On].Link, "the address follows the game")
		r.Do(Tab(doc.Edit))
		r.Expect(!r.Shows("close-shapes"), "another screen shows its own panel")
	}
}

func TestTheBookHasAnAddress(t *testing.T) {
	r := NewDevice().Visit(t, "shapes")
	r.Expect(r.Shows("close-shapes") && r.Fragment() == "shapes" &&
		r.Doc().Board == Welcome, "it opens by itself")

	r = NewDevice().Visit(t, "daily")
	puzzle := r.Doc().Board
	r.EnterAddress("shapes")
	r.Reload()
	r.Expect(r.Shows("close-shapes") && r.Doc().Board == puzzle, "a reload keeps the book and the puzzle")
	r.Travel(-1)
	r.Expect(!r.Shows("close-shapes") && r.Doc().Board == puzzle, "Back closes it")
	r.Travel(1)
	r.Do(Press("close-shapes"))
	r.Expect(!r.Shows("close-shapes") && r.Fragment() == r.Entries[r.On].Link,
		"closing it gives the address back")
}
