package judge

import (
	"cmp"
	"strconv"
	"strings"
)

// The page gives the user a command line to paste into a POSIX shell, or another for PowerShell. Both print
// "test/007.in: OUTPUT" for each board, with "[exit 139]" added after a crash. They drop standard error, as the judge
// does, and cut endless output short. If a board's output differs from its .out file, they run the solution again, and
// print a second line if the output changes. Last, they run the first board once more, and print the end of its
// standard error after stderrLabel.
const (
	exitMark    = "[exit "
	stderrLabel = "test/stderr:"
	noPackLabel = "test/*.in:" // a POSIX shell leaves a pattern that matches nothing as it is

	timeoutStatus = 124 // the exit status of the timeout command when it has stopped a program
)

// LineSeconds is the time that [ShellLine] allows for a board, where the system
// has the timeout command.
const LineSeconds = 10

// StackKiB is the size of the stack that a solution is given. It is above a judge's memory limit, so that a deep
// recursion runs out of memory before it runs out of stack.
const StackKiB = 512 << 10

// ShellLine returns a line for sh, bash, zsh or fish that runs the command over
// the pack, from the folder that holds test/. A blank command stands for ./a.out.
func ShellLine(command string) string {
	// The script is run by sh, so the user's own shell only has to read two quoted words: the script and the command. A
	// backslash is moved outside the single quotes, because fish treats it as an escape inside them.
	quoted := strings.ReplaceAll(cmp.Or(oneLine(command), "./a.out"), `'`, `'"'"'`)
	quoted = strings.ReplaceAll(quoted, `\`, `'"\\"'`)
	// If the first ulimit -s fails, the second asks for the largest stack that macOS allows.
	return `sh -c 'exec 2>/dev/null; ulimit -c 0; ulimit -s ` + strconv.Itoa(StackKiB) + ` || ulimit -s 65520; ` +
		// timeout moves to a process group of its own, which Ctrl+C does not reach, so a trap has to kill it.
		`c=$0; x() { timeout ` + strconv.Itoa(LineSeconds) + ` sh -c "$c" <"$f" & trap "kill $!" INT; wait $!; }; ` +
		`timeout 9 true || x() { sh -c "$c" <"$f"; }; ` +
		`r() { (x || echo " ` + exitMark + `$?]") | head -c 200 | tr "\r\n" "  "; }; ` +
		`for f in test/*.in; do a=$(r); printf "%s: %s\n" "$f" "$a"; ` +
		`case $a in "$(cat "${f%in}out") "*|*" ` + strconv.Itoa(timeoutStatus) + `] ") continue; esac; ` +
		`b=$(r); [ "$a" = "$b" ] || printf "%s: %s\n" "$f" "$b"; done; ` +
		`f=test/001.in; (x | head -c 200 >/dev/null) 2>&1 | head -c 4000 | tail -n 5 | ` +
		`sed "s|^|` + stderrLabel + ` |"' '` + quoted + `'`
}

// PowerShellLine is [ShellLine] for PowerShell, in the syntax of version 5.1.
// A blank command stands for .\a.exe.
func PowerShellLine(command string) string {
	// Without the call operator &, PowerShell would print a quoted path instead of running it.
	call := "& " + cmp.Or(strings.TrimLeft(oneLine(command), "& "), `.\a.exe`)
	// The user's $OutputEncoding may put a byte-order mark before the solution's input, so the line switches to ASCII
	// while it runs. It sets the global variable, because PowerShell 5.1 ignores a local one.
	return `& { $e = $global:OutputEncoding; try { $global:OutputEncoding = [Text.Encoding]::ASCII; ` +
		`if (Test-Path test/*.in) { $r = { $o = ''; $global:LASTEXITCODE = 0; ` +
		`try { $o = Get-Content -LiteralPath $f.FullName | ` + call + ` 2>$null | Select-Object -First 20 } ` +
		`catch { $global:LASTEXITCODE = 127 }; ` +
		`"$o" + $(if ($LASTEXITCODE) { " ` + exitMark + `$LASTEXITCODE]" }) }; ` +
		`foreach ($f in Get-Item test/*.in) { $a = & $r; "test/$($f.Name): $a"; ` +
		`if ($a -ne (Get-Content "test/$($f.BaseName).out" -ErrorAction Ignore)) { ` +
		`$b = & $r; if ($a -ne $b) { "test/$($f.Name): $b" } } }; ` +
		`try { Get-Item test/*.in | Select-Object -First 1 | Get-Content | ` + call + ` 2>&1 | ` +
		`Select-Object -First 50 | Where-Object { $_ -isnot [string] } | ` +
		`Select-Object -Last 5 | ForEach-Object { "` + stderrLabel + ` $_" } } catch {} ` +
		`} else { '` + noPackLabel + `' } } finally { $global:OutputEncoding = $e } }`
}

// oneLine puts the user's command on one line and trims spaces and semicolons from its ends, so that a pipe or a
// redirection can follow it.
func oneLine(command string) string {
	return strings.Trim(strings.ReplaceAll(command, "\n", " "), " \t\r;")
}
