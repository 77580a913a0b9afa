package syntax

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// jsonBlocks gives, for each kind of body, its block types and their label
// counts. Without provider schemas, every other property becomes an argument;
// the evaluator reads an argument as blocks when a rule asks for them.
var jsonBlocks = map[string]map[string]int{
	"":          {"resource": 2, "data": 2, "ephemeral": 2, "module": 1, "variable": 1, "output": 1, "provider": 1, "check": 1, "locals": 0, "terraform": 0},
	"terraform": {"required_providers": 0, "backend": 1, "cloud": 0},
	"resource":  {"lifecycle": 0, "provisioner": 1, "connection": 0, "dynamic": 1},
	"data":      {"lifecycle": 0, "dynamic": 1},
	"module":    {"lifecycle": 0},
	"check":     {"data": 2, "assert": 0},
	"lifecycle": {"precondition": 0, "postcondition": 0},
	"dynamic":   {"content": 0},
	"content":   {"dynamic": 1},
}

// lowering rewrites JSON as the native tree, so that nothing else needs to know JSON.
type lowering struct {
	guard *guard
	err   *Error
}

func (g *guard) parseJSON(src []byte, dialect Dialect) (*hclsyntax.Body, *Error) {
	root, err := readJSON(src)
	if err != nil {
		return nil, err
	}
	if !root.isObject() {
		return nil, &Error{Offset: root.at.Start.Byte, Message: "Invalid JSON: the file must hold one object."}
	}
	l, kind := lowering{guard: g}, ""
	if dialect == JSONValues {
		kind = "variable"
	}
	if body := l.body(root, kind); l.err == nil {
		return body, nil
	}
	return nil, l.err
}

func (l *lowering) body(object *jsonNode, kind string) *hclsyntax.Body {
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{}, SrcRange: object.at}
	for _, member := range object.children {
		name := member.name()
		if name == "//" {
			continue
		}
		if labels, isBlock := jsonBlocks[kind][name]; isBlock {
			body.Blocks = append(body.Blocks, l.blocks(member, hclsyntax.Block{Type: name, TypeRange: member.key.at}, labels, name)...)
		} else if _, nests := jsonBlocks[kind]["dynamic"]; nests && holdsDynamic(member) {
			body.Blocks = append(body.Blocks, l.blocks(member, hclsyntax.Block{Type: name, TypeRange: member.key.at}, 0, "content")...)
		} else {
			body.Attributes[name] = &hclsyntax.Attribute{
				Name:      name,
				Expr:      l.expr(member, kind != "variable"),
				NameRange: member.key.at,
				SrcRange:  hcl.RangeBetween(member.key.at, member.at),
			}
		}
	}
	return body
}

// holdsDynamic recognises a nested block by the dynamic block somewhere inside it.
func holdsDynamic(node *jsonNode) bool {
	return slices.ContainsFunc(node.children, func(child *jsonNode) bool {
		return child.key != nil && child.name() == "dynamic" && len(child.children) > 0 || holdsDynamic(child)
	})
}

func (l *lowering) blocks(node *jsonNode, header hclsyntax.Block, labels int, kind string) hclsyntax.Blocks {
	if node.isObject() && labels == 0 {
		header.Body = l.body(node, kind)
		header.OpenBraceRange = byteRange(node.at.Start.Byte, node.at.Start.Byte+1)
		header.CloseBraceRange = byteRange(node.at.End.Byte-1, node.at.End.Byte)
		return hclsyntax.Blocks{&header}
	}
	var blocks hclsyntax.Blocks
	for _, child := range node.children {
		if node.isArray() {
			blocks = append(blocks, l.blocks(child, header, labels, kind)...)
			continue
		}
		labelled := header
		labelled.Labels = append(slices.Clone(header.Labels), child.name())
		labelled.TypeRange = child.key.at
		blocks = append(blocks, l.blocks(child, labelled, labels-1, kind)...)
	}
	return blocks
}

func (l *lowering) expr(node *jsonNode, templates bool) hclsyntax.Expression {
	value := cty.NullVal(cty.DynamicPseudoType)
	switch token := node.token.(type) {
	case json.Delim:
		return l.collection(node, templates)
	case bool:
		value = cty.BoolVal(token)
	case json.Number:
		value = cty.DynamicVal
		if len(token) <= maxNumberBytes {
			if number, err := cty.ParseNumberVal(string(token)); err == nil {
				value = number
			}
		}
	case string:
		if templates && (strings.Contains(token, "${") || strings.Contains(token, "%{")) {
			return l.template(token, node.at)
		}
		value = cty.StringVal(token)
	}
	return &hclsyntax.LiteralValueExpr{Val: value, SrcRange: node.at}
}

func (l *lowering) template(text string, at hcl.Range) hclsyntax.Expression {
	expr, err := l.guard.parseTemplate([]byte(text), at.Start.Byte+1)
	if err != nil {
		err.Offset = at.Start.Byte
		l.err = cmp.Or(l.err, err)
	}
	return &hclsyntax.ParenthesesExpr{Expression: expr, SrcRange: at}
}

func (l *lowering) collection(node *jsonNode, templates bool) hclsyntax.Expression {
	if node.isArray() {
		tuple := &hclsyntax.TupleConsExpr{SrcRange: node.at}
		for _, child := range node.children {
			tuple.Exprs = append(tuple.Exprs, l.expr(child, templates))
		}
		return tuple
	}
	object := &hclsyntax.ObjectConsExpr{SrcRange: node.at}
	for _, child := range node.children {
		object.Items = append(object.Items, hclsyntax.ObjectConsItem{KeyExpr: l.expr(child.key, templates), ValueExpr: l.expr(child, templates)})
	}
	return object
}
