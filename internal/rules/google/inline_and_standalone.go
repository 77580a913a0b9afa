package google

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

const (
	dataset       = "google_bigquery_dataset"
	datasetAccess = dataset + "_access"
	routerNAT     = "google_compute_router_nat"
)

// InlineAndStandalone finds a list that one resource owns and another adds to.
var InlineAndStandalone = Pack.Add(rules.Rule{
	ID: "google/inline-and-standalone", Class: rules.Perpetual,
	Rows: slices.Concat(rules.Table([]family.Attached{
		{Parent: dataset, Attribute: "access", Partner: datasetAccess, Link: "dataset_id", Agree: mayListAccess},
		{Parent: dataset, Attribute: "access", Partner: dataset + "_iam_{binding,member,policy}", Link: "dataset_id", Agree: mayListGrants},
		{Parent: cluster, Attribute: "node_pool", Partner: nodePool, Link: "cluster", Effect: "The plan replaces the cluster."},
		{Parent: "google_compute_security_policy", Attribute: "rule", Partner: "google_compute_security_policy_rule", Link: "security_policy", Agree: family.MayList("rule.priority", "priority")},
		{Parent: "google_compute_instance_group", Attribute: "instances", Partner: "google_compute_instance_group_membership", Link: "instance_group", Item: "instance"},
		{Parent: routerNAT, Attribute: "nat_ips", Partner: routerNAT + "_address", Link: "router_nat", Agree: family.MayEqual("nat_ips")},
		{Parent: routerNAT, Attribute: "drain_nat_ips", Partner: routerNAT + "_address", Link: "router_nat", Agree: family.MayEqual("drain_nat_ips")},
	}), rules.Table([]family.Rivals{
		{Type: dataset + iamPolicy, Guest: datasetAccess, Target: "dataset_id project?", Content: "policy_data", What: "this dataset's access list", Disagree: policyOmitsAccess},
		{Type: dataset + iamBinding, Guest: datasetAccess, Target: "dataset_id project?", Content: "members", What: "this role on the dataset", Disagree: bindingOmitsAccess},
		{Type: "google_compute_project_metadata", Guest: "google_compute_project_metadata_item", Target: "project?", Content: "metadata", What: "this project's metadata", Disagree: omitsMetadataItem},
		{
			Type: "google_compute_network_endpoints", Guest: "google_compute_network_endpoint", Target: "network_endpoint_group zone? project?",
			Content: "network_endpoints", What: "this group's endpoints",
			Disagree: family.Unless(family.MayRepeat("network_endpoints", "network_endpoint_group", "zone", "project")),
		},
		{
			Type: "google_storage_bucket_acl", Guest: "google_storage_bucket_access_control", Target: "bucket", Global: true,
			Content: "role_entity", If: family.Set("role_entity"), What: "this bucket's ACL", Disagree: omitsEntity,
		},
		{Type: contextManager + "access_levels", Guest: contextManager + "access_level", Target: "parent", Global: true, What: "this policy's access levels", Disagree: family.Omits("access_levels.name", "name")},
		{Type: perimeter + "s", Guest: perimeter, Target: "parent", Global: true, What: "this policy's perimeters", Disagree: family.Omits("service_perimeters.name", "name")},
		{Type: "google_project_usage_export_bucket", Target: "project?", What: "this project's usage export"},
	})),
})

func omitsMetadataItem(owner, item *eval.Instance) bool {
	key, isKnown := item.Attr("key").Text()
	if !isKnown {
		return false
	}
	value := owner.Attr("metadata").Get(key)
	return value.IsNull() || family.Differ(value, item.Attr("value"))
}

// omitsEntity looks for the entity in a list of texts such as "READER:allUsers".
func omitsEntity(acl, control *eval.Instance) bool {
	return membersOf(acl.Attr("role_entity"), acl.Exists).lacksSome(members{certain: []principal{principalOf(control.Attr("entity"))}})
}
