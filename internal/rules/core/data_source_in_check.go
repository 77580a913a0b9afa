package core

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// DataSourceInCheck finds a data source that is read again in every apply.
var DataSourceInCheck = Pack.Add(rules.Rule{
	ID: "core/data-source-in-check", Class: rules.Perpetual, Off: true,
	Run: func(p *rules.Pass) {
		for _, m := range p.Modules(func(m *config.Module) bool { return len(m.Checks) > 0 }) {
			for _, check := range m.Config.Checks {
				if data := check.Block("data"); data != nil && !m.Exists.IsNever() {
					p.ReportIn(m, data, rules.Report{
						At:      data.Header(),
						Message: "A data source inside a check is read again during each apply, so plan -detailed-exitcode always returns 2, though nothing is modified.",
						Advice:  "Move it to the top level if a failed read may stop the run.",
						Plan:    []string{"<= " + data.Address() + " will be read during apply"},
					})
				}
			}
		}
	},
})
