package process

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// ownGroup keeps Ctrl+C from the solution, where it would look like a crash.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func killGroup(leader *os.Process) error {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run() != nil {
		return leader.Kill()
	}
	return nil
}

// killLeftovers does nothing, since taskkill finds a tree only by a living root.
func killLeftovers(*os.Process) {}
