package kubernetes

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// autoscaler is a HorizontalPodAutoscaler, typed or in a manifest. Its Argument names the target.
type autoscaler struct {
	eval.Argument
	when        eval.Cond
	target      address
	least, most eval.Value
}

func autoscalers(p *rules.Pass, written []*manifest) (all []autoscaler) {
	for _, instance := range p.Instances(rules.Expand("kubernetes_horizontal_pod_autoscaler{,_v1,_v2,_v2beta2}")...) {
		for _, metadata := range instance.Blocks("metadata") {
			for _, spec := range instance.Blocks("spec") {
				for _, ref := range spec.Blocks("scale_target_ref") {
					target := addressOf(keyOf(ref.Attr("kind")), metadata.Attr("namespace"), ref.Attr("name"))
					all = append(all, autoscaler{ref.Argument("name"), ref.Exists, target, spec.Attr("min_replicas"), spec.Attr("max_replicas")})
				}
			}
		}
	}
	for _, m := range written {
		if m.is("HorizontalPodAutoscaler") {
			spec := m.root.Get("spec")
			ref := spec.Get("scaleTargetRef")
			target := address{keyOf(ref.Get("kind")), m.address().namespace, keyOf(ref.Get("name"))}
			all = append(all, autoscaler{m.Argument, m.root.when, target, spec.Get("minReplicas"), spec.Get("maxReplicas")})
		}
	}
	return slices.DeleteFunc(all, func(scaler autoscaler) bool { return scaler.target.name == "" })
}

// mayPin is true if the range is a single count, which may be this one.
func (a autoscaler) mayPin(replicas eval.Value) bool {
	isSingle := eval.Same(a.least, a.most) == eval.Yes || a.least.IsNull() && a.most.Is("1")
	return isSingle && eval.Same(a.most, replicas) != eval.No
}

func (a autoscaler) excludes(replicas eval.Value) bool {
	count, known := replicas.Int()
	least, hasLeast := a.least.Int()
	most, hasMost := a.most.Int()
	return known && (hasLeast && count < least || hasMost && count > most)
}

// kubectlManifests lists the objects of kubectl_manifest resources that may scale or be scaled.
func kubectlManifests(p *rules.Pass) (all []*manifest) {
	mentionsReplicas := func(value eval.Value) bool {
		text, _ := value.Text()
		return strings.Contains(text, "eplicas") || value.Func() == "yamlencode"
	}
	for _, instance := range p.Instances("kubectl_manifest") {
		// override_namespace puts the object somewhere else than its text says.
		body := instance.Argument("yaml_body")
		if instance.Attr("override_namespace").IsNull() && len(body.Value().Find(nil, mentionsReplicas, eval.Any)) > 0 {
			all = append(all, manifestsIn(body, instance.DecodeYAML(body.Value()))...)
		}
	}
	return all
}
