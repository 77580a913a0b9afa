package rancher2

import (
	"fmt"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// AppV2ValuesReadBack finds app values that a 1.x provider overwrites with the server's copy.
var AppV2ValuesReadBack = Pack.Add(rules.Rule{
	ID: "rancher2/app-v2-values-read-back", Class: rules.Conditional,
	Run: func(p *rules.Pass) {
		for _, app := range p.Instances("rancher2_app_v2") {
			checkAppValues(p, app.Argument("values"))
		}
	},
})

func checkAppValues(p *rules.Pass, values eval.Argument) {
	const effect = "values is overwritten with Rancher's copy on refresh, and diffs wherever Rancher rewrites it (an empty list comes back as null)."
	value, version := values.Value(), p.Version()
	if value.IsNull() || value.Is("") || !version.Allows("< 2.0.0") {
		return
	}
	report := rules.Report{
		At: values.At(), Place: values.Place(), Severity: rules.Warning, Cause: &value,
		Message: fmt.Sprintf("rancher2 is %s, and before 2.0.0 %s", version, effect),
		Advice:  "Require 2.0.0 or later.",
		Fixes:   []rules.Fix{p.UpgradeFix("2.0.0"), rules.IgnoreArgumentFix(values)},
	}
	if !version.In("< 2.0.0") {
		// With a newer release likely, only the shape that was reported is worth a hint.
		files := value.Find(nil, eval.Functions("file", "templatefile"), eval.Any)
		if len(files) == 0 {
			return
		}
		report.Severity, report.Cause, report.CauseNote = rules.Info, &files[0].Source, "the file is read here"
		report.Message = fmt.Sprintf("rancher2 is %s. Current releases show no diff here, but before 2.0.0 %s", version, effect)
	}
	p.Report(values.Body, report)
}
