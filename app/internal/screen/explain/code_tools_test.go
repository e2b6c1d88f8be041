//go:build tools

package explain_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"
)

func TestEachProgramPassesThePack(t *testing.T) {
	// A version manager's python3 is a script, which is slow to start so often.
	const findPython = `ln -s "$(python3 -c 'import sys; print(sys.executable)')" python`
	ways := map[string]struct{ file, build, run, verdict string }{
		"Java": {"Main.java", "javac Main.java", "java -XX:TieredStopAtLevel=1 Main",
			`g(0, 0, h, w) != 0 ? "First" : "Second"`},
		"C++":    {"main.cpp", "c++ -O2 main.cpp", "./a.out", `g(0, 0, h, w) != 0 ? "First" : "Second"`},
		"Python": {"main.py", findPython, "./python main.py", `"First" if g(0, 0, h, w) != 0 else "Second"`},
	}
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain})
	for i := 0; r.Offers(ui.NumberedID("code-language", i)); i++ {
		r.Do(Press("code-language", i), Press("copy-program"))
		language := r.Text(ui.NumberedID("code-language", i))
		way := ways[language]
		delete(ways, language)
		// The page shows the values of g, so those that say more than the winner are tested too.
		for kind, text := range map[string]string{
			"winners": r.Copied, "values": strings.Replace(r.Copied, way.verdict, "g(0, 0, h, w)", 1),
		} {
			t.Run(language+" "+kind, func(t *testing.T) {
				t.Parallel()
				dir := t.TempDir()
				run := func(command, input string) string {
					cmd := exec.Command("sh", "-c", command)
					cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
					output, err := cmd.Output()
					if err != nil {
						t.Fatalf("%s: %v (make languages installs it)", command, err)
					}
					return string(output)
				}
				if err := os.WriteFile(filepath.Join(dir, way.file), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
				run(way.build, "")
				for _, c := range judge.Pack() {
					want := judge.Winner(c.Value)
					if kind == "values" {
						if c.Value < 2 {
							continue
						}
						want = strconv.Itoa(c.Value)
					}
					if got := run(way.run, c.Board.String()); got != want+"\n" {
						t.Errorf("board %d: got %q, want %s", c.Number, got, want)
					}
				}
			})
		}
	}
	r.Expect(len(ways) == 0, "the page offers every language")
}
