package google

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

const (
	cluster     = "google_container_cluster"
	nodePool    = "google_container_node_pool"
	runService  = "google_cloud_run_v2_service"
	sqlInstance = "google_sql_database_instance"
)

// argumentRow is a row that no family fits. check gets the argument or block at path, written or not, in each block on the way.
func argumentRow(types, path, versions string, check func(*rules.Pass, eval.Argument)) *rules.Row {
	names := rules.Types(types)
	blocks, name, _ := config.ParsePath(path).Split()
	return &rules.Row{Names: []rules.Name{{Types: names, Paths: []string{path}}}, Versions: versions, Check: func(p *rules.Pass) {
		for _, instance := range p.Instances(names...) {
			for _, body := range instance.Descend(blocks) {
				check(p, body.Argument(name))
			}
		}
	}}
}

// ignoreFix ignores an argument, or the whole of the block around it where that has no certain index.
func ignoreFix(argument eval.Argument) rules.Fix {
	item, cost := rules.Shape{Block: argument.Instance.Block}.Narrowest(argument.Place()), rules.HidesEdits
	if len(item) == len(argument.Place()) && argument.Block != nil && !argument.Block.Writes(argument.Name) {
		cost = ""
	}
	return rules.IgnoreFix(argument.Instance, cost, item)
}
