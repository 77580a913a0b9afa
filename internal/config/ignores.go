package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// Ignores is a block's ignore_changes.
type Ignores struct {
	Attr    *Attr // nil if there is none
	All     bool
	Invalid bool // Terraform rejects it, so what it was meant to cover is unknown
	Items   []IgnoreItem
}

// IgnoreItem is one element of ignore_changes.
type IgnoreItem struct {
	Path Path // nil if the element is not a static path
	Expr hclsyntax.Expression
	At   source.Span
}

// Ignores reads lifecycle.ignore_changes.
func (b *Block) Ignores() Ignores {
	lifecycle := b.Block("lifecycle")
	ignores := Ignores{Attr: lifecycle.Attr("ignore_changes"), Invalid: lifecycle != nil && lifecycle.IsDynamic()}
	if ignores.Attr == nil {
		return ignores
	}
	exprs, isList := syntax.Elements(ignores.Attr.Expr)
	if !isList {
		keyword := ignores.Attr.Expr
		if ignores.Attr.File.IsJSON() {
			keyword = syntax.Unquote(keyword)
		}
		ignores.All = syntax.Keyword(keyword) == "all"
		ignores.Invalid = !ignores.All
	}
	for _, expr := range exprs {
		item := IgnoreItem{Path: StaticPath(syntax.Unquote(expr)), Expr: expr, At: ignores.Attr.SpanOf(expr)}
		ignores.Items = append(ignores.Items, item)
		ignores.Invalid = ignores.Invalid || item.Path == nil || item.NamesSymbol()
	}
	return ignores
}

// NamesSymbol reports whether the item is "all" or a value such as var.x,
// where Terraform expects one of the resource's own attributes.
func (item IgnoreItem) NamesSymbol() bool {
	if len(item.Path) == 1 {
		return item.Path[0].Name == "all"
	}
	return len(item.Path) > 1 && item.Path[1].Kind == NameStep &&
		slices.Contains([]string{"var", "local", "each", "self", "module"}, item.Path[0].Name)
}
