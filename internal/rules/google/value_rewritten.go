package google

import (
	"regexp"
	"strings"
	"time"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// ValueRewritten finds times and aliases that the API resolves.
var ValueRewritten = Pack.Add(rules.Rule{
	ID: "google/value-rewritten", Class: rules.Perpetual,
	Rows: append(rules.Table([]family.Respelled{
		maintenanceTime("recurring_window.start_time", shiftsWeekday),
		maintenanceTime("recurring_window.end_time", shiftsWeekday),
		maintenanceTime("maintenance_exclusion.start_time", family.Text(inUTC)),
		maintenanceTime("maintenance_exclusion.end_time", family.Text(inUTC)),
	}), family.EachArgument("google_document_ai_processor_default_version", "version", "", checkProcessorVersion)),
})

func maintenanceTime(path string, form family.Form) family.Respelled {
	return family.Respelled{Type: cluster, Attribute: "maintenance_policy." + path, Server: "GKE", Forms: []family.Form{form}}
}

func inUTC(text string) string {
	moment, err := time.Parse(time.RFC3339, text)
	if err != nil || strings.HasSuffix(text, "Z") {
		return text
	}
	return moment.UTC().Format(time.RFC3339)
}

func shiftsWeekday(p *rules.Pass, value eval.Value) (family.Spelling, bool) {
	spelling, ok := family.Text(inUTC)(p, value)
	spelling.Fix = rules.WithCost(spelling.Fix, "check the days in recurrence, which count in UTC")
	return spelling, ok
}

var releaseChannel = regexp.MustCompile(`(^|/)(stable|rc)$`)

func checkProcessorVersion(p *rules.Pass, version eval.Argument) {
	if cause, ok := family.Always(version.Value(), func(value eval.Value) bool {
		if parts := value.Args(); value.Func() == "template" && len(parts) > 0 {
			value = parts[len(parts)-1]
		}
		return value.TextWhen(releaseChannel.MatchString).IsAlways()
	}); ok {
		p.Report(version.Body, rules.Report{
			At: version.At(), Place: version.Place(), Cause: &cause, Fixes: []rules.Fix{rules.IgnoreArgumentFix(version)},
			Message: "Document AI returns the version that this channel stands for, so every plan tries to change it back.",
			Advice:  "Name a version, or add it to ignore_changes.",
		})
	}
}
