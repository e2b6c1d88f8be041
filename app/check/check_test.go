package check

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func TestArchiveHoldsBoardsAndTheirAnswers(t *testing.T) {
	t.Parallel()
	data := Archive()
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if len(files.File) != 200 {
		t.Errorf("the archive has %d files", len(files.File))
	}
	inputs := sha256.New()
	for number := 1; number <= 100; number++ {
		in, _ := fs.ReadFile(files, fmt.Sprintf("test/%03d.in", number))
		out, _ := fs.ReadFile(files, fmt.Sprintf("test/%03d.out", number))
		inputs.Write(in)
		boards, err := solver.Parse(in)
		if err != nil || boards[0].String() != string(in) {
			t.Fatalf("board %d is not plain judge text: %q, %v", number, in, err)
		}
		want := "First\n"
		if naive.New(boards[0]).Value(boards[0].Bounds()) == 0 {
			want = "Second\n"
		}
		if string(out) != want {
			t.Errorf("board %d has the answer %q, want %q", number, out, want)
		}
	}
	if got := fmt.Sprintf("%.8x", inputs.Sum(nil)); got != "59df5eefe3296e9d" {
		t.Errorf("the boards have changed (%s), so the page would misjudge packs that people already have", got)
	}
	if !bytes.Equal(data, Archive()) {
		t.Error("two archives differ")
	}
}

func TestTheLanguageIsToldFromTheProgramsName(t *testing.T) {
	for programs, want := range map[string]Limits{
		"python python3 python3.13t .venv/bin/python Python.EXE py.exe python.bat ./sol.py": {8, 10, 544, "Python"},
		"pypy pypy3 /opt/pypy3.10 pypy3.exe":                                                {8, 10, 640, "PyPy"},
		"java /usr/lib/jvm/bin/java java.exe":                                               {5, 10, 528, "Java"},
		"kotlin kotlin.bat":                                                                 {5, 10, 528, "Kotlin"},
		"node nodejs node.exe ./sol.js":                                                     {8, 10, 512, "Node.js"},
		"./a.out a.exe sh python/sol ./python-port ./happy ./javanese ./inode":              {2, 10, 256, ""},
	} {
		for program := range strings.FieldsSeq(programs) {
			if got := newTrial(filepath.FromSlash(program), Options{}).limits; got != want {
				t.Errorf("%s gets %+v, want %+v", program, got, want)
			}
		}
	}
}

func TestAnOptionReplacesOnlyItsOwnLimit(t *testing.T) {
	for _, test := range []struct {
		options Options
		want    Limits
	}{
		{Options{TimeLimit: time.Second}, Limits{1, 1, 544, "Python"}},
		{Options{MemoryMB: 100}, Limits{8, 10, 100, "Python"}},
		{Options{WaitLimit: time.Minute}, Limits{8, 60, 544, "Python"}},
		{Options{TimeLimit: time.Minute, MemoryMB: 100}, Limits{60, 60, 100, ""}},
		{Options{Strict: true}, Limits{2, 10, 256, ""}},
		{Options{Strict: true, MemoryMB: 1000}, Limits{2, 10, 1000, ""}},
	} {
		if got := newTrial("python3", test.options).limits; got != test.want {
			t.Errorf("%+v gives %+v, want %+v", test.options, got, test.want)
		}
	}
}
