package azurerm

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// FlexibleServerZone finds a database server that leaves its zone to Azure.
var FlexibleServerZone = Pack.Add(rules.Rule{
	ID: "azurerm/flexible-server-zone", Class: rules.Perpetual,
	Rows: rules.Table([]family.Defaulted{
		pickedZone("postgresql", "", "zone", ">= 3.0.0"),
		pickedZone("postgresql", "high_availability", "standby_availability_zone", ">= 3.0.0"),
		pickedZone("mysql", "", "zone", ">= 3.0.0, < 4.26.0"),
		pickedZone("mysql", "high_availability", "standby_availability_zone", ">= 3.0.0, < 4.26.0"),
	}),
})

func pickedZone(engine, block, name, versions string) family.Defaulted {
	return family.Defaulted{
		Type: "azurerm_" + engine + "_flexible_server", Block: block, Server: "In a region with zones, Azure", Versions: versions,
		Defaults: []family.Default{{Name: name, Effect: "That update can fail."}},
		If:       family.All(family.Value("/location", mayHaveZones), family.Not(family.Is("/create_mode", "GeoRestore"))),
	}
}

// zoneless are regions without availability zones. One that gains them only costs a finding.
var zoneless = strings.Fields(`westus northcentralus westcentralus canadaeast ukwest australiacentral australiacentral2
	australiasoutheast southindia westindia koreasouth francesouth germanynorth norwaywest switzerlandwest
	southafricawest uaecentral brazilsoutheast`)

func mayHaveZones(location eval.Value) eval.Cond {
	if written, ok := location.Echo(); ok {
		location = written
	}
	if text, _ := location.Text(); slices.Contains(zoneless, strings.ToLower(strings.ReplaceAll(text, " ", ""))) {
		return eval.Never
	}
	return eval.Always
}
