package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// lateFlagNotes warns of wallcheck's own flags that came after the command, and so went to the
// solution. If the arguments include --, the user has put them there on purpose.
func lateFlagNotes(flags *flag.FlagSet, args []string) (notes []string) {
	if slices.Contains(args, "--") {
		return nil
	}
	for _, word := range flags.Args() {
		name, _, _ := strings.Cut(strings.TrimLeft(word, "-"), "=")
		if strings.HasPrefix(word, "-") && flags.Lookup(name) != nil {
			notes = append(notes, fmt.Sprintf("%s was passed to your program, because it came after the command. "+
				"Put wallcheck's flags first, then --, then the command.", word))
		}
	}
	return notes
}

// findRedirection returns an error if the command tries to redirect its input, as in ./sol "<" input.txt. The command
// is not run by a shell, so the solution would get the < as an argument.
func findRedirection(command []string) error {
	for i, word := range command {
		// The word after a flag such as -c or -e may be a script, which is allowed to start with <.
		isScript := i > 0 && strings.HasPrefix(command[i-1], "-")
		isQuotedWhole := i == 0 && strings.Contains(word, "<") // "./sol < input.txt"
		if word == "<" || strings.HasPrefix(word, "<") && !isScript || isQuotedWhole {
			before, _, _ := strings.Cut(strings.Join(command[:i+1], " "), "<")
			return fmt.Errorf("leave out the < and its file, because wallcheck gives your program each board on standard input; "+
				"try wallcheck -- %s", strings.TrimSpace(before))
		}
	}
	return nil
}

// sourceHints say how to run a source file, by its extension.
var sourceHints = map[string]string{
	".c":    "compile it first: gcc -O2 FILE, then wallcheck -- ./a.out",
	".cc":   "compile it first: g++ -O2 FILE, then wallcheck -- ./a.out",
	".cpp":  "compile it first: g++ -O2 FILE, then wallcheck -- ./a.out",
	".cxx":  "compile it first: g++ -O2 FILE, then wallcheck -- ./a.out",
	".go":   "compile it first: go build -o a.out FILE, then wallcheck -- ./a.out",
	".rs":   "compile it first: rustc -O -o a.out FILE, then wallcheck -- ./a.out",
	".java": "compile it first: javac -d . FILE, then wallcheck -- java Main",
	".kt":   "compile it first: kotlinc FILE -include-runtime -d a.jar, then wallcheck -- java -jar a.jar",
	".jar":  "try java -jar FILE",
	".js":   "try node FILE",
	".py":   "try python3 FILE",
	".rb":   "try ruby FILE",
}

// startError adds the likely remedy to the reason why a program did not start.
func startError(program string, err error) error {
	if hint := startHint(program, err); hint != "" {
		return fmt.Errorf("cannot start your program: %w; %s", err, strings.ReplaceAll(hint, "FILE", program))
	}
	return fmt.Errorf("cannot start your program: %w", err)
}

func startHint(program string, err error) string {
	info, statErr := os.Stat(program)
	if statErr != nil || !info.Mode().IsRegular() {
		if strings.Contains(program, " ") {
			return "give the command and its arguments as separate words, without quotes"
		}
		return ""
	}
	line, source := firstLine(program), sourceHints[strings.ToLower(filepath.Ext(program))]
	switch isScript := strings.HasPrefix(line, "#!"); {
	case source != "" && !isScript:
		return source
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot):
		return "try ." + string(filepath.Separator) + "FILE"
	case errors.Is(err, fs.ErrPermission):
		return "make it executable with chmod +x FILE"
	case isScript:
		return fmt.Sprintf("check its first line, %q", line)
	}
	return "if it is a script, put its interpreter first, as in python3 FILE"
}

// findCRLF returns an error if the program is a script whose #! line ends in CRLF. This is checked before the run,
// because with #!/usr/bin/env such a script seems to start, and then fails on every board.
func findCRLF(program string) error {
	path, err := exec.LookPath(program)
	if err != nil || runtime.GOOS == "windows" {
		return nil
	}
	if line := firstLine(path); !strings.HasPrefix(line, "#!") || !strings.HasSuffix(line, "\r") {
		return nil
	}
	return fmt.Errorf("the #! line of %s ends in CRLF; save the file with LF line endings, "+
		"or run perl -pi -e 's/\\r$//' %[1]s", path)
}

func firstLine(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 256))
	line, _, _ := bytes.Cut(start, []byte("\n"))
	return string(line)
}
