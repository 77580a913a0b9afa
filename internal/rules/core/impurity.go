package core

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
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
		words := []string{"timestamp(", "uuid(", "bcrypt(", "templatefile(", "templatestring("}
		return p.Tree.Reached(config.Origin{Words: words, IsIn: fileMentions(p, words...)})
	})
}

// fileMentions makes a test for the files that can be read and hold any of the words.
func fileMentions(p *rules.Pass, words ...string) func(path string) bool {
	return func(path string) bool {
		file, err := p.Open(path)
		return err == nil && config.Mentions(file.Bytes, words)
	}
}

// impureArguments lists them all, once for the several rules that read them.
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
