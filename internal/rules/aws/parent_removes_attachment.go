package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// ParentRemovesAttachment finds a parent that takes away what another resource adds to it.
var ParentRemovesAttachment = Pack.Add(rules.Rule{
	ID: "aws/parent-removes-attachment", Class: rules.Perpetual,
	Rows: append(rules.Table([]family.Attached{
		{Parent: "aws_route53_zone", Attribute: "vpc", Partner: "aws_route53_zone_association", Link: "zone_id", Omitted: true, Agree: repeatsPartner("vpc", "vpc_id")},
		alsoOmitted(inlineACLRule("aws_default_network_acl", "ingress")),
		alsoOmitted(inlineACLRule("aws_default_network_acl", "egress")),
		{
			Parent: "aws_default_route_table", Attribute: "propagating_vgws", Partner: "aws_vpn_gateway_route_propagation", Link: "route_table_id",
			Item: "vpn_gateway_id", Omitted: true, Inferred: true,
		},
		{Parent: "aws_dynamodb_table", Attribute: "replica", Partner: "aws_dynamodb_table_replica", Link: "global_table_arn", Omitted: true, Effect: "Applying it deletes the replica."},
		alsoOmitted(inlineList("aws_elasticache_user_group", "user_ids", "aws_elasticache_user_group_association", "user_group_id", "user_id")),
		{Parent: "aws_wafv2_web_acl", Attribute: "rule", Partner: "aws_wafv2_web_acl_rule{,_group_association}", Link: "web_acl_arn", Omitted: true},
		sourceOfGlobalCluster("rds"), sourceOfGlobalCluster("docdb"), sourceOfGlobalCluster("neptune"),
		{
			Parent: "aws_elasticache_replication_group", Attribute: "num_cache_clusters", Partner: "aws_elasticache_cluster", Link: "replication_group_id",
			Message: "%s adds a node to this group, and every plan then tries to bring num_cache_clusters back down.", Advice: "Add it to ignore_changes.",
		},
	}), family.Overwritten{
		Type: "aws_rds_cluster", Attribute: "replication_source_identifier", Writer: "RDS", Omitted: true, Declared: true,
		Effect: "RDS sets it on each secondary cluster of a global cluster.",
		// A primary cluster starts from credentials or from a backup.
		If: family.All(
			family.Value("global_cluster_identifier", family.NamesSomething),
			family.Unset("master_username"), family.Unset("snapshot_identifier"), family.Unset("restore_to_point_in_time"), family.Unset("replication_source_identifier"),
		),
	}.Row()),
})

func alsoOmitted(row family.Attached) family.Attached {
	row.Omitted = true
	return row
}

func sourceOfGlobalCluster(engine string) family.Attached {
	return alsoOmitted(inlineList("aws_"+engine+"_cluster", "global_cluster_identifier", "aws_"+engine+"_global_cluster", "source_db_cluster_identifier", "global_cluster_identifier"))
}
