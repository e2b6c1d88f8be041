package browser

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/scene"
)

// SVGNamespace is the namespace of SVG elements.
const SVGNamespace = "http://www.w3.org/2000/svg"

// paintProperties are the properties with which web/css/board.css styles a drawing.
var paintProperties = []string{
	"fill", "fill-opacity", "fill-rule", "opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-linecap",
	"stroke-linejoin", "paint-order", "shape-rendering", "font-family", "font-size", "font-weight", "text-anchor",
}

// A Picture is a scene in the page's colours.
type Picture struct {
	svg           string
	width, height int
}

// Paint returns the picture of a scene.
func Paint(s scene.Scene) Picture {
	drawing, width, height := s.Picture()
	root := create(drawing)
	document().Get("body").Call("append", root) // styles apply only inside the page
	defer root.Call("remove")
	writeStyles(root, nil)
	return Picture{app.Window().Get("XMLSerializer").New().Call("serializeToString", root).String(), width, height}
}

// writeStyles turns the styles of an element and of all its descendants into attributes, because a saved
// file has no style sheet. A value that the element would inherit from its parent is left out.
func writeStyles(element app.Value, parent map[string]string) {
	style, own := app.Window().Call("getComputedStyle", element), map[string]string{}
	for _, property := range paintProperties {
		own[property] = style.Call("getPropertyValue", property).String()
	}
	for child := element.Get("firstElementChild"); child.Truthy(); child = child.Get("nextElementSibling") {
		writeStyles(child, own)
	}
	// Writing comes last, since each change makes the browser compute the styles below this element again.
	for _, property := range paintProperties {
		if own[property] != parent[property] {
			element.Call("setAttribute", property, own[property])
		}
	}
}

func create(n scene.Node) app.Value {
	element := document().Call("createElementNS", SVGNamespace, n.Tag)
	for i := 0; i < len(n.Attributes); i += 2 {
		element.Call("setAttribute", n.Attributes[i], n.Attributes[i+1])
	}
	element.Set("textContent", n.Text)
	for _, child := range n.Children {
		element.Call("append", create(child))
	}
	return element
}

// SVG calls done with the picture as an SVG file.
func (p Picture) SVG(done func(Blob, bool)) {
	done(Blob{app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", p.svg), map[string]any{"type": "image/svg+xml"})}, true)
}

// PNG calls done with the picture as a PNG file.
func (p Picture) PNG(done func(Blob, bool)) {
	image := app.Window().Get("Image").New()
	p.SVG(func(svg Blob, _ bool) { image.Set("src", svg.URL()) })
	await(image.Call("decode"), func(_ app.Value, ok bool) {
		if !ok || !attempt(func() {
			canvas := document().Call("createElement", "canvas")
			canvas.Set("width", p.width)
			canvas.Set("height", p.height)
			canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0)
			canvas.Call("toBlob", once(func(blob app.Value) { done(Blob{blob}, blob.Truthy()) }))
		}) {
			done(Blob{}, false)
		}
	})
}
