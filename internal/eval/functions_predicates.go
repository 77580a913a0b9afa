package eval

import "strings"

func contains(c invocation) Value {
	wanted := c.args[1]
	return c.some(func(member Value) (Cond, bool) { return equal(member, wanted), undecidable(member, wanted) }, false)
}

func anyTrue(c invocation) Value {
	return c.some(func(member Value) (Cond, bool) { return member.Truth(), member.isVolatile() }, false)
}

func allTrue(c invocation) Value {
	return c.some(func(member Value) (Cond, bool) { return member.Truth().Not(), member.isVolatile() }, true)
}

// some tells whether any member of the first argument passes, or with negate,
// whether none does. One that passes settles it, even beside a volatile one.
func (c invocation) some(test func(Value) (passes Cond, volatile bool), negate bool) Value {
	source := c.args[0]
	if source.kind != list {
		return c.unknown()
	}
	found, settled, undecided := Never, Never, Never
	for _, item := range source.items {
		passes, volatile := test(item.Value)
		if found = found.Or(item.present().And(passes)); volatile {
			undecided = undecided.Or(item.present())
		} else {
			settled = settled.Or(item.present().And(passes))
		}
	}
	if source.open && !found.IsAlways() {
		return c.unknown()
	}
	if negate {
		found = found.Not()
	}
	return c.truth(found, c.name, c.args...).unknownWhen(undecided.And(settled.Not()))
}

func startsWith(c invocation) Value {
	text, isKnown := c.args[0].Text()
	if !isKnown {
		text = c.args[0].prefix()
	}
	start, ok := c.args[1].Text()
	switch {
	case ok && (isKnown || len(text) >= len(start)):
		return c.boolean(strings.HasPrefix(text, start))
	case ok && c.args[0].isBlank():
		return c.strict(c.name, c.args...)
	}
	return c.unknown()
}
