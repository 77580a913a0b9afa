package eval

import (
	"cmp"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfsettle/tfsettle/internal/syntax"
)

var primitives = map[string]cty.Type{"string": cty.String, "number": cty.Number, "bool": cty.Bool}

// conform converts a value to a variable's type and fills in optional()
// defaults. It reads the type's syntax itself, because the HCL library would
// evaluate those defaults without a budget. An unfamiliar type changes nothing.
func (s scope) conform(v Value, declared hclsyntax.Expression) Value {
	name, inner := syntax.Keyword(declared), hclsyntax.Expression(nil)
	if constructor, ok := declared.(*hclsyntax.FunctionCallExpr); ok && len(constructor.Args) > 0 {
		name, inner = constructor.Name, constructor.Args[0]
	}
	return v.eachBranch(v, func(v Value) Value {
		if !s.spend(1 + len(v.items)) {
			return v.unsure()
		}
		if want, ok := primitives[name]; ok {
			return v.converted(want)
		}
		// Even an unknown value then has the keys or the length of its type.
		if v.isVolatile() && (v.refined || fixesShape(declared)) && inner != nil {
			unfolds := name == "tuple" || v.refined && (name == "list" || name == "set")
			return v.edited(func(t *term) { t.refined, t.mayUnfold = true, t.mayUnfold || unfolds })
		}
		switch name {
		case "object":
			if shape, ok := inner.(*hclsyntax.ObjectConsExpr); ok && v.kind == object {
				return s.conformObject(v, shape)
			}
		case "optional":
			return s.conform(v, inner)
		case "list", "set", "map":
			if inner != nil && syntax.Keyword(inner) != "any" {
				v = v.mapMembers(func(member Value) Value { return s.conform(member, inner) })
			}
			return v.recast(name)
		}
		return v
	})
}

func fixesShape(declared hclsyntax.Expression) bool {
	constructor, ok := declared.(*hclsyntax.FunctionCallExpr)
	return ok && len(constructor.Args) > 0 && (constructor.Name == "object" || constructor.Name == "tuple" || fixesShape(constructor.Args[0]))
}

func (v Value) converted(want cty.Type) Value {
	if want == cty.String && v.kind == known && v.scalar.Type() == cty.Number && !v.IsNull() {
		text, _ := v.Text() // far quicker than the library
		return v.part(v.text(text).from(v.fn, v.args...))
	}
	scalar, ok := v.as(want)
	if !ok || v.scalar.Type() == want {
		return v
	}
	converted := v.known(scalar).from(v.fn, v.args...)
	return v.part(converted)
}

func (v Value) mapMembers(f func(Value) Value) Value {
	if !v.isCollection() {
		return v
	}
	mapped := term{kind: v.kind, open: v.open, isSet: v.isSet, isMap: v.isMap, sensitive: v.sensitive, items: slices.Clone(v.items), loose: slices.Clone(v.loose)}
	for _, items := range [][]Item{mapped.items, mapped.loose} {
		for i := range items {
			items[i].Value = f(items[i].Value)
		}
	}
	return v.part(v.collection(mapped))
}

// recast is tolist, toset and tomap.
func (v Value) recast(to string) Value {
	switch {
	case v.kind == object && to == "map":
		return v.edited(func(t *term) { t.isMap = true })
	case v.kind == list && to == "list":
		// The order of a set is known only once all its members are.
		if v.isSet && !v.isConstant() {
			return v.part(v.collection(term{kind: list, open: true, items: slices.Clone(v.items), loose: v.loose}))
		}
		return v.edited(func(t *term) { t.isSet = false })
	case v.kind == list && to == "set":
		return v.part(v.collection(term{kind: list, isSet: true, open: v.open, items: sortedSet(v.items), loose: v.loose}))
	case to == "set" && !v.isCollection() && v.kind != known && v.kind != failure && !v.isSet:
		set := v.symbolic("convert", v).unknownWhen(v.effect().unknown)
		return set.edited(func(t *term) { t.isSet = true })
	}
	return v
}

func sortedSet(items []Item) []Item {
	items = distinct(items)
	slices.SortStableFunc(items, func(a, b Item) int {
		x, y := a.Value, b.Value
		if x.kind != known || y.kind != known || x.IsNull() || y.IsNull() {
			return cmp.Compare(x.kind, y.kind)
		}
		if x.scalar.Type() == cty.Number && y.scalar.Type() == cty.Number {
			return x.scalar.AsBigFloat().Cmp(y.scalar.AsBigFloat())
		}
		first, _ := x.Text()
		second, _ := y.Text()
		return cmp.Compare(first, second)
	})
	return items
}

func distinct(items []Item) []Item {
	var kept []Item
	places := map[uint64]int{}
	for _, item := range items {
		if i, seen := places[item.Value.id()]; seen {
			kept[i].When, kept[i].given = kept[i].present().Or(item.present()), Always
			continue
		}
		places[item.Value.id()] = len(kept)
		kept = append(kept, item)
	}
	return kept
}

// isConstant is true of a collection of known scalars.
func (v Value) isConstant() bool {
	return v.isExact() && !slices.ContainsFunc(v.items, func(item Item) bool { return item.Value.kind != known })
}

// conformObject keeps only the declared attributes, as Terraform does.
func (s scope) conformObject(v Value, shape *hclsyntax.ObjectConsExpr) Value {
	built := term{kind: object}
	bare := Value{term: v.term}
	for _, field := range shape.Items {
		name, _ := syntax.KeyName(field.KeyExpr)
		member := bare.Get(name)
		if optional, ok := field.ValueExpr.(*hclsyntax.FunctionCallExpr); ok && optional.Name == "optional" && len(optional.Args) == 2 {
			if null := member.NullWhen(); !null.IsNever() {
				member = v.choose(null, s.eval(optional.Args[1]), member)
			}
		}
		built.items = append(built.items, Item{Name: name, Value: s.conform(member, field.ValueExpr)})
	}
	return v.part(v.collection(built))
}
