package eval

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// Resource is a resource or data block in one module instance.
type Resource struct {
	Module *Module
	Block  *config.Block

	instances []*Instance
}

// Instance is one of a resource's instances. If count or for_each is unknown,
// one instance with a symbolic key stands for all.
type Instance struct {
	*Body
	Resource *Resource

	arguments []Argument
	listed    bool
}

func (m *Module) resource(block *config.Block) *Resource {
	if m.resources[block] == nil {
		m.resources[block] = &Resource{Module: m, Block: block}
	}
	return m.resources[block]
}

// Resource returns the resource at an address such as "null_resource.build", or nil.
func (m *Module) Resource(address string) *Resource {
	block := m.Config.Lookup(address)
	if block == nil || block.Type != "resource" && block.Type != "data" {
		return nil
	}
	return m.resource(block)
}

// IsData reports whether this is a data source.
func (r *Resource) IsData() bool { return r.Block.Type == "data" }

// Type is the resource type, with "data." before that of a data source.
func (r *Resource) Type() string { return r.Block.ResourceType() }

// Instances lists the instances that may exist.
func (r *Resource) Instances() []*Instance {
	r.Module.resourceValue(site{}, r.Block.Address())
	return r.instances
}

// resourceValue is what a resource's address refers to. Making it creates the instances.
func (m *Module) resourceValue(at site, address string) Value {
	return m.once(at, "resource", address, func() Value {
		p, r := m.program, m.Resource(address)
		if r == nil {
			return at.opaque()
		}
		limit := maxInstancesPerBlock
		if p.instanceCount >= maxInstances+p.Planned {
			return p.giveUp(at)
		} else if p.instanceCount > plentyOfInstances {
			limit = 2
		}
		spread := m.scope().expand(r.Block, max(limit, p.Planned))
		return spread.value(at, func(round turn) Value {
			created := &Instance{Resource: r}
			created.Body = &Body{Block: r.Block, Exists: m.Exists.And(round.present()), Instance: created, scope: spread.bind(m.scope(), round)}
			if p.instanceCount++; !created.Exists.IsNever() {
				r.instances = append(r.instances, created)
			}
			return at.make(term{kind: ref, resource: created})
		})
	})
}

// Reference returns the instance that the value refers to, and the attribute,
// which is "" for the whole instance. The instance is nil for any other value.
func (v Value) Reference() (*Instance, string) {
	if v.kind != ref || len(v.args) == 0 {
		return v.resource, ""
	}
	name, _ := v.args[0].Text()
	return v.resource, name
}

// Attribute is a reference to one of the instance's attributes, as if it had been written.
func (i *Instance) Attribute(name string) Value {
	at := site{}
	return at.attributeOf(at.make(term{kind: ref, resource: i}), at.text(name))
}

// Provider identifies a provider configuration. Two resources work on the same
// account or cluster only if their providers are equal.
type Provider struct {
	Source string // "namespace/type"

	declaredIn *Module
	alias      string
	instance   *Resource // set if the configuration is picked by a key
}

// IsPickedByKey is true of provider = a.b[key], which may be another configuration for each instance.
func (p Provider) IsPickedByKey() bool { return p.instance != nil }

// Provider follows aliases and the providers argument of calls up to the configuration.
func (r *Resource) Provider() Provider {
	provider, _ := r.configuration()
	return provider
}

func (r *Resource) configuration() (provider Provider, localName string) {
	name, _, _ := strings.Cut(r.Block.Labels[0], "_")
	var keyed *Resource
	resolve := func(expr hclsyntax.Expression) {
		expr = syntax.Unquote(expr)
		if indexed, ok := expr.(*hclsyntax.IndexExpr); ok {
			expr, keyed = indexed.Collection, r
		}
		name = cmp.Or(config.StaticPath(expr).String(), name)
	}
	if attr := r.Block.Attr("provider"); attr != nil {
		resolve(attr.Expr)
	}
	m := r.Module
	local, _, _ := strings.Cut(name, ".")
	source := m.Config.ProviderSource(local)
	for ; m.Parent != nil && !configures(m.Config, name); m = m.Parent {
		if passed := passedProvider(m.Call, name); passed != nil {
			resolve(passed)
		}
	}
	_, alias, _ := strings.Cut(name, ".")
	return Provider{source, m, alias, keyed}, name
}

// ProviderBody returns the provider block that configures the instance,
// or nil if there is none or a key picks one of its instances.
func (i *Instance) ProviderBody() *Body {
	provider, name := i.Resource.configuration()
	local, alias, _ := strings.Cut(name, ".")
	for _, block := range provider.declaredIn.Config.Providers {
		if block.Labels[0] == local && block.Text("alias") == alias && provider.instance == nil {
			body := *provider.declaredIn.providerBody(block)
			body.Instance = i
			return &body
		}
	}
	return nil
}

// providerBody is evaluated once, so that what is unknown in it is the same for all its resources.
func (m *Module) providerBody(block *config.Block) *Body {
	if m.providers == nil {
		m.providers = map[*config.Block]*Body{}
	}
	if m.providers[block] == nil {
		m.providers[block] = &Body{Block: block, scope: m.scope(), attrs: map[*config.Attr]Value{}, nested: map[string][]*Body{}}
	}
	return m.providers[block]
}

// configures is false for an empty provider block, which only stands in for the caller's.
func configures(m *config.Module, name string) bool {
	local, alias, _ := strings.Cut(name, ".")
	for _, block := range m.Providers {
		if block.Labels[0] == local && block.Text("alias") == alias {
			for _, attr := range block.Attrs {
				if attr.Name != "alias" && attr.Name != "version" {
					return true
				}
			}
			return len(block.Blocks) > 0
		}
	}
	return false
}

func passedProvider(call *config.Call, name string) hclsyntax.Expression {
	attr := call.Attr("providers")
	if attr == nil {
		return nil
	}
	passed, _ := attr.Expr.(*hclsyntax.ObjectConsExpr)
	for i := 0; passed != nil && i < len(passed.Items); i++ {
		key := passed.Items[i].KeyExpr
		if wrapped, ok := key.(*hclsyntax.ObjectConsKeyExpr); ok {
			key = wrapped.Wrapped
		}
		if config.StaticPath(syntax.Unquote(key)).String() == name {
			return passed.Items[i].ValueExpr
		}
	}
	return nil
}
