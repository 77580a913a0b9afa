package aws

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// SingletonDeclaredTwice finds two resources for a setting of which AWS keeps one.
var SingletonDeclaredTwice = Pack.Add(rules.Rule{
	ID: "aws/singleton-declared-twice", Class: rules.Perpetual,
	Rows: rules.Table([]family.Rivals{
		{Type: "aws_s3_bucket_policy", Target: "bucket", Global: true, Content: "policy", What: "this bucket's policy", Advice: mergePolicies},
		onePerBucket("notification", "notifications"),
		onePerBucket("server_side_encryption_configuration", "default encryption"),
		onePerBucket("lifecycle_configuration", "lifecycle rules"),
		onePerBucket("cors_configuration", "CORS rules"),
		onePerBucket("replication_configuration", "replication rules"),
		onePerBucket("versioning", "versioning"),
		onePerBucket("logging", "logging"),
		onePerBucket("website_configuration", "website"),
		onePerBucket("ownership_controls", "ownership controls"),
		onePerBucket("accelerate_configuration", "transfer acceleration"),
		onePerBucket("object_lock_configuration", "object lock"),
		onePerBucket("request_payment_configuration", "payer setting"),
		{Type: "aws_s3_bucket_public_access_block", Target: "bucket", Global: true, Disagree: publicAccessDiffers, What: "this bucket's public access block"},
		{Type: "aws_s3control_bucket_lifecycle_configuration", Target: "bucket", What: "this bucket's lifecycle rules"},

		{Type: "aws_iam_group_membership", Target: "group", Content: "users", What: "this group's list of members", Advice: "Use aws_iam_user_group_membership, which owns only its own entries."},
		{Type: "aws_ecr_lifecycle_policy", Target: "repository", Content: "policy", What: "this repository's lifecycle policy"},
		{Type: "aws_ssoadmin_permission_set_inline_policy", Target: "permission_set_arn", Content: "inline_policy", What: "this permission set's inline policy", Advice: mergePolicies},
		{Type: "aws_ssoadmin_permissions_boundary_attachment", Target: "permission_set_arn", Content: "permissions_boundary", What: "this permission set's boundary"},
		{Type: "aws_codecommit_trigger", Target: "repository_name", Content: "trigger", What: "this repository's triggers"},
		{Type: "aws_sqs_queue_redrive_policy", Target: "queue_url", Content: "redrive_policy", What: "this queue's redrive policy"},
		{Type: "aws_sqs_queue_redrive_allow_policy", Target: "queue_url", Content: "redrive_allow_policy", What: "this queue's redrive allow policy"},
		{Type: "aws_opensearch_domain_policy", Target: "domain_name", Content: "access_policies", What: "this domain's policy", Advice: mergePolicies},
		{Type: "aws_ecs_cluster_capacity_providers", Target: "cluster_name", What: "this cluster's capacity providers"},
		{Type: "aws_msk_scram_secret_association", Target: "cluster_arn", Content: "secret_arn_list", What: "this cluster's list of secrets"},

		onePolicyPer("repository", "aws_ecr_repository_policy", "repository"),
		onePolicyPer("topic", "aws_sns_topic_policy", "arn"),
		onePolicyPer("queue", "aws_sqs_queue_policy", "queue_url"),
		onePolicyPer("key", "aws_kms_key_policy", "key_id"),
		onePolicyPer("secret", "aws_secretsmanager_secret_policy", "secret_arn"),
		onePolicyPer("file system", "aws_efs_file_system_policy", "file_system_id"),
		onePolicyPer("vault", "aws_backup_vault_policy", "backup_vault_name"),
		onePolicyPer("API", "aws_api_gateway_rest_api_policy", "rest_api_id"),
		onePolicyPer("event bus", "aws_cloudwatch_event_bus_policy", "event_bus_name=default"),
		onePolicyPer("table", "aws_dynamodb_resource_policy", "resource_arn"),
		onePolicyPer("stream", "aws_kinesis_resource_policy", "resource_arn"),
		onePolicyPer("endpoint", "aws_vpc_endpoint_policy", "vpc_endpoint_id"),

		{Type: "aws_iam_account_password_policy", What: "the account's password policy"},
		{Type: "aws_iam_account_alias", What: "the account's alias", Advice: "Keep one."},
		{Type: "aws_s3_account_public_access_block", Target: "account_id?", Disagree: publicAccessDiffers, What: "the account's public access block"},
		{Type: "aws_devopsguru_event_sources_config", What: "the account's DevOps Guru event sources"},
		{Type: "aws_devopsguru_resource_collection", What: "the account's DevOps Guru resource collection"},
		{Type: "aws_spot_datafeed_subscription", What: "the account's Spot data feed"},
		{Type: "aws_ecr_registry_policy", What: "the region's ECR registry policy", Advice: mergePolicies},
		{Type: "aws_ecr_replication_configuration", What: "the region's ECR replication rules"},
		{Type: "aws_ecr_registry_scanning_configuration", What: "the region's ECR scanning rules"},
		{Type: "aws_api_gateway_account", Content: "cloudwatch_role_arn", What: "the region's API Gateway settings", Advice: "Keep one."},
		{Type: "aws_glue_resource_policy", Content: "policy", What: "the region's Glue policy", Advice: mergePolicies},
		{Type: "aws_sns_sms_preferences", What: "the region's SMS preferences"},
		{Type: "aws_backup_region_settings", What: "the region's Backup settings"},
		{Type: "aws_xray_encryption_config", What: "the region's X-Ray encryption setting"},
		{Type: "aws_iot_logging_options", What: "the region's IoT logging options"},
	}),
})

const mergePolicies = "Merge the documents, as source_policy_documents does, and keep one resource."

func onePerBucket(setting, what string) family.Rivals {
	return family.Rivals{Type: "aws_s3_bucket_" + setting, Target: "bucket", Global: true, What: "this bucket's " + what}
}

func onePolicyPer(thing, resourceType, link string) family.Rivals {
	return family.Rivals{Type: resourceType, Target: link, Content: "policy", What: "this " + thing + "'s policy", Advice: mergePolicies}
}

// publicAccessDiffers knows that a flag that is left out is false.
func publicAccessDiffers(a, b *eval.Instance) bool {
	return slices.ContainsFunc([]string{"block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets"}, func(flag string) bool {
		x, y, both := a.Attr(flag).Equals("true"), b.Attr(flag).Equals("true"), a.Exists.And(b.Exists)
		return both.Implies(x.Xor(y)) && !rules.Ignored(a, config.Attribute(flag)) && !rules.Ignored(b, config.Attribute(flag))
	})
}
