package kubernetes

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// PodBuiltinToleration finds a toleration that the provider leaves out when it reads a pod spec.
var PodBuiltinToleration = Pack.Add(rules.Rule{
	ID: "kubernetes/pod-builtin-toleration", Class: rules.Perpetual,
	Rows: []*rules.Row{tolerationRow(ownSpec, ""), tolerationRow(templateSpec, "< 2.38.0"), tolerationRow(cronSpec, "< 2.38.0")},
})

var builtInTaints = rules.Expand("node.kubernetes.io/{not-ready,unreachable,unschedulable,memory-pressure,disk-pressure,network-unavailable,pid-pressure}")

func tolerationRow(spec podSpec, versions string) *rules.Row {
	row := family.EachBlock(spec.types, spec.path+".toleration", "key", func(p *rules.Pass, toleration *eval.Body) {
		key := toleration.Argument("key")
		taint, ok := family.Always(key.Value(), func(value eval.Value) bool { return slices.ContainsFunc(builtInTaints, value.Is) })
		if !ok {
			return
		}
		place := toleration.Path[:len(toleration.Path)-1]
		report := rules.Report{
			At: key.At(), Place: place, Cause: &taint,
			Message: "The provider takes a toleration of this key for one that Kubernetes added, and does not read it back, so every plan adds it again." + replacement(toleration.Instance),
			Advice:  "Ignore changes to the tolerations.",
		}
		if versions != "" {
			report.Advice, report.Fixes = "Require 2.38.0 or later.", []rules.Fix{p.UpgradeFix("2.38.0")}
		}
		report.Fixes = append(report.Fixes, rules.IgnoreFix(toleration.Instance, rules.HidesEdits, firstOfEach(place)))
		p.Report(toleration, report)
	})
	row.Versions = versions
	return row
}
