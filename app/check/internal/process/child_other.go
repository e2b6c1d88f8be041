//go:build !unix && !windows

package process

import (
	"errors"
	"os"
)

// Systems other than Unix and Windows, such as the browser, cannot run a solution.

type child struct{}

func start([]string, *os.File, *os.File, *os.File) (*child, error) { return nil, errors.ErrUnsupported }

func (*child) sample() (Usage, bool) { return Usage{}, true }
func (*child) wait() (exit, error)   { return exit{}, nil }
func (*child) kill()                 {}
func (*child) close()                {}
