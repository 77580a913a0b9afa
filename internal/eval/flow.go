package eval

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
)

// maxFlowSteps bounds a walk, since shared members can make a small value exponentially large.
const maxFlowSteps = 20_000

// Flow is one way in which a value ends up inside an argument.
type Flow struct {
	Source  Value
	Place   config.Path // the part of the argument that it ends up in
	Holder  Value       // the value at Place
	Through []Value     // the calls in between, outermost first
	When    Cond
}

// Any accepts every call.
func Any(Value) bool { return true }

// Strict accepts the calls whose result is unknown whenever an argument is.
func Strict(v Value) bool {
	_, pure := library[v.fn]
	return pure && !lenient[v.fn] || v.fn == "template" || v.fn == "templatefile"
}

// IsImpureCall matches a call of timestamp() or one of its kin.
func IsImpureCall(v Value) bool { return impureFunctions[v.fn] }

// Functions accepts the results of the named functions.
func Functions(names ...string) func(Value) bool {
	set := setOf(names...)
	return func(v Value) bool { return set[v.fn] }
}

// Find returns the parts of v that match, looking into collections, open
// branches, and the calls that through accepts. place is the path to v.
func (v Value) Find(place config.Path, match, through func(Value) bool) []Flow {
	var found []Flow
	steps := 0
	var visited map[*term]bool // inside calls, where places no longer differ
	var walk func(v Value, flow Flow)
	walk = func(v Value, flow Flow) {
		inCall := len(flow.Through) > 0
		if steps++; steps > maxFlowSteps || flow.When.IsNever() || inCall && visited[v.term] {
			return
		}
		if !inCall {
			flow.Holder = v
		} else if len(v.args)+len(v.items) > 0 {
			if visited == nil {
				visited = map[*term]bool{}
			}
			visited[v.term] = true
		}
		switch {
		case match(v):
			flow.Source = v
			found = append(found, flow)
		case v.kind == choice || v.isCollection():
			v.eachMember(func(member Value, step *config.Step, when Cond) {
				inner := flow
				inner.When = flow.When.And(when)
				if step != nil && !inCall {
					inner.Place = flow.Place.With(*step)
				}
				walk(member, inner)
			})
		case v.fn != "" && len(flow.Through) < maxValueDepth && through(v):
			flow.Through = append(slices.Clip(flow.Through), v)
			for i, arg := range v.args {
				// A template's path says where the text is, and is not part of it.
				if i > 0 || v.fn != "templatefile" {
					walk(v.part(arg), flow)
				}
			}
		}
	}
	walk(v, Flow{Place: place})
	return found
}

// eachMember visits the branches of a choice, which have no step, or the members of a collection.
func (v Value) eachMember(visit func(member Value, step *config.Step, when Cond)) {
	if v.kind == choice {
		visit(v.part(v.args[0]), nil, v.cond)
		visit(v.part(v.args[1]), nil, v.cond.Not())
		return
	}
	for i, item := range v.items {
		step := config.Step{Kind: config.UnknownStep, InMap: v.isMap}
		switch {
		case v.kind == object:
			step.Kind, step.Name = config.KeyStep, item.Name
		case v.kind == list && !v.isSet && i < int(v.placed):
			step.Kind, step.Index = config.IndexStep, i
		}
		visit(v.part(item.Value), &step, item.When)
	}
	for _, item := range v.loose {
		visit(v.part(item.Value), &config.Step{Kind: config.UnknownStep, InMap: v.isMap}, item.When)
	}
}

// Impurity is a part of an argument that is unknown or new in every plan.
type Impurity struct {
	Flow
	Unknown bool // false for plantimestamp(), which is known while planning
}

// Impurities returns the impure parts of v that skip does not excuse, and the
// condition under which at least one of them is really there.
func (v Value) Impurities(place config.Path, skip func(Impurity) bool) (found []Impurity, when Cond) {
	steps := 0
	var walk func(v Value, place config.Path, within Cond) Cond
	walk = func(v Value, place config.Path, within Cond) Cond {
		changes := within.And(v.effect().changes)
		if steps++; steps > maxFlowSteps || changes.IsNever() {
			return Never
		}
		if v.kind == call {
			impurity := Impurity{v.impureSource(Flow{Place: place, Holder: v, When: changes}), !v.effect().unknown.IsNever()}
			if skip(impurity) {
				return Never
			}
			found = append(found, impurity)
			return changes
		}
		some := Never
		v.eachMember(func(member Value, step *config.Step, when Cond) {
			if member.effects == nil {
				return
			}
			inner := place
			if step != nil {
				inner = place.With(*step)
			}
			some = some.Or(walk(member, inner, within.And(when)))
		})
		return some
	}
	when = walk(v, place, Always)
	return found, when
}

// impureSource follows the impurity down to the call that starts it.
func (v Value) impureSource(flow Flow) Flow {
	for !IsImpureCall(v) {
		next := v
		consider := func(part Value) {
			mine, best := part.effect(), next.effect()
			if !mine.changes.IsNever() && (next.term == v.term || best.unknown.IsNever() && !mine.unknown.IsNever()) {
				next = part
			}
		}
		if v.kind == call {
			flow.Through = append(flow.Through, v)
			for _, arg := range v.args {
				consider(v.part(arg))
			}
		} else {
			v.eachMember(func(member Value, _ *config.Step, _ Cond) { consider(member) })
		}
		if next.term == v.term {
			break
		}
		v = next
	}
	flow.Source = v
	return flow
}
