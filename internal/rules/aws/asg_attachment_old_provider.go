package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// ASGAttachmentOldProvider finds an attachment that an old provider's autoscaling group takes away.
var ASGAttachmentOldProvider = Pack.Add(rules.Rule{
	ID: "aws/asg-attachment-old-provider", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		oldGroupAttachment("target_group_arns", "lb_target_group_arn", family.Unset("target_group_arns")),
		oldGroupAttachment("load_balancers", "elb", family.Unset("load_balancers")),
		oldGroupAttachment("target_group_arns", "alb_target_group_arn", family.When{}),
	}),
})

// oldGroupAttachment takes a condition that leaves out what aws/inline-vs-standalone reports.
func oldGroupAttachment(list, item string, group family.When) family.Attached {
	row := alsoOmitted(inlineList("aws_autoscaling_group", list, "aws_autoscaling_attachment", "autoscaling_group_name", item))
	row.ParentIf, row.Versions = group, ">= 3.0.0, < 5.1.0"
	return row
}
