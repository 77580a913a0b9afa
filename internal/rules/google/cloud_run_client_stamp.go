package google

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// CloudRunClientStamp finds a service that is left to another deployer, but not the stamp that the deployer puts on it.
var CloudRunClientStamp = Pack.Add(rules.Rule{
	ID: "google/cloud-run-client-stamp", Class: rules.Conditional,
	Rows: []*rules.Row{
		family.EachArgument(runService, "template.containers.image", "", checkClientStamp),
		family.EachArgument("google_cloud_run_v2_job", "template.template.containers.image", "", checkClientStamp),
	},
})

func checkClientStamp(p *rules.Pass, image eval.Argument) {
	service := image.Instance
	if !rules.Ignored(service, image.Place()) {
		return
	}
	var paths []config.Path
	cost := ""
	for _, name := range []string{"client", "client_version"} {
		if !rules.Ignored(service, config.Attribute(name)) {
			if paths = append(paths, config.Attribute(name)); service.Block.Writes(name) {
				cost = rules.HidesEdits
			}
		}
	}
	if len(paths) > 0 {
		p.Report(service.Body, rules.Report{
			At: service.Header(), Fixes: []rules.Fix{rules.IgnoreFix(service, cost, paths...)}, Advice: "Add both to ignore_changes.",
			Message: "The image is left to another deployer. If that is gcloud or the console, it also sets client and client_version, and every plan then changes them back.",
		})
	}
}
