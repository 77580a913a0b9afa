package azurerm

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// InlineAndStandalone finds a parent that lists what a resource of its own adds to.
var InlineAndStandalone = Pack.Add(rules.Rule{
	ID: "azurerm/inline-and-standalone", Class: rules.Perpetual,
	Rows: append(rules.Table([]family.Attached{
		inline("key_vault", "access_policy", "key_vault_access_policy", "key_vault_id", nil),
		inline("network_security_group", "security_rule", "network_security_rule", "network_security_group_name", nil),
		inline("virtual_network", "subnet", "subnet", "virtual_network_name", nil),
		inline("virtual_network", "dns_servers", "virtual_network_dns_servers", "virtual_network_id", family.MayEqual("dns_servers")),
		inline("route_table", "route", "route", "route_table_name", nil),
		inline("storage_account", "network_rules", "storage_account_network_rules", "storage_account_id", restates("network_rules", nil)),
		inline("virtual_machine", "storage_data_disk", "virtual_machine_data_disk_attachment", "virtual_machine_id", nil),
		inline("api_management", "hostname_configuration", "api_management_custom_domain", "api_management_id", nil),
		inline("virtual_hub_route_table", "route", "virtual_hub_route_table_route", "route_table_id", nil),
		inline("automation_runbook", "job_schedule", "automation_job_schedule", "runbook_name", mayBeOtherAccount),
		inline("iothub", "endpoint", "iothub_endpoint_{eventhub,servicebus_queue,servicebus_topic,storage_container,cosmosdb_account}", "iothub_id", nil),
		inline("iothub", "route", "iothub_route", "iothub_name", nil),
		inline("iothub", "enrichment", "iothub_enrichment", "iothub_name", nil),
		inline("iothub", "fallback_route", "iothub_fallback_route", "iothub_name", restates("fallback_route", nil)),
	}), family.Rivals{
		Type: "azurerm_storage_account_network_rules", Target: "storage_account_id", What: "this account's network rules",
	}.Row(), &rules.Row{
		Names: []rules.Name{
			{Types: []string{routeTableAssociation}, Paths: []string{"subnet_id"}},
			{Types: []string{"azurerm_virtual_network"}, Paths: []string{"subnet"}},
		},
		Versions: ">= 4.0.0", Check: checkInlineRouteTables,
	}),
})

func inline(parent, attribute, partner, link string, agree family.Comparison) family.Attached {
	return family.Attached{Parent: "azurerm_" + parent, Attribute: attribute, Partner: "azurerm_" + partner, Link: link, Agree: agree}
}

func mayBeOtherAccount(runbook, schedule *eval.Instance) bool {
	return !family.SameTarget(runbook.Attr("automation_account_name"), schedule.Attr("automation_account_name"))
}

const routeTableAssociation = "azurerm_subnet_route_table_association"

// checkInlineRouteTables needs a link of its own, since an inline subnet is no resource: its ID is dug out of the network.
func checkInlineRouteTables(p *rules.Pass) {
	for _, association := range p.Instances(routeTableAssociation) {
		link := association.Argument("subnet_id")
		network := networkOf(link.Value())
		if network == nil || !eval.Coexist(network.Argument("subnet").SetWhen(), association.Exists) ||
			slices.ContainsFunc(network.Blocks("subnet"), func(subnet *eval.Body) bool { return !subnet.Attr("route_table_id").IsNull() }) {
			continue
		}
		subnets := network.Argument("subnet")
		p.Report(network.Body, rules.Report{
			At: subnets.At(), Place: subnets.Place(),
			Related: []rules.Note{family.Link{Partner: association, Argument: link}.Note("attaches a route table")},
			Message: "An inline subnet without route_table_id has no route table, so every plan detaches the one that " + association.Block.Address() + " attaches.",
			Advice:  "Set route_table_id here and drop the association, or make the subnets resources of their own.",
		})
	}
}

// networkOf returns the one managed network that a subnet's ID is made from, or nil.
func networkOf(id eval.Value) *eval.Instance {
	var network *eval.Instance
	for _, flow := range id.Find(nil, rules.IsReference, eval.Any) {
		from, _ := flow.Source.Reference()
		if from.Resource.Type() != "azurerm_virtual_network" || network != nil && from != network || len(id.Cases()) > 1 {
			return nil
		}
		network = from
	}
	return network
}
