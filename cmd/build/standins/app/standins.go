//go:build standins

// The build adds this file to go-app's package app, where each function takes
// the place of go-app's function of that name. See ../../trim.go.

package app

import (
	"context"
	"io"
	"net/url"
	"strings"
)

var newRoot func() Composer

// RouteWithRegexpFunc accepts only the empty pattern, which matches every path, since the page has one root component.
func RouteWithRegexpFunc(pattern string, newComponent func() Composer) {
	if pattern != "" {
		panic(leftOut)
	}
	newRoot = newComponent
}

// RunWhenOnBrowser shows the root component. It does no routing, because that component watches the address itself.
//
// go-app's version also takes over clicks on links, scrolls to the id that the
// fragment names, and panics on an address with a stray %.
func RunWhenOnBrowser() {
	e := &engine{
		FrameRate:              engineUpdateRate,
		Page:                   browserPage{},
		StaticResourceResolver: func(path string) string { return path },
		dispatches:             make(chan Dispatch, dispatcherSize),
		componentUpdates:       map[Composer]bool{},
		isFirstMount:           true,
	}
	e.Body = newClientBody(e)
	window.setBody(e.Body)
	e.Mount(newRoot())
	e.start(context.Background())
}

// Cleanup does nothing. go-app's version runs every minute, and deletes any key of
// localStorage that looks expired, other apps' included. It also panics where
// site data is blocked.
func (*store) Cleanup() {}

// Render is called only for a component that lacks its own Render method. go-app's version draws a placeholder, which
// would keep four element types in the program, each with a hundred methods.
func (c *Compo) Render() UI { panic(c.name() + " has no Render method") }

// html escapes the text by hand, because package html would add its table of 2,000 entities to the program.
func (t *text) html(w io.Writer) {
	io.WriteString(w, strings.ReplaceAll(strings.ReplaceAll(t.value, "&", "&amp;"), "<", "&lt;"))
}

func (t *text) htmlWithIndent(w io.Writer, indent int) {
	writeIndent(w, indent)
	t.html(w)
}

// The page never calls these functions, and go-app's versions would bring in net/http, crypto or regexp.

const leftOut = "this part of go-app is left out; see cmd/build/standins"

func performNavigate(Dispatcher, *url.URL, bool) { panic(leftOut) }
func newStore(Dispatcher) *store                 { panic(leftOut) }
func (uiContext) DeviceID() string               { panic(leftOut) }
func encrypt(string, []byte) ([]byte, error)     { panic(leftOut) }
func decrypt(string, []byte) ([]byte, error)     { panic(leftOut) }
func isRemoteLocation(string) bool               { panic(leftOut) }
func isStaticResourcePath(string) bool           { panic(leftOut) }
