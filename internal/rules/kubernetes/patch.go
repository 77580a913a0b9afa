package kubernetes

import (
	"maps"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// patchTypes write a part of an object that exists, by server-side apply. Each has the arguments that hold its part.
var patchTypes = map[string][]string{
	"kubernetes_labels":             {"labels"},
	"kubernetes_annotations":        {"annotations", "template_annotations"},
	"kubernetes_config_map_v1_data": {"data"},
	"kubernetes_secret_v1_data":     {"data"},
	"kubernetes_env":                {"env"},
	"kubernetes_node_taint":         {"taint"},
}

// patches lists the patch resources that restore their part when it is lost.
func patches(p *rules.Pass) []object {
	return slices.DeleteFunc(objectsOf(p.Instances(slices.Sorted(maps.Keys(patchTypes))...)), func(patch object) bool {
		return slices.ContainsFunc(patchTypes[patch.Resource.Type()], func(name string) bool {
			return patch.Block.Writes(name) && rules.Ignored(patch.Instance, config.Attribute(name))
		})
	})
}
