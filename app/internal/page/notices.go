package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// notices draws the messages that float over the bottom of the window. There they are always in view, and they push
// nothing else aside.
func (r *Root) notices(k ui.Kit) app.HTMLElem {
	return el("div", "notices",
		r.toast(k), r.alert(k), r.updateOffer(k), r.question(k),
		ui.Text("p", "unseen", r.announcement(k)).Attr("id", "announcer").Aria("live", "polite"))
}

func (r *Root) toast(k ui.Kit) app.HTMLElem {
	f := r.session.Feedback()
	if r.dialogIsOpen() { // the dialog shows the notice instead
		f = session.Feedback{}
	}
	var button app.UI
	if b := f.NoticeButton; b.Do != nil {
		button = k.Button(b.ID, b.Label, func() {
			r.session.Notify(messages.Message{})
			b.Do()
		})
	}
	return el("div", "toast", k.Say("p", "", f.Notice), button).Attr("id", "notice").Attr("role", "status").
		DataSet("shown", !f.Notice.IsZero())
}

// alert shows the page's error, unless that is about a field, in which case it is shown beside the field.
func (r *Root) alert(k ui.Kit) app.HTMLElem {
	switch {
	case k.Problem.Field != "":
		return el("span", "")
	case !r.session.WorkerFailure().IsZero():
		return k.Alert(k.Button("retry", messages.Retry, r.session.RetryWorker))
	}
	return k.Alert(nil)
}

func (r *Root) updateOffer(k ui.Kit) app.HTMLElem {
	offer := el("div", "").Attr("role", "status")
	if !r.updateReady {
		return offer
	}
	return offer.Class("update").Body(
		k.Say("p", "", T("A new version is ready. Reloading keeps your board.")),
		k.Button("reload", T("Reload"), r.session.Browser.Reload),
		k.IconButton("reload-later", messages.Close, ui.CloseIcon, func() { r.updateReady = false }))
}

func (r *Root) question(k ui.Kit) app.HTMLElem {
	question := r.session.Feedback().Question
	if question.IsZero() {
		return el("div", "")
	}
	answered := func() {} // every button answers the question, and only the one with the id "agree" says yes
	return el("div", "update question", k.Say("p", "", question).Attr("id", "question"),
		el("div", "actions",
			k.Button("agree", T("Go ahead"), answered),
			ui.Primary(k.Button("decline", T("Not now"), answered))),
	).Attr("role", "alertdialog").Aria("labelledby", "question")
}

// A describedCell keeps the description that a cell had when it was announced. If each drawing described the cell
// afresh, a screen reader would speak whenever the cell changed.
type describedCell struct {
	announcement int // the value of Feedback.Announcements at that time
	description  messages.Message
}

// announcement returns what a screen reader should say.
func (r *Root) announcement(k ui.Kit) string {
	f := r.session.Feedback()
	if f.AnnouncedCell.OK {
		if r.described.announcement != f.Announcements {
			r.described = describedCell{f.Announcements, r.view.Describe(f.AnnouncedCell.Value)}
		}
		f.Announcement = f.Announcement.With(r.described.description)
	}
	text := k.Translate(f.Announcement)
	if f.Announcements%2 == 1 { // a live region is silent unless its text changes, so add a space of no width
		text += "\u200b"
	}
	return text
}
