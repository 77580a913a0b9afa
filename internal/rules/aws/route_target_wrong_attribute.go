package aws

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// RouteTargetWrongAttribute finds a route that names a NAT or egress-only gateway in gateway_id.
var RouteTargetWrongAttribute = Pack.Add(rules.Rule{
	ID: "aws/route-target-wrong-attribute", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{
		misplacedGateway("aws_route", "gateway_id", "{,data.}aws_nat_gateway", "nat-", "nat_gateway_id"),
		misplacedGateway("aws_{,default_}route_table", "route.gateway_id", "{,data.}aws_nat_gateway", "nat-", "nat_gateway_id"),
		misplacedGateway("aws_route", "gateway_id", "aws_egress_only_internet_gateway", "eigw-", "egress_only_gateway_id"),
		misplacedGateway("aws_{,default_}route_table", "route.gateway_id", "aws_egress_only_internet_gateway", "eigw-", "egress_only_gateway_id"),
	}),
})

func misplacedGateway(types, attribute, gateways, prefix, right string) family.Respelled {
	return family.Respelled{
		Type: types, Attribute: attribute, Server: "EC2", Advice: "Use " + right + ".",
		Forms: []family.Form{family.Reference(gateways, "id", "", right), family.Like(right, family.StartsWith(prefix))},
		MoreFixes: func(_ *rules.Pass, argument eval.Argument) []rules.Fix {
			return []rules.Fix{rules.Guarded(argument.Body, renameArgumentFix(argument, right), argument.Value())}
		},
	}
}
