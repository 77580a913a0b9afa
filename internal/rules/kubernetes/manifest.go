package kubernetes

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// manifest is one object that a kubernetes_manifest or a kubectl_manifest may describe.
type manifest struct {
	eval.Argument
	root             *field
	apiVersion, kind string
}

// field is a value somewhere in a manifest.
type field struct {
	eval.Value
	manifest *manifest
	parent   *field
	holder   eval.Value // the branch of the parent's value that has the field
	step     config.Step
	when     eval.Cond // the resource exists, and its manifest has the field
}

// manifests lists the objects of all kubernetes_manifest resources.
func manifests(p *rules.Pass) []*manifest {
	return rules.Memo(p, "kubernetes manifests", func() (all []*manifest) {
		for _, instance := range p.Instances("kubernetes_manifest") {
			all = append(all, manifestsIn(instance.Argument("manifest"), instance.Attr("manifest"))...)
		}
		return all
	})
}

func manifestsIn(argument eval.Argument, value eval.Value) (all []*manifest) {
	for _, written := range value.Cases() {
		for _, branch := range decoded(argument.Body, written.Value).Cases() {
			m := &manifest{Argument: argument}
			m.root = &field{Value: branch.Value, manifest: m, when: argument.Exists.And(written.When).And(branch.When)}
			m.apiVersion, _ = branch.Value.Get("apiVersion").Text()
			if m.kind, _ = branch.Value.Get("kind").Text(); m.kind != "" && !m.root.when.IsNever() {
				all = append(all, m)
			}
		}
	}
	return all
}

// decoded looks into a call of yamldecode() whose text is not wholly known.
func decoded(body *eval.Body, value eval.Value) eval.Value {
	if name := value.Func(); name != "yamldecode" && name != "provider::kubernetes::manifest_decode" {
		return value
	}
	if _, isKnown := value.Text(); isKnown || value.IsNull() || len(value.Args()) != 1 {
		return value
	}
	return body.DecodeYAML(value.Args()[0])
}

// builtInGroups are served by Kubernetes itself, from Go types. Other groups store what they are sent.
var builtInGroups = strings.Fields("v1 apps batch policy autoscaling networking.k8s.io rbac.authorization.k8s.io storage.k8s.io scheduling.k8s.io")

func (m *manifest) isBuiltIn() bool {
	group, _, _ := strings.Cut(m.apiVersion, "/")
	return slices.Contains(builtInGroups, group)
}

func (m *manifest) is(kind string) bool { return m.kind == kind && m.isBuiltIn() }

func (m *manifest) address() address {
	metadata := m.root.Get("metadata")
	return addressOf(m.kind, metadata.Get("namespace"), metadata.Get("name"))
}

// maxFields bounds a walk, since shared members can make a small value exponentially large.
const maxFields = 10_000

// fields lists everything in the manifest that has a key, parents first.
func (m *manifest) fields() []*field {
	all := []*field{m.root}
	for i := 0; i < len(all) && len(all) < maxFields; i++ {
		all = append(all, all[i].children()...)
	}
	return slices.DeleteFunc(all[1:], func(f *field) bool { return f.step.Kind != config.NameStep })
}

func (f *field) children() (children []*field) {
	for _, branch := range f.Cases() {
		items, placed := branch.Value.Items()
		for i, item := range items {
			step := config.Step{Kind: config.UnknownStep}
			if item.Name != "" {
				step = config.Step{Name: item.Name}
			} else if placed {
				step = config.Step{Kind: config.IndexStep, Index: i}
			}
			placed = placed && item.When.IsAlways()
			if when := f.when.And(branch.When).And(item.When); !when.IsNever() {
				value := decoded(f.manifest.Body, item.Value.Given(when))
				children = append(children, &field{value, f.manifest, f, branch.Value, step, when})
			}
		}
	}
	return children
}

// path leads from the manifest to the field.
func (f *field) path() config.Path {
	if f.parent == nil {
		return nil
	}
	return f.parent.path().With(f.step)
}

// endsIn reports whether the keys that lead to the field end in these, such as "env.value".
// A leading dot stands for the top of the manifest.
func (f *field) endsIn(keys string) bool {
	for f.parent != nil && f.step.Kind != config.NameStep && f.holder.IsList() {
		f = f.parent
	}
	if f.parent == nil {
		return keys == ""
	}
	i := strings.LastIndexByte(keys, '.')
	return f.step.Name != "" && f.step.Name == keys[i+1:] && (i < 0 || f.parent.endsIn(keys[:i]))
}

// label names the field in a message, by no more than its last keys.
func (f *field) label() string {
	const most = 4
	path := f.path()
	if len(path) > most {
		path = path[len(path)-most:]
	}
	for path[0].Kind != config.NameStep {
		path = path[1:]
	}
	return path.String()
}
