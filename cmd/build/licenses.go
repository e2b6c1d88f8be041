package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licensesName = "licenses.txt"

const licensesHeading = `The Wall Making Game holds the following work by others, under these licences.
They do not cover the rest of it.
`

// noticeName matches the names of a module's licence files. These files are kept by go mod vendor too.
var noticeName = regexp.MustCompile(`^(LICENSE|COPYING|NOTICE)`)

// licenses returns the licence texts of Go and of every module that one of the packages belongs to, except our own.
func licenses(root string, env, packages []string) ([]byte, error) {
	goRoot, err := goRoot(root)
	if err != nil {
		return nil, err
	}
	notice, err := goLicense(os.DirFS(goRoot))
	if err != nil {
		return nil, err
	}
	text := appendNotice([]byte(licensesHeading), "Go's runtime and standard library", notice)

	dirs, err := moduleDirs(root, env, packages)
	if err != nil {
		return nil, err
	}
	for _, module := range slices.Sorted(maps.Keys(dirs)) {
		notice, err := readNotices(dirs[module])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
		text = appendNotice(text, module, notice)
	}
	return text, nil
}

func appendNotice(text []byte, title, notice string) []byte {
	return fmt.Appendf(text, "\n\n%s\n%s\n\n%s\n", title, strings.Repeat("=", len(title)), strings.TrimSpace(notice))
}

// goLicense reads Go's licence. Some distributions, such as Debian, remove it from the top of GOROOT. The same text is
// still there in golang.org/x/text, which the standard library vendors.
func goLicense(goRoot fs.FS) (string, error) {
	content, err := fs.ReadFile(goRoot, "LICENSE")
	if errors.Is(err, fs.ErrNotExist) {
		content, err = fs.ReadFile(goRoot, "src/vendor/golang.org/x/text/LICENSE")
	}
	if err != nil {
		return "", fmt.Errorf("found no licence in GOROOT: %w", err)
	}
	return string(content), nil
}

// moduleDirs returns the folders of the modules that the packages are in, other than our own. The keys are each
// module's path and version.
func moduleDirs(root string, env, packages []string) (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{$.ImportPath}} {{$.Dir}}\n{{end}}{{end}}"
	listed, err := goCommand(root, env, nil, append([]string{"list", "-f", format}, packages...)...)
	dirs := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 4)
		module, version, pkg, pkgDir := fields[0], fields[1], fields[2], fields[3]
		// Go gives no folder for a vendored module, only for its packages.
		dirs[module+" "+version] = strings.TrimSuffix(pkgDir, filepath.FromSlash(strings.TrimPrefix(pkg, module)))
	}
	return dirs, err
}

func readNotices(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var notices []string
	for _, entry := range entries {
		if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		notices = append(notices, string(content))
	}
	if len(notices) == 0 {
		return "", fmt.Errorf("found no licence in %s", dir)
	}
	return strings.Join(notices, "\n"), nil
}
