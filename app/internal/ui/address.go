package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
)

// Browsers drop or punish more than 100 changes of address in ten seconds. So
// each change uses up writeCost, and at most writeCredit can be used ahead.
const (
	writeCost   = 250 * time.Millisecond
	writeCredit = 50 * writeCost
)

// addressBar keeps the document in the URL.
type addressBar struct {
	wanted, written string
	paidUntil       time.Time
	retry           timer
}

// save puts the fragment in the address bar, now or as soon as the browser allows.
func (a *addressBar) save(l *loop, fragment string) {
	if a.wanted = fragment; a.retry.running() || a.wanted == a.written {
		return
	}
	if time.Until(a.paidUntil) > writeCredit || !a.flush(l.ctx) {
		l.schedule(&a.retry, writeCost, func() {})
	}
}

func (a *addressBar) flush(ctx app.Context) bool {
	if a.wanted != a.written {
		a.paidUntil = time.Now().Add(max(time.Until(a.paidUntil), 0) + writeCost)
		if browser.SetFragment(ctx, a.wanted) {
			a.written = a.wanted
		}
	}
	return a.wanted == a.written
}
