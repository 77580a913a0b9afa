package settings

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Patterns match paths as .gitignore does: the last pattern that applies wins.
type Patterns []pattern

type pattern struct {
	gitignore.Pattern
	// needs is text that a path must hold to match. Looking for it is far cheaper than matching.
	needs string
}

// With returns the patterns plus more, which are relative to dir.
func (p Patterns) With(dir string, lines ...string) Patterns {
	p = slices.Clip(p)
	for _, line := range lines {
		line = strings.TrimSuffix(strings.TrimPrefix(line, source.BOM), "\r")
		if rest, ok := strings.CutPrefix(line, "./"); ok {
			line = "/" + rest
		}
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			p = append(p, pattern{gitignore.ParsePattern(line, components(dir)), plainPart(line)})
		}
	}
	return p
}

// Match reports whether an absolute path is excluded.
func (p Patterns) Match(path string, isDir bool) bool {
	for _, candidate := range slices.Backward(p) {
		if strings.Contains(path, candidate.needs) {
			if result := candidate.Match(components(path), isDir); result != gitignore.NoMatch {
				return result == gitignore.Exclude
			}
		}
	}
	return false
}

// plainPart returns the longest stretch of a pattern that stands for itself.
func plainPart(line string) (longest string) {
	line, _, _ = strings.Cut(line, "[")
	for part := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(`*?/\! `, r) }) {
		if len(part) > len(longest) {
			longest = part
		}
	}
	return longest
}

func components(path string) []string {
	return strings.FieldsFunc(filepath.ToSlash(path), func(r rune) bool { return r == '/' })
}
