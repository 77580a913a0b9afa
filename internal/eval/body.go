package eval

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// Body is the content of an instance, or of one block nested in it, with
// dynamic blocks expanded.
type Body struct {
	Instance *Instance
	Block    *config.Block // nil if it is written as a value, as in JSON
	Path     config.Path
	Exists   Cond

	scope  scope
	value  Value // if Block is nil
	header source.Span
	attrs  map[*config.Attr]Value
	nested map[string][]*Body
}

// Header is where the block starts.
func (b *Body) Header() source.Span {
	if b.header.File == nil {
		return b.Block.Header()
	}
	return b.header
}

// IsStatic is false of a block that dynamic makes, or that is written as a value.
func (b *Body) IsStatic() bool { return b.Block != nil && b.Block.Type != "content" }

// Attr returns an argument's value, which is null if it is not written.
func (b *Body) Attr(name string) Value {
	if b.Block == nil {
		return b.value.Get(name)
	}
	attr := b.Block.Attr(name)
	if attr == nil {
		return site{}.null()
	}
	if b.attrs == nil {
		b.attrs = map[*config.Attr]Value{}
	}
	if _, done := b.attrs[attr]; !done {
		b.attrs[attr] = b.scope.argument(attr).stored()
	}
	return b.attrs[attr]
}

// Eval evaluates one of the block's meta-arguments, such as replace_triggered_by, or a part of it.
func (b *Body) Eval(attr *config.Attr, expr hclsyntax.Expression) Value {
	return b.scope.argument(&config.Attr{Attribute: &hclsyntax.Attribute{Expr: expr}, File: attr.File})
}

// Argument is an argument of a body, which is evaluated when its Value is asked for.
type Argument struct {
	*Body
	Name string
}

// Argument names an argument, written or not.
func (b *Body) Argument(name string) Argument { return Argument{b, name} }

// Value evaluates the argument.
func (a Argument) Value() Value { return a.Attr(a.Name) }

// Place is the path from the instance to the argument.
func (a Argument) Place() config.Path { return a.Path.With(config.Step{Name: a.Name}) }

// At covers the argument or the first block of its name, or else the header of the body.
func (a Argument) At() source.Span {
	if attr := a.Block.Attr(a.Name); attr != nil {
		return attr.Span()
	}
	if block := a.Block.Block(a.Name); block != nil {
		return block.Header()
	}
	return a.Header()
}

// Arguments lists the arguments that reach the provider, nested ones too.
func (i *Instance) Arguments() []Argument {
	if !i.listed && i.scope.affords(i.Block, len(i.Block.Attrs)+len(i.Block.Blocks)) {
		i.arguments = i.appendArguments(nil)
	}
	i.listed = true
	return i.arguments
}

func (b *Body) appendArguments(all []Argument) []Argument {
	if b.Block == nil {
		return all
	}
	top := len(b.Path) == 0
	for _, attr := range b.Block.Attrs {
		if !top || !config.IsMetaArgument(attr.Name) {
			all = append(all, Argument{b, attr.Name})
		}
	}
	var seen []string
	for _, block := range b.Block.Blocks {
		if name := block.Name(); (!top || !config.IsMetaArgument(name)) && !slices.Contains(seen, name) && len(seen) < maxInstancesPerBlock {
			seen = append(seen, name)
			for _, nested := range b.Blocks(name) {
				all = nested.appendArguments(all)
			}
		}
	}
	return all
}

// Blocks lists the nested blocks of a type that may exist.
func (b *Body) Blocks(name string) []*Body {
	if bodies, done := b.nested[name]; done {
		return bodies
	}
	var bodies []*Body
	certain := true // that each block's index is known
	add := func(nested Body, when Cond, sample bool) {
		if len(bodies) > 0 && !b.scope.affords(b.Instance.Block, 1+len(nested.attributes())) {
			return
		}
		step := config.Step{Kind: config.IndexStep, Index: len(bodies)}
		if certain = certain && !sample; !certain {
			step = config.Step{Kind: config.UnknownStep}
		}
		certain = certain && when.IsAlways()
		nested.Instance, nested.Exists = b.Instance, b.Exists.And(when)
		nested.Path = b.Path.With(config.Step{Name: name}).With(step)
		if !nested.Exists.IsNever() {
			bodies = append(bodies, &nested)
		}
	}
	if b.Block == nil || b.Block.Attr(name) != nil {
		b.valueBlocks(name, add)
	} else {
		for _, block := range b.Block.Blocks {
			if block.Type == name {
				add(Body{Block: block, scope: b.scope}, Always, false)
			} else if block.Name() == name {
				b.dynamicBlocks(block, add)
			}
		}
	}
	if b.nested == nil {
		b.nested = map[string][]*Body{}
	}
	b.nested[name] = bodies
	return bodies
}

func (b *Body) attributes() []*config.Attr {
	if b.Block == nil {
		return nil
	}
	return b.Block.Attrs
}

type blockSink func(nested Body, when Cond, sample bool)

func (b *Body) valueBlocks(name string, add blockSink) {
	argument := b.Argument(name)
	value := argument.Value()
	if value.kind == object {
		value = value.listOf(value)
	}
	b.eachTurn(value, func(round turn) {
		add(Body{value: round.Value, scope: b.scope, header: argument.At()}, round.present(), round.sample)
	})
}

func (b *Body) dynamicBlocks(block *config.Block, add blockSink) {
	forEach, content := block.Attr("for_each"), block.Block("content")
	if forEach == nil || content == nil {
		return
	}
	iterator := block.Name()
	if attr := block.Attr("iterator"); attr != nil {
		iterator = syntax.Keyword(syntax.Unquote(attr.Expr))
	}
	b.eachTurn(b.scope.argument(forEach), func(round turn) {
		add(Body{Block: content, scope: b.scope.with(iterator, round.iterator()), header: block.Header()}, round.present(), round.sample)
	})
}

// eachTurn visits the rounds of a loop. If none could be worked out though there
// may be some, it visits one unknown round, so that nobody infers an absence.
func (b *Body) eachTurn(over Value, visit func(turn)) {
	var turns []turn
	complete := false
	b.scope.metered(over.site, func() Value {
		turns, complete = b.scope.turns(over.site, over)
		return over
	})
	if len(turns) == 0 && !complete {
		turns = []turn{{Item{key: over.opaque(), Value: over.opaque(), given: maybe()}, true}}
	}
	for _, round := range turns {
		visit(round)
	}
}

// Decode returns what a JSON text holds, even if parts of it are unknown.
func (b *Body) Decode(text Value) Value {
	if text.fn == "jsonencode" && len(text.args) == 1 {
		return text.part(text.args[0])
	}
	return b.scope.metered(text.site, func() Value {
		if filled, ok := jsonWithHoles(text); ok {
			decoded := b.scope.apply(text.site, "jsondecode", library["jsondecode"], []Value{text.text(filled)})
			if decoded.isCollection() {
				return text.part(text.withoutHoles(decoded))
			}
		}
		return b.scope.apply(text.site, "jsondecode", library["jsondecode"], []Value{text}).evaluated()
	})
}
