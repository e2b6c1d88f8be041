package ui

import (
	"errors"
	"reflect"
	"time"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// Browsers drop or punish more than 100 changes of address in ten seconds. So
// each change uses up writeCost, and at most writeCredit can be used ahead.
const (
	writeCost   = 250 * time.Millisecond
	writeCredit = 50 * writeCost
)

// addressBar keeps the document in the URL.
type addressBar struct {
	saved     state.Doc // what the address holds, or what was on screen when it was refused
	paidUntil time.Time
	retry     timer
}

// openAddress opens the link in the address bar. A bad one stays there, and
// changes nothing, until the user does.
func (p *page) openAddress() {
	d, err := state.Welcome(), error(nil)
	if fragment := browser.Fragment(); fragment != "" {
		d, err = link.Decode(fragment)
	}
	starting := p.doc().Board.Bounds().Empty()
	if err != nil {
		if starting {
			p.session.Open(state.Welcome())
		}
		p.report(messages.LinkRefused.With(linkProblem(err)))
		p.address.saved, p.editor.seen = p.doc(), p.doc()
		return
	}
	if starting || link.Encode(d) != link.Encode(p.doc()) {
		p.session.Open(d)
		p.closeSheet()
	}
	p.clearProblem()
	p.address.saved = state.Doc{}
}

func linkProblem(err error) messages.Message {
	if move, ok := errors.AsType[link.IllegalMoveError](err); ok {
		return messages.LinkIllegal.With(int(move))
	}
	if errors.Is(err, link.ErrNewer) {
		return messages.LinkNewer
	}
	return messages.LinkDamaged
}

// saveAddress puts the document in the address bar, now or as soon as the browser allows.
func (p *page) saveAddress() {
	a := &p.address
	if a.retry.running() || reflect.DeepEqual(a.saved, p.doc()) {
		return
	}
	if time.Until(a.paidUntil) > writeCredit || !p.writeAddress() {
		p.schedule(&a.retry, writeCost, func() {})
	}
}

func (p *page) writeAddress() bool {
	a := &p.address
	if reflect.DeepEqual(a.saved, p.doc()) {
		return true
	}
	a.paidUntil = time.Now().Add(max(time.Until(a.paidUntil), 0) + writeCost)
	if !browser.SetFragment(p.ctx, link.Encode(p.doc())) {
		return false
	}
	a.saved = p.doc()
	return true
}
