package aws

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// TagResourceOnManagedParent finds a tag resource whose target manages all its tags itself.
var TagResourceOnManagedParent = Pack.Add(rules.Rule{
	ID: "aws/tag-resource-on-managed-parent", Class: rules.Perpetual,
	Rows: []*rules.Row{
		tagResource("aws_ec2_tag", "resource_id", taggableInEC2),
		tagResource("aws_secretsmanager_tag", "secret_id", "aws_secretsmanager_secret"),
		tagResource("aws_ecs_tag", "resource_arn", "aws_ecs_{cluster,service,task_definition,capacity_provider}"),
		tagResource("aws_dynamodb_tag", "resource_arn", "aws_dynamodb_table{,_replica}"),
		tagResource("aws_transfer_tag", "resource_arn", "aws_transfer_{server,user,workflow,connector,profile,certificate,agreement}"),
		{
			Names: []rules.Name{
				{Types: []string{"aws_autoscaling_group_tag"}, Paths: []string{"autoscaling_group_name", "tag.key"}},
				{Types: []string{"aws_autoscaling_group"}, Paths: []string{"tag.key"}},
			},
			Check: checkGroupTagResources,
		},
	},
})

const taggableInEC2 = `aws_{,default_}{vpc,subnet,security_group,route_table,network_acl} aws_{instance,eip,network_interface,launch_template,flow_log}
	aws_ami{,_copy,_from_instance} aws_ebs_{volume,snapshot,snapshot_copy} aws_{internet,egress_only_internet,nat,vpn,customer}_gateway aws_vpn_connection
	aws_vpc_{endpoint,endpoint_service,dhcp_options,peering_connection,security_group_ingress_rule,security_group_egress_rule}
	aws_ec2_transit_gateway{,_route_table,_vpc_attachment,_vpc_attachment_accepter,_peering_attachment,_peering_attachment_accepter}
	aws_ec2_{managed_prefix_list,client_vpn_endpoint,host,capacity_reservation}`

func tagResource(tagType, link, parentTypes string) *rules.Row {
	parents := rules.Expand(parentTypes)
	return &rules.Row{
		Names: []rules.Name{{Types: []string{tagType}, Paths: []string{link, "key", "value"}}, {Types: parents, Paths: []string{"tags"}}},
		Check: func(p *rules.Pass) {
			var order []*eval.Instance
			strays := map[*eval.Instance][]family.Link{}
			for _, tagged := range tagLinks(p, parents, tagType, link) {
				if isStrayTag(tagged) {
					if strays[tagged.Parent] == nil {
						order = append(order, tagged.Parent)
					}
					strays[tagged.Parent] = append(strays[tagged.Parent], tagged)
				}
			}
			for _, parent := range order {
				reportStrayTag(p, strays[parent][0], "tags", ignoreStrayTags(p, strays[parent]))
			}
		},
	}
}

// tagLinks leaves out a tag in another account: each account has its own tags on what is shared with it.
func tagLinks(p *rules.Pass, parents []string, tagType, link string) []family.Link {
	return slices.DeleteFunc(family.Links(p.Instances(parents...), p.Instances(tagType), link, ""), func(tagged family.Link) bool {
		return !eval.Coexist(tagged.Parent.Exists, tagged.When) || family.Reach(tagged.Parent) != family.Reach(tagged.Partner)
	})
}

func isStrayTag(tagged family.Link) bool {
	defaults, tags, key := defaultTagsOf(tagged.Parent), tagged.Parent.Argument("tags"), tagged.Partner.Attr("key")
	name, isKnown := key.Text()
	// A parent never reads keys such as aws:transfer:customHostname.
	if strings.HasPrefix(key.Prefix(), "aws:") || family.ProviderMayIgnoreTag(tagged.Parent, key.Prefix(), isKnown) {
		return false
	}
	if isKnown {
		have := defaults.effective(tags.Value(), name)
		return (have.IsNull() || family.Differ(have, tagged.Partner.Attr("value"))) && !rules.Ignored(tagged.Parent, tags.Place().Key(name))
	}
	mayHoldKey := func(tags eval.Argument) bool {
		items, complete := tags.Value().Items()
		return !complete || slices.ContainsFunc(items, func(tag eval.Item) bool { return !key.Equals(tag.Name).IsNever() })
	}
	return !mayHoldKey(tags) && !slices.ContainsFunc(defaults, mayHoldKey) && !rules.Ignored(tagged.Parent, tags.Place().With(config.Step{Kind: config.UnknownStep}))
}

func ignoreStrayTags(p *rules.Pass, strays []family.Link) rules.Fix {
	parent, cost := strays[0].Parent, ""
	var paths []config.Path
	for _, stray := range strays {
		key := stray.Partner.Attr("key")
		name, isKnown := key.Text()
		if !isKnown || !p.MayQuote(key) {
			return family.IgnoreFix(parent, "tags")
		}
		if !parent.Attr("tags").Get(name).IsNull() {
			cost = rules.HidesEdits
		}
		paths = append(paths, config.Attribute("tags").Key(name))
	}
	return rules.IgnoreFix(parent, cost, paths...)
}

func checkGroupTagResources(p *rules.Pass) {
	for _, tagged := range tagLinks(p, []string{"aws_autoscaling_group"}, "aws_autoscaling_group_tag", "autoscaling_group_name") {
		for _, tag := range tagged.Partner.Blocks("tag") {
			_, isKnown := tag.Attr("key").Text()
			isRepeated := tagged.Parent.Block.Writes("tags") || mayHoldPartner("tag", "key=tag.key value=tag.value")(tagged.Parent, tagged.Partner)
			if !isRepeated && !family.ProviderMayIgnoreTag(tagged.Parent, tag.Attr("key").Prefix(), isKnown) && !rules.Ignored(tagged.Parent, config.Attribute("tag")) {
				reportStrayTag(p, tagged, "tag", family.IgnoreFix(tagged.Parent, "tag"))
			}
		}
	}
}

func reportStrayTag(p *rules.Pass, tagged family.Link, attribute string, fix rules.Fix) {
	p.Report(tagged.Parent.Body, rules.Report{
		At: tagged.Parent.Argument(attribute).At(), Related: []rules.Note{tagged.Note("tags this resource")}, Fixes: []rules.Fix{fix},
		Message: fmt.Sprintf("This resource owns all its tags, so it removes the one that %s writes, and the next plan writes it again.", tagged.Partner.Block.Address()),
		Advice:  "Set the tag here instead, or ignore it.",
	})
}
