package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// serverFiles are go-app's HTTP server, which the page never runs. The linker
// cannot drop what net/http and TLS set up at start: a fifth of the download.
var serverFiles = []string{"http.go", "resource.go", "static.go", "wasm.go"}

// standIns replaces the two functions of those files that the rest calls. They
// rewrite addresses under /web/, of which the site has none.
const standIns = `package app

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

// trimmedOverlay writes, in scratch, an overlay for go build under which go-app
// is the pinned version less its server. root is an absolute path.
func trimmedOverlay(root, scratch string) (string, error) {
	description, err := goCommand(root, nil, nil, "mod", "download", "-json", goApp)
	if err != nil {
		return "", err
	}
	var module struct{ Dir string }
	goMod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err = errors.Join(err, json.Unmarshal(description, &module)); err != nil {
		return "", err
	}

	// The module cache cannot be overlaid, so the files appear in a folder that does not exist.
	const phantom = ".go-app"
	replace := map[string]string{filepath.Join(root, phantom, "go.mod"): filepath.Join(module.Dir, "go.mod")}
	dropped := 0
	for _, pkg := range []string{"pkg/app", "pkg/errors"} {
		entries, err := os.ReadDir(filepath.Join(module.Dir, pkg))
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			if name := entry.Name(); slices.Contains(serverFiles, name) {
				dropped++
			} else if filepath.Ext(name) == ".go" {
				replace[filepath.Join(root, phantom, pkg, name)] = filepath.Join(module.Dir, pkg, name)
			}
		}
	}
	if dropped != len(serverFiles) {
		return "", fmt.Errorf("%s no longer has the files %v; update cmd/build/trim.go", module.Dir, serverFiles)
	}
	write := func(name string, content []byte) string {
		path := filepath.Join(scratch, name)
		err = errors.Join(err, os.WriteFile(path, content, 0o644))
		return path
	}
	replace[filepath.Join(root, phantom, "pkg/app/standins.go")] = write("standins.go", []byte(standIns))
	replace[filepath.Join(root, "go.mod")] = write("main.mod", fmt.Appendf(goMod, "\nreplace %s => ./%s\n", goApp, phantom))
	overlay := write("overlay.json", asJSON(map[string]any{"Replace": replace}))
	return overlay, err
}
