package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The page uses only go-app's components and its updating of the DOM. The linker cannot drop the rest of go-app,
// because that code sets up net/http, TLS and more when the program starts. So the build compiles go-app through an
// overlay (see go help build), which leaves out some files and replaces some functions with stand-ins. If a new version
// of go-app lacks one of those files or functions, the build fails and names it.

const goApp = "github.com/maxence-charriere/go-app/v9"

// droppedFiles holds, for each package of go-app in the program, the files to
// leave out: its HTTP server, its encryption and its router.
var droppedFiles = map[string][]string{
	"app":    {"http.go", "resource.go", "static.go", "wasm.go", "crypto.go", "route.go", "notfound.go"},
	"errors": nil,
}

// standIns holds the replacement functions for each of those packages. They have a build tag that only the page's build
// sets, so go vet and go test don't compile them on their own.
//
//go:embed standins
var standIns embed.FS

const standInTag = "standins"

// trimmedOverlay writes the overlay for go build into the folder scratch, and returns its path. root must be absolute.
func trimmedOverlay(root, scratch string) (string, error) {
	listed, err := goCommand(root, nil, nil, "list", "-f", "{{.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	source := filepath.Join(strings.TrimSpace(string(listed)), "..", "..")
	target, files := source, map[string][]byte{}
	if !strings.HasSuffix(source, filepath.Join("vendor", goApp)) {
		// Go allows no overlay of the module cache. So the overlay puts go-app's files in a folder that does not exist
		// on disk, and adds a line to go.mod that points there.
		const virtualDir = ".go-app"
		target = filepath.Join(root, virtualDir)
		ourMod, ourErr := os.ReadFile(filepath.Join(root, "go.mod"))
		theirMod, theirErr := os.ReadFile(filepath.Join(source, "go.mod"))
		if err := errors.Join(ourErr, theirErr); err != nil {
			return "", err
		}
		files[filepath.Join(root, "go.mod")] = fmt.Appendf(ourMod, "\nreplace %s => ./%s\n", goApp, virtualDir)
		files[filepath.Join(target, "go.mod")] = theirMod
	}
	for pkg, dropped := range droppedFiles {
		replacements, err := standIns.ReadFile("standins/" + pkg + "/standins.go")
		if err != nil {
			return "", err
		}
		trimmed, err := trimPackage(os.DirFS(filepath.Join(source, "pkg", pkg)), dropped, replacements)
		if err != nil {
			return "", fmt.Errorf("%s/pkg/%s: %w; update cmd/build/trim.go and its stand-ins", goApp, pkg, err)
		}
		for name, content := range trimmed {
			files[filepath.Join(target, "pkg", pkg, name)] = content
		}
	}
	return writeOverlay(scratch, files)
}

// trimPackage returns the content of a package's Go files, by name. It adds replacements as a new file, and cuts the
// functions that are defined there out of the other files. The content of a dropped file is nil.
func trimPackage(folder fs.FS, dropped []string, replacements []byte) (map[string][]byte, error) {
	replaced, err := functionsIn(replacements)
	if err != nil {
		return nil, err
	}
	files, missing := map[string][]byte{"standins.go": replacements}, slices.Concat(dropped, replaced)
	names, _ := fs.Glob(folder, "*.go") // only a malformed pattern fails
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		rest, cut, err := cutFunctions(content, replaced)
		if err != nil {
			return nil, err
		}
		files[name] = rest
		if slices.Contains(dropped, name) {
			files[name] = nil
		}
		missing = slices.DeleteFunc(missing, func(m string) bool { return m == name || slices.Contains(cut, m) })
	}
	if len(missing) > 0 {
		return nil, fmt.Errorf("there is no %s", strings.Join(missing, " and no "))
	}
	return files, nil
}

// writeOverlay writes an overlay for go build, and returns its path. The overlay replaces each path in files with the
// given content, or hides the file if the content is nil.
func writeOverlay(scratch string, files map[string][]byte) (string, error) {
	replace := map[string]string{}
	for i, path := range slices.Sorted(maps.Keys(files)) {
		if files[path] == nil {
			replace[path] = ""
			continue
		}
		replace[path] = filepath.Join(scratch, fmt.Sprint(i))
		if err := os.WriteFile(replace[path], files[path], 0o644); err != nil {
			return "", err
		}
	}
	overlay := filepath.Join(scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, asJSON(map[string]any{"Replace": replace}), 0o644)
}
