package process

import (
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

var getProcessMemoryInfo = syscall.NewLazyDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// A child is the solution's first process, which is the only one measured.
type child struct {
	cmd *exec.Cmd

	mu     sync.Mutex
	handle syscall.Handle // 0 once the process has ended
	used   Usage
}

func start(command []string, stdin, stdout, stderr *os.File) (*child, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	// This keeps Ctrl+C from the solution, where it would look like a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	// Wait closes the handle that cmd has, so the last sample needs another.
	const queryLimitedInformation = 0x1000
	handle, err := syscall.OpenProcess(queryLimitedInformation, false, uint32(cmd.Process.Pid))
	if err != nil {
		cmd.Process.Kill()
		cmd.Wait()
		return nil, err
	}
	return &child{cmd: cmd, handle: handle}, nil
}

// sample takes the process to be asleep if it has used no CPU time since the last sample.
func (c *child) sample() (used Usage, asleep bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.handle == 0 {
		return c.used, false
	}
	var created, exited, system, user syscall.Filetime
	syscall.GetProcessTimes(c.handle, &created, &exited, &system, &user)
	for _, t := range []syscall.Filetime{system, user} {
		used.CPU += time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100
	}
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_              [2]uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	}
	getProcessMemoryInfo.Call(uintptr(c.handle), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	used.Memory = int64(counters.peakWorkingSet)
	asleep = used.CPU == c.used.CPU
	c.used = used
	return used, asleep
}

func (c *child) wait() (ended exit, _ error) {
	if err := c.cmd.Wait(); err != nil {
		ended.Failure = err.Error()
	}
	ended.Usage, _ = c.sample()
	c.mu.Lock()
	defer c.mu.Unlock()
	syscall.CloseHandle(c.handle)
	c.handle = 0
	return ended, nil
}

// kill does nothing once the process has ended, since taskkill finds a tree only by a living root.
func (c *child) kill() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.handle == 0 {
		return
	}
	exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(c.cmd.Process.Pid)).Run()
	c.cmd.Process.Kill()
}
