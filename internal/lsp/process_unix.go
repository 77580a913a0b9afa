//go:build unix

package lsp

import (
	"errors"
	"syscall"
)

// isAlive sends signal 0, which only asks whether the process exists.
func isAlive(pid int) bool { return !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }
