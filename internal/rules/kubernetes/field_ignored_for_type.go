package kubernetes

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

const services = "kubernetes_service{,_v1}"

var notLoadBalancer = family.Not(family.Is("type", "LoadBalancer"))

// FieldIgnoredForType finds a setting that is not stored for the type of service or metric target.
var FieldIgnoredForType = Pack.Add(rules.Rule{
	ID: "kubernetes/field-ignored-for-type", Class: rules.Perpetual,
	Rows: rules.Table(append([]family.Dropped{
		ignoredFor(services, "spec.load_balancer_class", "unless type is LoadBalancer", notLoadBalancer, "That replaces the service."),
		ignoredFor(services, "spec.allocate_load_balancer_node_ports", "unless type is LoadBalancer", family.All(notLoadBalancer, family.Is("allocate_load_balancer_node_ports", "false")), ""),
		ignoredFor(services, "spec.session_affinity_config", "unless session_affinity is ClientIP", family.Not(family.Is("session_affinity", "ClientIP")), ""),
		ignoredFor(services, "spec.internal_traffic_policy", "while type is ExternalName", family.Is("type", "ExternalName"), ""),
	}, ignoredTargets()...)),
})

func ignoredFor(types, path, because string, when family.When, effect string) family.Dropped {
	return family.Dropped{Type: types, Attribute: path, If: when, Because: because, Effect: effect, Advice: "Remove it, or correct the type."}
}

func ignoredTargets() (rows []family.Dropped) {
	for _, target := range metricTargets {
		rows = append(rows, ignoredFor(metricAutoscalers, target+".average_value", "unless type is AverageValue", family.Is("type", "Utilization", "Value"), ""))
	}
	return rows
}
