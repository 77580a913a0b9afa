package aws

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// PublicIPFalseWithEIP finds an instance that asks for no public address and is given an Elastic IP.
var PublicIPFalseWithEIP = Pack.Add(rules.Rule{
	ID: "aws/public-ip-false-with-eip", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		elasticIPOn("aws_eip", "instance", "", "associate_with_private_ip"),
		elasticIPOn("aws_eip", "network_interface", "primary_network_interface_id", "associate_with_private_ip"),
		elasticIPOn("aws_eip_association", "instance_id", "", "private_ip_address"),
		elasticIPOn("aws_eip_association", "network_interface_id", "primary_network_interface_id", "private_ip_address"),
	}),
})

func elasticIPOn(partner, link, via, privateIP string) family.Attached {
	const flag = "associate_public_ip_address"
	return family.Attached{
		Parent: "aws_instance", Attribute: flag, ParentIf: family.Is(flag, "false"), Partner: partner, Link: link, Via: via,
		// Only an address on the primary private IP of the primary interface is read back.
		Agree: func(instance, address *eval.Instance) bool {
			onOtherInterface := via == "" && (address.Block.Writes("network_interface") || address.Block.Writes("network_interface_id"))
			ip := address.Attr(privateIP)
			return onOtherInterface || !ip.IsNull() && !family.SameTarget(ip, instance.Attribute("private_ip"))
		},
		Message: "%s gives this instance a public address, so " + flag + " reads back as true and every apply replaces the instance.",
		Advice:  "Ignore changes to it, or remove it.",
		Fixes: func(_ *rules.Pass, link family.Link) []rules.Fix {
			argument := link.Parent.Argument(flag)
			remove := rules.RemoveFix(argument, "the subnet then decides at launch")
			return []rules.Fix{family.IgnoreFix(link.Parent, flag), rules.Guarded(argument.Body, remove, argument.Value())}
		},
	}
}
