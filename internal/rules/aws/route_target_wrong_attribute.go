package aws

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// RouteTargetWrongAttribute finds a route that names its target in the argument for another kind of target.
var RouteTargetWrongAttribute = Pack.Add(rules.Rule{
	ID: "aws/route-target-wrong-attribute", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{
		misplacedTarget("aws_route", "", "gateway_id"),
		misplacedTarget("aws_{,default_}route_table", "route.", "gateway_id"),
		misplacedTarget("aws_route", "", "nat_gateway_id"),
		misplacedTarget("aws_{,default_}route_table", "route.", "nat_gateway_id"),
	}),
})

// routeTarget is a kind of target: the argument that it belongs in, and how its ID is recognised.
type routeTarget struct{ argument, types, prefixes, outputs string }

var routeTargets = []routeTarget{
	{"gateway_id", "{,data.}aws_{internet,vpn}_gateway", "igw- vgw-", "igw_id vgw_id internet_gateway_id"},
	{"nat_gateway_id", "{,data.}aws_nat_gateway", "nat-", "natgw_ids nat_gateway_id nat_gateway_ids"},
	{"egress_only_gateway_id", "aws_egress_only_internet_gateway", "eigw-", "egress_only_internet_gateway_id"},
	{"transit_gateway_id", "{,data.}aws_ec2_transit_gateway", "tgw-", "transit_gateway_id ec2_transit_gateway_id"},
	{"vpc_peering_connection_id", "{,data.}aws_vpc_peering_connection aws_vpc_peering_connection_accepter", "pcx-", "vpc_peering_connection_id"},
	{"vpc_endpoint_id", "{,data.}aws_vpc_endpoint", "vpce-", "vpc_endpoint_id"},
}

func (t routeTarget) isNamedBy(id eval.Value) bool {
	return family.Reads(id, t.types, "id") || slices.Contains(strings.Fields(t.outputs), family.LastName(id)) ||
		slices.ContainsFunc(strings.Fields(t.prefixes), func(prefix string) bool { return strings.HasPrefix(id.Prefix(), prefix) })
}

func misplacedTarget(types, block, written string) family.Respelled {
	row := family.Respelled{Type: types, Attribute: block + written, Server: "EC2", Advice: "Use that argument."}
	for _, target := range routeTargets {
		// Only gateway_id is known to take every kind.
		if target.argument != written && (written == "gateway_id" || target.argument == "gateway_id") {
			row.Forms = append(row.Forms, family.Like(target.argument, target.isNamedBy))
		}
	}
	row.MoreFixes = func(_ *rules.Pass, argument eval.Argument) []rules.Fix {
		for _, target := range routeTargets {
			if _, isAlways := family.Always(argument.Value().Given(argument.Exists), target.isNamedBy); isAlways {
				return []rules.Fix{rules.Guarded(argument.Body, renameArgumentFix(argument, target.argument), argument.Value())}
			}
		}
		return nil
	}
	return row
}
