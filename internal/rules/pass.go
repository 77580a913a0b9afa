package rules

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
)

// Environment is what rules know besides the program.
type Environment struct {
	Rules   []*Rule
	Options func(rule *Rule, name string) []string
	// AddedRows come from the settings, and run after the rule's own.
	AddedRows map[*Rule][]*Row
	// Terraform is true if the project is known to run on Terraform rather than OpenTofu.
	Terraform bool
	Now       time.Time
	// Observe, if set, is told of each finding with what led to it.
	Observe func(Sighting)
}

// Pass is one rule's view of one program.
type Pass struct {
	*eval.Program
	Environment
	Rule *Rule

	row      *Row // that is being checked
	findings []Finding
	memo     map[string]any
}

// Run applies the rules to a program. A rule that panics costs only its own findings.
func Run(program *eval.Program, env Environment) (findings []Finding, crashes []error) {
	memo := map[string]any{}
	for _, rule := range env.Rules {
		pass := &Pass{Program: program, Environment: env, Rule: rule, memo: memo}
		if err := pass.run(); err != nil {
			crashes = append(crashes, err)
		}
		findings = append(findings, pass.findings...)
	}
	return findings, crashes
}

func (p *Pass) run() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error in rule %s: %v", p.Rule.ID, cause)
		}
	}()
	p.CheckRows(p.Rule.Rows)
	p.CheckRows(p.AddedRows[p.Rule])
	if p.Rule.Run != nil {
		p.Rule.Run(p)
	}
	return nil
}

// Memo computes something once for all the rules that run on a program.
func Memo[T any](p *Pass, key string, compute func() T) T {
	if _, done := p.memo[key]; !done {
		p.memo[key] = compute()
	}
	return p.memo[key].(T)
}

// Option returns one of the rule's Options.
func (p *Pass) Option(name string) []string { return p.Options(p.Rule, name) }

// Runs reports whether another rule is on, so that one fault is reported once.
func (p *Pass) Runs(rule *Rule) bool { return slices.Contains(p.Rules, rule) }

// Instances lists the instances that may exist of types such as "local_file" or "data.archive_file".
func (p *Pass) Instances(types ...string) []*eval.Instance {
	if !p.Tree.HasType(types...) {
		return nil
	}
	instances := Memo(p, "instances "+strings.Join(types, " "), func() []*eval.Instance {
		return p.Program.Instances(func(block *config.Block) bool {
			return slices.ContainsFunc(types, func(name string) bool {
				name, isData := strings.CutPrefix(name, "data.")
				return block.Labels[0] == name && isData == (block.Type == "data")
			})
		})
	})
	return slices.DeleteFunc(slices.Clone(instances), p.isFromFork)
}

func (p *Pass) isFromFork(instance *eval.Instance) bool {
	_, name, _ := strings.Cut(p.Rule.Provider, "/")
	return name != "" && strings.HasPrefix(instance.Block.Labels[0], name+"_") &&
		!config.SameProvider(instance.Resource.Provider().Source, p.Rule.Provider)
}

// Filter picks blocks by their text. Nothing is evaluated for those that it leaves out.
type Filter = func(*config.Block) bool

// Every is the Filter that leaves nothing out.
func Every(*config.Block) bool { return true }

// Managed lists the instances of managed resources.
func (p *Pass) Managed(filter Filter) []*eval.Instance {
	return p.Program.Instances(func(block *config.Block) bool { return block.Type == "resource" && filter(block) })
}

// DataSources lists the instances of data sources.
func (p *Pass) DataSources(filter Filter) []*eval.Instance {
	return p.Program.Instances(func(block *config.Block) bool { return block.Type == "data" && filter(block) })
}

// StoredArguments lists the arguments of managed resources that end up in state.
func (p *Pass) StoredArguments(filter Filter) []eval.Argument {
	var all []eval.Argument
	for _, instance := range p.Managed(filter) {
		all = append(all, instance.Arguments()...)
	}
	// Write-only arguments are sent and forgotten.
	return slices.DeleteFunc(all, func(argument eval.Argument) bool { return strings.HasSuffix(argument.Name, "_wo") })
}

// Written is Modules with one instance for each block that calls a module, also
// where the call is switched off. It is for faults that need no values.
func (p *Pass) Written(test func(*config.Module) bool) []*eval.Module {
	seen := map[*config.Call]bool{}
	return slices.DeleteFunc(p.Modules(test), func(m *eval.Module) bool {
		repeated := seen[m.Call]
		seen[m.Call] = true
		return repeated
	})
}

// Version returns what is known of the version of the rule's provider.
func (p *Pass) Version() config.Versions { return p.VersionOf(p.Rule.Provider) }

// VersionIn reports whether the version in use meets a constraint such as ">= 3.38.0, < 5.0.0".
func (p *Pass) VersionIn(constraint string) bool {
	return Memo(p, "in "+p.Rule.Provider+constraint, func() bool { return p.Version().In(constraint) })
}

// VersionNote is a sentence that says why a finding holds for the version in use.
func (p *Pass) VersionNote(constraint string) string {
	return fmt.Sprintf("This holds for %s %s, and it is %s.", path.Base(p.Rule.Provider), constraint, p.Version())
}

// VersionOf is Version for any provider.
func (p *Pass) VersionOf(provider string) config.Versions {
	return Memo(p, "version "+provider, func() config.Versions { return p.Tree.ProviderVersions(provider) })
}
