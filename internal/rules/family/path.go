package family

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// path is a row's path, parsed.
type path struct {
	whole, blocks, keys config.Path
	name                string
	fromResource        bool
}

func pathOf(text string) path {
	text, fromResource := strings.CutPrefix(text, "/")
	p := path{whole: config.ParsePath(text), fromResource: fromResource}
	p.blocks, p.name, p.keys = p.whole.Split()
	return p
}

// label names the end of the path in a message.
func (p path) label() string { return append(config.Attribute(p.name), p.keys...).String() }

// place is where a path ends in one body. The argument may be absent.
type place struct {
	eval.Argument
	keys config.Path
}

func (p path) in(body *eval.Body) []place {
	if p.fromResource {
		body = body.Instance.Body
	}
	var places []place
	for _, holder := range body.Descend(p.blocks) {
		places = append(places, place{holder.Argument(p.name), p.keys})
	}
	return places
}

// repetitions lists the for_each of every dynamic block that the path leads into or ends at.
func (p path) repetitions(body *eval.Body) []eval.Value {
	if p.fromResource {
		body = body.Instance.Body
	}
	var values []eval.Value
	for i, step := range p.whole {
		for _, holder := range body.Descend(p.whole[:i]) {
			if holder.Block == nil || step.Kind != config.NameStep {
				continue
			}
			for _, block := range holder.Block.Blocks {
				if forEach := block.Attr("for_each"); block.IsDynamic() && block.Name() == step.Name && forEach != nil {
					values = append(values, holder.Eval(forEach, forEach.Expr))
				}
			}
		}
	}
	return values
}

// everywhere lists the places in all instances of some types.
func (p path) everywhere(pass *rules.Pass, types []string) []place {
	var places []place
	for _, instance := range pass.Instances(types...) {
		places = append(places, p.in(instance.Body)...)
	}
	return places
}

func (p place) value() eval.Value {
	value := p.Value()
	for _, key := range p.keys {
		if key.Kind == config.KeyStep {
			value = value.Get(key.Name)
		}
	}
	return value
}

func (p place) path() config.Path { return append(p.Place(), p.keys...) }

func (p place) setWhen() eval.Cond {
	if p.IsBlock() || len(p.keys) == 0 {
		return p.SetWhen()
	}
	return p.Exists.And(p.value().SetWhen())
}

// setWhen is the condition under which an instance writes the path anywhere.
func (p path) setWhen(instance *eval.Instance) eval.Cond {
	set := eval.Never
	for _, found := range p.in(instance.Body) {
		set = set.Or(found.setWhen())
	}
	return set
}

// IgnoreFix is the families' usual fix, for a rule that is not one of their rows.
func IgnoreFix(instance *eval.Instance, path string) rules.Fix {
	return pathOf(path).ignoreFix(instance)
}

// ignoreFix is safe only if the instance does not write what it comes to ignore.
func (p path) ignoreFix(instance *eval.Instance, others ...path) rules.Fix {
	var items []config.Path
	cost := ""
	for _, p := range append([]path{p}, others...) {
		item := p.whole.Ignorable()
		// Terraform passes over a path that leads through a block which the configuration lacks.
		if len(p.blocks) > 0 && !instance.Block.Writes(item[0].Name) {
			item = item[:1]
		}
		for _, found := range pathOf(item.String()).in(instance.Body) {
			isWritten := found.Block == nil || found.Block.Writes(found.Name)
			if isWritten && (len(found.keys) == 0 || !found.value().IsNull()) {
				cost = rules.HidesEdits
			}
		}
		items = append(items, item)
	}
	return rules.IgnoreFix(instance, cost, items...)
}

// isCertainlySet accepts a block that may be there, and a value that is there or is switched on
// by a condition. An unknown value that may well be null is not enough.
func (p place) isCertainlySet() bool {
	if p.IsBlock() {
		return !p.SetWhen().IsNever()
	}
	for _, branch := range p.value().Cases() {
		if p.Exists.And(branch.When).IsNever() || branch.Value.Is("") {
			continue
		}
		if isSetInEveryPick(branch.Value) || len(p.keys) > 0 && hasKey(p.Value(), p.keys[0].Name) {
			return true
		}
	}
	return false
}

// isSetInEveryPick looks through settings[unknown].size to the sizes that are written.
func isSetInEveryPick(value eval.Value) bool {
	picks := value.Picks()
	return len(picks) > 0 && !slices.ContainsFunc(picks, func(pick eval.Value) bool { return !pick.SetWhen().IsAlways() || pick.Is("") })
}

func hasKey(object eval.Value, key string) bool {
	items, _ := object.Items()
	for _, item := range items {
		if item.Name == key && !item.Value.IsNull() {
			return true
		}
	}
	return false
}
