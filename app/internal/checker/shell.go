package checker

import (
	"cmp"
	"strings"

	"wallgame/solver"
)

// Both lines print "test/007.in: OUTPUT" for each board, with "[exit 139]" added
// after a crash. They drop standard error, as the judge does, and cut endless
// output short.
const (
	exitMark    = "[exit "
	noPackLabel = "test/*.in:" // a POSIX shell leaves a pattern that matches nothing as it is
)

// ShellLine returns a line for a POSIX shell that runs the command over the
// pack, from the folder that holds test/. A blank command stands for ./a.out.
func ShellLine(command string) string {
	return `for f in test/*.in; do printf '%s: ' "$f"; (` + cmp.Or(oneLine(command), "./a.out") +
		` || echo " ` + exitMark + `$?]") 2>/dev/null <"$f" | head -c 200 | tr '\r\n' '  '; echo; done`
}

// PowerShellLine is [ShellLine] for PowerShell, in the syntax of version 5.1.
// A blank command stands for .\a.exe.
func PowerShellLine(command string) string {
	// Without the call operator, a quoted path would be a mere string.
	call := "& " + cmp.Or(strings.TrimLeft(oneLine(command), "& "), `.\a.exe`)
	return `if (Test-Path test/*.in) { Get-Item test/*.in | ForEach-Object { $o = ''; $global:LASTEXITCODE = 0; ` +
		`try { $o = Get-Content -LiteralPath $_.FullName | ` + call + ` 2>$null | Select-Object -First 20 } catch { $global:LASTEXITCODE = 127 }; ` +
		`"test/$($_.Name): $o" + $(if ($LASTEXITCODE) { " ` + exitMark + `$LASTEXITCODE]" }) } } else { '` + noPackLabel + `' }`
}

// oneLine returns a typed command in a form that more text can follow.
func oneLine(command string) string {
	return strings.Trim(strings.ReplaceAll(solver.Text([]byte(command)), "\n", " "), " \t;")
}
