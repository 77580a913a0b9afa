package rules

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/source"
)

// variance is what may give an expression another value.
type variance uint8

const (
	fixed      variance = iota
	byModule            // another module's output, or something else whose making is not in sight
	byVariable          // the module's variables, or the workspace
	byInstance          // count, each or the iterator of a dynamic block
)

// varianceOfValue goes by the argument that gave the value, since a conditional that is settled leaves no trace in it.
func varianceOfValue(instance *eval.Instance, value eval.Value) variance {
	if value.Expr() == nil {
		return fixed
	}
	module, hops, most := instance.Resource.Module, value.Hops(), fixed
	attrs := instance.Yielding(value)
	if len(attrs) == 0 && len(hops) == 0 {
		attrs = attrsAround(instance.Block, value.At())
	}
	for _, attr := range attrs {
		most = max(most, varianceOf(module.Config, attr.Expr, map[string]bool{}))
	}
	// The rest is for a part of an argument that was made elsewhere, and may have come through for_each.
	switch {
	case len(attrs) > 0 && !slices.ContainsFunc(attrs, func(attr *config.Attr) bool { return attr == instance.Block.Repetition() }):
		return most
	case instance.Block.Attr("for_each") != nil:
		return byInstance
	case len(hops) == 0 || hops[0].Kind == eval.OutputHop:
		return max(most, byModule)
	case hops[0].Kind == eval.LocalHop:
		return max(byModule, varianceOf(module.Config, hops[0].Attr.Expr, map[string]bool{}))
	}
	return byVariable
}

func attrsAround(block *config.Block, at source.Span) []*config.Attr {
	attrs := slices.DeleteFunc(slices.Clone(block.Attrs), func(attr *config.Attr) bool { return !attr.Span().Contains(at) })
	for _, nested := range block.Blocks {
		attrs = append(attrs, attrsAround(nested, at)...)
	}
	return attrs
}

func varianceOf(module *config.Module, expr hclsyntax.Expression, seen map[string]bool) variance {
	most := fixed
	if list, ok := expr.(*hclsyntax.TupleConsExpr); ok {
		for _, item := range list.Exprs {
			most = max(most, varianceOf(module, item, seen))
		}
		return most
	}
	if picksFromResource(module, expr) {
		return fixed
	}
	for _, path := range config.References(expr) {
		switch root := path[0].Name; {
		case root == "local" && len(path) > 1:
			if local := module.Locals[path[1].Name]; local != nil && !seen[path[1].Name] {
				seen[path[1].Name] = true
				most = max(most, varianceOf(module, local.Expr, seen))
			}
		case root == "module":
			most = max(most, byModule)
		case root == "var" || root == "terraform" || root == "tofu":
			most = max(most, byVariable)
		case root != "path" && !namesResource(module, path):
			return byInstance
		}
	}
	return most
}

// picksFromResource is true of a.b[i].id and the like, which is the same kind of thing whichever instance is picked.
func picksFromResource(module *config.Module, expr hclsyntax.Expression) bool {
	switch e := expr.(type) {
	case *hclsyntax.TemplateWrapExpr:
		return picksFromResource(module, e.Wrapped)
	case *hclsyntax.IndexExpr:
		return picksFromResource(module, e.Collection)
	case *hclsyntax.RelativeTraversalExpr:
		return picksFromResource(module, e.Source)
	case *hclsyntax.SplatExpr:
		return picksFromResource(module, e.Source)
	case *hclsyntax.FunctionCallExpr:
		return slices.Contains([]string{"element", "one", "values"}, e.Name) && len(e.Args) > 0 && picksFromResource(module, e.Args[0])
	}
	return namesResource(module, config.StaticPath(expr))
}

func namesResource(module *config.Module, path config.Path) bool {
	if len(path) < 2 {
		return false
	}
	block := module.Lookup(path[:2].String())
	return path[0].Name == "data" || block != nil && block.Type == "resource"
}
