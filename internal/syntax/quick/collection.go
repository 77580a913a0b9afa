package quick

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func (p *parser) tuple() hclsyntax.Expression {
	open := p.take(1)
	defer p.setNewlines(p.setNewlines(false))
	if p.acceptWord("for") {
		return p.loop(open, ']')
	}
	tuple := &hclsyntax.TupleConsExpr{OpenRange: open}
	for more := true; more && p.peek() != ']'; more = p.accept(",") {
		tuple.Exprs = append(tuple.Exprs, p.expression())
	}
	tuple.SrcRange = hcl.RangeBetween(open, p.expect(']'))
	return tuple
}

func (p *parser) object() hclsyntax.Expression {
	open := p.take(1)
	defer p.setNewlines(p.setNewlines(false))
	if p.acceptWord("for") {
		return p.loop(open, '}')
	}
	p.newlines = true
	object := &hclsyntax.ObjectConsExpr{OpenRange: open}
	for ; p.peek() != '}'; p.skipNewlines() {
		key := &hclsyntax.ObjectConsKeyExpr{ForceNonLiteral: p.peek() == '('}
		key.Wrapped = p.expression()
		require(p.peek() == '=' || p.peek() == ':')
		p.expect(p.peek())
		object.Items = append(object.Items, hclsyntax.ObjectConsItem{KeyExpr: key, ValueExpr: p.expression()})
		require(p.accept(",") || p.peek() == '\n' || p.peek() == '}')
	}
	object.SrcRange = hcl.RangeBetween(open, p.take(1))
	return object
}

// loop reads a for expression from after its first word.
func (p *parser) loop(open hcl.Range, closer byte) hclsyntax.Expression {
	loop := &hclsyntax.ForExpr{OpenRange: open}
	if loop.ValVar, _ = p.word(); p.accept(",") {
		loop.KeyVar = loop.ValVar
		loop.ValVar, _ = p.word()
	}
	require(p.acceptWord("in"))
	loop.CollExpr = p.expression()
	p.expect(':')
	if loop.ValExpr = p.expression(); closer == '}' {
		require(p.accept("=>"))
		loop.KeyExpr = loop.ValExpr
		loop.ValExpr = p.expression()
		loop.Group = p.accept("...")
	}
	if p.acceptWord("if") {
		loop.CondExpr = p.expression()
	}
	loop.CloseRange = p.expect(closer)
	loop.SrcRange = hcl.RangeBetween(open, loop.CloseRange)
	return loop
}
