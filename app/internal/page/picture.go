package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// This file is the part of Share that saves the board as a picture.

func (r *Root) pictureOffer(k ui.Kit) app.UI {
	button := func(format string, save func(browser.Picture, func(browser.Blob, bool))) app.UI {
		extension := strings.ToLower(format)
		do := func() { save(browser.Paint(r.view.Scene), r.downloadAs(extension)) }
		return k.Button("save-"+extension, messages.Plain.With(format), do).Aria("label", k.Translate(T("Save {1}", format)))
	}
	return el("section", "offer",
		el("div", "", k.Say("h3", "", T("Picture")), k.Say("p", "note", T("Save the board as it is shown."))),
		button("PNG", browser.Picture.PNG), button("SVG", browser.Picture.SVG))
}

// downloadAs returns what to do with a picture once the browser has made it.
func (r *Root) downloadAs(extension string) func(browser.Blob, bool) {
	b := r.view.Scene.Board
	return func(file browser.Blob, ok bool) {
		r.Controls.Post(func() {
			if !ok {
				r.session.Notify(T("The browser could not make the picture."))
				return
			}
			file.Download(fmt.Sprintf("wall-game-%dx%d.%s", b.Height(), b.Width(), extension))
			r.dialog.picture = file.URL()
			r.session.Browser.ScrollTo("saved-picture")
		})
	}
}

// savedPicture shows the picture that was saved, so that the user can save it by hand. A browser that is built into
// another app may ignore a download without saying so.
func (r *Root) savedPicture(k ui.Kit) app.UI {
	saved := el("div", "saved").Attr("id", "saved-picture").Attr("role", "status")
	if r.dialog.picture == "" {
		return saved
	}
	return saved.Body(
		el("img", "").Attr("src", r.dialog.picture).Attr("alt", k.Translate(T("Picture"))),
		k.Say("p", "note", T("The picture should be in your downloads. If it is not, press and hold it here to save it.")))
}
