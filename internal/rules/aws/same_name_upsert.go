package aws

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// SameNameUpsert finds two resources of one name, where creating the second overwrites the first.
var SameNameUpsert = Pack.Add(rules.Rule{
	ID: "aws/same-name-upsert", Class: rules.Perpetual,
	Rows: rules.Table([]family.Rivals{
		upsertedInlinePolicy("role"), upsertedInlinePolicy("user"), upsertedInlinePolicy("group"),
		{Type: "aws_cloudwatch_event_rule", Target: "name event_bus_name=default", What: "the event rule of this name", Advice: nameThemApart},
		{Type: "aws_cloudwatch_event_target", Target: "target_id rule event_bus_name=default", What: "the rule's target of this ID", Advice: "Give each its own target_id."},
		{Type: "aws_cloudwatch_metric_alarm", Target: "alarm_name", What: "the alarm of this name", Advice: nameThemApart},
		{Type: "aws_cloudwatch_log_resource_policy", Target: "policy_name", Content: "policy_document", What: "the log policy of this name", Advice: nameThemApart},
		{Type: "aws_sns_topic", Target: "name", What: "the topic of this name", Advice: nameThemApart, Inferred: true},
		{
			Type: "aws_route53_record", Target: "name zone_id type set_identifier?", If: family.Is("allow_overwrite", "true"), Content: "records alias ttl",
			What: "the record set of this name and type", Advice: "Put all the values in one resource.",
		},
		{
			Type: "aws_ssm_parameter", Target: "name", If: family.Is("overwrite", "true"), Content: "value insecure_value type",
			What: "the parameter of this name", Advice: nameThemApart,
		},
		{
			Type: "aws_s3_{,bucket_}object", Target: "key bucket", Global: true, If: family.Value("etag", isChecksumWhen), Disagree: uploadsDiffer, Content: "etag",
			What: "the object at this key", Advice: "Give each its own key.",
		},
	}),
})

const nameThemApart = "Give each its own name."

func upsertedInlinePolicy(principal string) family.Rivals {
	return family.Rivals{
		Type: "aws_iam_" + principal + "_policy", Target: "name " + principal, Content: "policy",
		What: "the " + principal + "'s inline policy of this name", Advice: nameThemApart,
	}
}

func isChecksumWhen(etag eval.Value) eval.Cond {
	if strings.HasSuffix(etag.Func(), "md5") {
		return eval.Always
	}
	return etag.SetWhen()
}

// uploadsDiffer goes by the content too, since the hash of a file is seldom known.
func uploadsDiffer(a, b *eval.Instance) bool {
	return eval.Same(a.Attr("etag"), b.Attr("etag")) != eval.Yes &&
		slices.ContainsFunc([]string{"etag", "source", "content", "content_base64"}, func(name string) bool { return family.Differ(a.Attr(name), b.Attr(name)) })
}
