package google

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// CloudRunServerDefaults finds values that Cloud Run fills in and that older providers do not expect.
var CloudRunServerDefaults = Pack.Add(rules.Rule{
	ID: "google/cloud-run-server-defaults", Class: rules.Perpetual,
	Rows: []*rules.Row{
		filledIn("template.containers.resources.limits", "", "7.44.0", rules.Perpetual, lacksCPU,
			"Cloud Run adds cpu to limits, and every plan then tries to remove it.", "State it, or upgrade."),
		filledIn("template.scaling", "", "7.44.0", rules.Perpetual, lacksMaximum,
			"Cloud Run does not return this block as it is written, with a minimum of 0 and no maximum, so every plan tries to change it back.", "State max_instance_count, or upgrade."),
		filledIn("scaling", ">= 6.5.0, ", "7.15.0", rules.Conditional, onlyZeros,
			"This block holds only default values. Where Cloud Run does not return it, every plan tries to add it again.", "Upgrade."),
		filledIn("scaling", ">= 6.5.0, ", "7.13.0", rules.Conditional, family.Unset("scaling"),
			"Cloud Run may return a scaling block for the service, and every plan then tries to remove it.", "Upgrade, or add scaling to ignore_changes."),
	},
})

var (
	lacksCPU     = family.All(family.Value("limits", eval.Value.NonEmpty), family.Unset(`limits["cpu"]`))
	lacksMaximum = family.All(family.Is("scaling.min_instance_count", "0"), family.Unset("scaling.max_instance_count"))
	onlyZeros    = family.All(
		family.Set("scaling"), family.Unset("scaling.scaling_mode"),
		zeroOrUnset("scaling.min_instance_count"), zeroOrUnset("scaling.max_instance_count"), zeroOrUnset("scaling.manual_instance_count"),
	)
)

func zeroOrUnset(path string) family.When {
	return family.Any(family.Is(path, "0"), family.Unset(path))
}

// filledIn offers the release that cures every row, so that one upgrade is enough.
func filledIn(path, since, fixedIn string, class rules.Class, when family.When, message, advice string) *rules.Row {
	return family.EachArgument(runService, path, since+"< "+fixedIn, func(p *rules.Pass, argument eval.Argument) {
		if when.Holds(argument.Body) {
			p.Report(argument.Body, rules.Report{
				At: argument.At(), Place: argument.Place(), Class: class, Message: message, Advice: advice, Fixes: []rules.Fix{p.UpgradeFix("7.44.0")},
			})
		}
	})
}
