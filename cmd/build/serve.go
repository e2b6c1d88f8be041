package main

import (
	"fmt"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// serve serves dir as Netlify would, and prints the address to open.
func serve(address, dir string) error {
	rules, err := readHeaderRules(".")
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another port with: make run PORT=8081)", err)
	}
	fmt.Printf("Serving http://%s/\n", listener.Addr())
	return http.Serve(listener, likeNetlify(os.DirFS(dir), rules))
}

// likeNetlify serves files with the headers that the rules give them. If a file is missing, it serves 404.html.
func likeNetlify(files fs.FS, rules []headerRule) http.HandlerFunc {
	server := http.FileServerFS(files)
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "public, max-age=0, must-revalidate") // Netlify's default
		for _, rule := range rules {
			if rule.matches(r.URL.Path) {
				for name, value := range rule.Values {
					w.Header().Set(name, value)
				}
			}
		}
		if _, err := fs.Stat(files, path.Join(".", r.URL.Path)); err == nil {
			server.ServeHTTP(w, r)
			return
		}
		page, _ := fs.ReadFile(files, "404.html")   // if a rebuild has removed it, the body is just empty
		w.Header().Set("Cache-Control", "no-store") // the next build may have the file
		w.WriteHeader(http.StatusNotFound)
		w.Write(page)
	}
}

// A headerRule gives the HTTP headers for one path. If the path in For ends in *, the rule covers every path that
// starts with the text before the *.
type headerRule struct {
	For    string
	Values map[string]string
}

func (r headerRule) matches(path string) bool {
	prefix, wild := strings.CutSuffix(r.For, "*")
	return path == prefix || wild && strings.HasPrefix(path, prefix)
}

// readHeaderRules reads netlify.toml, the one source of the site's headers.
func readHeaderRules(root string) ([]headerRule, error) {
	var config struct{ Headers []headerRule }
	_, err := toml.DecodeFile(filepath.Join(root, "netlify.toml"), &config)
	return config.Headers, err
}

// headersFile returns the rules as a _headers file. Netlify reads that when the built folder is uploaded, in which case
// it never sees netlify.toml.
func headersFile(rules []headerRule) []byte {
	var file []byte
	for _, rule := range rules {
		file = fmt.Appendln(file, rule.For)
		for _, name := range slices.Sorted(maps.Keys(rule.Values)) {
			file = fmt.Appendf(file, "  %s: %s\n", name, rule.Values[name])
		}
	}
	return file
}
