// Package core holds the rules about the language itself and the utility providers.
package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// impureArgument is a stored argument that certainly changes in every plan.
type impureArgument struct {
	eval.Argument
	parts []eval.Impurity // those that ignore_changes does not cover
}

// mayBeImpure spares most blocks from being evaluated. A template may call any function.
func mayBeImpure(p *rules.Pass) rules.Filter {
	return rules.Memo(p, "may be impure", func() rules.Filter {
		return p.Tree.Reached("timestamp(", "uuid(", "bcrypt(", "templatefile(", "templatestring(")
	})
}

// impureArguments is the family "volatile input", which several rules read.
func impureArguments(p *rules.Pass) []impureArgument {
	return rules.Memo(p, "impure arguments", func() (found []impureArgument) {
		for _, argument := range p.StoredArguments(mayBeImpure(p)) {
			// The provider keeps the first base time, whatever later plans say.
			if argument.Name == "rfc3339" && argument.Instance.Resource.Type() == "time_rotating" {
				continue
			}
			parts, when := argument.Value().Impurities(argument.Place(), func(part eval.Impurity) bool {
				return rules.Ignored(argument.Instance, part.Place)
			})
			if len(parts) > 0 && argument.Exists.Implies(when) {
				found = append(found, impureArgument{argument, parts})
			}
		}
		return found
	})
}

// isTrigger is true of an argument whose only purpose is to make something run again.
func (a impureArgument) isTrigger() bool {
	return len(a.Path) == 0 && slices.Contains([]string{"triggers", "triggers_replace", "keepers", "trigger"}, a.Name)
}

func (a impureArgument) replaces() bool { return forcesReplacement(a.Argument) }

// blame fills in the cause of a report.
func blame(report rules.Report, part eval.Impurity) rules.Report {
	report.Cause, report.CauseNote = &part.Source, part.Source.Func()+"() is called here"
	return report
}

func noSkip(eval.Impurity) bool { return false }

// stableTwins lists the resources that give an impure function's result once and keep it.
var stableTwins = map[string]struct{ resourceType, attribute string }{
	"timestamp":     {"time_static", "rfc3339"},
	"plantimestamp": {"time_static", "rfc3339"},
	"uuid":          {"random_uuid", "result"},
}

// stableFix replaces the impure call by a resource declared next to it.
func stableFix(p *rules.Pass, call eval.Value) rules.Fix {
	twin, ok := stableTwins[call.Func()]
	at := call.At()
	i := slices.IndexFunc(p.Tree.Modules, func(m *config.Module) bool { return slices.Contains(m.Files, at.File) })
	if !ok || i < 0 {
		return rules.Fix{}
	}
	m := p.Tree.Modules[i]
	block := m.TopLevel(at)
	// One resource cannot stand in for a different uuid in each round of a loop.
	if block == nil || block.Type == "variable" || call.Func() == "uuid" && isInLoop(block, call) {
		return rules.Fix{}
	}
	base := "created"
	for _, attr := range block.Attrs {
		if attr.Span().Contains(at) {
			base = attr.Name
		}
	}
	if n := len(block.Labels); n > 0 && hclsyntax.ValidIdentifier(block.Labels[n-1]) {
		base = block.Labels[n-1]
	}
	name := base
	for n := 2; m.Lookup(twin.resourceType+"."+name) != nil; n++ {
		name = fmt.Sprint(base, "_", n)
	}
	provider, _, _ := strings.Cut(twin.resourceType, "_")
	return rules.Fix{
		Title: fmt.Sprintf("Replace %s() with a %s resource (the value changes once more and then stays, for every use of it; needs the %s provider)", call.Func(), twin.resourceType, provider),
		Edits: append(
			edit.AddBefore(block, fmt.Sprintf("resource %q %q {}", twin.resourceType, name)),
			edit.Replace(at, twin.resourceType+"."+name+"."+twin.attribute)...),
		Declares: []string{m.Dir + " " + twin.resourceType + "." + name},
	}
}

func isInLoop(block *config.Block, call eval.Value) bool {
	before := block.File.Span(block.Span().Start, call.At().Start).Text()
	return block.Repetition() != nil || strings.Contains(before, "for ") || strings.Contains(before, "for_each")
}

// stableAdvice names what to use in place of an impure function.
func stableAdvice(call eval.Value) string {
	return cmp.Or(stableTwins[call.Func()].resourceType, "a hash that is stored once, such as random_password's bcrypt_hash")
}
