package kubernetes

import (
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/canon"
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// member is the "key = value" that writes a field in HCL.
type member struct {
	file   *source.File
	object *hclsyntax.ObjectConsExpr
	item   hclsyntax.ObjectConsItem
}

func (m member) span() source.Span {
	return m.file.Span(m.item.KeyExpr.Range().Start.Byte, m.item.ValueExpr.Range().End.Byte)
}

// member finds the field in the object expression that made its parent. If a function
// such as merge() made the parent, it looks for the key in the expressions on the way.
func (f *field) member() (found member, ok bool) {
	look := func(file *source.File, node hclsyntax.Node, mustLead bool) {
		object, _ := node.(*hclsyntax.ObjectConsExpr)
		for i := 0; object != nil && i < len(object.Items); i++ {
			if key, _ := syntax.KeyName(object.Items[i].KeyExpr); key == f.step.Name && (!mustLead || f.comesFrom(file, object.Items[i].ValueExpr)) {
				found, ok = member{file, object, object.Items[i]}, true
			}
		}
	}
	look(f.holder.At().File, f.holder.Expr(), false)
	for _, attr := range f.way() {
		if !ok {
			attr.Visit(func(node hclsyntax.Node) {
				look(attr.File, node, true)
			})
		}
	}
	return found, ok
}

// way lists the arguments, locals and inputs that the field's value came through, from the resource back.
func (f *field) way() []*config.Attr {
	way := []*config.Attr{f.manifest.Block.Attr(f.manifest.Name)}
	for _, hop := range f.Hops() {
		way = append(way, hop.Attr)
	}
	return slices.DeleteFunc(way, func(attr *config.Attr) bool { return attr == nil })
}

// comesFrom reports whether an expression holds the field's value, or names what that came through.
func (f *field) comesFrom(file *source.File, expr hclsyntax.Expression) bool {
	if f.Func() == "yamldecode" {
		return false
	}
	return syntax.SpanOf(file, expr.Range()).Contains(f.At()) || slices.ContainsFunc(config.References(expr), func(path config.Path) bool {
		return len(path) > 1 && slices.ContainsFunc(f.Hops(), func(hop eval.Hop) bool { return hop.Name == path[1].Name })
	})
}

// entry is the "key: value" that writes a field in YAML.
type entry struct {
	canon.YAMLEntry
	text eval.Value
}

// entry finds the field in the text that it was decoded from.
func (f *field) entry() (entry, bool) {
	// Only the scalars of a document remember its text, and they share one expression with its collections.
	isOfDocument := func(v eval.Value) bool {
		return v.Func() == "yamldecode" && len(v.Args()) == 1 && (v.Expr() == f.Expr() || v.Expr() == f.holder.Expr())
	}
	var scalars []eval.Flow
	for around := f; around != nil && len(scalars) == 0; around = around.parent {
		scalars = around.Find(nil, isOfDocument, eval.Functions())
	}
	if len(scalars) == 0 {
		return entry{}, false
	}
	var steps []string
	for _, step := range f.path() {
		if step.Kind == config.IndexStep {
			step.Name = strconv.Itoa(step.Index)
		}
		steps = append(steps, step.Name)
	}
	document := scalars[0].Source.Args()[0]
	text, _ := document.Text()
	// The document may be only a part of the manifest, such as its spec.
	depth := len(steps) - 1
	for inside := f.parent; inside.parent != nil && inside.holder.Expr() == scalars[0].Source.Expr(); inside = inside.parent {
		depth--
	}
	for _, path := range [][]string{steps[depth:], steps} {
		if found, ok := canon.FindYAML(text, path); ok {
			return entry{found, document}, true
		}
	}
	return entry{}, false
}

// span covers the key and its simple value. It is nowhere if a template puts them together.
func (e entry) span() source.Span { return e.text.Origin(e.Start, e.End) }

func (e entry) key() source.Span { return e.text.Origin(e.Start, e.KeyEnd) }
