package aws

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
	"github.com/tfsettle/tfsettle/internal/source"
)

// InstanceSecurityGroups finds security_groups on an instance where the provider reads back something else.
var InstanceSecurityGroups = Pack.Add(rules.Rule{
	ID: "aws/instance-security-groups", Class: rules.Perpetual,
	Rows: rules.Table([]family.Custom{{
		Type: "aws_instance aws_spot_instance_request", Reads: "security_groups vpc_security_group_ids subnet_id", Check: checkInstanceGroups,
	}}),
})

const securityGroupTypes = "aws_{,default_}security_group data.aws_security_group"

func checkInstanceGroups(p *rules.Pass, instance *eval.Instance) {
	argument := instance.Argument("security_groups")
	groups := argument.Value().Given(instance.Exists)
	if groups.IsNull() {
		return
	}
	report := rules.Report{At: argument.At(), Place: argument.Place(), Cause: &groups, Advice: "Use vpc_security_group_ids."}
	members := family.Leaves(groups)
	if i := slices.IndexFunc(members, func(member eval.Case) bool { return isSecurityGroupID(member.Value) }); i >= 0 {
		report.When, report.Cause = members[i].When, &members[i].Value
		report.Message = "security_groups holds an ID, but reads back as names or as nothing, so every plan replaces the instance."
	} else if instance.Exists.Implies(groups.NonEmpty()) && isInCreatedVPC(instance) {
		report.Message = "Outside the default VPC security_groups reads back empty, so every plan replaces the instance."
	} else {
		return
	}
	report.Fixes = []rules.Fix{rules.Guarded(instance.Body, groupIDsFix(argument, members), argument.Value())}
	p.Report(instance.Body, report)
}

func isSecurityGroupID(value eval.Value) bool {
	_, is := family.Always(value, func(pick eval.Value) bool {
		return strings.HasPrefix(pick.Prefix(), "sg-") || family.Reads(pick, securityGroupTypes, "id") ||
			family.Reads(pick, "aws_{,default_}vpc", "default_security_group_id") || family.Reads(pick, "data.aws_security_groups", "ids")
	})
	return is
}

func isInCreatedVPC(instance *eval.Instance) bool {
	subnets := instance.Attr("subnet_id").Given(instance.Exists)
	_, is := family.Always(subnets, func(id eval.Value) bool {
		subnet, _ := id.Reference()
		return family.Reads(id, "aws_subnet", "id") && family.Reads(subnet.Attr("vpc_id").Given(subnet.Exists), "aws_vpc", "id")
	})
	return is && !slices.ContainsFunc(subnets.Picks(), eval.Value.IsNull)
}

// groupIDsFix has no edits if some member cannot be turned into an ID.
func groupIDsFix(argument eval.Argument, members []eval.Case) rules.Fix {
	fix := renameArgumentFix(argument, "vpc_security_group_ids")
	for _, member := range members {
		if member.Value.IsNull() || isSecurityGroupID(member.Value) {
			continue
		}
		swap := rules.SwapAttributeEdits(member.Value, "id")
		if fix.Edits == nil || swap == nil || !family.Reads(member.Value, securityGroupTypes, "name") {
			return rules.Fix{}
		}
		if !source.Collide(fix.Edits, swap) {
			fix.Edits = append(fix.Edits, swap...)
		}
		fix = rules.AtSourceOf(argument, member.Value, fix)
	}
	return fix
}
