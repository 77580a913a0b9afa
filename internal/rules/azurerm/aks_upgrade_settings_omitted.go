package azurerm

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// AKSUpgradeSettingsOmitted finds a node pool that leaves its surge to AKS.
var AKSUpgradeSettingsOmitted = Pack.Add(rules.Rule{
	ID: "azurerm/aks-upgrade-settings-omitted", Class: rules.Perpetual,
	Rows: rules.Table([]family.Defaulted{
		{Type: cluster, Block: "default_node_pool", Server: "AKS", Defaults: surge},
		{Type: nodePool, Server: "AKS", Defaults: surge, If: family.Not(isSpot)},
	}),
})

var surge = []family.Default{{Name: "upgrade_settings", Block: []string{`max_surge = "10%"`}, Ignorable: true}}
