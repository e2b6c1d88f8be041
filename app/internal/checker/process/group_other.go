//go:build !unix && !windows

package process

import (
	"os"
	"syscall"
)

// These systems have no process groups.

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(leader *os.Process) error { return leader.Kill() }

func killLeftovers(*os.Process) {}
