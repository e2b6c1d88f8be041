//go:build !js

package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Each package may import those of earlier layers. So no screen imports another, and the session imports none.
var layers = []string{
	"reader", "solver", "grid", "shape", "strategy", "maker", "engine", "doc", "messages", "judge",
	"advice wrong progress scene",
	"session", "browser", "ui", "board boardtext book turns", "edit explain play puzzle learn testcode worksheet",
	"page", "app",
}

func layerOf(path string) int {
	name := path[strings.LastIndex(path, "/")+1:]
	return slices.IndexFunc(layers, func(layer string) bool { return slices.Contains(strings.Fields(layer), name) })
}

func TestImportsPointOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(output)) {
		paths := strings.Fields(line)
		if !strings.HasPrefix(paths[0], "wallgame/") {
			continue
		}
		checked++
		for _, imported := range paths[1:] {
			own, outside := strings.HasPrefix(imported, "wallgame/"), strings.Contains(imported, ".") ||
				imported == "syscall/js"
			if own && (layerOf(imported) < 0 || layerOf(imported) >= layerOf(paths[0])) ||
				outside && !strings.HasPrefix(imported, "golang.org/x/text/") &&
					layerOf(paths[0]) < layerOf("browser") {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
	if listed := len(strings.Fields(strings.Join(layers, " "))); checked != listed {
		t.Errorf("the program has %d packages, but the layers list %d", checked, listed)
	}
}
