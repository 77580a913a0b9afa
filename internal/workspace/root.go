package workspace

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// Root is a module that is known to be planned, loaded with its settings but not yet evaluated. It is for one goroutine.
type Root struct {
	Loader      *config.Loader
	Tree        *config.Tree // nil if the module or its settings cannot be read
	Environment rules.Environment
	Scenarios   []config.Inputs // at least one
	Baseline    string          // the one that its settings name, or ""
	Problems    []source.Problem

	finder *settingsFinder
}

// Root loads the module in dir as a check would.
func (c *Checker) Root(reader source.Reader, dir string) *Root {
	a := &analysis{Checker: c, settingsFinder: c.findSettings(reader, dir)}
	root := &Root{Loader: a.loader, finder: a.settingsFinder}
	if a.own = a.settingsOf(dir, true); a.own != nil {
		root.Tree = a.loader.Load(dir)
	}
	if root.Tree != nil {
		root.Tree.Assumed, root.Baseline = a.own.Providers, a.own.Baseline()
		root.Environment = a.environment(root.Tree)
		for _, scenario := range a.own.Scenarios(a.loader, dir) {
			root.Scenarios = append(root.Scenarios, a.loader.Inputs(root.Tree, scenario, config.NoCallers))
		}
	}
	root.Problems = append(a.loader.Problems, a.broken...)
	return root
}

// Enables reports whether a finding's rule is on in the file where it sits.
func (r *Root) Enables(finding rules.Finding) bool {
	local := r.finder.settingsOf(finding.At.File.Path, false)
	return local != nil && local.Enabled(finding.Rule)
}
