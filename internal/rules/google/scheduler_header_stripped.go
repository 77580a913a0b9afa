package google

import (
	"fmt"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// SchedulerHeaderStripped finds headers that the provider deletes when it reads a job.
var SchedulerHeaderStripped = Pack.Add(rules.Rule{
	ID: "google/scheduler-header-stripped", Class: rules.Perpetual,
	Rows: rules.Table([]family.Dropped{
		defaultHeader("http_target", "User-Agent", "Google-Cloud-Scheduler"),
		defaultHeader("http_target", "Content-Type", "application/octet-stream"),
		defaultHeader("app_engine_http_target", "Content-Type", "application/octet-stream"),
	}),
})

func defaultHeader(target, name, value string) family.Dropped {
	header := fmt.Sprintf("headers[%q]", name)
	return family.Dropped{
		Type: "google_cloud_scheduler_job", Attribute: target + "." + header, If: family.Is(header, value),
		Because: "when it holds Cloud Scheduler's default",
	}
}
