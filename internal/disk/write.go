package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Change is a file as it was read, and its new content.
type Change struct {
	Before *source.File
	After  []byte
}

// WriteError names the file that stopped a Write.
type WriteError struct {
	Path string
	Err  error
}

func (e *WriteError) Error() string { return e.Path + ": " + e.Err.Error() }
func (e *WriteError) Unwrap() error { return e.Err }

// ErrChanged is why a file that someone else has written since is refused.
var ErrChanged = errors.New("it changed on disk after it was read")

// rename is replaced in tests, to fail half-way.
var rename = os.Rename

// Write lands all of the changes or none. Each file is replaced atomically,
// keeps its mode and owner, and is reached through its symlink, which stays.
func Write(changes []Change) *WriteError {
	staged := make([]string, len(changes))
	defer func() {
		for _, path := range staged {
			if path != "" {
				_ = os.Remove(path)
			}
		}
	}()
	for i, change := range changes {
		var err error
		if staged[i], err = stage(change.Before.Real, change.After); err != nil {
			return &WriteError{change.Before.Path, err}
		}
	}
	for _, change := range changes {
		if now, err := ReadLarge(change.Before.Path, int64(len(change.Before.Bytes))); err != nil || now.Real != change.Before.Real || !bytes.Equal(now.Bytes, change.Before.Bytes) {
			return &WriteError{change.Before.Path, ErrChanged}
		}
	}
	for i, change := range changes {
		if err := rename(staged[i], change.Before.Real); err != nil {
			return &WriteError{change.Before.Path, errors.Join(err, restore(changes[:i]))}
		}
		staged[i] = ""
	}
	return nil
}

func restore(written []Change) (failures error) {
	for _, change := range written {
		path, err := stage(change.Before.Real, change.Before.Bytes)
		if err == nil {
			err = os.Rename(path, change.Before.Real)
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s could not be put back: %w", change.Before.Path, err))
		}
	}
	return failures
}

// stage writes content beside target, under a name that Terraform does not read.
func stage(target string, content []byte) (string, error) {
	// A rename would get around a read-only file, so ask whether writing is allowed.
	original, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	info, err := original.Stat()
	if err = errors.Join(err, original.Close()); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".tfsettle-*")
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	keepOwner(file, info)
	return file.Name(), errors.Join(err, file.Chmod(info.Mode()&(fs.ModePerm|fs.ModeSetgid|fs.ModeSetuid)), file.Sync(), file.Close())
}
