package aws

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// CloudFrontIgnoredSetting finds a distribution's setting that another one overrules.
var CloudFrontIgnoredSetting = Pack.Add(rules.Rule{
	ID: "aws/cloudfront-ignored-setting", Class: rules.Perpetual,
	Rows: rules.Table([]family.Dropped{
		overruledTTL("default_cache_behavior", "min_ttl"),
		overruledTTL("default_cache_behavior", "default_ttl"),
		overruledTTL("default_cache_behavior", "max_ttl"),
		overruledTTL("ordered_cache_behavior", "min_ttl"),
		overruledTTL("ordered_cache_behavior", "default_ttl"),
		overruledTTL("ordered_cache_behavior", "max_ttl"),
		{
			Type: "aws_cloudfront_distribution", Attribute: "viewer_certificate.minimum_protocol_version",
			If: family.All(
				family.Value("cloudfront_default_certificate", eval.Value.Truth),
				family.Not(family.Any(family.Value("acm_certificate_arn", filledWhen), family.Value("iam_certificate_id", filledWhen))),
				ownValueIsNot("minimum_protocol_version", "TLSv1"),
			),
			Because: "with CloudFront's own certificate, which always allows TLSv1",
			Advice:  "Remove it, or use a certificate of your own.",
		},
	}),
})

func overruledTTL(behavior, ttl string) family.Dropped {
	return family.Dropped{
		Type: "aws_cloudfront_distribution", Attribute: behavior + "." + ttl,
		If:      family.All(family.Value("cache_policy_id", filledWhen), ownValueIsNot(ttl, "0")),
		Because: "beside a cache policy", Advice: "Remove it, and set it in the policy.",
	}
}
