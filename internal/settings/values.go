package settings

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// The readers here take only literals, and give the zero value for an argument that is not there.

func (p *parser) text(attr *config.Attr) string {
	if attr == nil {
		return ""
	}
	text, ok := syntax.StringLiteral(attr.Expr)
	if !ok {
		p.failf(attr.Span(), "%s must be a plain string", attr.Name)
	}
	return text
}

func (p *parser) flag(attr *config.Attr) bool {
	if attr == nil {
		return false
	}
	literal, ok := attr.Expr.(*hclsyntax.LiteralValueExpr)
	if !ok || literal.Val.Type() != cty.Bool {
		p.failf(attr.Span(), "%s must be true or false", attr.Name)
		return false
	}
	return literal.Val.True()
}

func (p *parser) list(attr *config.Attr) []string {
	if attr == nil {
		return nil
	}
	items, ok := syntax.Elements(attr.Expr)
	list := []string{}
	for _, item := range items {
		text, isText := syntax.StringLiteral(item)
		list, ok = append(list, text), ok && isText
	}
	if !ok {
		p.failf(attr.Span(), "%s must be a list of plain strings", attr.Name)
	}
	return list
}

func (p *parser) label(block *config.Block, placeholder string) string {
	if len(block.Labels) != 1 || block.Labels[0] == "" {
		p.failf(block.Header(), "this block takes one label, as in %s %q { ... }", block.Type, placeholder)
		return ""
	}
	return block.Labels[0]
}

func (p *parser) required(block *config.Block, name string) *config.Attr {
	attr := block.Attr(name)
	if attr == nil {
		// At the end, so that a misspelt name above is what gets reported.
		p.failf(block.Span().After(), "this %s block needs %s", block.Type, name)
	}
	return attr
}

// only rejects nested blocks, and arguments but those named.
func (p *parser) only(block *config.Block, names ...string) {
	for _, attr := range block.Attrs {
		if !slices.Contains(names, attr.Name) {
			p.unknown(attr.Span(), "setting", attr.Name, names)
		}
	}
	for _, nested := range block.Blocks {
		p.failf(nested.Header(), "a %s block holds only arguments: %s", block.Type, rules.List(names))
	}
}

func (p *parser) unknown(at source.Span, what, name string, names []string) {
	p.failf(at, "unknown %s %q; %s", what, name, rules.DidYouMean(name, names, "there are "+rules.List(names)))
}
