package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
)

// feedback is what the page tells the user, apart from the game itself.
type feedback struct {
	problem     messages.Message // stays until the user mends or dismisses it
	aboutText   bool             // the problem is in the judge text, so it shows beside that
	unseen      bool
	notice      messages.Message // shows for a moment
	noticeTimer timer
	spoken      messages.Message // for screen readers only
	spokenCount int
	updateReady bool
}

const noticeTime = 4 * time.Second

func (p *page) report(problem messages.Message) {
	p.feedback.problem, p.feedback.aboutText, p.feedback.unseen = problem, false, true
}

func (p *page) clearProblem() { p.feedback.problem, p.feedback.aboutText = messages.Message{}, false }

func (p *page) revealProblem() {
	if p.feedback.unseen {
		browser.Reveal("problem")
		p.feedback.unseen = false
	}
}

func (p *page) notify(notice messages.Message) {
	p.feedback.notice = notice
	p.schedule(&p.feedback.noticeTimer, noticeTime, p.clearNotice)
}

func (p *page) clearNotice() { p.feedback.notice = messages.Message{} }

func (p *page) announce(m messages.Message) {
	p.feedback.spoken = m
	p.feedback.spokenCount++
}

// problemBox returns the page's one alert.
func (p *page) problemBox() app.UI {
	problem, action := p.feedback.problem, p.iconButton("dismiss", messages.Close, closeIcon, p.clearProblem)
	if p.worker.dead {
		problem, action = messages.SolverStopped, p.button("retry", messages.Retry, p.retryWorker)
	}
	if problem.IsZero() {
		action = nil
	}
	return el("div", "problem", p.say("p", "", problem).Attr("id", "problem").Attr("role", "alert"), action).DataSet("shown", action != nil)
}

func (p *page) banners() app.UI {
	problem, update := app.UI(el("span", "")), el("div", "").Attr("role", "status")
	if !p.problemBesideText() {
		problem = p.problemBox()
	}
	if p.feedback.updateReady {
		update.Class("update").Body(p.say("p", "", messages.UpdateReady), p.button("reload", messages.Reload, p.reload))
	}
	return el("div", "banners", problem, update)
}

func (p *page) reload() {
	p.writeAddress()
	browser.Reload()
}

func (p *page) notices() app.UI {
	// A live region is silent unless its text changes, so every other one ends in a space.
	spoken := p.t(p.feedback.spoken) + []string{"", "\u00a0"}[p.feedback.spokenCount%2]
	notice := p.feedback.notice
	if p.sheet.content != nil { // the dialog shows it instead
		notice = messages.Message{}
	}
	return el("div", "",
		el("div", "toast", p.say("p", "", notice)).Attr("id", "notice").Attr("role", "status").DataSet("shown", !notice.IsZero()),
		el("p", "unseen").Attr("id", "announcer").Aria("live", "polite").Text(spoken),
	)
}
