package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAChangedGoAppIsReported(t *testing.T) {
	folder := fstest.MapFS{"a.go": {Data: []byte("package a; func (*T) kept() {}; func moved() {}")}}
	_, err := trimPackage(folder, []string{"b.go"}, []byte("package a; func (T) kept() {}; func (T) moved() {}"))
	if want := "there is no b.go and no T.moved"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestInliningMayNameOnlyPackagesOfTheProgram(t *testing.T) {
	packages := []string{"runtime", "wallgame/solver", "wallgame/app/internal/game/shape"}
	for pattern, inProgram := range map[string]bool{
		"runtime":                        true,
		"wallgame/solver/...":            true,
		"wallgame/app/internal/game/...": true,
		"wallgame/app/internal/game":     false,
		"wallgame/app/internal/shape":    false,
		"wallgame/solve/...":             false,
	} {
		err := checkInlining("-gcflags=all=-l\n-gcflags="+pattern+"=\n", packages)
		if (err == nil) != inProgram || err != nil && !strings.Contains(err.Error(), pattern) {
			t.Errorf("%s: got %v", pattern, err)
		}
	}
}

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x0a\x01c", "\x00\x02\x01p"
	module := before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02yz" + "\x00\x41\x01\x0b\x01x" + after
	joined, err := joinDataSegments([]byte(module))
	must(t, err)
	if want := before + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00x\x00\x00\x00yz" + after; string(joined) != want {
		t.Errorf("got %q, want %q", joined, want)
	}
	passive := before + "\x0b\x04\x01" + "\x01\x01x"
	for _, bad := range []string{"", passive, module[:len(before)+5]} {
		if _, err := joinDataSegments([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestABrotliCopyStartsAsThePageExpectsAndInflatesWhole(t *testing.T) {
	content := bytes.Repeat([]byte("\x00asm and what follows"), 10_000)
	for _, quality := range []int{quickQuality, bestQuality} {
		packed := withBrotli(content, quality)
		inflated, err := io.ReadAll(brotli.NewReader(bytes.NewReader(packed)))
		must(t, err)
		if packed[0]&0x0f != 0x0d || !bytes.Equal(inflated, content) {
			t.Errorf("at quality %d, it starts with %#x and inflates to %d bytes", quality, packed[0], len(inflated))
		}
	}
}

// folderOf writes files into a new folder.
func folderOf(t *testing.T, files map[string]string) string {
	dir, folder := t.TempDir(), fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	must(t, os.CopyFS(dir, folder))
	return dir
}

func TestAStyleSheetIsImportedFromAnywhereIntoItsLayer(t *testing.T) {
	root := folderOf(t, map[string]string{
		"web/style.css":     `@layer base, screen; @import "../app/edit/edit.css" layer(screen);`,
		"app/edit/edit.css": "/* why */\na :is(b) {\n  top: calc(1px + 2em);\n}\n",
	})
	got, err := bundle(root, "web/style.css", nil)
	must(t, err)
	if want := "@layer base,screen;@layer screen{a :is(b){top:calc(1px + 2em)}}\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFaultInABundleIsReportedWithItsPlace(t *testing.T) {
	root := folderOf(t, map[string]string{
		"syntax.js":   `import "./page/bad.js";`,
		"page/bad.js": "f();\nlet 1st;\n",
		"missing.css": `@import "./absent.css";`,
		"warning.css": "a {\n  top: 0;\n",
	})
	for entry, place := range map[string]string{
		"syntax.js":   "page/bad.js:2:",
		"missing.css": "missing.css:1:",
		"warning.css": "warning.css:1:",
	} {
		if _, err := bundle(root, entry, nil); err == nil || !strings.Contains(err.Error(), place) {
			t.Errorf("%s: got %v, want an error at %s", entry, err, place)
		}
	}
}

func TestTheReleaseIDFollowsEveryFile(t *testing.T) {
	seen := map[string]bool{idPlaceholder: true}
	for _, other := range []site{{"a": []byte("1")}, {"a": []byte("2")}, {"b": []byte("2")}} {
		files := site{"index.html": []byte(idPlaceholder), "sw.js": []byte(idPlaceholder)}
		maps.Copy(files, other)
		files.stampID("index.html", "sw.js")
		id := string(files["index.html"])
		if seen[id] || id != string(files["sw.js"]) {
			t.Errorf("got %q after the ids %v", files, seen)
		}
		seen[id] = true
	}
}

func TestThePreviewPictureIsUnderTheSitesAddress(t *testing.T) {
	for siteURL, want := range map[string]string{
		"":                          "preview.png",
		"https://example.com/games": "https://example.com/games/preview.png",
		"example.com":               "", // refused
	} {
		if got, err := previewAddress(siteURL); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q and %v, want %q", siteURL, got, err, want)
		}
	}
}

var sample = site{"index.html": []byte("page"), "assets/a.js": []byte("script")}

func TestWriteReplacesOnlyABuild(t *testing.T) {
	dir := t.TempDir()
	must(t, site{"assets/old.js": nil, "index.html": nil}.write(dir))
	must(t, sample.write(dir))
	if _, err := os.Stat(filepath.Join(dir, "assets/old.js")); err == nil {
		t.Error("a file of the earlier build is still there")
	}
	other := t.TempDir()
	must(t, os.WriteFile(filepath.Join(other, "notes.txt"), nil, 0o644))
	must(t, os.Mkdir(filepath.Join(other, "assets"), 0o755))
	if sample.write(other) == nil {
		t.Error("a folder of other files was replaced")
	}
}

func TestArchiveHoldsTheSite(t *testing.T) {
	name := filepath.Join(t.TempDir(), "site.tar.gz")
	must(t, sample.archive(name))
	packed, err := os.ReadFile(name)
	must(t, err)
	tarFile, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	got, r := site{}, tar.NewReader(tarFile)
	for header, err := r.Next(); err != io.EOF; header, err = r.Next() {
		must(t, err)
		got[header.Name], err = io.ReadAll(r)
		must(t, err)
	}
	if !maps.EqualFunc(got, sample, bytes.Equal) {
		t.Errorf("got %q", got)
	}
}

func TestTheHeadersFileHasEachRule(t *testing.T) {
	rules, err := readHeaderRules(folderOf(t, map[string]string{"netlify.toml": `
		[[headers]]
		for = "/*"
		values = { Referrer-Policy = "no-referrer", Content-Security-Policy = "img-src 'self' blob:" }
		[[headers]]
		for = "/assets/*"
		values = { Cache-Control = "public, immutable" }`,
	}))
	must(t, err)
	const want = `/*
  Content-Security-Policy: img-src 'self' blob:
  Referrer-Policy: no-referrer
/assets/*
  Cache-Control: public, immutable
`
	if got := headersFile(rules); string(got) != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestTheServerHasThePolicyAndCachesOnlyHashedNamesForGood(t *testing.T) {
	rules, err := readHeaderRules("../..")
	must(t, err)
	dir := folderOf(t, map[string]string{"index.html": "page", "sw.js": "sw", "assets/a.js": "a", "404.html": "none"})
	for _, want := range []struct {
		path    string
		status  int
		body    string
		forGood bool
	}{
		{"/", 200, "page", false},
		{"/sw.js", 200, "sw", false},
		{"/assets/a.js", 200, "a", true},
		{"/assets/b.js", 404, "none", false},
		{"/deep/down/", 404, "none", false},
	} {
		w := httptest.NewRecorder()
		likeNetlify(os.DirFS(dir), rules)(w, httptest.NewRequest("GET", want.path, nil))
		forGood := strings.Contains(w.Header().Get("Cache-Control"), "immutable")
		hasPolicy := strings.Contains(w.Header().Get("Content-Security-Policy"), "default-src 'none'")
		if w.Code != want.status || w.Body.String() != want.body || forGood != want.forGood || !hasPolicy {
			t.Errorf("%s: got %d, %q and %v", want.path, w.Code, w.Body, w.Header())
		}
	}
}
