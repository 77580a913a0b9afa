package disk

import "github.com/tfsettle/tfsettle/internal/source"

// Direct is a source.Reader that remembers nothing, for one pass over a large
// tree. It does not resolve the directories in a file's real path.
type Direct struct{}

// ReadFile implements source.Reader.
func (Direct) ReadFile(path string) (*source.File, error) {
	found, err := stat(path)
	if err != nil {
		return nil, err
	}
	content, err := readSized(found)
	if err != nil {
		return nil, err
	}
	return &source.File{Path: path, Real: found.real, Bytes: content}, nil
}

// ReadDir implements source.Reader.
func (Direct) ReadDir(path string) (*source.Dir, error) { return list(path) }
