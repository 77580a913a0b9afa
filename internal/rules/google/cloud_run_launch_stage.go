package google

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// CloudRunLaunchStage finds a preview stage, which Cloud Run keeps only while a feature needs it.
var CloudRunLaunchStage = Pack.Add(rules.Rule{
	ID: "google/cloud-run-launch-stage", Class: rules.Conditional,
	Rows: []*rules.Row{family.EachArgument("google_cloud_run_v2_{service,job,worker_pool}", "launch_stage", "", func(p *rules.Pass, stage eval.Argument) {
		if value := stage.Value(); family.Is(stage.Name, "ALPHA", "BETA").Holds(stage.Body) {
			p.Report(stage.Body, rules.Report{
				At: stage.At(), Place: stage.Place(), Cause: &value, Fixes: []rules.Fix{rules.IgnoreArgumentFix(stage)},
				Message: "Cloud Run returns the stage that the features in use need. Unless one of them is still in preview, every plan tries to set launch_stage again.",
				Advice:  "Remove it, or add it to ignore_changes.",
			})
		}
	})},
})
