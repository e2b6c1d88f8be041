//go:build tools

package testcode_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/ui"
)

func TestEachLinePrintsATableThatIsRead(t *testing.T) {
	const numbers = "top = 0, left = 1, bottom = 2, right = 3, value = 0"
	programs := map[string]struct{ file, text, run string }{
		"Java": {"Main.java", "class Main { public static void main(String[] a) { int " + numbers + "; %s } }",
			"java Main.java"},
		"C++":    {"a.cpp", "#include <cstdio>\nint main() { int " + numbers + "; %s }", "c++ a.cpp && ./a.out"},
		"Python": {"a.py", "top, left, bottom, right, value = 0, 1, 2, 3, 0\n%s", "python3 a.py"},
	}
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("2 3\n...\n...\n"))
	for n := range len(programs) {
		r.Do(Press("print-language", n), Press("copy-print-line"))
		language := r.Text(ui.NumberedID("print-language", n))
		p, cmd := programs[language], exec.Command("sh", "-c", programs[language].run)
		cmd.Dir = t.TempDir()
		if err := os.WriteFile(filepath.Join(cmd.Dir, p.file), fmt.Appendf(nil, p.text, r.Copied), 0o666); err != nil {
			t.Fatal(err)
		}
		output, err := cmd.CombinedOutput()
		if err != nil || string(output) != "0 1 2 3 0\n" {
			t.Fatalf("%s: %v (make languages installs it)\n%s", language, err, output)
		}
		r.Do(TypeIn("check-table", ""), Paste(string(output)+"0 0 2 3 2\nFirst\n"))
		r.Expect(tableState(r) == "right", language+"'s line is read as an entry")
	}
}
