//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner matters when root fixes a user's checkout. Others may not give files away, which is fine.
func keepOwner(file *os.File, original fs.FileInfo) {
	if owner, ok := original.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(owner.Uid), int(owner.Gid))
	}
}
