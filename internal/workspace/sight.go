package workspace

import (
	"path/filepath"
	"slices"

	"github.com/tfsettle/tfsettle/internal/baseline"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// sight knows where a check looked well enough to say that a finding is not there.
type sight struct {
	checker   *Checker
	reader    source.Reader
	selection *Selection
	doubtful  map[string]bool // modules that are broken, or are called by one that is
	opaque    map[callKey]bool
}

// callKey names a module block.
type callKey struct{ dir, address string }

func (s *sight) doubt(dirs ...string) {
	for _, dir := range dirs {
		if !s.doubtful[dir] {
			s.doubtful[dir] = true
			s.doubt(s.selection.Graph[dir]...)
		}
	}
}

// seesAllUses reports whether every use of the code in a file was checked, given an entry module that reaches it.
func (s *sight) seesAllUses(e entry, out *outcome, path string) bool {
	dir := filepath.Dir(path)
	if s.doubtful[dir] || s.selection.CallersUnknown {
		return false
	}
	if dir == e.dir && out.isRoot {
		return true
	}
	if _, selected := s.selection.Graph[dir]; !selected {
		return false
	}
	// An editor names no paths. It selects each open module with its callers in the folders.
	if s.selection.named == nil {
		return slices.ContainsFunc(s.checker.Tops, func(top string) bool { return source.Within(top, out.repository) })
	}
	return s.selection.covers(out.repository)
}

// wouldShow reports whether the finding behind a baseline entry would be in the result if it still existed.
func (s *sight) wouldShow(e baseline.Entry) bool {
	dir := filepath.Dir(e.File)
	if !s.selection.covers(dir) || s.selection.passedOver(e.File) || s.doubtful[dir] || s.opaque[callKey{dir, e.Address}] {
		return false
	}
	finder := s.checker.findSettings(s.reader, dir)
	if e.Via != "" {
		if caller := finder.settingsOf(e.Via, true); !s.selection.covers(e.Via) || s.doubtful[e.Via] || caller == nil || caller.Excludes(e.Via, true) {
			return false
		}
	}
	local := finder.settingsOf(e.File, false)
	return local != nil && !local.Excludes(e.File, false) &&
		slices.ContainsFunc(s.checker.Rules, func(rule *rules.Rule) bool { return rule.ID == e.Rule && local.Enabled(rule) })
}
