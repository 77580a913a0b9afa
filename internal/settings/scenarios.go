package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/source"
)

// namedScenario is a scenario block.
type namedScenario struct {
	files []string // relative to each root module, weakest first
	at    source.Span
	atTop bool // not inside a path block
}

// Scenarios lists the sets of variable values to check the entry module in dir
// with. There is always one. What is wrong with them is recorded in the loader.
func (s *Settings) Scenarios(loader *config.Loader, dir string) []config.Scenario {
	files := s.flags.VarFiles
	var scenarios []config.Scenario
	if len(files) == 0 {
		for _, name := range slices.Sorted(maps.Keys(s.scenarios)) {
			if paths := s.scenarios[name].find(loader, dir); paths != nil {
				scenarios = append(scenarios, config.Scenario{Name: name, VarFiles: paths})
			}
		}
		for _, glob := range s.varFiles {
			files = append(files, expand(loader, dir, strings.Split(strings.ReplaceAll(glob, `\`, "/"), "/"))...)
		}
		slices.Sort(files)
		files = slices.Compact(files)
	}
	for i, name := range nameAfter(files, dir) {
		scenarios = append(scenarios, config.Scenario{Name: name, VarFiles: files[i : i+1]})
	}
	if len(scenarios) == 0 {
		scenarios = []config.Scenario{{}}
	}
	for i := range scenarios {
		scenarios[i].Vars = s.flags.Vars
	}
	return scenarios
}

// find returns the scenario's files if a module has them all. An inherited
// scenario need not fit every root, but one written beside its root must.
func (n namedScenario) find(loader *config.Loader, dir string) (paths []string) {
	for _, name := range n.files {
		path := config.LocalDir(dir, name)
		file, err := loader.Reader.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) || err == nil && !loader.Repository.Contains(file.Real) {
			if n.atTop && filepath.Dir(n.at.File.Path) == dir {
				loader.Problems = append(loader.Problems, source.Problem{
					Path: n.at.File.Path, Line: n.at.File.Position(n.at.Start).Line,
					Message: fmt.Sprintf("this scenario's file %q is not in the repository", name),
				})
			}
			return nil
		}
		paths = append(paths, path)
	}
	return paths
}

// expand lists the files in the repository that the segments of a glob match. Hidden names never match a wildcard.
func expand(loader *config.Loader, dir string, segments []string) (files []string) {
	pattern, rest := segments[0], segments[1:]
	if len(rest) > 0 && !isGlob(pattern) {
		return expand(loader, filepath.Join(dir, pattern), rest)
	}
	listing, err := loader.Reader.ReadDir(dir)
	if err != nil || !loader.Repository.Contains(listing.Real) {
		return nil
	}
	names := listing.Dirs
	if len(rest) == 0 {
		names = listing.Files
	}
	for _, name := range names {
		switch matched, _ := doublestar.Match(pattern, name); {
		case !matched || strings.HasPrefix(name, "."):
		case len(rest) == 0:
			files = append(files, filepath.Join(listing.Real, name))
		default:
			files = append(files, expand(loader, filepath.Join(listing.Real, name), rest)...)
		}
	}
	return files
}

// nameAfter names files by the shortest thing that tells them apart: the stem, the folder or the path.
func nameAfter(files []string, dir string) (names []string) {
	for _, name := range []func(string) string{
		func(file string) string {
			return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(file), ".json"), ".tfvars")
		},
		func(file string) string { return filepath.Base(filepath.Dir(file)) },
		func(file string) string {
			relative, _ := filepath.Rel(dir, file)
			return filepath.ToSlash(relative)
		},
	} {
		names = nil
		for _, file := range files {
			names = append(names, name(file))
		}
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(files) {
			break
		}
	}
	return names
}
