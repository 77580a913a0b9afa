package kubernetes

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// podSpec is where some types describe their pods.
type podSpec struct{ types, path string }

var (
	ownSpec      = podSpec{pods, "spec"}
	templateSpec = podSpec{controllers, "spec.template.spec"}
	cronSpec     = podSpec{cronJobs, "spec.job_template.spec.template.spec"}
	podSpecs     = []podSpec{ownSpec, templateSpec, cronSpec}
)

// podRows checks every pod spec.
func podRows(reads string, check func(*rules.Pass, *eval.Body)) (rows []*rules.Row) {
	for _, spec := range podSpecs {
		rows = append(rows, family.EachBlock(spec.types, spec.path, reads, check))
	}
	return rows
}

// replacement is a sentence for the types whose pod spec cannot be changed in place.
func replacement(instance *eval.Instance) string {
	if kind := kindOf(instance); kind == "Pod" || kind == "Job" {
		return " That replaces the " + strings.ToLower(kind) + "."
	}
	return ""
}

// firstOfEach is for a path through blocks of which there is at most one, so an unknown index is 0.
func firstOfEach(path config.Path) config.Path {
	path = slices.Clone(path)
	for i, step := range path {
		if step.Kind == config.UnknownStep {
			path[i] = config.Step{Kind: config.IndexStep}
		}
	}
	return path
}
