package quick

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func (p *parser) expression() hclsyntax.Expression {
	depth := p.depth
	p.descend()
	p.peek()
	start := p.pos
	expr := p.binary(0)
	if p.accept("?") {
		choice := &hclsyntax.ConditionalExpr{Condition: expr, TrueResult: p.expression()}
		p.expect(':')
		choice.FalseResult = p.expression()
		choice.SrcRange = span(start, choice.FalseResult.Range().End.Byte)
		expr = choice
	}
	p.depth = depth
	return expr
}

type operator struct {
	token      string
	precedence int
	operation  *hclsyntax.Operation
}

// operators are listed by their first byte, the longer token first.
var operators = [256][]operator{
	'|': {{"||", 1, hclsyntax.OpLogicalOr}},
	'&': {{"&&", 2, hclsyntax.OpLogicalAnd}},
	'=': {{"==", 3, hclsyntax.OpEqual}},
	'!': {{"!=", 3, hclsyntax.OpNotEqual}},
	'>': {{">=", 4, hclsyntax.OpGreaterThanOrEqual}, {">", 4, hclsyntax.OpGreaterThan}},
	'<': {{"<=", 4, hclsyntax.OpLessThanOrEqual}, {"<", 4, hclsyntax.OpLessThan}},
	'+': {{"+", 5, hclsyntax.OpAdd}},
	'-': {{"-", 5, hclsyntax.OpSubtract}},
	'*': {{"*", 6, hclsyntax.OpMultiply}},
	'/': {{"/", 6, hclsyntax.OpDivide}},
	'%': {{"%", 6, hclsyntax.OpModulo}},
}

func (p *parser) nextOperator() operator {
	for _, op := range operators[p.peek()] {
		if p.sees(op.token) {
			return op
		}
	}
	return operator{}
}

// binary reads the operators that bind more tightly than above.
func (p *parser) binary(above int) hclsyntax.Expression {
	left := p.steps(p.term())
	for op := p.nextOperator(); op.precedence > above; op = p.nextOperator() {
		require(!p.sees("<<"))
		p.take(len(op.token))
		p.descend()
		right := p.binary(op.precedence)
		left = &hclsyntax.BinaryOpExpr{LHS: left, Op: op.operation, RHS: right, SrcRange: hcl.RangeBetween(left.Range(), right.Range())}
	}
	return left
}

func (p *parser) term() hclsyntax.Expression {
	switch c := p.peek(); {
	case c == '"':
		return p.quoted()
	case isLetter(c):
		return p.named()
	case isDigit(c):
		numeral, at := p.numeral()
		return &hclsyntax.LiteralValueExpr{Val: number(numeral), SrcRange: at}
	case c == '[':
		return p.tuple()
	case c == '{':
		return p.object()
	case c == '(':
		start := p.pos
		inner := p.enclosed('(', ')')
		return &hclsyntax.ParenthesesExpr{Expression: inner, SrcRange: span(start, p.end)}
	case c == '-':
		return p.unary(hclsyntax.OpNegate)
	case c == '!':
		return p.unary(hclsyntax.OpLogicalNot)
	}
	return p.heredoc()
}

func (p *parser) enclosed(opener, closer byte) hclsyntax.Expression {
	p.expect(opener)
	outer := p.setNewlines(false)
	inner := p.expression()
	p.expect(closer)
	p.newlines = outer
	return inner
}

func (p *parser) unary(operation *hclsyntax.Operation) hclsyntax.Expression {
	symbol := p.take(1)
	p.descend()
	operand := p.steps(p.term())
	return &hclsyntax.UnaryOpExpr{Op: operation, Val: operand, SymbolRange: symbol, SrcRange: hcl.RangeBetween(symbol, operand.Range())}
}

// singleDigits are parsed once, since they are most of the numbers in a file.
var singleDigits = func() (values [10]cty.Value) {
	for i := range values {
		values[i] = cty.MustParseNumberVal(string(rune('0' + i)))
	}
	return values
}()

func number(numeral string) cty.Value {
	if len(numeral) == 1 {
		return singleDigits[numeral[0]-'0']
	}
	return cty.MustParseNumberVal(numeral)
}

func (p *parser) named() hclsyntax.Expression {
	name, at := p.word()
	switch {
	case p.peek() == '(' || p.sees("::"):
		return p.call(name, at)
	case name == "true", name == "false":
		return &hclsyntax.LiteralValueExpr{Val: cty.BoolVal(name == "true"), SrcRange: at}
	case name == "null":
		return &hclsyntax.LiteralValueExpr{Val: cty.NullVal(cty.DynamicPseudoType), SrcRange: at}
	}
	traversal := append(make(hcl.Traversal, 0, 2), hcl.TraverseRoot{Name: name, SrcRange: at})
	return &hclsyntax.ScopeTraversalExpr{Traversal: traversal, SrcRange: at}
}

func (p *parser) call(name string, at hcl.Range) hclsyntax.Expression {
	for p.accept("::") {
		part, _ := p.word()
		name, at.End.Byte = name+"::"+part, p.end
	}
	call := &hclsyntax.FunctionCallExpr{Name: name, NameRange: at, OpenParenRange: p.expect('(')}
	outer := p.setNewlines(false)
	for more := true; more && p.peek() != ')'; more = !call.ExpandFinal && p.accept(",") {
		call.Args = append(call.Args, p.expression())
		call.ExpandFinal = p.accept("...")
	}
	call.CloseParenRange = p.expect(')')
	p.newlines = outer
	return call
}
