package eval

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// impureFunctions are never run: their results must not decide anything.
var impureFunctions = setOf("timestamp", "plantimestamp", "uuid", "bcrypt")

// invocation is a call with its arguments evaluated.
type invocation struct {
	scope
	site
	name string
	args []Value
}

// unknown is the result where the arguments do not tell enough.
func (c invocation) unknown() Value {
	result := c.symbolic(c.name, c.args...)
	return result.failingWhen(holds(failsToEvaluate, result.id(), 0))
}

func (s scope) call(e *hclsyntax.FunctionCallExpr) Value {
	c := invocation{scope: s, site: s.at(e), name: strings.TrimPrefix(e.Name, "core::")}
	if c.name == "try" && !e.ExpandFinal {
		return s.try(c.site, e.Args)
	}
	c.args = s.evalAll(e.Args)
	if c.name == "can" && len(c.args) == 1 {
		return c.can(c.args[0])
	}
	if e.ExpandFinal && len(c.args) > 0 && !c.expandFinal() {
		return c.unknown()
	}
	for i, arg := range c.args {
		if arg.kind == failure {
			return c.failure()
		}
		if arg.kind == instance {
			c.args[i] = arg.members()
		}
	}
	if impureFunctions[c.name] {
		impure := c.make(term{kind: call, fn: c.name, args: c.args, identity: uniqueID()})
		impure.effects = newEffects(constant(c.name != "plantimestamp"), Always, Never)
		return impure
	}
	if own, ok := structural[c.name]; ok {
		return c.applyStructural(own)
	}
	if function, ok := library[c.name]; ok {
		return s.apply(c.site, c.name, function, c.args)
	}
	return c.unknown()
}

// expandFinal spreads "list..." over the arguments, and reports whether it could.
func (c *invocation) expandFinal() bool {
	n := len(c.args) - 1
	last := c.args[n]
	if last.kind == list && last.isExact() {
		c.args = append(c.args[:n], last.values()...)
		return c.spend(len(c.args))
	}
	if c.name != "merge" && c.name != "concat" || last.kind != list {
		return false
	}
	// To these two, an absent argument is the same as an empty one.
	empty := c.listOf()
	if c.name == "merge" {
		empty = c.collection(term{kind: object})
	}
	items, complete := last.Items()
	c.args = c.args[:n]
	if !complete {
		c.args = append(c.args, c.opaque())
	}
	for _, item := range items {
		c.args = append(c.args, c.choose(item.When, item.Value, empty))
	}
	return c.spend(len(c.args))
}

func (s scope) try(at site, exprs []hclsyntax.Expression) Value {
	if len(exprs) == 0 {
		return at.failure()
	}
	first := s.eval(exprs[0])
	fails := first.effect().fails
	// try() gives up on a value with any unknown part, and yields a wholly unknown one.
	if first.kind != call && first.effect().unknown.IsAlways() {
		first = at.strict("try", first)
	}
	if fails.IsNever() {
		return first
	}
	if s.depth++; s.depth > maxEvalDepth {
		exprs = exprs[:1]
	}
	defer func() { s.depth-- }()
	return at.choose(fails.Not(), first.evaluated(), s.try(at, exprs[1:]))
}

func (c invocation) can(arg Value) Value {
	if e := arg.effect(); e.unknown.IsAlways() && e.fails.IsNever() {
		return c.strict("can", arg)
	}
	return c.truth(arg.effect().fails.Not(), "can", arg.evaluated())
}

// structuralFunction works on values as they are, so that members stay apart
// and unknown ones stay symbolic.
type structuralFunction struct {
	minArgs, maxArgs int
	// mode says how the first argument is handed over.
	mode  argumentMode
	apply func(invocation) Value
}

type argumentMode uint8

const (
	asIs argumentMode = iota
	// perBranch calls the function once for each branch of a choice. If the
	// argument is volatile as a whole, so is the result.
	perBranch
)

const anyNumber = 1 << 30

func (c invocation) applyStructural(f structuralFunction) Value {
	if len(c.args) < f.minArgs || len(c.args) > f.maxArgs {
		return c.unsure()
	}
	cost, fails := 0, Never
	for _, arg := range c.args {
		fails = fails.Or(arg.effect().fails)
		for _, branch := range arg.Cases() {
			cost += 1 + len(branch.Value.items) + len(branch.Value.loose)
		}
	}
	// Looking one member up does not depend on how many there are.
	if c.name == "lookup" || c.name == "element" || c.name == "length" {
		cost = 1
	}
	if !c.spend(cost) {
		return c.unsure()
	}
	if f.mode == asIs {
		return f.apply(c).failingWhen(fails)
	}
	return c.eachBranch(c.args[0], func(first Value) Value {
		branch := c
		branch.args = append([]Value{first}, c.args[1:]...)
		if first.isVolatile() {
			return c.strict(c.name, first)
		}
		return f.apply(branch)
	}).failingWhen(fails)
}

var structural map[string]structuralFunction

// The table is filled here because its functions lead back to call.
func init() {
	structural = map[string]structuralFunction{
		"alltrue":        {1, 1, perBranch, allTrue},
		"anytrue":        {1, 1, perBranch, anyTrue},
		"coalesce":       {1, anyNumber, asIs, coalesce},
		"coalescelist":   {1, anyNumber, asIs, coalesceList},
		"compact":        {1, 1, perBranch, compact},
		"concat":         {0, anyNumber, asIs, concat},
		"contains":       {2, 2, perBranch, contains},
		"distinct":       {1, 1, perBranch, distinctList},
		"element":        {2, 2, perBranch, element},
		"flatten":        {1, 1, perBranch, flatten},
		"formatlist":     {1, anyNumber, asIs, formatList},
		"startswith":     {2, 2, asIs, startsWith},
		"keys":           {1, 1, asIs, keys},
		"length":         {1, 1, asIs, length},
		"lookup":         {2, 3, perBranch, lookup},
		"merge":          {0, anyNumber, asIs, merge},
		"one":            {1, 1, perBranch, one},
		"reverse":        {1, 1, perBranch, reverse},
		"setunion":       {1, anyNumber, asIs, setUnion},
		"slice":          {3, 3, perBranch, slice},
		"sort":           {1, 1, perBranch, sortList},
		"values":         {1, 1, perBranch, values},
		"zipmap":         {2, 2, perBranch, zipmap},
		"tolist":         {1, 1, perBranch, recast},
		"tomap":          {1, 1, perBranch, recast},
		"toset":          {1, 1, perBranch, recast},
		"tobool":         {1, 1, perBranch, toPrimitive},
		"tonumber":       {1, 1, perBranch, toPrimitive},
		"tostring":       {1, 1, perBranch, toPrimitive},
		"sensitive":      {1, 1, asIs, func(c invocation) Value { return c.args[0].concealed() }},
		"nonsensitive":   {1, 1, asIs, func(c invocation) Value { return c.args[0] }},
		"abspath":        {1, 1, perBranch, absolutePath},
		"pathexpand":     {1, 1, perBranch, expandPath},
		"file":           {1, 1, asIs, readFile},
		"filebase64":     {1, 1, asIs, readFile},
		"fileexists":     {1, 1, asIs, fileExists},
		"templatefile":   {2, 2, asIs, templateFile},
		"templatestring": {2, 2, asIs, templateString},
	}
}
