package aws

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// InlineVsStandalone finds something that is managed both inside its parent and as a resource of its own.
var InlineVsStandalone = Pack.Add(rules.Rule{
	ID: "aws/inline-vs-standalone", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		inlineGroupRule("ingress"), inlineGroupRule("egress"),
		inlineVPCGroupRule("ingress"), inlineVPCGroupRule("egress"),
		inlineACLRule("aws_network_acl", "ingress"), inlineACLRule("aws_network_acl", "egress"),
		{Parent: "aws_{,default_}route_table", Attribute: "route", Partner: "aws_route", Link: "route_table_id", Agree: routeIsInlineOrLocal, Advice: importFormerInline},
		inlineList("aws_route_table", "propagating_vgws", "aws_vpn_gateway_route_propagation", "route_table_id", "vpn_gateway_id"),
		inlineList("aws_network_acl", "subnet_ids", "aws_network_acl_association", "network_acl_id", "subnet_id"),
		inlineList("aws_network_interface", "security_groups", "aws_network_interface_sg_attachment", "network_interface_id", "security_group_id"),
		{
			Parent: "aws_instance", Attribute: "vpc_security_group_ids", Partner: "aws_network_interface_sg_attachment",
			Link: "network_interface_id", Via: "primary_network_interface_id", Item: "security_group_id",
		},
		{Parent: "aws_instance", Attribute: "ebs_block_device", Partner: "aws_volume_attachment", Link: "instance_id", Effect: "Applying it replaces the instance."},
		{
			Parent: "aws_ec2_managed_prefix_list", Attribute: "entry", Partner: "aws_ec2_managed_prefix_list_entry", Link: "prefix_list_id",
			Agree: repeatsPartner("entry", "cidr"),
		},
		inlineList("aws_vpc_endpoint", "route_table_ids", "aws_vpc_endpoint_route_table_association", "vpc_endpoint_id", "route_table_id"),
		inlineList("aws_vpc_endpoint", "subnet_ids", "aws_vpc_endpoint_subnet_association", "vpc_endpoint_id", "subnet_id"),
		inlineList("aws_vpc_endpoint", "security_group_ids", "aws_vpc_endpoint_security_group_association", "vpc_endpoint_id", "security_group_id"),
		inlineList("aws_vpc_endpoint_service", "allowed_principals", "aws_vpc_endpoint_service_allowed_principal", "vpc_endpoint_service_id", "principal_arn"),
		inlinePeeringOptions("accepter"), inlinePeeringOptions("requester"),

		inlineList("aws_iam_role", "managed_policy_arns", "aws_iam_role_policy_attachment", "role", "policy_arn"),
		inlineList("aws_iam_role", "managed_policy_arns", "aws_iam_policy_attachment", "roles", "policy_arn"),
		{Parent: "aws_iam_role", Attribute: "inline_policy", Partner: "aws_iam_role_policy", Link: "role", Agree: mayHoldPartner("inline_policy", "name policy")},

		inlineList("aws_autoscaling_group", "target_group_arns", "aws_autoscaling_attachment", "autoscaling_group_name", "lb_target_group_arn"),
		inlineList("aws_autoscaling_group", "load_balancers", "aws_autoscaling_attachment", "autoscaling_group_name", "elb"),
		{
			Parent: "aws_autoscaling_group", Attribute: "traffic_source", Partner: "aws_autoscaling_traffic_source_attachment", Link: "autoscaling_group_name",
			Agree: mayHoldPartner("traffic_source", "identifier=traffic_source.identifier"),
		},
		inlineList("aws_elb", "instances", "aws_elb_attachment", "elb", "instance"),
		inlineList("aws_rds_cluster", "iam_roles", "aws_rds_cluster_role_association", "db_cluster_identifier", "role_arn"),
		inlineValue("aws_redshift_cluster", "default_iam_role_arn", "aws_redshift_cluster_iam_roles", "cluster_identifier"),

		{Parent: "aws_s3_bucket", Attribute: "versioning", Partner: "aws_s3_bucket_versioning", Link: "bucket", Agree: versioningMayAgree},
		{Parent: "aws_s3_bucket", Attribute: "grant", Partner: "aws_s3_bucket_acl", Link: "bucket", Agree: grantsMayAgree},
		inlineBucketSetting("cors_rule", "cors_configuration", "allowed_methods=cors_rule.allowed_methods allowed_origins=cors_rule.allowed_origins allowed_headers=cors_rule.allowed_headers"),
		inlineBucketSetting("lifecycle_rule", "lifecycle_configuration", "id=rule.id expiration.days=rule.expiration.days transition.days=rule.transition.days"),
		inlineBucketSetting("logging", "logging", "target_bucket target_prefix"),
		inlineBucketSetting("website", "website_configuration", "index_document=index_document.suffix error_document=error_document.key"),
		inlineBucketSetting("replication_configuration", "replication_configuration", "role rules.id=rule.id rules.destination.bucket=rule.destination.bucket"),
		inlineBucketSetting("server_side_encryption_configuration", "server_side_encryption_configuration",
			"rule.apply_server_side_encryption_by_default.sse_algorithm rule.apply_server_side_encryption_by_default.kms_master_key_id"),
		inlineBucketSetting("object_lock_configuration", "object_lock_configuration", "rule.default_retention.mode rule.default_retention.days rule.default_retention.years"),

		inlineValue("aws_s3_bucket", "policy", "aws_s3_bucket_policy", "bucket"),
		inlineValue("aws_s3_access_point", "policy", "aws_s3control_access_point_policy", "access_point_arn"),
		inlineValue("aws_kms_key", "policy", "aws_kms_key_policy", "key_id"),
		inlineValue("aws_sns_topic", "policy", "aws_sns_topic_policy", "arn"),
		inlineValue("aws_secretsmanager_secret", "policy", "aws_secretsmanager_secret_policy", "secret_arn"),
		inlineValue("aws_sqs_queue", "policy", "aws_sqs_queue_policy", "queue_url"),
		inlineValue("aws_sqs_queue", "redrive_policy", "aws_sqs_queue_redrive_policy", "queue_url"),
		inlineValue("aws_api_gateway_rest_api", "policy", "aws_api_gateway_rest_api_policy", "rest_api_id"),
		inlineValue("aws_opensearch_domain", "access_policies", "aws_opensearch_domain_policy", "domain_name"),
	}),
})

