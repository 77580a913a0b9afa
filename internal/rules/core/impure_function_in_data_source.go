package core

import (
	"fmt"
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// ImpureFunctionInDataSource finds a data source that no plan can read.
var ImpureFunctionInDataSource = Pack.Add(rules.Rule{
	ID: "core/impure-function-in-data-source", Class: rules.Perpetual,
	Run: func(p *rules.Pass) {
		for _, data := range p.DataSources(mayBeImpure(p)) {
			for _, argument := range data.Arguments() {
				checkDataArgument(p, argument)
			}
		}
	},
})

func checkDataArgument(p *rules.Pass, argument eval.Argument) {
	value := argument.Value()
	parts, when := value.Impurities(nil, func(part eval.Impurity) bool { return !part.Unknown })
	if len(parts) > 0 && argument.Exists.Implies(when) {
		call := parts[0].Source
		advice := "Remove the impure part."
		if call.Func() == "timestamp" {
			advice = "Remove the impure part, or use plantimestamp() if the time only bounds a query."
		}
		p.Report(argument.Body, blame(rules.Report{
			At:      argument.At(),
			Message: fmt.Sprintf("%s depends on %s(), which is unknown while planning, so every plan postpones this read, and whatever uses its result shows a change.", argument.Name, call.Func()),
			Advice:  advice,
			Plan:    []string{"<= " + argument.Instance.Block.Address() + " will be read during apply"},
			Fixes:   []rules.Fix{stableFix(p, parts)},
		}, parts[0]))
		return
	}

	// plantimestamp() lets the read happen. It matters only if the time comes back out and is stored.
	if parts, when = value.Impurities(nil, noSkip); len(parts) == 0 || !argument.Exists.Implies(when) {
		return
	}
	for _, use := range p.Uses(argument.Instance) {
		echoes := use.Attribute == argument.Place()[0].Name || slices.Contains([]string{"rendered", "json"}, use.Attribute)
		if echoes && len(use.Through) == 0 {
			p.Report(argument.Body, blame(rules.Report{
				At: argument.At(), Related: []rules.Note{use.Note()},
				Message: fmt.Sprintf("%s takes a new value from plantimestamp() in every plan, and %s stores it.", argument.Name, use.In.Instance.Block.Address()),
				Advice:  "Remove the time from it.",
				Fixes:   []rules.Fix{stableFix(p, parts)},
			}, parts[0]))
			return
		}
	}
}
