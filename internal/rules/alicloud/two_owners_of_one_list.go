package alicloud

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// TwoOwnersOfOneList finds two resources that each read back the same list as their own.
var TwoOwnersOfOneList = Pack.Add(rules.Rule{
	ID: "alicloud/two-owners-of-one-list", Class: rules.Perpetual,
	Rows: rules.Table([]family.Rivals{
		wholeList("alicloud_ram_group_membership", "group_name", "user_names", "this group's users"),
		wholeList("alicloud_slb_backend_server", "load_balancer_id", "backend_servers", "this load balancer's servers"),
		wholeList("alicloud_slb_attachment", "load_balancer_id", "instance_ids", "this load balancer's servers"),
		wholeList("alicloud_ess_attachment", "scaling_group_id", "instance_ids", "this scaling group's attached instances"),
		wholeList("alicloud_ess_scalinggroup_vserver_groups", "scaling_group_id", "vserver_groups", "this scaling group's server groups"),
		wholeList("alicloud_db_account_privilege", "instance_id account_name privilege=ReadOnly", "db_names", "the databases on which the account has this privilege"),
	}),
})

func wholeList(resourceType, target, list, what string) family.Rivals {
	return family.Rivals{Type: resourceType, Target: target, Content: list, What: what, Disagree: func(a, b *eval.Instance) bool {
		others := slices.DeleteFunc(slices.Concat(a.Names(), b.Names()), func(name string) bool { return name == list })
		return family.BodiesDiffer(a.Body, b.Body, others...)
	}}
}
