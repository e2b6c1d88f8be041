//go:build unix

package process

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"syscall"

	"wallgame/app/internal/game/judge"
)

// The solution is started by a launcher, which is this program run again under another name. There are two reasons.
// Linux includes the parent's size in a child's peak memory, so the parent must be small. And a Go program can set a
// child's stack limit only by changing its own.
const launcherName = "wallcheck-launcher"

// The launcher reports to its parent on the file descriptor reportFile. It writes one line when the solution
// starts, and one when it ends.
const (
	reportFile = 3
	startLine  = "%d %d\n"       // the solution's process id and 0, or 0 and an error number
	endLine    = "%d %d %q %d\n" // the fields of the exit struct
)

func init() {
	if len(os.Args) > 1 && os.Args[0] == launcherName {
		syscall.CloseOnExec(reportFile)
		launch(os.Args[1], os.Args[2:], os.NewFile(reportFile, "report"))
		syscall.Exit(0)
	}
}

func launch(path string, args []string, report io.Writer) {
	// Errors are ignored: if a limit cannot be changed, the solution runs with the existing one.
	var stack syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil {
		stack.Cur = min(max(stack.Cur, judge.StackKiB<<10), stack.Max)
		syscall.Setrlimit(syscall.RLIMIT_STACK, &stack)
		syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) // read back the limit that was really set
	}
	syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) // no core dumps, which would include that large stack

	cmd := exec.Cmd{
		Path: path, Args: args, SysProcAttr: ownSession(),
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}
	if err := cmd.Start(); err != nil {
		errno, _ := errors.AsType[syscall.Errno](err)
		fmt.Fprintf(report, startLine, 0, errno)
		return
	}
	fmt.Fprintf(report, startLine, cmd.Process.Pid, 0)
	failure := ""
	if err := cmd.Wait(); err != nil {
		failure = err.Error()
	}
	state := cmd.ProcessState
	memory := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // macOS gives Maxrss in bytes, and other systems in KiB
		memory <<= 10
	}
	var fullStack int64
	if badAccess(state) && uint64(memory) >= uint64(stack.Cur) {
		fullStack = int64(stack.Cur)
	}
	fmt.Fprintf(report, endLine, state.UserTime()+state.SystemTime(), memory, failure, fullStack)
}

// badAccess reports whether a process was ended for touching memory that is not its own.
func badAccess(state *os.ProcessState) bool {
	signal := state.Sys().(syscall.WaitStatus).Signal()
	if state.Exited() { // a shell whose child is killed exits with 128 plus the signal's number
		signal = syscall.Signal(state.ExitCode() - 128)
	}
	return signal == syscall.SIGSEGV || signal == syscall.SIGBUS
}

// ownSession starts a process in a session of its own, so that Ctrl+C does not reach it. A solution that was killed by
// Ctrl+C would seem to have crashed.
func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// A child is a solution and the processes that it starts.
type child struct {
	pid      int // the solution's process id, which is also the id of its group and its session
	launcher *exec.Cmd
	report   *os.File
}

func start(command []string, stdin, stdout, stderr *os.File) (*child, error) {
	solution := exec.Command(command[0])
	if solution.Err != nil {
		return nil, solution.Err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var report pipe
	if err := report.open(); err != nil {
		return nil, err
	}
	c := &child{report: report.r, launcher: &exec.Cmd{
		Path: self, Args: append([]string{launcherName, solution.Path}, command...),
		Stdin: stdin, Stdout: stdout, Stderr: stderr, ExtraFiles: []*os.File{report.w}, SysProcAttr: ownSession(),
	}}
	err = c.launcher.Start()
	report.w.Close()
	var errno syscall.Errno
	if err == nil {
		_, err = fmt.Fscanf(c.report, startLine, &c.pid, &errno)
	}
	if c.pid == 0 {
		c.wait()
		c.close()
		return nil, cmp.Or[error](err, &fs.PathError{Op: "run", Path: solution.Path, Err: errno})
	}
	return c, nil
}

func (c *child) wait() (ended exit, err error) {
	if err := c.launcher.Wait(); err != nil {
		return exit{}, err
	}
	_, err = fmt.Fscanf(c.report, endLine, &ended.CPU, &ended.Memory, &ended.Failure, &ended.FullStack)
	return ended, err
}

func (c *child) kill() { syscall.Kill(-c.pid, syscall.SIGKILL) }

func (c *child) close() { c.report.Close() }