const importFormerInline = "Keep one of the two styles, and import whatever you move out of this block."

func inlineList(parent, list, partner, link, item string) family.Attached {
	return family.Attached{Parent: parent, Attribute: list, Partner: partner, Link: link, Item: item, If: family.Set(item)}
}

// inlineValue is for an argument that both types have. A partner that ignores it gives way.
func inlineValue(parent, argument, partner, link string) family.Attached {
	row := inlineList(parent, argument, partner, link, argument)
	row.Agree = func(_, partner *eval.Instance) bool { return rules.Ignored(partner, config.Attribute(argument)) }
	return row
}

func inlineGroupRule(direction string) family.Attached {
	return family.Attached{
		Parent: "aws_{,default_}security_group", Attribute: direction, Partner: "aws_security_group_rule", Link: "security_group_id",
		If: family.Is("type", direction), Advice: importFormerInline,
		Agree: repeatsPartner(direction, "protocol from_port to_port cidr_blocks ipv6_cidr_blocks prefix_list_ids security_groups=source_security_group_id self"),
	}
}

func inlineVPCGroupRule(direction string) family.Attached {
	return family.Attached{
		Parent: "aws_{,default_}security_group", Attribute: direction, Partner: "aws_vpc_security_group_" + direction + "_rule", Link: "security_group_id",
		Advice: importFormerInline,
		Agree: repeatsPartner(direction,
			"protocol=ip_protocol from_port to_port cidr_blocks=cidr_ipv4 ipv6_cidr_blocks=cidr_ipv6 prefix_list_ids=prefix_list_id security_groups=referenced_security_group_id"),
	}
}

func inlineACLRule(parent, direction string) family.Attached {
	side := family.Is("egress", "true")
	if direction == "ingress" {
		side = family.Not(side)
	}
	return family.Attached{
		Parent: parent, Attribute: direction, Partner: "aws_network_acl_rule", Link: "network_acl_id", If: side,
		Agree: repeatsPartner(direction, "rule_no=rule_number action=rule_action protocol cidr_block ipv6_cidr_block from_port to_port"),
	}
}

func inlinePeeringOptions(side string) family.Attached {
	return family.Attached{
		Parent: "aws_vpc_peering_connection", Attribute: side, Partner: "aws_vpc_peering_connection_options", Link: "vpc_peering_connection_id",
		If: family.Set(side), Agree: settingsMayAgree(side, "allow_remote_vpc_dns_resolution="+side+".allow_remote_vpc_dns_resolution"),
	}
}

func inlineBucketSetting(block, partner, compared string) family.Attached {
	row := family.Attached{Parent: "aws_s3_bucket", Attribute: block, Partner: "aws_s3_bucket_" + partner, Link: "bucket", Agree: settingsMayAgree(block, compared)}
	if block == "object_lock_configuration" {
		// Without a rule, the block only switches locking on, which the partner depends on.
		row.ParentIf = family.Set(block + ".rule")
	}
	return row
}

// routeIsInlineOrLocal allows for the local route, which a table reads only if it lists it.
func routeIsInlineOrLocal(table, route *eval.Instance) bool {
	const destinations = "cidr_block=destination_cidr_block ipv6_cidr_block=destination_ipv6_cidr_block destination_prefix_list_id"
	return route.Attr("gateway_id").Is("local") || repeatsPartner("route", destinations)(table, route)
}

func versioningMayAgree(bucket, partner *eval.Instance) bool {
	inline := family.Is("versioning.enabled", "true").Of(bucket.Body)
	standalone := family.Is("versioning_configuration.status", "Enabled").Of(partner.Body)
	both := bucket.Argument("versioning").SetWhen().And(partner.Exists)
	return !both.Implies(inline.Xor(standalone)) || rules.Ignored(partner, config.Attribute("versioning_configuration"))
}

func grantsMayAgree(bucket, acl *eval.Instance) bool {
	return !family.Set("acl").Holds(acl.Body) &&
		(!acl.Attr("acl").IsNull() || settingsMayAgree("grant", "id=access_control_policy.grant.grantee.id uri=access_control_policy.grant.grantee.uri")(bucket, acl))
}
