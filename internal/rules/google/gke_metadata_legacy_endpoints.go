package google

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// GKEMetadataLegacyEndpoints finds node metadata without the key that GKE adds.
var GKEMetadataLegacyEndpoints = Pack.Add(rules.Rule{
	ID: "google/gke-metadata-legacy-endpoints", Class: rules.Perpetual,
	Rows: rules.Table([]family.Added{
		legacyEndpoints(nodePool, "node_config.metadata", "pool"),
		legacyEndpoints(cluster, "node_config.metadata", "cluster"),
		legacyEndpoints(cluster, "node_pool.node_config.metadata", "cluster"),
	}),
})

func legacyEndpoints(resourceType, path, replaced string) family.Added {
	return family.Added{
		Type: resourceType, Attribute: path, Server: "GKE", Effect: "That replaces the " + replaced + ".",
		Keys: []family.Default{{Name: "disable-legacy-endpoints", Value: `"true"`}},
	}
}
