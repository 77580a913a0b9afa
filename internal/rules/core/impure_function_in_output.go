package core

import (
	"fmt"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// ImpureFunctionInOutput finds timestamp() and its kin in a root module's outputs.
var ImpureFunctionInOutput = Pack.Add(rules.Rule{
	ID: "core/impure-function-in-output", Class: rules.Perpetual,
	Run: func(p *rules.Pass) {
		for _, output := range rootOutputs(p) {
			if !mayBeImpure(p)(output) {
				continue
			}
			parts, when := p.Root.Output(output).Impurities(nil, noSkip)
			if !when.IsAlways() {
				continue
			}
			call := parts[0].Source
			p.ReportIn(p.Root, output, blame(rules.Report{
				At:      output.Attr("value").Span(),
				Message: fmt.Sprintf(`This output takes a new value from %s(), so every plan shows "Changes to Outputs" and -detailed-exitcode returns 2.`, call.Func()),
				Advice:  fmt.Sprintf("Use %s, or delete the output.", stableAdvice(call)),
				Plan:    []string{fmt.Sprintf(`~ %s = "..." -> ...`, output.Labels[0])},
				Fixes:   []rules.Fix{stableFix(p, parts)},
			}, parts[0]))
		}
	},
})

// rootOutputs lists the outputs that are kept in state. A called module's are not.
func rootOutputs(p *rules.Pass) []*config.Block {
	if p.Inputs.Role != config.Root {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Tree.Entry.Outputs), func(output *config.Block) bool { return output.Writes("ephemeral") })
}
