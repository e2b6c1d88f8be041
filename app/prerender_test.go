//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAValueThatTheTemplateRefusesFailsTheBuild(t *testing.T) {
	file := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(file, []byte("<p>\n<p data-style=\"{{.}}\">\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if html, err := fillIn(file, "red"); err != nil || !strings.Contains(html, `data-style="red"`) {
		t.Errorf("a safe value gave %q and %v", html, err)
	}
	if _, err := fillIn(file, "assets/style.css"); err == nil || !strings.Contains(err.Error(), "data-style") {
		t.Errorf("got %v, want an error with the line", err)
	}
}
