//go:build unix

package process

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/game/judge"
)

func shell(script string, args ...string) []string {
	return append([]string{"sh", "-c", script}, args...)
}

func TestEachWayToEnd(t *testing.T) {
	for script, want := range map[string]struct {
		kind                 judge.Kind
		text, ending, stderr string
	}{
		"cat":                              {judge.Number, "7", "", ""},
		"echo hm >&2; echo First":          {judge.FirstOrSecond, "First", "", "hm\n"},
		"true":                             {judge.Silent, "", "", ""},
		"echo Alice":                       {judge.Unreadable, "Alice", "", ""},
		"echo First; echo no >&2; exit 3":  {judge.Crashed, "First", "exit status 3", "no\n"},
		"kill -KILL $$":                    {judge.Crashed, "", "signal: killed", ""},
		"trap '' PIPE; yes '' 2>/dev/null": {judge.Unreadable, "", "stopped after 64 KiB of output", ""},
	} {
		r, err := Run(t.Context(), shell(script), "7\n", ample)
		if err != nil || r.Kind != want.kind || r.Text != want.text ||
			r.Ending != want.ending || r.Stderr != want.stderr {
			t.Errorf("%s: got %+v, %v", script, r, err)
		}
	}
}

func TestLongStandardErrorKeepsItsEnds(t *testing.T) {
	r, err := Run(t.Context(), shell("exec >&2; echo start; yes | head -n 500000; echo end"), "", ample)
	if err != nil || len(r.Stderr) > 3000 ||
		!strings.HasPrefix(r.Stderr, "start\n") || !strings.HasSuffix(r.Stderr, "\nend\n") {
		t.Errorf("got %d bytes, %v", len(r.Stderr), err)
	}
}

func TestAHangTimesOut(t *testing.T) {
	for _, script := range []string{"trap '' TERM INT; sleep 9999", "yes >&2", "exec >&- 2>&-; sleep 9999"} {
		limits := Limits{CPU: 200 * time.Millisecond, Wait: 50 * time.Millisecond, Memory: ample.Memory}
		if r, err := Run(t.Context(), shell(script), "", limits); err != nil || r.Kind != judge.TimedOut {
			t.Errorf("%s: got %v, %v", script, r.Kind, err)
		}
	}
}

// A busy machine only makes such a run longer.
func TestComputingIsNotWaiting(t *testing.T) {
	limits := ample
	limits.Wait = tick
	r, err := Run(t.Context(), shell("i=0; while [ $i -lt 300000 ]; do i=$((i+1)); done; echo First"), "", limits)
	if err != nil || r.Kind != judge.FirstOrSecond || r.CPU == 0 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestMemoryLeavesOutThatOfTheChecker(t *testing.T) {
	ballast := bytes.Repeat([]byte{1}, 128<<20)
	r, err := Run(t.Context(), shell("true"), "", ample)
	if err != nil || r.Memory == 0 || r.Memory > 32<<20 {
		t.Errorf("got %d bytes, %v", r.Memory, err)
	}
	runtime.KeepAlive(ballast)
}

// Reading a named pipe ends only when every process that holds it has.
func TestNoProcessIsLeft(t *testing.T) {
	for script, cancelled := range map[string]bool{"echo First": false, "yes": false, "wait": true} {
		fifo := filepath.Join(t.TempDir(), "fifo")
		if err := exec.Command("mkfifo", fifo).Run(); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		ended := make(chan error)
		go func() {
			_, err := Run(ctx, shell(`exec 3>"$0"; sleep 9999 & echo >&3; `+script, fifo), "", ample)
			ended <- err
		}()
		held, err := os.Open(fifo)
		if err != nil {
			t.Fatal(err)
		}
		defer held.Close()
		if _, err := held.Read(make([]byte, 1)); err != nil {
			t.Fatal(err)
		}
		if cancelled {
			cancel()
		}
		if err := <-ended; errors.Is(err, context.Canceled) != cancelled {
			t.Errorf("%s: %v", script, err)
		}
		if _, err := io.ReadAll(held); err != nil {
			t.Error(err)
		}
	}
}
