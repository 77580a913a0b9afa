package config

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Repository is the part of the file system that a check may quote and edit.
type Repository struct {
	Root string
	Git  bool // Root is a checkout's top, rather than just where the user stands
}

// Contains reports whether a resolved path is inside the repository.
func (r Repository) Contains(path string) bool { return source.Within(r.Root, path) }

// Owns reports whether a resolved path is the user's to edit. Without a
// checkout there is no telling where their files end.
func (r Repository) Owns(path string) bool {
	return (!r.Git || r.Contains(path)) && !slices.Contains(strings.Split(filepath.ToSlash(path), "/"), ".terraform")
}
