package workspace

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/settings"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// settingsFor combines the files from the repository's root down to dir. It
// returns nil, and records why, if one is broken: there is no falling back to defaults.
func (a *analysis) settingsFor(dir string) *settings.Settings {
	if a.Flags.Config != "" {
		dir = ""
	}
	found, done := a.settings[dir]
	if done {
		return found
	}
	repository := a.loader.Repository
	switch {
	case dir == "":
		found = a.overlay(settings.New(a.Flags), a.Flags.Config, true)
	case dir == filepath.Dir(dir) || repository.Git && (dir == repository.Root || !repository.Contains(dir)):
		found = a.overlay(settings.New(a.Flags), filepath.Join(dir, settings.FileName), false)
	default:
		if found = a.settingsFor(filepath.Dir(dir)); found != nil {
			found = a.overlay(found, filepath.Join(dir, settings.FileName), false)
		}
	}
	a.settings[dir] = found
	return found
}

func (a *analysis) overlay(outer *settings.Settings, path string, required bool) *settings.Settings {
	file, err := a.loader.Reader.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && !required {
		return outer
	}
	if err != nil {
		a.problems = append(a.problems, config.Unreadable(path, err))
		return nil
	}
	merged, problem := outer.Overlay(file, a.parses.Parse(file.Bytes, syntax.Native), a.Rules)
	if problem != nil {
		if file.Real != file.Path && !a.loader.Repository.Contains(file.Real) {
			problem.Message = "it links to a file outside the repository that is not valid settings"
		}
		a.problems = append(a.problems, *problem)
	}
	return merged
}
