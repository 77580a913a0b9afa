package workspace

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/settings"
	"github.com/tfsettle/tfsettle/internal/source"
)

// outcome is what one entry module gave. It keeps no syntax trees.
type outcome struct {
	findings []rules.Finding
	problems []source.Problem
	lost     []source.Span
	covered  []string // the modules that need no turn of their own
	reads    *disk.Recorder

	files      []string
	dirs       []string
	opaque     []string // calls of modules that are not installed, as "file:offset"
	cuts       int
	suppressed []findingKey
}

// analysis is the work on one entry module. It runs on one goroutine.
type analysis struct {
	*Checker
	*outcome
	loader       *config.Loader
	settings     map[string]*settings.Settings // by directory; nil if a file is broken
	suppressions map[*source.File][]suppression
}

func (c *Checker) analyse(ctx context.Context, reader source.Reader, e entry) (out *outcome) {
	out = &outcome{}
	if c.Incremental {
		out.reads = disk.Record(reader)
		reader = out.reads
	}
	a := &analysis{
		Checker: c, outcome: out,
		loader:   &config.Loader{Reader: reader, Parses: &c.parses, Repository: c.Repository(reader, e.dir)},
		settings: map[string]*settings.Settings{}, suppressions: map[*source.File][]suppression{},
	}
	defer func() {
		if cause := recover(); cause != nil {
			out.problems = append(out.problems, source.Problem{Path: e.dir, Message: fmt.Sprint("internal error: ", cause)})
		}
	}()
	a.run(ctx, e)
	for _, problem := range a.loader.Problems {
		if local := a.settingsFor(filepath.Dir(problem.Path)); local == nil || !local.Excludes(problem.Path, false) {
			out.problems = append(out.problems, problem)
		}
	}
	return out
}

// Repository returns the bounds of the project that a directory is in.
func (c *Checker) Repository(reader source.Reader, dir string) config.Repository {
	if root, ok := gitRoot(reader, dir); ok {
		return config.Repository{Root: root, Git: true}
	}
	root := dir
	for _, top := range c.Tops {
		if source.Within(top, root) {
			root = top
		}
	}
	return config.Repository{Root: root}
}

func (a *analysis) run(ctx context.Context, e entry) {
	own := a.settingsFor(e.dir)
	if own == nil || own.Excludes(e.dir, true) {
		return
	}
	tree := a.loader.Load(e.dir)
	if tree == nil {
		return
	}
	a.describe(tree)
	env := rules.Environment{
		Rules: a.enabledRules(tree), Options: own.Option, Now: a.Now(),
		Terraform: own.Tool == "terraform" || own.Tool == "" && tree.UsesTerraform(),
	}
	for _, varFile := range a.varFiles(e.dir, own) {
		inputs := a.loader.Inputs(tree, config.Scenario{VarFile: varFile, Vars: a.Flags.Vars}, e.callers)
		program := eval.New(ctx, a.loader, tree, inputs)
		findings, crashes := rules.Run(program, env)
		for _, crash := range crashes {
			a.problems = append(a.problems, source.Problem{Path: e.dir, Message: crash.Error()})
		}
		a.cuts += program.Cuts()
		a.keep(findings)
	}
}

func (a *analysis) describe(tree *config.Tree) {
	for _, m := range tree.Modules {
		a.dirs, a.lost = append(a.dirs, m.Dir), append(a.lost, m.Lost...)
		if m.Owned && m.Backend() == "" {
			a.covered = append(a.covered, m.Dir)
		}
		for _, file := range m.Files {
			a.files = append(a.files, file.Real)
		}
		for _, call := range m.Calls {
			if call.Target == nil {
				a.opaque = append(a.opaque, fmt.Sprint(call.File.Path, ":", call.Span().Start))
			}
		}
	}
}

// enabledRules are those that the settings of any of the modules ask for.
func (a *analysis) enabledRules(tree *config.Tree) []*rules.Rule {
	var wanted []*settings.Settings
	for _, m := range tree.Modules {
		if m.Owned || m == tree.Entry {
			if local := a.settingsFor(m.Dir); local != nil && !slices.Contains(wanted, local) {
				wanted = append(wanted, local)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(a.Rules), func(rule *rules.Rule) bool {
		return !slices.ContainsFunc(wanted, func(local *settings.Settings) bool { return local.Enabled(rule) })
	})
}

// varFiles lists one file for each scenario; "" is the scenario without one.
func (a *analysis) varFiles(dir string, own *settings.Settings) []string {
	if len(a.Flags.VarFiles) > 0 {
		return a.Flags.VarFiles
	}
	var files []string
	for _, glob := range own.VarFiles {
		parent, pattern := filepath.Split(config.LocalDir(dir, glob))
		if listing, err := a.loader.Reader.ReadDir(filepath.Clean(parent)); err == nil {
			for _, name := range listing.Files {
				if matched, _ := doublestar.Match(pattern, name); matched && a.loader.Repository.Contains(listing.Real) && !strings.HasPrefix(name, ".") {
					files = append(files, filepath.Join(listing.Real, name))
				}
			}
		}
	}
	if len(files) == 0 {
		return []string{""}
	}
	return files
}

// keep applies the settings and the ignore comments of the place where each finding sits.
func (a *analysis) keep(findings []rules.Finding) {
	kept := a.findings
	for _, finding := range findings {
		path := finding.At.File.Path
		local := a.settingsFor(filepath.Dir(path))
		switch {
		case local == nil || !local.Enabled(finding.Rule) || local.Excludes(path, false):
		case a.isSuppressed(finding):
			a.suppressed = append(a.suppressed, keyOf(finding))
		default:
			finding.Severity = cmp.Or(local.Severity(finding.Rule), finding.Severity)
			kept = append(kept, finding)
		}
	}
	a.findings = deduplicate(kept)
}
