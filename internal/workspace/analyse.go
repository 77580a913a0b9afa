package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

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
	opaque     []callKey // calls of modules that are not installed
	cuts       int
	suppressed []findingKey

	isRoot     bool
	repository string
	needed     map[selectorKey]bool // ignore comments that are in use, or may be
	unused     []rules.Finding      // about the others; they stand unless another entry module needs the comment
	baselines  map[string]string    // by the entry module's directory, and by each file with a finding
}

// analysis is the work on one entry module. It runs on one goroutine.
type analysis struct {
	*Checker
	*outcome
	*settingsFinder
	own          *settings.Settings // of the entry module
	outline      *outline
	openInputs   bool // some variables may have values that are not seen
	suppressions map[*source.File][]suppression
}

func (c *Checker) analyse(ctx context.Context, reader source.Reader, e entry) (out *outcome) {
	out = &outcome{needed: map[selectorKey]bool{}, baselines: map[string]string{}}
	if c.Incremental {
		out.reads = disk.Record(reader)
		reader = out.reads
	}
	a := &analysis{
		Checker: c, outcome: out,
		settingsFinder: c.findSettings(reader, e.dir), outline: newOutline(&c.parses), suppressions: map[*source.File][]suppression{},
	}
	defer func() {
		if cause := recover(); cause != nil {
			out.problems = append(out.problems, source.Problem{Path: e.dir, Message: fmt.Sprint("internal error: ", cause)})
		}
	}()
	a.run(ctx, e)
	for _, problem := range a.loader.Problems {
		if local := a.settingsOf(problem.Path, false); local == nil || !local.Excludes(problem.Path, false) {
			out.problems = append(out.problems, problem)
		}
	}
	out.problems = append(out.problems, a.broken...)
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
	own := a.settingsOf(e.dir, true)
	if own == nil || own.Excludes(e.dir, true) {
		return
	}
	tree := a.loader.Load(e.dir)
	if tree == nil || len(tree.Entry.Files) == 0 && !tree.Entry.Damaged {
		return
	}
	tree.Assumed, a.repository = own.Providers, a.loader.Repository.Root
	a.noteBaseline(e.dir, own)
	a.describe(tree)
	a.own = own
	env := a.environment(tree)
	for _, scenario := range own.Scenarios(a.loader, e.dir) {
		inputs := a.loader.Inputs(tree, scenario, e.callers)
		a.isRoot, a.openInputs = inputs.Role == config.Root, a.openInputs || inputs.LeaveOpen(tree.Entry)
		program := eval.New(ctx, a.loader, tree, inputs)
		findings, crashes := rules.Run(program, env)
		for _, crash := range crashes {
			a.problems = append(a.problems, source.Problem{Path: e.dir, Message: crash.Error()})
		}
		a.cuts += program.Cuts()
		a.keep(findings, scenario.Name)
	}
	for i, finding := range a.findings {
		_, a.findings[i].Attribute = a.outline.name(finding.At)
	}
	a.judgeComments(tree)
}

func (a *analysis) environment(tree *config.Tree) rules.Environment {
	wanted := a.settingsIn(tree)
	return rules.Environment{
		Rules: a.enabledRules(wanted), AddedRows: addedRows(append(wanted, a.own)), Options: a.own.Option, Now: a.Now(),
		Terraform: a.own.Tool == "terraform" || a.own.Tool == "" && tree.UsesTerraform(),
	}
}

func (a *analysis) describe(tree *config.Tree) {
	for _, m := range tree.Modules {
		a.dirs, a.lost = append(a.dirs, m.Dir), append(a.lost, m.Lost...)
		if m.Owned && m.Backend() == "" {
			a.covered = append(a.covered, m.Dir)
		}
		for i, file := range m.Files {
			a.files, a.outline.bodies[file] = append(a.files, file.Real), m.Syntax(i).Body
		}
		for _, call := range m.Calls {
			if call.Target == nil {
				a.opaque = append(a.opaque, callKey{m.Dir, call.Address()})
			}
		}
	}
}

// settingsIn lists the different settings of the user's files.
func (a *analysis) settingsIn(tree *config.Tree) (wanted []*settings.Settings) {
	for _, m := range tree.Modules {
		if !m.Owned && m != tree.Entry {
			continue
		}
		for _, file := range m.Files {
			if local := a.settingsOf(file.Path, false); local != nil && !slices.Contains(wanted, local) {
				wanted = append(wanted, local)
			}
		}
	}
	return wanted
}

func addedRows(wanted []*settings.Settings) map[*rules.Rule][]*rules.Row {
	rows, seen := map[*rules.Rule][]*rules.Row{}, map[*rules.Row]bool{}
	for _, local := range wanted {
		for _, added := range local.Rows() {
			if !seen[added.Row] {
				rows[added.Rule], seen[added.Row] = append(rows[added.Rule], added.Row), true
			}
		}
	}
	return rows
}

// enabledRules are those that any of the settings ask for.
func (a *analysis) enabledRules(wanted []*settings.Settings) []*rules.Rule {
	return slices.DeleteFunc(slices.Clone(a.Rules), func(rule *rules.Rule) bool {
		return !slices.ContainsFunc(wanted, func(local *settings.Settings) bool { return local.Enabled(rule) })
	})
}

// keep applies the ignore comments and the settings of the place where each finding sits.
func (a *analysis) keep(findings []rules.Finding, scenario string) {
	kept := a.findings
	for _, finding := range findings {
		if scenario != "" {
			finding.Scenarios = []string{scenario}
		}
		switch suppressed := a.suppress(finding); {
		case !a.isWanted(&finding):
		case suppressed:
			a.suppressed = append(a.suppressed, keyOf(finding))
		default:
			kept = append(kept, finding)
		}
	}
	a.findings = deduplicate(kept)
}

// isWanted reports whether the settings show a finding, and gives it their severity.
func (a *analysis) isWanted(finding *rules.Finding) bool {
	path := finding.At.File.Path
	local := a.settingsOf(path, false)
	if local == nil || !local.Enabled(finding.Rule) || local.Excludes(path, false) {
		return false
	}
	// A row in one module's settings says nothing about the modules beside it.
	if row := finding.Row; row != nil && row.Origin.File != nil && !local.HasRow(row) && !a.own.HasRow(row) {
		return false
	}
	finding.Severity = cmp.Or(local.Severity(finding.Rule), finding.Severity)
	a.noteBaseline(path, local)
	return true
}

func (a *analysis) noteBaseline(path string, local *settings.Settings) {
	if named := local.Baseline(); named != "" {
		a.baselines[path] = named
	}
}
