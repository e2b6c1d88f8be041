//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// sample returns what the processes in c's group are using, and whether they are all asleep. It asks ps, because macOS
// and the BSDs have no /proc.
func (c *child) sample() (used Usage, asleep bool) {
	table, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "state=", "-o", "rss=", "-o", "time=").Output()
	found, running := false, false
	for line := range strings.Lines(string(table)) {
		var group int
		var state string
		var kiB int64
		var minutes, seconds float64
		fmt.Sscanf(line, "%d %s %d %f:%f", &group, &state, &kiB, &minutes, &seconds)
		if group == c.pid {
			found, running = found || !strings.Contains(state, "Z"), running || strings.ContainsAny(state, "RDU")
			used.CPU += time.Duration((60*minutes + seconds) * float64(time.Second))
			used.Memory = max(used.Memory, kiB<<10)
		}
	}
	return used, found && !running
}
