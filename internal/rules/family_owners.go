package rules

import (
	"github.com/tfsettle/tfsettle/internal/eval"
)

// Rivalry is a row of the family "competing owners": two instances that each
// believe they own one target undo each other's work.
type Rivalry struct {
	Types []string
	// Target names what an instance owns. Instances with equal results are compared.
	Target func(*eval.Instance) (identity uint64, ok bool)
	// Disagree is true if the two want different things. If it is nil, they always do.
	Disagree func(a, b *eval.Instance) bool
	// Global targets are the same under every provider configuration.
	Global bool
}

// TargetArgument is a Target that is the value of one argument, known or not.
func TargetArgument(name string) func(*eval.Instance) (uint64, bool) {
	return func(instance *eval.Instance) (uint64, bool) {
		value := instance.Attr(name)
		return value.Identity(), !value.IsNull()
	}
}

// maxRivalsCompared keeps the join linear when thousands of instances share a target.
const maxRivalsCompared = 32

// Rivals calls found for each instance that competes with an earlier one.
func (p *Pass) Rivals(row Rivalry, found func(later, earlier *eval.Instance)) {
	type target struct {
		provider eval.Provider
		identity uint64
	}
	owners := map[target][]*eval.Instance{}
	for _, instance := range p.Instances(row.Types...) {
		identity, ok := row.Target(instance)
		if !ok {
			continue
		}
		key := target{identity: identity}
		if !row.Global {
			key.provider = instance.Resource.Provider()
		}
		for _, earlier := range owners[key] {
			if eval.Coexist(instance.Exists, earlier.Exists) && (row.Disagree == nil || row.Disagree(earlier, instance)) {
				found(instance, earlier)
				break
			}
		}
		if len(owners[key]) < maxRivalsCompared {
			owners[key] = append(owners[key], instance)
		}
	}
}

// RivalNotes points at the other owner. Where both are one block, it points at what repeats it.
func RivalNotes(later, earlier *eval.Instance) []Note {
	if later.Block != earlier.Block {
		return []Note{{Message: "the other owner, " + earlier.Block.Address(), At: earlier.Header()}}
	}
	if later.Resource == earlier.Resource {
		return []Note{{Message: "this makes several instances of it", At: later.Block.Repetition().NameSpan()}}
	}
	mine, theirs := later.Resource.Module, earlier.Resource.Module
	for mine.Call == theirs.Call && mine.Parent != theirs.Parent {
		mine, theirs = mine.Parent, theirs.Parent
	}
	if mine.Call == theirs.Call {
		return []Note{{Message: "this makes several instances of the module", At: mine.Call.Repetition().NameSpan()}}
	}
	return []Note{
		{Message: "one owner comes from " + theirs.Call.Address(), At: theirs.Call.Header()},
		{Message: "the other from " + mine.Call.Address(), At: mine.Call.Header()},
	}
}
