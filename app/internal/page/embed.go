package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// The choices under Embed, in Share.
const (
	embedShows session.Control = "embed-shows" // N is 1 for the puzzle
	embedTheme session.Control = "embed-theme" // N is an index of themeQueries
)

// themeQueries are read by web/page/theme.js.
var themeQueries = []string{"", "?theme=light", "?theme=dark"}

// An embedding is what the user has chosen for a frame.
type embedding struct {
	asView bool // and not the board as a puzzle
	theme  int
}

func (e embedding) offer(k ui.Kit, d doc.Doc, view string, viewIs messages.Message) offer {
	fragment, description, tells := view, messages.Sentences.With(T("For a blog post or a slide."), viewIs), false
	if !e.asView && !d.AsPuzzle().Game().Over {
		fragment, description, tells = doc.Challenge(d),
			titled(T("This board as a puzzle, inside a blog post or a slide."), d), d.HideAnswer
	}
	address := strings.Replace(browser.Address(fragment), "#", themeQueries[e.theme]+"#", 1)
	code := `<iframe src="` + strings.ReplaceAll(address, "&", "&amp;") + `" title="` + k.T(messages.Title) +
		`" width="640" height="420" style="max-width:100%;border:0" loading="lazy"></iframe>`
	return offer{"embed", T("Embed"), description, T("Embed code copied."), code, tells}
}

func (e embedding) options(k ui.Kit, d doc.Doc) app.HTMLElem {
	return k.Details("embed-options", T("Embed options"), el("div", "stack",
		k.Choice(embedShows, T("The frame shows"), ui.BoolToInt(!e.asView), T("This view"), T("The board as a puzzle")).
			Hidden(d.AsPuzzle().Game().Over),
		k.Choice(embedTheme, T("Colours"), e.theme, T("Auto"), T("Light"), T("Dark"))))
}
