package testkit

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/source"
)

// MemoryRoot is where Files appear when they are used as a source.Reader.
var MemoryRoot, _ = filepath.Abs("/memory")

// ReadFile implements source.Reader.
func (f Files) ReadFile(path string) (*source.File, error) {
	name, _ := filepath.Rel(MemoryRoot, path)
	content, ok := f[filepath.ToSlash(name)]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return source.NewFile(path, []byte(content)), nil
}

// ReadDir implements source.Reader. It lists only files.
func (f Files) ReadDir(path string) (*source.Dir, error) {
	dir := &source.Dir{Real: path}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if filepath.Dir(filepath.Join(MemoryRoot, name)) == path {
			dir.Files = append(dir.Files, name[strings.LastIndex(name, "/")+1:])
		}
	}
	return dir, nil
}
