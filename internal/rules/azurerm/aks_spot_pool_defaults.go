package azurerm

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// AKSSpotPoolDefaults finds a Spot pool that leaves out what AKS gives every such pool.
var AKSSpotPoolDefaults = Pack.Add(rules.Rule{
	ID: "azurerm/aks-spot-pool-defaults", Class: rules.Perpetual,
	Rows: []*rules.Row{
		family.Defaulted{Type: nodePool, Server: "AKS", If: isSpot, Defaults: []family.Default{
			{Name: "eviction_policy", Value: `"Delete"`, Effect: "A change of eviction_policy replaces the pool.", Ignorable: true},
			{Name: "node_taints", Value: `["` + spotTaint + `"]`, Ignorable: true},
		}}.Row(),
		family.Added{
			Type: nodePool, Attribute: "node_taints", Server: "AKS", Items: []string{spotTaint},
			// Taints that are null belong to the row above. The fix is right whatever they are, so it does not rest on them.
			Omitted: true, If: family.All(isSpot, family.Test(family.Set("node_taints").Of)),
		}.Row(),
		family.Added{Type: nodePool, Attribute: "node_labels", Server: "AKS", Keys: []family.Default{{Name: spotKey, Value: `"spot"`}}, If: isSpot}.Row(),
	},
})

const (
	spotKey   = "kubernetes.azure.com/scalesetpriority"
	spotTaint = spotKey + "=spot:NoSchedule"
)

var isSpot = family.Is("priority", "Spot")
