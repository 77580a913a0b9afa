package rancher2

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// CertifiedChartRenamed finds an app whose chart dictates another name or namespace.
var CertifiedChartRenamed = Pack.Add(rules.Rule{
	ID: "rancher2/certified-chart-renamed", Class: rules.Perpetual,
	Rows: rules.Table(slices.Concat(
		certified("rancher-monitoring", "cattle-monitoring-system"),
		certified("rancher-logging", "cattle-logging-system"),
		certified("rancher-backup", "cattle-resources-system"),
		certified("rancher-istio", "istio-system"),
		certified("rancher-gatekeeper", "cattle-gatekeeper-system"),
		certified("rancher-cis-benchmark", "cis-operator-system"),
	)),
})

func certified(chart, namespace string) []family.Respelled {
	fixed := func(attribute, value string) family.Respelled {
		return family.Respelled{
			Type: "rancher2_app_v2", Attribute: attribute, Server: "The provider", Effect: "That replaces the app.", Inferred: true,
			If:    family.All(family.Is("repo_name", "rancher-charts"), family.Is("chart_name", chart)),
			Forms: []family.Form{family.Text(func(string) string { return value })},
		}
	}
	return []family.Respelled{fixed("name", chart), fixed("namespace", namespace)}
}
