//go:build !js

package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Each package may import those before it.
var layers = []string{"reader", "solver", "checker", "oracle", "puzzle", "engine", "state", "progress", "link", "messages", "lesson", "scene", "mode", "browser", "widget", "board", "panel", "ui", "app"}

func TestImportsPointOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	layerOf := func(path string) int { return slices.Index(layers, path[strings.LastIndex(path, "/")+1:]) }
	checked := 0
	for line := range strings.Lines(string(output)) {
		paths := strings.Fields(line)
		if !strings.HasPrefix(paths[0], "wallgame/") {
			continue
		}
		checked++
		for _, imported := range paths[1:] {
			own, outside := strings.HasPrefix(imported, "wallgame/"), strings.Contains(imported, ".") || imported == "syscall/js"
			if own && (layerOf(imported) < 0 || layerOf(imported) >= layerOf(paths[0])) || outside && layerOf(paths[0]) < layerOf("browser") {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
	if checked != len(layers) {
		t.Errorf("the program has %d packages, but there are %d layers", checked, len(layers))
	}
}
