package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Copy puts text on the clipboard. It falls back on execCommand if the clipboard API refuses, or is missing, as it is
// on plain http.
func Copy(text string, done func(ok bool)) {
	clipboard := app.Window().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(copyByCommand(text))
		return
	}
	await(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { done(ok || copyByCommand(text)) })
}

func copyByCommand(text string) (ok bool) {
	filled := false
	fill := callback(func(e app.Value) {
		e.Get("clipboardData").Call("setData", "text/plain", text)
		e.Call("preventDefault")
		filled = true
	})
	defer fill.Release()
	document().Call("addEventListener", "copy", fill)
	defer document().Call("removeEventListener", "copy", fill)
	attempt(func() { ok = document().Call("execCommand", "copy").Bool() })
	return ok && filled
}

// ReadClipboard calls done with the clipboard's text, if the browser and the user allow that.
func ReadClipboard(done func(text app.Value, ok bool)) {
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() &&
		clipboard.Get("readText").Truthy() {
		await(clipboard.Call("readText"), done)
	} else {
		done(app.Undefined(), false)
	}
}

// CanSend reports whether there is a share sheet.
func CanSend() bool { return app.Window().Get("navigator").Get("share").Truthy() }

// Send offers data such as a url or a text to the share sheet. It calls failed if the sheet does not open.
func Send(data map[string]any, failed func()) {
	sending := app.Window().Get("navigator").Call("share", data)
	await(sending, func(result app.Value, ok bool) {
		if !ok && result.Get("name").String() != "AbortError" {
			failed()
		}
	})
}

// A File is one that the user chose, dropped or pasted.
type File struct{ value app.Value }

// Files returns the files of a file input, a drop or a paste.
func Files(holder app.Value) []File {
	list := holder.Get("files")
	files := make([]File, list.Length())
	for i := range files {
		files[i] = File{list.Index(i)}
	}
	return files
}

// TakeFiles returns the files of a file input and empties the input, so that the same file can be chosen again.
func TakeFiles(id string) []File {
	defer Fill(id, "", true)
	return Files(byID(id))
}

// Name returns the file's name, without its folder.
func (f File) Name() string { return f.value.Get("name").String() }

// Size returns the file's length in bytes.
func (f File) Size() int { return f.value.Get("size").Int() }

// Read calls done with the file's bytes.
func (f File) Read(done func(content []byte, ok bool)) {
	await(f.value.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		var content []byte
		if ok {
			content = make([]byte, buffer.Get("byteLength").Int())
			app.CopyBytesToGo(content, app.Window().Get("Uint8Array").New(buffer))
		}
		done(content, ok)
	})
}

// Text returns the plain text of a drop or a paste, unless it has over limit characters.
func Text(transfer app.Value, limit int) (text string, ok bool) {
	return Bounded(transfer.Call("getData", "text/plain"), limit)
}

// Bounded returns a JavaScript string, unless it has over limit characters. It
// measures the string first, so that a huge one is never copied into Go's memory.
func Bounded(text app.Value, limit int) (string, bool) {
	if app.Window().Call("Object", text).Get("length").Int() > limit {
		return "", false
	}
	return text.String(), true
}

// A Blob is a file that the browser holds.
type Blob struct{ value app.Value }

// TextBlob returns a blob that holds the text.
func TextBlob(text string) Blob { return Blob{app.Window().Get("Blob").New([]any{text})} }

// URL returns an address for the blob that lasts long enough to save it from.
func (b Blob) URL() string {
	address := app.Window().Get("URL").Call("createObjectURL", b.value).String()
	After(10*time.Minute, func() { app.Window().Get("URL").Call("revokeObjectURL", address) })
	return address
}

// Download asks the browser to save the blob. There is no telling whether it does.
func (b Blob) Download(name string) {
	anchor := document().Call("createElement", "a")
	anchor.Set("href", b.URL())
	anchor.Set("download", name)
	anchor.Call("click")
}

// Fetch downloads the gzipped copy of one of the site's files, and calls done with the inflated file.
func Fetch(path string, done func(Blob, bool)) {
	await(boot().Call("fetchFile", path+".gz", "application/octet-stream"), func(blob app.Value, ok bool) { done(Blob{blob}, ok) })
}
