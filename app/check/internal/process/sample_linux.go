package process

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// These are columns of /proc/PID/stat. Column 0 is the one after the program's name.
const (
	statState   = 0
	statSession = 3
	statTimes   = 11 // the first of four columns: user and system time, then the same for children that have ended
	statPages   = 21

	statTick = 10 * time.Millisecond
)

// sample returns what the processes in c's session are using, and whether all their threads are asleep. A thread that
// is waiting for a core or for the disk does not count as asleep. Nor does a solution that has already ended, but whose
// launcher has not yet had a turn to notice.
//
// The memory here leaves out the stack, which is counted only once the run has ended. Otherwise an endless recursion
// could be stopped for using too much memory before it filled its stack, which is how such a recursion is recognised.
func (c *child) sample() (used Usage, asleep bool) {
	session := strconv.Itoa(c.pid)
	found, running := false, false
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, dir := range processes {
		stat := readStat(dir)
		if stat == nil || stat[statSession] != session {
			continue
		}
		found = found || stat[statState] != "Z"
		threads, _ := filepath.Glob(dir + "/task/*")
		for _, thread := range threads {
			if stat := readStat(thread); stat != nil && strings.ContainsAny(stat[statState], "RD") {
				running = true
			}
		}
		for _, field := range stat[statTimes : statTimes+4] {
			ticks, _ := strconv.Atoi(field)
			used.CPU += time.Duration(ticks) * statTick
		}
		pages, _ := strconv.ParseInt(stat[statPages], 10, 64)
		used.Memory = max(used.Memory, pages*int64(os.Getpagesize())-stackSize(dir))
	}
	return used, found && !running
}

// readStat returns the columns of dir/stat that follow the program's name, or nil if the process has ended.
func readStat(dir string) []string {
	data, _ := os.ReadFile(dir + "/stat")
	text := string(data)
	if fields := strings.Fields(text[strings.LastIndex(text, ")")+1:]); len(fields) > statPages {
		return fields
	}
	return nil
}

// stackSize returns the bytes of a process's main stack, or 0 if it has ended.
func stackSize(dir string) int64 {
	status, _ := os.ReadFile(dir + "/status")
	_, rest, _ := strings.Cut(string(status), "\nVmStk:")
	var kiB int64
	fmt.Sscan(rest, &kiB)
	return kiB << 10
}
