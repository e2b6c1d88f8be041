package messages

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite each ko.json to hold its package's texts, in the order of the source")

var (
	gapPattern       = regexp.MustCompile(`\{.?.?`)
	wellFormedGap    = regexp.MustCompile(`^\{[1-9]\}$`)
	englishWord      = regexp.MustCompile(`[A-Za-z]{2}`)
	hangul           = regexp.MustCompile(`\p{Hangul}`)
	particleAfterGap = regexp.MustCompile(`\}(은|는|이|가|을|를|와|과|로|으로)([ .,]|$)`)
)

func TestEveryTextHasItsKorean(t *testing.T) {
	t.Chdir("../../..") // so that failures name files from the root of the project
	catalogues := map[string]map[string]string{}
	err := filepath.WalkDir("app", func(file string, _ fs.DirEntry, err error) error {
		if filepath.Base(file) == "ko.json" {
			catalogues[file] = readCatalogue(t, file)
		}
		return err
	})
	if err != nil || len(catalogues) == 0 {
		t.Fatalf("found %d files named ko.json: %v", len(catalogues), err)
	}
	files := slices.Sorted(maps.Keys(catalogues))

	// When code moves to another package, its Korean is still in the file of the old one.
	anywhere := map[string]string{}
	for _, file := range files {
		maps.Copy(anywhere, catalogues[file])
	}
	for _, file := range files {
		texts, korean := textsIn(t, filepath.Dir(file)), catalogues[file]
		if *update {
			writeCatalogue(t, file, texts, korean, anywhere)
			korean = readCatalogue(t, file)
		}
		checkCatalogue(t, file, texts, korean)
	}
}

func checkCatalogue(t *testing.T, file string, texts []string, catalogue map[string]string) {
	for _, english := range texts {
		korean, listed := catalogue[english]
		switch {
		case !listed && hasWords(english):
			t.Errorf("%s lacks a translation. Add this line, with the Korean:\n%s,", file, entry(english, ""))
		case !listed:
			// A text such as "{1} · {2}" can be the same in both languages.
		case korean == "" || hasWords(english) && !hangul.MatchString(korean):
			t.Errorf("%s: write the Korean in this line:\n%s", file, entry(english, korean))
		case !slices.Equal(gaps(english), gaps(korean)):
			t.Errorf("%s: the Korean must have the gaps %v in this line:\n%s",
				file, gaps(english), entry(english, korean))
		case particleAfterGap.MatchString(korean):
			t.Errorf("%s: reword this line, as the form of its particle depends on what fills the gap:\n%s",
				file, entry(english, korean))
		}
	}
	for english, korean := range catalogue {
		if !slices.Contains(texts, english) {
			t.Errorf("%s: no code uses this line. Delete it, or run go test ./app/internal/messages -update\n%s",
				file, entry(english, korean))
		}
	}
}

func gaps(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(gapPattern.FindAllString(text, -1))))
}

func hasWords(english string) bool {
	shown, _, _ := strings.Cut(english, noteMark)
	return englishWord.MatchString(shown)
}

// textsIn returns the English of the calls of T and Plural in a package, in order and without repeats.
func textsIn(t *testing.T, folder string) (texts []string) {
	names, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				english, err := textOf(call)
				if err != nil {
					t.Fatalf("%s: %v", positions.Position(call.Pos()), err)
				}
				if english != "" && !slices.Contains(texts, english) {
					texts = append(texts, english)
				}
			}
		}
	}
	return texts
}

// textOf returns the English under which a call of T or Plural is translated, or "" for any other call.
func textOf(call *ast.CallExpr) (english string, err error) {
	var forms int // how many of the arguments are English; the rest fill the gaps
	switch types.ExprString(call.Fun) {
	case "T":
		forms = 1
	case "Plural":
		forms = 2
	}
	given := len(call.Args) - forms
	argumentsAreKnown := given > 0 && !call.Ellipsis.IsValid() // otherwise With may fill the gaps later
	for _, form := range call.Args[:forms] {
		result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(form))
		if err != nil {
			return "", fmt.Errorf("write the English in quotes here, so that its Korean can be checked: %w", err)
		}
		english = constant.StringVal(result.Value)
		for _, gap := range gaps(english) {
			if !wellFormedGap.MatchString(gap) {
				return "", fmt.Errorf("%q has a brace that does not start a gap from {1} to {9}", english)
			}
			if argumentsAreKnown && int(gap[1]-'0') > given {
				return "", fmt.Errorf("%q has no argument for the gap %s", english, gap)
			}
		}
	}
	return english, nil
}

func readCatalogue(t *testing.T, file string) (korean map[string]string) {
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(content, &korean); err != nil {
		if syntax, ok := err.(*json.SyntaxError); ok {
			line := 1 + strings.Count(string(content[:syntax.Offset]), "\n")
			t.Fatalf("%s:%d: check the quotes and commas in this line and the one before: %v", file, line, err)
		}
		t.Fatalf("%s: %v", file, err)
	}
	// Unmarshal keeps the last of two equal keys and says nothing, so read the keys one by one.
	decoder := json.NewDecoder(strings.NewReader(string(content)))
	decoder.Token() // the opening brace
	for seen := map[json.Token]bool{}; decoder.More(); {
		english, _ := decoder.Token()
		decoder.Token() // its Korean
		if seen[english] {
			t.Fatalf("%s has two lines for %q. Delete one of them.", file, english)
		}
		seen[english] = true
	}
	return korean
}

// writeCatalogue lists the texts in order. One that the file did not have gets its Korean from elsewhere, if it can.
func writeCatalogue(t *testing.T, file string, texts []string, own, elsewhere map[string]string) {
	var lines []string
	for _, english := range texts {
		korean, found := own[english]
		if !found && hasWords(english) {
			korean, found = elsewhere[english]
		}
		if found {
			lines = append(lines, entry(english, korean))
		}
	}
	content := "{}\n"
	if len(lines) > 0 {
		content = "{\n" + strings.Join(lines, ",\n") + "\n}\n"
	}
	if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

// entry returns a line of ko.json, without its comma.
func entry(english, korean string) string { return "  " + quote(english) + ": " + quote(korean) }

func quote(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	encoder.Encode(text) // cannot fail for a string
	// A no-break space is spelled out, as it would look like any other space.
	return strings.ReplaceAll(strings.TrimSpace(quoted.String()), "\u00a0", `\u00a0`)
}
