//go:build unix

package process

import (
	"os"
	"syscall"
)

// ownGroup also keeps Ctrl+C from the solution, where it would look like a crash.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func killGroup(leader *os.Process) error { return syscall.Kill(-leader.Pid, syscall.SIGKILL) }

// killLeftovers ends what the leader started before it exited.
func killLeftovers(leader *os.Process) { killGroup(leader) }
