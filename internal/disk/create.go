package disk

import (
	"errors"
	"io/fs"
	"os"
)

// Create writes a file that must not exist yet, and leaves none behind if it fails.
func Create(path string, content []byte) *WriteError {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return &WriteError{path, pathErr.Err}
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return &WriteError{path, errors.Join(err, os.Remove(path))}
	}
	return nil
}
