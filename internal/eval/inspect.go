package eval

import "slices"

// IsObject reports whether the value is certainly an object or a map.
func (v Value) IsObject() bool { return v.kind == object }

// IsList reports whether the value is certainly a list, a tuple or a set.
func (v Value) IsList() bool { return v.kind == list }

// Prefix returns text that the value certainly starts with.
func (v Value) Prefix() string {
	if text, ok := v.Text(); ok {
		return text
	}
	if v.kind != call || v.fn != "template" {
		return v.prefix()
	}
	// This goes further than a plan does, which stops at a template's first unknown part.
	known := ""
	for _, part := range v.args {
		text, ok := part.Text()
		if !ok {
			return known + part.Prefix()
		}
		known += text
	}
	return known
}

// Equals is the condition under which the value, as a string, is text.
func (v Value) Equals(text string) Cond {
	return v.test(func(v Value) Cond {
		switch {
		case v.kind == known:
			return Constant(v.Is(text))
		case text == "true" && v.isBool():
			return v.Truth()
		case text == "false" && v.isBool():
			return v.Truth().Not()
		}
		return equalsKnown(v, v.text(text))
	})
}

// TextWhen is the condition under which the value is a string that passes a test.
func (v Value) TextWhen(passes func(string) bool) Cond {
	return v.test(func(v Value) Cond {
		if text, ok := v.Text(); ok || v.kind == known || v.isCollection() {
			return Constant(ok && passes(text))
		}
		return maybe()
	})
}

// SetWhen is the condition under which the value is there, going by what its author
// evidently means: a resource's attribute, a required variable or field, and
// a variable that defaults to some text count as not null.
func (v Value) SetWhen() Cond {
	return v.test(func(v Value) Cond {
		if v.kind == ref || v.required || v.isRequiredField() || v.fn == "convert" && v.args[0].SetWhen().IsAlways() {
			return Always
		}
		return v.NullWhen().Not()
	})
}

const maxPicks = 256

// Picks lists what a value may be, looking through conditionals and through an index,
// element() or lookup() whose key is unknown.
func (v Value) Picks() []Value {
	var picks []Value
	for _, branch := range v.Cases() {
		v := branch.Value
		if v.kind != call || len(v.args) < 2 || !slices.Contains([]string{"index", "element"}, v.fn) {
			picks = append(picks, v)
			continue
		}
		for _, from := range v.part(v.args[0]).Picks() {
			picks = append(picks, v.picksFrom(from)...)
		}
	}
	if len(picks) > maxPicks {
		return []Value{v}
	}
	return picks
}

func (v Value) picksFrom(from Value) []Value {
	key := v.args[1]
	if from.kind == ref || from.kind == instance || from.kind == object && key.kind == known {
		if member := v.index(from, key); member.kind != failure {
			return []Value{member}
		}
		return nil
	}
	// An open collection whose members are described by a loose one has no others.
	if !from.isCollection() || from.open && len(from.loose) == 0 || len(from.items) > maxPicks {
		return []Value{v}
	}
	var picks []Value
	for _, item := range slices.Concat(from.items, from.loose) {
		picks = append(picks, from.part(item.Value))
	}
	return picks
}

// Echo returns the argument that a reference such as a.b.name or a.b.metadata[0].name reads back.
func (v Value) Echo() (Value, bool) {
	if v.kind != ref || len(v.args) == 0 {
		return Value{}, false
	}
	body, steps := v.resource.Body, v.args
	for ; len(steps) > 2; steps = steps[2:] {
		name, _ := steps[0].Text()
		if nested := body.Blocks(name); len(nested) == 1 && steps[1].Is("0") {
			body = nested[0]
		} else {
			return Value{}, false
		}
	}
	name, _ := steps[0].Text()
	if len(steps) != 1 || body.Attr(name).IsNull() {
		return Value{}, false
	}
	return v.part(body.Attr(name)), true
}

// Given is the value where a condition holds: it settles the conditionals that the condition decides.
func (v Value) Given(cond Cond) Value {
	for v.kind == choice && !cond.IsNever() {
		switch {
		case cond.Implies(v.cond):
			v = v.part(v.args[0])
		case cond.Implies(v.cond.Not()):
			v = v.part(v.args[1])
		default:
			return v
		}
	}
	return v
}
