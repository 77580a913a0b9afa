package team

import (
	"path"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// OutsideWriter finds an attribute that the team knows something else to write.
var OutsideWriter = Pack.Add(rules.Rule{ID: "team/outside-writer", Class: rules.Conditional})

// Writer is an outside_writer block.
type Writer struct {
	Types          []string // a * in one stands for any text
	Attribute      config.Path
	Writer, Advice string
	Omitted        *bool // nil if the block does not say
	When           When
}

// Row makes it a table row.
func (w Writer) Row() *rules.Row {
	if !slices.ContainsFunc(w.Types, func(name string) bool { return strings.Contains(name, "*") }) {
		return w.rowFor(w.Types)
	}
	return &rules.Row{Check: func(p *rules.Pass) { w.rowFor(w.typesIn(p.Tree)).Check(p) }}
}

// typesIn spells out the patterns. Without schemas, a type is known to have
// the attribute only if one of its blocks writes it.
func (w Writer) typesIn(tree *config.Tree) []string {
	var types []string
	for _, m := range tree.Modules {
		for _, block := range m.Resources {
			name := block.Labels[0]
			matches := func(pattern string) bool {
				matched, _ := path.Match(pattern, name)
				return pattern == name || matched && block.Writes(w.Attribute[0].Name)
			}
			if block.Type == "resource" && !slices.Contains(types, name) && slices.ContainsFunc(w.Types, matches) {
				types = append(types, name)
			}
		}
	}
	return types
}

func (w Writer) rowFor(types []string) *rules.Row {
	last := w.Attribute[len(w.Attribute)-1]
	// A map is written whole, so a key that it leaves out is removed.
	omitted, holds := last.Kind == config.KeyStep, w.When.condition()
	if w.Omitted != nil {
		omitted = *w.Omitted
	}
	if w.Attribute.String() == config.Attribute("tags").Key(last.Name).String() {
		holds = family.All(holds, providerHeedsTag(last.Name))
	}
	return family.Overwritten{
		Type: strings.Join(types, " "), Attribute: w.Attribute.String(), Writer: w.Writer,
		Omitted: omitted, If: holds, Declared: true, Advice: w.Advice, Fixes: w.narrowFix,
	}.Row()
}

// narrowFix reaches into an argument such as a manifest, of which the usual fix would ignore the whole.
func (w Writer) narrowFix(_ *rules.Pass, argument eval.Argument) []rules.Fix {
	if len(w.Attribute.Ignorable()) == len(w.Attribute) || !(rules.Shape{Block: argument.Instance.Block}).IsDynamic(w.Attribute) {
		return nil
	}
	return []rules.Fix{rules.IgnoreFix(argument.Instance, rules.HidesEdits, w.Attribute)}
}

func providerHeedsTag(key string) family.When {
	return family.Test(func(body *eval.Body) eval.Cond {
		return eval.Constant(!family.ProviderMayIgnoreTag(body.Instance, key, true))
	})
}
