package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// Open opens a file that is too large for a Reader, such as a plan. A pipe will do too.
func Open(path string) (io.ReadCloser, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, &fs.PathError{Op: "open", Path: path, Err: errors.New("it is a directory")}
	}
	return os.Open(path)
}

// Stamp differs whenever a file may have changed.
type Stamp struct{ stamp }

// StampOf fails for anything but a regular file.
func StampOf(path string) (Stamp, error) {
	found, err := stat(path)
	return Stamp{found}, err
}
