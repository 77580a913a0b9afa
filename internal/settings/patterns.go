package settings

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Patterns match paths as .gitignore does: the last pattern that applies wins.
type Patterns []gitignore.Pattern

// With returns the patterns plus more, which are relative to dir.
func (p Patterns) With(dir string, lines ...string) Patterns {
	p = slices.Clip(p)
	for _, line := range lines {
		line = strings.TrimSuffix(strings.TrimPrefix(line, source.BOM), "\r")
		if rest, ok := strings.CutPrefix(line, "./"); ok {
			line = "/" + rest
		}
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			p = append(p, gitignore.ParsePattern(line, components(dir)))
		}
	}
	return p
}

// Match reports whether an absolute path is excluded.
func (p Patterns) Match(path string, isDir bool) bool {
	return len(p) > 0 && gitignore.NewMatcher(p).Match(components(path), isDir)
}

func components(path string) []string {
	return strings.FieldsFunc(filepath.ToSlash(path), func(r rune) bool { return r == '/' })
}
