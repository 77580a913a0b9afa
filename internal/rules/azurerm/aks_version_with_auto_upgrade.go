package azurerm

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// AKSVersionWithAutoUpgrade finds a cluster that pins the version which it also lets AKS raise.
var AKSVersionWithAutoUpgrade = Pack.Add(rules.Rule{
	ID: "azurerm/aks-version-with-auto-upgrade", Class: rules.Conditional,
	Rows: rules.Table([]family.Overwritten{{
		Type: cluster, Attribute: "kubernetes_version", Writer: "the upgrade channel", Declared: true,
		If:     family.Any(channel("stable", "rapid"), family.All(channel("patch"), family.Matches("kubernetes_version", `^\d+\.\d+\.\d+$`))),
		Advice: "Add it to ignore_changes, or use the patch channel with a version of two parts.",
	}}),
})

func channel(names ...string) family.When {
	return eitherName("automatic_upgrade_channel", "automatic_channel_upgrade", names...)
}
