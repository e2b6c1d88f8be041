package judge

import (
	"cmp"
	"strconv"
	"strings"
)

// The page gives the user a line to paste into a shell or into PowerShell. Both print "test/007.in: OUTPUT" for each
// board, with "[exit 139]" added after a crash. They drop standard error, as the judge does, and cut endless output
// short. A board whose output differs from its .out file is run again, and gets a second line if the output changes.
// Last, they run the first board once more, to print the end of its standard error under a label of its own.
const (
	exitMark    = "[exit "
	stderrLabel = "test/stderr:"
	noPackLabel = "test/*.in:" // a POSIX shell leaves a pattern that matches nothing as it is

	timeoutStatus = 124 // that of the timeout command when it has stopped a program
)

// LineSeconds is the time that [ShellLine] allows for a board, where the system
// has the timeout command.
const LineSeconds = 10

// StackKiB is the stack that a solution is given. It is above a judge's memory
// limit, so that memory runs out first.
const StackKiB = 512 << 10

// ShellLine returns a line for sh, bash, zsh or fish that runs the command over
// the pack, from the folder that holds test/. A blank command stands for ./a.out.
func ShellLine(command string) string {
	// The work is left to sh, so the user's shell only has to read two quoted
	// words. Inside single quotes fish alone treats a backslash as an escape.
	quoted := strings.ReplaceAll(cmp.Or(oneLine(command), "./a.out"), `'`, `'"'"'`)
	quoted = strings.ReplaceAll(quoted, `\`, `'"\\"'`)
	// The smaller stack is the largest that macOS allows.
	return `sh -c 'exec 2>/dev/null; ulimit -c 0; ulimit -s ` + strconv.Itoa(StackKiB) + ` || ulimit -s 65520; ` +
		// timeout moves to a process group of its own, which Ctrl+C does not reach.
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
	// Without the call operator, a quoted path would be a mere string.
	call := "& " + cmp.Or(strings.TrimLeft(oneLine(command), "& "), `.\a.exe`)
	// The user's $OutputEncoding may add a byte-order mark. Version 5.1 heeds only the global one.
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

// oneLine returns a typed command in a form that more text can follow.
func oneLine(command string) string {
	return strings.Trim(strings.ReplaceAll(command, "\n", " "), " \t\r;")
}
