package eval

import (
	"slices"

	"github.com/zclconf/go-cty/cty/function/stdlib"
)

func merge(c invocation) Value {
	merged := term{kind: object, isMap: len(c.args) > 0}
	for _, arg := range c.args {
		if arg.isVolatile() {
			return c.strict("merge", arg)
		}
		part := arg.members()
		if !part.isCollection() || part.kind == list && len(part.items) > 0 {
			return c.unknown()
		}
		if part.open {
			if !c.spend(len(merged.items)) {
				return c.unsure()
			}
			// What is unknown may override anything before it.
			for i, item := range merged.items {
				name := c.text(item.Name)
				merged.items[i].Value = c.choose(holds(hasKey, arg.id(), name.id()), c.symbolic("index", arg, name).evaluated(), item.Value)
			}
		}
		merged.isMap = merged.isMap && part.isMap
		merged.include(part, Always)
	}
	return c.collection(merged)
}

func lookup(c invocation) Value {
	source, key := c.args[0], c.args[1]
	if source.IsNull() {
		return c.failure()
	}
	found := c.index(source.evaluated(), key.evaluated())
	if len(c.args) == 2 {
		return found
	}
	return c.orElse(found, c.args[2])
}

func keys(c invocation) Value {
	return c.eachBranch(c.args[0], func(source Value) Value {
		if source.isBlank() {
			return c.strict("keys", source)
		}
		return c.project(source, func(round turn) Value { return round.key })
	})
}

func values(c invocation) Value {
	return c.project(c.args[0], func(round turn) Value { return round.Value })
}

func (c invocation) project(source Value, pick func(turn) Value) Value {
	if source.kind == known {
		return c.failure()
	}
	if source.kind != object {
		return c.symbolic(c.name, source)
	}
	turns, complete := c.turns(c.site, source)
	built := term{kind: list, open: !complete}
	for _, round := range turns {
		built.add(round, Item{Value: pick(round), When: round.When, given: round.given})
	}
	return c.collection(built)
}

func zipmap(c invocation) Value {
	names, members := c.args[0], c.args[1]
	if names.effect().unknown.IsAlways() || members.staysWhole() {
		return c.strict(c.name, c.args...)
	}
	if !names.isExact() || !members.isExact() || len(names.items) != len(members.items) {
		return c.unknown()
	}
	built := term{kind: object}
	for i, name := range names.values() {
		built.put(name, Item{Value: members.part(members.items[i].Value)})
	}
	return c.collection(built)
}

func length(c invocation) Value {
	return c.eachBranch(c.args[0], func(source Value) Value {
		switch {
		case source.kind == known:
			return c.apply(c.site, c.name, stdlib.StrlenFunc, []Value{source})
		case source.isBlank():
			return c.strict(c.name, source)
		case source.isSet && len(source.items) > 1 && !source.isConstant():
			// Unknown members of a set may turn out equal.
		case source.isExact():
			return c.number(len(source.items))
		case source.isCollection() && !source.open && len(source.items) == 1:
			return c.choose(source.items[0].present(), c.number(1), c.number(0))
		}
		return c.symbolic(c.name, source)
	})
}

func coalesce(c invocation) Value {
	return c.firstOf(func(arg Value) Cond { return arg.NullWhen().Or(equal(arg, c.text(""))).Not() })
}

func coalesceList(c invocation) Value { return c.firstOf(Value.NonEmpty) }

// firstOf picks the first argument that passes. Later ones do not matter, even if they are impure.
func (c invocation) firstOf(passes func(Value) Cond) Value {
	last := slices.IndexFunc(c.args, func(arg Value) bool { return arg.isVolatile() || passes(arg).IsAlways() })
	result := c.failure()
	if last < 0 {
		last = len(c.args)
	} else if result = c.args[last]; result.isVolatile() {
		result = c.strict(c.name, result)
	}
	for _, arg := range slices.Backward(c.args[:last]) {
		result = c.choose(passes(arg), arg, result)
	}
	return result
}
