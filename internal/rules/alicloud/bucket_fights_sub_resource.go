package alicloud

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// BucketFightsSubResource finds a parent that undoes what its own sub-resource sets.
var BucketFightsSubResource = Pack.Add(rules.Rule{
	ID: "alicloud/bucket-fights-sub-resource", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		bucketSetting("policy", "policy", family.MayList("policy", "policy")),
		bucketSetting("logging", "logging", family.MayList("logging.target_bucket", "target_bucket")),
		bucketSetting("cors", "cors_rule", nil),
		bucketSetting("website", "website", nil),
		bucketSetting("versioning", "versioning", family.MayList("versioning.status", "status")),
		bucketSetting("referer", "referer_config", nil),
		bucketSetting("server_side_encryption", "server_side_encryption_rule", family.MayList("server_side_encryption_rule.sse_algorithm", "sse_algorithm")),
		bucketSetting("transfer_acceleration", "transfer_acceleration", family.MayList("transfer_acceleration.enabled", "enabled")),
		{Parent: bucket, Attribute: "acl", Partner: bucket + "_acl", Link: "bucket", Item: "acl"},
		{
			Parent: "alicloud_network_acl", Attribute: "resources", Partner: "alicloud_vpc_network_acl_attachment", Link: "network_acl_id",
			Agree: family.MayList("resources.resource_id", "resource_id"),
		},
		{
			Parent: "alicloud_vpc_gateway_endpoint", Attribute: "route_tables", Partner: "alicloud_vpc_gateway_endpoint_route_table_attachment",
			Link: "gateway_endpoint_id", Item: "route_table_id",
		},
	}),
})

const bucket = "alicloud_oss_bucket"

func bucketSetting(suffix, attribute string, agree family.Comparison) family.Attached {
	return family.Attached{Parent: bucket, Attribute: attribute, Partner: bucket + "_" + suffix, Link: "bucket", Omitted: true, Agree: agree}
}
