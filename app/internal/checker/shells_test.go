//go:build shells

package checker

import "testing"

func TestThePowerShellLine(t *testing.T) {
	testLine(t, PowerShellLine, "pwsh", "-NoProfile", "-Command")
}
