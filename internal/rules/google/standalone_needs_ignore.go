package google

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

const (
	contextManager = "google_access_context_manager_"
	perimeter      = contextManager + "service_perimeter"
	peering        = "google_compute_network_peering"
	namedPort      = "google_compute_instance_group_named_port"
)

// StandaloneNeedsIgnore finds a parent that clears what a partner resource adds to it.
var StandaloneNeedsIgnore = Pack.Add(rules.Rule{
	ID: "google/standalone-needs-ignore", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		cleared("google_compute_instance", "attached_disk", "google_compute_attached_disk", "instance", family.MayList("attached_disk.source", "disk")),
		cleared("google_compute_instance", "resource_policies", "google_compute_resource_policy_attachment", "instance", family.MayList("resource_policies", "name")),
		cleared("google_project", "billing_account", "google_billing_project_info", "project", family.MayList("billing_account", "billing_account")),
		cleared(perimeter, "status[0].resources", perimeter+"_resource", "perimeter_name", family.MayList("status.resources", "resource")),
		cleared(perimeter, "spec[0].resources", perimeter+"_dry_run_resource", "perimeter_name", family.MayList("spec.resources", "resource")),
		cleared(perimeter, "status[0].ingress_policies", perimeter+"_ingress_policy", "perimeter", nil),
		cleared(perimeter, "status[0].egress_policies", perimeter+"_egress_policy", "perimeter", nil),
		cleared(perimeter, "spec[0].ingress_policies", perimeter+"_dry_run_ingress_policy", "perimeter", nil),
		cleared(perimeter, "spec[0].egress_policies", perimeter+"_dry_run_egress_policy", "perimeter", nil),
		cleared(contextManager+"access_level", "basic[0].conditions", contextManager+"access_level_condition", "access_level", nil),
		cleared("google_ces_app", "root_agent", "google_ces_app_root_agent_association", "app_id", setsRootAgent),
		cleared("google_compute_instance_group{,_manager}", "named_port", namedPort, "group", listsPort),
		{Parent: "google_compute_instance_group_manager", Attribute: "named_port", Partner: namedPort, Link: "group", Via: "instance_group", Omitted: true, Agree: listsPort},
		cleared(peering, "import_custom_routes", peering+"_routes_config", "peering", mayAgreeOn("import_custom_routes")),
		cleared(peering, "export_custom_routes", peering+"_routes_config", "peering", mayAgreeOn("export_custom_routes")),
	}),
})

func cleared(parent, attribute, partner, link string, agree family.Comparison) family.Attached {
	return family.Attached{Parent: parent, Attribute: attribute, Partner: partner, Link: link, Omitted: true, Agree: agree}
}

var listsPort = family.MayList("named_port.name", "name")

// setsRootAgent cannot compare the two, since the app takes a path and the association an ID.
func setsRootAgent(app, _ *eval.Instance) bool { return !app.Attr("root_agent").IsNull() }

// mayAgreeOn compares a switch that is off if omitted.
func mayAgreeOn(name string) family.Comparison {
	return func(parent, partner *eval.Instance) bool {
		a, b := parent.Attr(name).Equals("true"), partner.Attr(name).Equals("true")
		return !partner.Exists.Implies(a.Xor(b))
	}
}
