package google

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// DisabledBlockNotReturned finds blocks that say nothing which the server keeps.
var DisabledBlockNotReturned = Pack.Add(rules.Rule{
	ID: "google/disabled-block-not-returned", Class: rules.Perpetual,
	Rows: rules.Table([]family.Dropped{
		{
			Type: cluster, Attribute: "node_pool_auto_config.network_tags", If: family.Not(family.Value("network_tags.tags", eval.Value.NonEmpty)),
			Because: "while it holds no tags", Advice: "Write the block only when there are some.",
		},
		{
			Type: sqlInstance, Attribute: "settings.data_cache_config", If: family.Not(family.Is("data_cache_config.data_cache_enabled", "true")),
			Because: "while the cache is off", Advice: "Write the block only when the cache is on.", Versions: "< 6.14.0",
		},
	}),
})
