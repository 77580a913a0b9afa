package kubernetes

import (
	"github.com/tfsettle/tfsettle/internal/canon"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// QuantityNotCanonical finds a quantity that is compared as text, and comes back in another spelling.
var QuantityNotCanonical = Pack.Add(rules.Rule{
	ID: "kubernetes/quantity-not-canonical", Class: rules.Perpetual,
	Rows: rules.Table(quantityRows()),
})

func quantityRows() (rows []family.Respelled) {
	add := func(types, paths string, canonical func(string) string, when family.When) {
		for _, path := range rules.Expand(paths) {
			rows = append(rows, family.Respelled{Type: types, Attribute: path, Server: "Kubernetes", Forms: []family.Form{family.Text(canonical)}, If: when})
		}
	}
	add(limitRanges, "spec.limit.{default,default_request,min,max,max_limit_request_ratio}", resourceQuantity, family.When{})
	for _, target := range metricTargets {
		// Under another type the value is not stored at all, which is another rule's finding.
		add(metricAutoscalers, target+".value", metricQuantity, family.Is("type", "Value"))
		add(metricAutoscalers, target+".average_value", metricQuantity, family.Is("type", "AverageValue"))
	}
	for _, spec := range podSpecs {
		add(spec.types, spec.path+".container.resources.{limits,requests}", roundedQuantity, family.When{})
	}
	return rows
}

func metricQuantity(text string) string {
	if canonical, ok := canon.Quantity(text); ok {
		return canonical
	}
	return text
}

func resourceQuantity(text string) string {
	if canonical, ok := canon.ResourceQuantity(text); ok {
		return canonical
	}
	return text
}

// roundedQuantity is for containers. Those are compared by value, so only rounding shows.
func roundedQuantity(text string) string {
	if canonical := resourceQuantity(text); !canon.SameQuantity(text, canonical) {
		return canonical
	}
	return text
}
