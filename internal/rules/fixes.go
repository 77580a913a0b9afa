package rules

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/source"
)

// IgnoreFix adds paths to ignore_changes. cost is what the user gives up; it
// is "", and the fix is safe, only if the block does not set those paths.
func IgnoreFix(instance *eval.Instance, cost string, paths ...config.Path) Fix {
	all := paths
	paths = slices.DeleteFunc(slices.Clone(all), func(path config.Path) bool {
		return slices.ContainsFunc(all, func(wider config.Path) bool { return len(wider) < len(path) && slices.Equal(wider, path[:len(wider)]) })
	})
	var names []string
	for _, path := range paths {
		if name := path.String(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	fix := Fix{Title: "Ignore changes to " + List(names), Safe: true, Edits: edit.IgnoreChanges(instance.Block, paths...)}
	if cost != "" {
		return WithCost(fix, cost)
	}
	return fix
}

// HidesEdits is the cost of ignoring something that the block sets.
const HidesEdits = "later edits to it are no longer applied"

// UpgradeFix requires at least a given version of the rule's provider.
func (p *Pass) UpgradeFix(minimum string) Fix {
	return Memo(p, "upgrade "+p.Rule.Provider+minimum, func() Fix {
		return Fix{
			Title:    fmt.Sprintf("Require %s %s or later (needs init -upgrade, and brings the provider's other changes)", p.Rule.Provider, minimum),
			Edits:    edit.RequireProvider(p.Tree, p.Rule.Provider, minimum),
			Declares: []string{p.Tree.Entry.Dir + " required_providers"},
		}
	})
}

// NormaliseEdits make the text of file() or templatefile() independent of line endings.
func NormaliseEdits(text eval.Value) []source.Edit {
	const arguments = `, "\r\n", "\n")`
	if text.Func() == "filebase64" {
		return []source.Edit{
			{At: NameOf(text), Text: "base64encode(replace(file"},
			{At: text.At().After(), Text: arguments + ")"},
		}
	}
	return edit.Wrap(text.At(), "replace(", arguments)
}

var functionName = regexp.MustCompile(`^[\w:]*`)

// NameOf covers the name in a function call.
func NameOf(call eval.Value) source.Span {
	at := call.At()
	return at.File.Span(at.Start, at.Start+len(functionName.Find(at.File.Bytes[at.Start:at.End])))
}

// MayDifferElsewhere reports whether a value comes into an instance's module as
// an input, while that module lies where roots outside this check may call it too.
func (p *Pass) MayDifferElsewhere(instance *eval.Instance, value eval.Value) bool {
	m := instance.Resource.Module
	return m.Owned() && !source.Within(p.Tree.Entry.Dir, m.Config.Dir) &&
		slices.ContainsFunc(value.Hops(), func(hop eval.Hop) bool { return hop.Kind == eval.InputHop || hop.Kind == eval.DefaultHop })
}

// AtSource is a fix that edits where a value is made. If the value may have
// other uses, the title says so and the fix is unsafe.
func AtSource(value eval.Value, fix Fix) Fix {
	if !slices.ContainsFunc(value.Hops(), isShared) {
		return fix
	}
	return WithCost(fix, everyUse)
}

const everyUse = "for every use of this value"

// isShared reports whether editing what lies behind a hop could change something besides this use of it.
func isShared(hop eval.Hop) bool {
	return hop.Kind != eval.LocalHop || hop.Module.Config.Count("local."+hop.Name) != 1
}

// IgnoreArgumentFix ignores an argument, or the whole of the block around it where that has no certain index.
func IgnoreArgumentFix(argument eval.Argument) Fix {
	item, cost := Shape{Block: argument.Instance.Block}.Narrowest(argument.Place()), HidesEdits
	if len(item) == len(argument.Place()) && argument.Block != nil && !argument.Block.Writes(argument.Name) {
		cost = ""
	}
	return IgnoreFix(argument.Instance, cost, item)
}
