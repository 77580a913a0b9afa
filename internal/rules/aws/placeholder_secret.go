package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// PlaceholderSecret finds a parameter whose value is evidently meant to be set by someone else.
var PlaceholderSecret = Pack.Add(rules.Rule{
	ID: "aws/placeholder-secret", Class: rules.Conditional,
	Rows: rules.Table([]family.Overwritten{placeholderIn("value"), placeholderIn("insecure_value")}),
})

func placeholderIn(attribute string) family.Overwritten {
	return family.Overwritten{
		Type: "aws_ssm_parameter", Attribute: attribute, Writer: "someone",
		If:     family.Matches(attribute, `(?i)^\W*((change|replace|set|update)[-_ ]?me|dummy|place[-_ ]?holder|todo|tbd)([-_ ]?(value|secret|password))?\W*$`),
		Effect: "It looks like a placeholder, which the next apply would write over the real value.",
	}
}
