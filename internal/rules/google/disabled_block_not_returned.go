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
			Type: cluster, Attribute: "node_pool_auto_config.network_tags", If: family.Test(hasNoTagsByDefault, "network_tags.tags"), Inferred: true,
			Because: "while it holds no tags, which is this module's default", Advice: "Write the block only when there are some.",
			Fixes: func(*rules.Pass, eval.Argument) []rules.Fix { return nil },
		},
		{
			Type: sqlInstance, Attribute: "settings.data_cache_config", If: family.Not(family.Is("data_cache_config.data_cache_enabled", "true")),
			Because: "while the cache is off", Advice: "Write the block only when the cache is on.", Versions: "< 6.14.0",
		},
	}),
})

func hasNoTagsByDefault(autoConfig *eval.Body) eval.Cond {
	for _, block := range autoConfig.Blocks("network_tags") {
		tags := block.Attr("tags")
		// A block that is switched on by the caller may well come with tags.
		if fallback, ok := tags.ByDefault(); ok && fallback.NonEmpty().IsNever() && autoConfig.Exists.Implies(block.Exists) && !block.Exists.Implies(tags.NonEmpty()) {
			return eval.Always
		}
	}
	return eval.Never
}
