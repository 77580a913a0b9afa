package eval

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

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
