package source

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Reader is the only way in which analysis sees the file system. Paths are absolute.
type Reader interface {
	// ReadFile reads a regular file of limited size.
	ReadFile(path string) (*File, error)
	ReadDir(path string) (*Dir, error)
}

// TooLargeError is why a file over the size limit is not read.
type TooLargeError struct{ Size, Limit int64 }

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("it is over the size limit of %d MiB, with %d bytes", e.Limit>>20, e.Size)
}

// Dir is a directory listing, sorted by name.
type Dir struct {
	Real  string   // the directory's path with symlinks resolved
	Files []string // everything but directories
	Dirs  []string
}

// Problem is a reason why a file was not checked in full.
type Problem struct {
	Path    string
	Line    int // 0 if it concerns the whole file
	Message string
	Syntax  bool // an ordinary syntax error, which editors already show
	Bridged bool // an earlier version of the file stands in, so the check went on
}

// Within reports whether path is dir or lies below it.
func Within(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, string(filepath.Separator)))
	return ok && (rest == "" || rest[0] == filepath.Separator)
}
