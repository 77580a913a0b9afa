package quick

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// steps reads the attributes, indexes and splats after a term.
func (p *parser) steps(term hclsyntax.Expression) hclsyntax.Expression {
	expr := term
	for {
		switch {
		case p.seesDot():
			if dot := p.take(1); p.peek() == '*' {
				expr = p.attributeSplat(expr, term, dot)
			} else {
				expr = extend(expr, p.afterDot(dot))
			}
		case p.peek() == '[':
			expr = p.bracket(expr, term)
		default:
			return expr
		}
	}
}

func (p *parser) seesDot() bool { return p.peek() == '.' && !p.sees("...") }

func (p *parser) afterDot(dot hcl.Range) hcl.Traverser {
	if isDigit(p.peek()) {
		numeral, at := p.numeral()
		require(!strings.Contains(numeral, "."))
		return hcl.TraverseIndex{Key: number(numeral), SrcRange: hcl.RangeBetween(dot, at)}
	}
	name, _ := p.word()
	return hcl.TraverseAttr{Name: name, SrcRange: span(dot.Start.Byte, p.end)}
}

// extend adds a constant step, to the traversal that is there if there is one.
func extend(expr hclsyntax.Expression, step hcl.Traverser) hclsyntax.Expression {
	end := step.SourceRange().End
	switch e := expr.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		e.Traversal, e.SrcRange.End = append(e.Traversal, step), end
	case *hclsyntax.RelativeTraversalExpr:
		e.Traversal, e.SrcRange.End = append(e.Traversal, step), end
	default:
		return &hclsyntax.RelativeTraversalExpr{Source: expr, Traversal: hcl.Traversal{step}, SrcRange: span(expr.Range().Start.Byte, end.Byte)}
	}
	return expr
}

// attributeSplat reads ".*", which applies only to the dotted steps after it.
func (p *parser) attributeSplat(from, term hclsyntax.Expression, dot hcl.Range) hclsyntax.Expression {
	p.descend()
	item := &hclsyntax.AnonSymbolExpr{SrcRange: hcl.RangeBetween(dot, p.take(1))}
	splat := &hclsyntax.SplatExpr{Source: from, Each: item, Item: item, MarkerRange: item.SrcRange}
	var each hcl.Traversal
	for p.seesDot() {
		each = append(each, p.afterDot(p.take(1)))
	}
	if each != nil {
		splat.Each = &hclsyntax.RelativeTraversalExpr{Source: item, Traversal: each, SrcRange: span(each[0].SourceRange().Start.Byte, p.end)}
	}
	splat.SrcRange = span(term.Range().Start.Byte, p.end)
	return splat
}

func (p *parser) bracket(from, term hclsyntax.Expression) hclsyntax.Expression {
	p.descend()
	start := p.pos
	if p.take(1); p.accept("*") {
		item := &hclsyntax.AnonSymbolExpr{SrcRange: span(start, p.expect(']').End.Byte)}
		each := p.steps(item)
		return &hclsyntax.SplatExpr{Source: from, Each: each, Item: item, MarkerRange: item.SrcRange, SrcRange: hcl.RangeBetween(term.Range(), each.Range())}
	}
	p.pos = start
	key := p.enclosed('[', ']')
	brackets, constant := span(start, p.end), key
	if template, ok := key.(*hclsyntax.TemplateExpr); ok && template.IsStringLiteral() {
		constant = template.Parts[0]
	}
	if literal, ok := constant.(*hclsyntax.LiteralValueExpr); ok {
		return extend(from, hcl.TraverseIndex{Key: literal.Val, SrcRange: brackets})
	}
	return &hclsyntax.IndexExpr{
		Collection: from, Key: key,
		OpenRange: span(start, start+1), BracketRange: brackets, SrcRange: hcl.RangeBetween(term.Range(), brackets),
	}
}
