// Package quick builds the HCL library's syntax tree for everyday files, several times
// faster than the library does. It declines whatever is invalid or unusual, so the library
// remains the only judge of errors. Its ranges hold byte offsets, and no lines or columns.
package quick

import (
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/source"
)

// What is over these limits is left to the library, behind its guard.
const (
	maxBytes = 256 << 10
	maxDepth = 150
)

// declined is the panic that ends a parse.
type declined struct{}

// Parse returns the body of a configuration file, or nil if it declines.
func Parse(src []byte) (body *hclsyntax.Body) {
	if len(src) > maxBytes || !utf8.Valid(src) {
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil && cause != (declined{}) {
			panic(cause)
		}
	}()
	p := parser{scanner: scanner{text: string(src), newlines: true}}
	if strings.HasPrefix(p.text, source.BOM) {
		p.pos = len(source.BOM)
	}
	return p.body(0, endOfFile)
}

type parser struct {
	scanner
	depth int
}

func (p *parser) descend() {
	p.depth++
	require(p.depth <= maxDepth)
}

func span(start, end int) hcl.Range {
	return hcl.Range{Start: hcl.Pos{Byte: start}, End: hcl.Pos{Byte: end}}
}

func (p *parser) body(start int, closer byte) *hclsyntax.Body {
	body := &hclsyntax.Body{}
	for p.skipNewlines(); p.peek() != closer; p.skipNewlines() {
		name, at := p.word()
		if p.peek() == '=' {
			p.attribute(body, name, at)
		} else {
			body.Blocks = append(body.Blocks, p.block(name, at))
		}
		require(p.peek() == '\n' || p.peek() == endOfFile)
	}
	if closer != endOfFile {
		p.expect(closer)
	}
	body.SrcRange, body.EndRange = span(start, p.pos), span(p.pos, p.pos)
	return body
}

func (p *parser) attribute(body *hclsyntax.Body, name string, at hcl.Range) {
	require(body.Attributes[name] == nil)
	attr := &hclsyntax.Attribute{Name: name, NameRange: at, EqualsRange: p.expect('=')}
	attr.Expr = p.expression()
	attr.SrcRange = span(at.Start.Byte, p.end)
	if body.Attributes == nil {
		body.Attributes = hclsyntax.Attributes{}
	}
	body.Attributes[name] = attr
}

func (p *parser) block(name string, at hcl.Range) *hclsyntax.Block {
	block := &hclsyntax.Block{Type: name, TypeRange: at}
	for p.peek() != '{' {
		label, at := p.label()
		block.Labels, block.LabelRanges = append(block.Labels, label), append(block.LabelRanges, at)
	}
	block.OpenBraceRange = p.expect('{')
	p.descend()
	if next := p.peek(); next == '\n' || next == '}' {
		block.Body = p.body(block.OpenBraceRange.Start.Byte, '}')
	} else {
		block.Body = &hclsyntax.Body{}
		name, at := p.word()
		p.attribute(block.Body, name, at)
		block.Body.SrcRange, block.Body.EndRange = span(at.Start.Byte, p.end), span(p.end, p.end)
		p.expect('}')
	}
	p.depth--
	block.CloseBraceRange = span(p.end-1, p.end)
	return block
}

func (p *parser) label() (string, hcl.Range) {
	if p.peek() != '"' {
		return p.word()
	}
	start := p.expect('"').Start.Byte
	text := p.quotedText()
	require(p.at(p.pos) == '"')
	p.take(1)
	return text, span(start, p.end)
}
