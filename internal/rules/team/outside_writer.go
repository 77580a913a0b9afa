package team

import (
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
	Types          []string
	Attribute      config.Path
	Writer, Advice string
	Omitted        *bool // nil if the block does not say
	When           When
}

// Row makes it a table row.
func (w Writer) Row() *rules.Row {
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
		Type: strings.Join(w.Types, " "), Attribute: w.Attribute.String(), Writer: w.Writer,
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
