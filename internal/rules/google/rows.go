package google

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

const (
	cluster     = "google_container_cluster"
	nodePool    = "google_container_node_pool"
	runService  = "google_cloud_run_v2_service"
	sqlInstance = "google_sql_database_instance"
)

// ignoreFix ignores an argument, or the whole of the block around it where that has no certain index.
func ignoreFix(argument eval.Argument) rules.Fix {
	item, cost := rules.Shape{Block: argument.Instance.Block}.Narrowest(argument.Place()), rules.HidesEdits
	if len(item) == len(argument.Place()) && argument.Block != nil && !argument.Block.Writes(argument.Name) {
		cost = ""
	}
	return rules.IgnoreFix(argument.Instance, cost, item)
}
