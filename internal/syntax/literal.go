package syntax

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// StringLiteral returns the text of a string without interpolations. It never
// evaluates, because evaluation by the HCL library has no budget.
func StringLiteral(expr hclsyntax.Expression) (string, bool) {
	if template, ok := expr.(*hclsyntax.TemplateExpr); ok {
		if len(template.Parts) != 1 {
			return "", len(template.Parts) == 0
		}
		expr = template.Parts[0]
	}
	if literal, ok := expr.(*hclsyntax.LiteralValueExpr); ok && literal.Val.Type() == cty.String && literal.Val.IsKnown() {
		return literal.Val.AsString(), true
	}
	return "", false
}

// Keyword returns a bare word, or "".
func Keyword(expr hclsyntax.Expression) string {
	if traversal, ok := expr.(*hclsyntax.ScopeTraversalExpr); ok && len(traversal.Traversal) == 1 {
		return traversal.Traversal.RootName()
	}
	return ""
}

// KeyName returns an object key that is a bare word or a plain string.
func KeyName(expr hclsyntax.Expression) (string, bool) {
	if key, ok := expr.(*hclsyntax.ObjectConsKeyExpr); ok {
		if word := Keyword(key.Wrapped); word != "" && !key.ForceNonLiteral {
			return word, true
		}
		expr = key.Wrapped
	}
	return StringLiteral(expr)
}

// Field returns the value under a key of an object written in place, or nil.
func Field(expr hclsyntax.Expression, name string) hclsyntax.Expression {
	if object, ok := expr.(*hclsyntax.ObjectConsExpr); ok {
		for _, item := range object.Items {
			if key, _ := KeyName(item.KeyExpr); key == name {
				return item.ValueExpr
			}
		}
	}
	return nil
}

// Elements returns the items of a list written in place.
func Elements(expr hclsyntax.Expression) ([]hclsyntax.Expression, bool) {
	if tuple, ok := expr.(*hclsyntax.TupleConsExpr); ok {
		return tuple.Exprs, true
	}
	return nil, false
}

// Attributes returns a body's arguments in the order they are written.
func Attributes(body *hclsyntax.Body) []*hclsyntax.Attribute {
	return slices.SortedFunc(maps.Values(body.Attributes), func(a, b *hclsyntax.Attribute) int {
		return a.SrcRange.Start.Byte - b.SrcRange.Start.Byte
	})
}
