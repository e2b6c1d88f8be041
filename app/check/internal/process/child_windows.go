package process

import (
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// golang.org/x/sys/windows has no wrappers for these two system calls.
var (
	getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
	resumeProcess        = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
)

const newProcessMessage = 6 // JOB_OBJECT_MSG_NEW_PROCESS

// A child is a job object that holds a solution and every process that it starts.
// The first process often only launches the real one, as py.exe and a venv's python.exe do.
type child struct {
	cmd  *exec.Cmd
	job  windows.Handle
	port windows.Handle // where the job announces its processes

	following sync.WaitGroup
	mu        sync.Mutex
	processes []windows.Handle // kept open, so that their peak memory can be read after they end
	lastCPU   time.Duration
}

func start(command []string, stdin, stdout, stderr *os.File) (_ *child, err error) {
	c := &child{cmd: exec.Command(command[0], command[1:]...)}
	defer func() {
		if err != nil {
			c.close()
		}
	}()
	if err := c.createJob(); err != nil {
		return nil, os.NewSyscallError("create a job object", err)
	}
	c.cmd.Stdin, c.cmd.Stdout, c.cmd.Stderr = stdin, stdout, stderr
	// The process starts suspended, so that it cannot start any other process before it is in the job. It gets its own
	// process group so that Ctrl+C does not reach it, which would look like a crash.
	c.cmd.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := c.cmd.Start(); err != nil {
		return nil, err
	}
	if err := c.runInJob(); err != nil {
		c.cmd.Process.Kill()
		c.cmd.Wait()
		return nil, os.NewSyscallError("run in a job object", err)
	}
	c.following.Go(c.follow)
	return c, nil
}

func (c *child) createJob() (err error) {
	if c.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return err
	}
	if c.port, err = windows.CreateIoCompletionPort(windows.InvalidHandle, 0, 0, 1); err != nil {
		return err
	}
	// These flags kill the job's processes when wallcheck ends, however it ends, and stop a
	// crash from opening a dialog.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if err := setJob(c.job, windows.JobObjectExtendedLimitInformation, &limits); err != nil {
		return err
	}
	port := struct{ key, port windows.Handle }{port: c.port} // JOBOBJECT_ASSOCIATE_COMPLETION_PORT
	return setJob(c.job, windows.JobObjectAssociateCompletionPortInformation, &port)
}

func setJob[T any](job windows.Handle, class uint32, info *T) error {
	address, unpin := pin(info)
	defer unpin()
	_, err := windows.SetInformationJobObject(job, class, address, uint32(unsafe.Sizeof(*info)))
	return err
}

// pin stops Go from moving a value, so that its address can be passed to a system call as a uintptr.
func pin[T any](value *T) (address uintptr, unpin func()) {
	var pinner runtime.Pinner
	pinner.Pin(value)
	return uintptr(unsafe.Pointer(value)), pinner.Unpin
}

func (c *child) runInJob() error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_LIMITED_INFORMATION
	process, err := windows.OpenProcess(access, false, uint32(c.cmd.Process.Pid))
	if err != nil {
		return err
	}
	c.processes = append(c.processes, process)
	if err := windows.AssignProcessToJobObject(c.job, process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); windows.NTStatus(status) != windows.STATUS_SUCCESS {
		return windows.NTStatus(status)
	}
	return nil
}

// follow opens a handle to each process that joins the job. It returns on the message 0, which wait sends.
func (c *child) follow() {
	for {
		var message uint32
		var key, pid uintptr // a job sends the process id in the place of the overlapped pointer
		overlapped := (**windows.Overlapped)(unsafe.Pointer(&pid))
		err := windows.GetQueuedCompletionStatus(c.port, &message, &key, overlapped, windows.INFINITE)
		if err != nil || message == 0 {
			return
		}
		if message != newProcessMessage {
			continue
		}
		process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
		if err == nil { // an error means that the process has already ended
			c.mu.Lock()
			c.processes = append(c.processes, process)
			c.mu.Unlock()
		}
	}
}

// sample returns what the job is using, and whether it is asleep. It counts as asleep if it has used no CPU
// time since the last sample.
func (c *child) sample() (used Usage, asleep bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	used.CPU = cpuTime(c.job)
	// Each process is measured separately, because the job's own peak counts committed memory, and Java
	// commits much more than it uses.
	for _, process := range c.processes {
		used.Memory = max(used.Memory, peakResident(process))
	}
	asleep = used.CPU == c.lastCPU
	c.lastCPU = used.CPU
	return used, asleep
}

func cpuTime(job windows.Handle) time.Duration {
	var info struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64 // in units of 100 ns
		_            [2]int64
		_            [4]uint32
	}
	address, unpin := pin(&info)
	defer unpin()
	const class = windows.JobObjectBasicAccountingInformation
	windows.QueryInformationJobObject(job, class, address, uint32(unsafe.Sizeof(info)), nil)
	return time.Duration(info.user+info.kernel) * 100
}

func peakResident(process windows.Handle) int64 {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_              [2]uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	}
	getProcessMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.peakWorkingSet)
}

func (c *child) wait() (ended exit, err error) {
	if err := c.cmd.Wait(); err != nil {
		ended.Failure = err.Error()
	}
	// The message 0 tells follow to stop. It queues behind the job's own messages, so no process is missed.
	if err := windows.PostQueuedCompletionStatus(c.port, 0, 0, nil); err != nil {
		return exit{}, err
	}
	c.following.Wait()
	ended.Usage, _ = c.sample()
	return ended, nil
}

func (c *child) kill() { windows.TerminateJobObject(c.job, 1) }

func (c *child) close() {
	for _, handle := range append(c.processes, c.job, c.port) {
		windows.CloseHandle(handle)
	}
}
