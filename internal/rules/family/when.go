package family

import (
	"regexp"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
)

// When is a row's condition. It is asked of the block that holds the row's attribute, and
// its paths start there; a path that starts with "/" starts at the resource. A row
// fires only if the condition certainly holds. The zero When always does.
type When struct {
	paths []string
	holds func(*eval.Body) eval.Cond
}

// Test makes a condition from a function. paths are the attributes that it reads.
func Test(holds func(*eval.Body) eval.Cond, paths ...string) When { return When{paths, holds} }

// Of is the condition under which w holds of a body.
func (w When) Of(body *eval.Body) eval.Cond {
	if w.holds == nil {
		return eval.Always
	}
	return w.holds(body)
}

// Holds reports whether w is true wherever the body exists.
func (w When) Holds(body *eval.Body) bool { return body.Exists.Implies(w.Of(body)) }

// values lists what the condition reads, with what decides whether the blocks on the way are there.
func (w When) values(body *eval.Body) []eval.Value {
	var values []eval.Value
	for _, path := range w.paths {
		for _, found := range pathOf(path).in(body) {
			values = append(values, found.value())
		}
		values = append(values, pathOf(path).repetitions(body)...)
	}
	return values
}

// Value holds if the value at path, in any of the blocks on the way, passes a test.
func Value(path string, passes func(eval.Value) eval.Cond) When {
	return some(path, func(found place) eval.Cond { return found.Exists.And(passes(found.value())) })
}

func some(text string, passes func(place) eval.Cond) When {
	path := pathOf(text)
	return Test(func(body *eval.Body) eval.Cond {
		holds := eval.Never
		for _, found := range path.in(body) {
			holds = holds.Or(passes(found))
		}
		return holds
	}, text)
}

// Is holds if the value is one of the texts. Numbers and bools count as their text.
func Is(path string, texts ...string) When {
	return Value(path, func(value eval.Value) eval.Cond {
		holds := eval.Never
		for _, text := range texts {
			holds = holds.Or(value.Equals(text))
		}
		return holds
	})
}

// Matches holds if the value is a string that matches a regular expression.
func Matches(path, pattern string) When {
	compiled := regexp.MustCompile(pattern)
	return Value(path, func(value eval.Value) eval.Cond { return value.TextWhen(compiled.MatchString) })
}

// Set holds if the argument is not null, or if there is such a block.
func Set(path string) When { return some(path, place.setWhen) }

// Unset holds if the argument is null or absent, or if there is no such block.
func Unset(path string) When { return Not(Set(path)) }

// Not negates a condition. What is unknown stays unknown.
func Not(w When) When {
	return When{w.paths, func(body *eval.Body) eval.Cond { return w.Of(body).Not() }}
}

// All holds if each condition does.
func All(conditions ...When) When { return combine(conditions, eval.Always, eval.Cond.And) }

// Any holds if some condition does.
func Any(conditions ...When) When { return combine(conditions, eval.Never, eval.Cond.Or) }

func combine(conditions []When, start eval.Cond, join func(a, b eval.Cond) eval.Cond) When {
	var paths []string
	for _, w := range conditions {
		paths = append(paths, w.paths...)
	}
	return When{paths, func(body *eval.Body) eval.Cond {
		holds := start
		for _, w := range conditions {
			holds = join(holds, w.Of(body))
		}
		return holds
	}}
}

// below returns the condition's paths as seen from the resource, if it is asked of the given block.
func (w When) below(block config.Path) []string {
	paths := slices.Clone(w.paths)
	for i, path := range paths {
		if path[0] == '/' {
			paths[i] = path[1:]
		} else if len(block) > 0 {
			paths[i] = block.String() + "." + path
		}
	}
	return paths
}

// RoomToScale holds unless two limits are certainly equal, or are so in each of the settings that a key picks from.
func RoomToScale(minimum, maximum string) When {
	return Test(func(body *eval.Body) eval.Cond {
		least, most := body.Attr(minimum), body.Attr(maximum)
		isFixed := !least.IsNull() && slices.EqualFunc(least.Picks(), most.Picks(), func(a, b eval.Value) bool { return eval.Same(a, b) == eval.Yes })
		return eval.Constant(!isFixed)
	}, minimum, maximum)
}
