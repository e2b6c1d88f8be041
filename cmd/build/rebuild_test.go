//go:build rebuild

// These tests build the whole site several times, so they have a target of their own: make test-rebuild.

package main

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func copyOfTheSource(t *testing.T) string {
	copied := t.TempDir()
	for _, dir := range []string{"app", "cmd", "solver", "web"} {
		must(t, os.CopyFS(filepath.Join(copied, dir), os.DirFS("../../"+dir)))
	}
	for _, name := range []string{"go.mod", "go.sum", "netlify.toml"} {
		content, err := os.ReadFile("../../" + name)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(copied, name), content, 0o644))
	}
	return copied
}

func TestRebuild(t *testing.T) {
	const siteURL = "https://example.com/games/"
	first, err := assemble("../..", siteURL, quickQuality)
	must(t, err)

	t.Run("the page has the site's address", func(t *testing.T) {
		const want = `property="og:image" content="https://example.com/games/preview.png"`
		if !bytes.Contains(first["index.html"], []byte(want)) {
			t.Errorf("index.html lacks %s", want)
		}
	})

	t.Run("a copy of the source gives the same bytes", func(t *testing.T) {
		second, err := assemble(copyOfTheSource(t), siteURL, quickQuality)
		must(t, err)
		if !maps.EqualFunc(first, second, bytes.Equal) {
			t.Errorf("two builds differ: %v and %v", first.paths(), second.paths())
		}
	})

	t.Run("a vendored copy needs no module cache", func(t *testing.T) {
		root := copyOfTheSource(t)
		_, err := goCommand(root, nil, nil, "mod", "vendor")
		must(t, err)
		t.Setenv("GOPROXY", "off")
		t.Setenv("GOMODCACHE", t.TempDir())
		vendored, err := assemble(root, siteURL, quickQuality)
		must(t, err)
		if got := vendored[licensesName]; !bytes.Equal(got, first[licensesName]) {
			t.Errorf("it has other licences:\n%s", got)
		}
	})
}
