package browser

import (
	"fmt"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// SVGNamespace is the namespace of SVG elements.
const SVGNamespace = "http://www.w3.org/2000/svg"

// A saved picture has no style sheet, so these become attributes.
var paintProperties = []string{
	"fill", "fill-opacity", "fill-rule", "opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-linecap",
	"stroke-linejoin", "stroke-dasharray", "font-family", "font-size", "font-weight", "text-anchor",
}

// A Picture is a copy of some drawings as they look on the page.
type Picture struct {
	svg           string
	width, height float64
}

// A Part is an SVG element of the page, and its place in a picture.
type Part struct {
	Selector string
	X, Y     int
}

// Snapshot copies the parts into one picture.
func Snapshot(width, height int, parts ...Part) Picture {
	const margin = 12
	create := func(tag string, attributes ...any) app.Value {
		element := document().Call("createElementNS", SVGNamespace, tag)
		for i := 0; i < len(attributes); i += 2 {
			element.Call("setAttribute", attributes[i], attributes[i+1])
		}
		return element
	}
	width, height = width+2*margin, height+2*margin
	paper := app.Window().Call("getComputedStyle", document().Get("body")).Get("backgroundColor").String()
	root := create("svg", "width", width, "height", height, "viewBox", fmt.Sprint("0 0 ", width, " ", height))
	root.Call("append", create("rect", "width", width, "height", height, "fill", paper))
	for _, part := range parts {
		svg := paintedCopy(document().Call("querySelector", part.Selector))
		svg.Call("setAttribute", "x", margin+part.X)
		svg.Call("setAttribute", "y", margin+part.Y)
		svg.Call("setAttribute", "overflow", "visible")
		root.Call("append", svg)
	}
	return Picture{app.Window().Get("XMLSerializer").New().Call("serializeToString", root).String(), float64(width), float64(height)}
}

func paintedCopy(original app.Value) app.Value {
	clone := original.Call("cloneNode", true)
	from, to := original.Call("querySelectorAll", "*"), clone.Call("querySelectorAll", "*")
	for i := range from.Length() {
		style := app.Window().Call("getComputedStyle", from.Index(i))
		for _, property := range paintProperties {
			to.Index(i).Call("setAttribute", property, style.Call("getPropertyValue", property))
		}
	}
	return clone
}

func (p Picture) blob() app.Value {
	return app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", p.svg), map[string]any{"type": "image/svg+xml"})
}

// SaveSVG downloads the picture as name.svg.
func (p Picture) SaveSVG(name string, done func(ok bool)) {
	download(p.blob(), name+".svg")
	done(true)
}

// SavePNG downloads the picture as name.png, large enough for a slide.
func (p Picture) SavePNG(name string, done func(ok bool)) {
	const leastSide = 1200
	scale := math.Ceil(leastSide / max(p.width, p.height))
	image := app.Window().Get("Image").New()
	image.Set("src", objectURL(p.blob()))
	await(image.Call("decode"), func(_ app.Value, ok bool) {
		if !ok {
			done(false)
			return
		}
		canvas := app.Window().Get("OffscreenCanvas").New(p.width*scale, p.height*scale)
		canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, p.width*scale, p.height*scale)
		await(canvas.Call("convertToBlob"), func(blob app.Value, ok bool) {
			if ok {
				download(blob, name+".png")
			}
			done(ok)
		})
	})
}

// objectURL returns an address for the blob that lasts long enough for a download to start.
func objectURL(blob app.Value) string {
	address := app.Window().Get("URL").Call("createObjectURL", blob).String()
	time.AfterFunc(time.Minute, func() { app.Window().Get("URL").Call("revokeObjectURL", address) })
	return address
}

func download(blob app.Value, name string) {
	anchor := document().Call("createElement", "a")
	anchor.Set("href", objectURL(blob))
	anchor.Set("download", name)
	anchor.Call("click")
}
