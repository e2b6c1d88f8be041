package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"

	"wallgame/app/check"
)

// A release tells the service worker what to store. web/globals.d.ts describes the fields.
type release struct {
	ID           string   `json:"id"`
	Hashed       []string `json:"hashed"`
	Unhashed     []string `json:"unhashed"`
	Worker       string   `json:"worker"`
	Gzip         string   `json:"gzip"`
	Brotli       string   `json:"brotli"`
	ProgramSizes []int    `json:"programSizes"`
}

// A release's id is a hash of all its files, and two of those files contain the id. So they are first made with this
// placeholder, which stampID replaces.
const idPlaceholder = "RELEASE_ID"

// copiedFiles go from web/ into the site as they are.
var copiedFiles = []string{
	"manifest.json", "icon.svg", "icon-192.png", "icon-512.png", "icon-maskable.png", "preview.png",
	"404.html", "404.js", "no-script.css",
}

// packName names the zip of test cases for the "Test my code" screen. Its address is public and must not change. The
// page downloads a gzipped copy, because two thirds of the zip are file headers, which zip does not compress.
const packName = "wallgame-tests.zip"

// Brotli's best quality takes many seconds, which is too long to wait after each edit. So -serve uses the quick one.
const quickQuality, bestQuality = 5, brotli.BestCompression

// assemble builds the site from the repository at root. quality is the brotli level at which the program is compressed.
func assemble(root, siteURL string, quality int) (site, error) {
	preview, err := previewAddress(siteURL)
	if err != nil {
		return nil, err
	}
	files := site{}
	values, err := files.addBundles(root) // the values that index.html is filled in with
	if err != nil {
		return nil, err
	}
	bundles := files.paths()
	wasm, packages, err := compile(root)
	if err != nil {
		return nil, err
	}
	gzipCopy, brotliCopy := gzipped(wasm), withBrotli(wasm, quality)
	values["gzip"] = files.addHashed("app", ".wasm.gz", gzipCopy)
	values["brotli"] = files.addHashed("app", ".wasm.br", brotliCopy)
	values["programSizes"] = string(asJSON(map[string]int{
		"none": len(wasm), "gzip": len(gzipCopy), "brotli": len(brotliCopy),
	}))
	values["preview"], values["release"] = preview, idPlaceholder
	toStore := asJSON(release{
		ID:           idPlaceholder,
		Hashed:       bundles,
		Unhashed:     []string{"manifest.json", "icon.svg", licensesName, packName + ".gz"},
		Worker:       values["worker"],
		Gzip:         values["gzip"],
		Brotli:       values["brotli"],
		ProgramSizes: []int{len(wasm), len(gzipCopy), len(brotliCopy)},
	})

	if err := files.addUnhashed(root, packages); err != nil {
		return nil, err
	}
	if files["index.html"], err = goCommand(root, nil, asJSON(values), "run", "./app", "web/index.html"); err != nil {
		return nil, err
	}
	if files["sw.js"], err = bundle(root, "web/sw.js", map[string]string{"release": string(toStore)}); err != nil {
		return nil, err
	}
	files.stampID("index.html", "sw.js")
	return files, nil
}

// addBundles adds the page's scripts and styles. It returns their paths, by the names that index.html uses.
func (s site) addBundles(root string) (map[string]string, error) {
	goRoot, err := goRoot(root)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for name, entry := range map[string]string{
		"boot":   "web/boot.js",
		"worker": "web/worker.js",
		"style":  "web/style.css",
		// go-app comes with an older runtime, which does not match this compiler.
		"runtime": filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"),
	} {
		content, err := bundle(root, entry, nil)
		if err != nil {
			return nil, err
		}
		paths[name] = s.addHashed(name, filepath.Ext(entry), content)
	}
	return paths, nil
}

// addUnhashed adds the files that need fixed names, because people, installed apps, chat previews or hosts ask for them
// by name. packages lists the packages in the program, whose licences the site must carry.
func (s site) addUnhashed(root string, packages []string) error {
	rules, err := readHeaderRules(root)
	if err != nil {
		return err
	}
	s["_headers"] = headersFile(rules)
	s[packName] = check.Archive()
	s[packName+".gz"] = gzipped(s[packName])
	for _, name := range copiedFiles {
		if s[name], err = os.ReadFile(filepath.Join(root, "web", name)); err != nil {
			return err
		}
	}
	s[licensesName], err = licenses(root, wasmEnv, packages)
	return err
}

// previewAddress returns the address of the preview picture. Chat apps need an
// absolute one, which only whoever deploys the site knows.
func previewAddress(siteURL string) (string, error) {
	if siteURL == "" {
		return "preview.png", nil
	}
	address, err := url.Parse(siteURL)
	if err != nil || address.Host == "" || address.Scheme != "https" && address.Scheme != "http" {
		return "", fmt.Errorf("the site's address %q must start with https:// or http://", siteURL)
	}
	return address.JoinPath("preview.png").String(), nil
}

func asJSON(v any) []byte {
	encoded, _ := json.Marshal(v) // encoding strings and numbers cannot fail
	return encoded
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a buffer cannot fail
	w.Write(content)
	w.Close()
	return packed.Bytes()
}

// withBrotli compresses content with brotli. That format has no signature, so web/page/download.js recognises it by its
// first four bits, which encode the window size. LGWin must therefore stay as it is.
func withBrotli(content []byte, quality int) []byte {
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quality, LGWin: 23})
	w.Write(content) // a buffer cannot fail
	w.Close()
	return packed.Bytes()
}
