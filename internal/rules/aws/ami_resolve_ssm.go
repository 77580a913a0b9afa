package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// AMIResolveSSM finds an instance that leaves it to EC2 to look its image up.
var AMIResolveSSM = Pack.Add(rules.Rule{
	ID: "aws/ami-resolve-ssm", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{{
		Type: "aws_instance", Attribute: "ami", Server: "EC2", Effect: "That replaces the instance.",
		Forms:     []family.Form{family.Like("the ID of the image", family.StartsWith("resolve:ssm:"))},
		Advice:    "Read the parameter with a data source, or add ami to ignore_changes.",
		MoreFixes: ignoreArgumentFixes,
	}}),
})
