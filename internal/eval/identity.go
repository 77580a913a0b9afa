package eval

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// Answer is the result of comparing values that may be unknown.
type Answer uint8

// The answers.
const (
	Maybe Answer = iota
	Yes
	No
)

var (
	seed   = maphash.MakeSeed()
	lastID atomic.Uint64
)

func uniqueID() uint64 { return lastID.Add(1) }

func mix(a, b uint64) uint64 { return maphash.Comparable(seed, [2]uint64{a, b}) }

func hashText(text string) uint64 { return maphash.String(seed, text) }

var nullID = hashText("\x00null")

// Identity is equal for two values only if they are certainly equal, known or
// not. It is for joining on, and differs from run to run.
func (v Value) Identity() uint64 { return v.id() }

func (t *term) id() uint64 {
	if t.identity == 0 {
		t.identity = t.computeID()
	}
	return t.identity
}

func (t *term) computeID() uint64 {
	id := mix(uint64(t.kind), hashText(t.fn))
	switch t.kind {
	case known:
		// Arguments convert 1 to "1", so the two count as one value.
		if text, ok := (Value{term: t}).Text(); ok {
			return hashText(text)
		}
		return nullID
	case ref:
		id = maphash.Comparable(seed, t.resource)
	case choice:
		for _, a := range t.cond.atoms {
			id = mix(id, maphash.Comparable(seed, a))
		}
		id = mix(id, maphash.Comparable(seed, t.cond.rows))
	case list, object:
		if !(Value{term: t}).isExact() {
			return uniqueID()
		}
		id = uint64(t.kind)
		for _, item := range t.items {
			id = mix(mix(id, hashText(item.Name)), item.Value.id())
		}
		return id
	case call:
	default:
		return uniqueID()
	}
	for _, arg := range t.args {
		id = mix(id, arg.id())
	}
	return id
}

// Same compares two values. References to one attribute are the same though their value is unknown.
func Same(a, b Value) Answer {
	switch {
	case a.id() == b.id():
		return Yes
	case a.kind == known && b.kind == known:
		return No
	case a.fn == "template" && b.fn == "template":
		return sameParts(a.args, b.args)
	case startsOtherwise(a, b) || startsOtherwise(b, a):
		return No
	}
	return Maybe
}

func startsOtherwise(fixed, unknown Value) bool {
	text, ok := fixed.Text()
	return ok && !strings.HasPrefix(text, unknown.prefix())
}

// sameParts tells strings apart that differ in exactly one known part.
func sameParts(a, b []Value) Answer {
	if len(a) != len(b) {
		return Maybe
	}
	differences := 0
	for i := range a {
		if a[i].id() != b[i].id() {
			if differences++; differences > 1 || a[i].kind != known || b[i].kind != known {
				return Maybe
			}
		}
	}
	return No
}
