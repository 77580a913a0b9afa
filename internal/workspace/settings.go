package workspace

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/settings"
	"github.com/tfsettle/tfsettle/internal/source"
)

// LastGoodSettings remembers each settings file as it last was valid, so that
// an editor's findings do not vanish while one is being typed.
type LastGoodSettings struct {
	files sync.Map // path to *settings.File
}

// settingsCache lets entry modules share the work of reading and combining settings files.
type settingsCache struct {
	mu       sync.Mutex
	defaults *settings.Settings
	byPath   map[string]*settingsFile
}

type settingsFile struct {
	content         []byte
	parsed          *settings.File
	problem         *source.Problem
	outer, combined *settings.Settings
}

// settingsFinder finds the settings of paths in one repository. It is for one goroutine.
type settingsFinder struct {
	checker *Checker
	loader  *config.Loader
	byDir   map[string]*settings.Settings
	broken  []source.Problem
}

func (c *Checker) findSettings(reader source.Reader, dir string) *settingsFinder {
	loader := &config.Loader{Reader: reader, Parses: &c.parses, Shared: &c.modules, Repository: c.Repository(reader, dir)}
	return &settingsFinder{checker: c, loader: loader, byDir: map[string]*settings.Settings{}}
}

// Settings returns what holds for a directory, and what is wrong with the files
// that say so. It is nil if one is broken: there is no falling back to defaults.
func (c *Checker) Settings(reader source.Reader, dir string) (*settings.Settings, []source.Problem) {
	finder := c.findSettings(reader, dir)
	return finder.settingsOf(dir, true), finder.broken
}

func (f *settingsFinder) settingsOf(path string, isDir bool) *settings.Settings {
	dir := path
	if !isDir {
		dir = filepath.Dir(path)
	}
	if found := f.inherited(dir); found != nil {
		return found.For(path, isDir)
	}
	return nil
}

// inherited combines the files from the repository's root down to dir.
func (f *settingsFinder) inherited(dir string) *settings.Settings {
	only := f.checker.Flags.Config
	if only != "" {
		dir = ""
	}
	found, done := f.byDir[dir]
	if done {
		return found
	}
	repository := f.loader.Repository
	switch {
	case dir == "":
		found = f.overlay(f.checker.defaultSettings(), only, true)
	case dir == filepath.Dir(dir) || repository.Git && (dir == repository.Root || !repository.Contains(dir)):
		found = f.overlay(f.checker.defaultSettings(), filepath.Join(dir, settings.FileName), false)
	default:
		if found = f.inherited(filepath.Dir(dir)); found != nil {
			found = f.overlay(found, filepath.Join(dir, settings.FileName), false)
		}
	}
	f.byDir[dir] = found
	return found
}

func (f *settingsFinder) overlay(outer *settings.Settings, path string, required bool) *settings.Settings {
	file, err := f.loader.Reader.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && !required {
		if f.checker.LastGood != nil {
			f.checker.LastGood.files.Delete(path)
		}
		return outer
	}
	if err != nil {
		f.broken = append(f.broken, config.Unreadable(path, err))
		return nil
	}
	combined, problem := f.checker.combine(outer, file)
	if problem != nil {
		shown := *problem
		if shown.Bridged = combined != nil; file.Real != file.Path && !f.loader.Repository.Contains(file.Real) {
			shown.Message = "it links to a file outside the repository that is not valid settings"
		}
		f.broken = append(f.broken, shown)
	}
	return combined
}

func (c *Checker) defaultSettings() *settings.Settings {
	c.settings.mu.Lock()
	defer c.settings.mu.Unlock()
	if c.settings.defaults == nil {
		c.settings.defaults, c.settings.byPath = settings.New(c.Flags), map[string]*settingsFile{}
	}
	return c.settings.defaults
}

// combine puts a file on top of outer. If it is broken, its last good version may stand in.
func (c *Checker) combine(outer *settings.Settings, file *source.File) (*settings.Settings, *source.Problem) {
	c.settings.mu.Lock()
	defer c.settings.mu.Unlock()
	cached := c.settings.byPath[file.Path]
	if cached == nil || !bytes.Equal(cached.content, file.Bytes) {
		cached = &settingsFile{content: file.Bytes}
		cached.parsed, cached.problem = settings.Parse(file, c.Rules)
		c.settings.byPath[file.Path] = cached
	}
	if c.LastGood != nil && cached.parsed != nil {
		c.LastGood.files.Store(file.Path, cached.parsed)
	} else if c.LastGood != nil {
		if good, ok := c.LastGood.files.Load(file.Path); ok {
			return outer.With(good.(*settings.File)), cached.problem
		}
	}
	if cached.parsed != nil && cached.outer != outer {
		cached.outer, cached.combined = outer, outer.With(cached.parsed)
	}
	return cached.combined, cached.problem
}
