package eval

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/source"
)

// HopKind is how a value got from one place to the next.
type HopKind uint8

// The kinds of hop.
const (
	LocalHop   HopKind = iota
	InputHop           // an argument of a module call
	DefaultHop         // a variable's default
	ValuesHop          // a tfvars file or --var
	OutputHop
	TemplateHop // a call of templatefile
)

// Hop is one named place that a value passed through.
type Hop struct {
	Kind   HopKind
	Name   string
	At     source.Span
	Module *Module      // where the name is declared
	Attr   *config.Attr // what gives it its value; nil for a template
}

// trail is a rope of hops, so that handing it to each member of a collection costs nothing.
type trail struct {
	hop          *Hop
	outer, inner *trail
	length       int
	sensitive    bool
}

const maxTrail = 512

func (t *trail) isSensitive() bool { return t != nil && t.sensitive }

func joinTrails(outer, inner *trail) *trail {
	switch {
	case outer == nil:
		return inner
	case inner == nil:
		return outer
	}
	joined := &trail{outer: outer, inner: inner, length: outer.length + inner.length, sensitive: outer.sensitive || inner.sensitive}
	if joined.length > maxTrail {
		joined.inner, joined.length = nil, outer.length
	}
	return joined
}

func (t *trail) appendTo(hops []Hop) []Hop {
	switch {
	case t == nil:
		return hops
	case t.hop != nil:
		return append(hops, *t.hop)
	}
	return t.inner.appendTo(t.outer.appendTo(hops))
}

// Hops leads from where the value is used back to At.
func (v Value) Hops() []Hop { return v.trail.appendTo(nil) }

func (v Value) via(hop Hop) Value {
	return Value{v.term, joinTrails(&trail{hop: &hop, length: 1}, v.trail)}
}

func (v Value) concealed() Value {
	return Value{v.term, joinTrails(&trail{sensitive: true, length: 1}, v.trail)}
}

// part gives a member or an argument of v the way that v came.
func (v Value) part(inner Value) Value { return Value{inner.term, joinTrails(v.trail, inner.trail)} }
