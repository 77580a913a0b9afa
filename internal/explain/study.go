package explain

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/plan"
)

// study is one change, taken apart.
type study struct {
	home
	change *plan.Change
	nodes  []*node
	// drivers are the nodes because of which the object's computed attributes change.
	drivers []*node
}

// node is one difference that counts, or a change as a whole.
type node struct {
	*study
	*plan.Difference // nil for the change as a whole
	site

	parents  []*node   // what it follows from
	impurity *impurity // or else the call that makes it new in every plan
	followed *plan.Object
	verdict

	roots []*node
}

func (n *node) argumentPath() config.Path { return n.path[:n.depth] }

func (n *node) isUnknown() bool { return n.Difference != nil && plan.HasUnknown(n.After) }

func (n *node) forces() bool {
	return n.change.Action == plan.Replace && slices.Contains(n.drivers[:min(len(n.drivers), 1)], n) || n.Difference != nil && n.Forces
}

// heads lists the nodes without parents that a node follows from.
func (n *node) heads() []*node {
	if len(n.parents) == 0 {
		return []*node{n}
	}
	if n.roots == nil {
		for _, parent := range n.parents {
			for _, head := range parent.heads() {
				if len(n.roots) < maxCandidates && !slices.Contains(n.roots, head) {
					n.roots = append(n.roots, head)
				}
			}
		}
	}
	return n.roots
}

// study takes a change apart once. While that is under way it has no nodes, so no cycle can form.
func (e *explainer) study(change *plan.Change) *study {
	if done := e.studies[change]; done != nil {
		return done
	}
	e.program.Refill()
	s := &study{home: e.homeOf(change.Address), change: change}
	e.studies[change] = s

	nodes, faint, computed := e.sift(s)
	drivers := nodes
	switch change.Action {
	case plan.Replace:
		drivers = slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !n.Forces })
		computed = slices.DeleteFunc(computed, func(n *node) bool { return !n.Forces })
	case plan.Update:
		if len(nodes) == 0 {
			nodes, drivers = faint, faint
		}
	default:
		computed = nil
	}
	if len(drivers) == 0 {
		whole := &node{study: s}
		if len(computed) > 0 {
			whole = computed[0]
		} else {
			whole.parents = e.prompters(whole)
		}
		nodes, drivers = append(nodes, whole), []*node{whole}
	}
	if (change.MovedFrom != nil || change.Imported) && !slices.ContainsFunc(nodes, func(n *node) bool { return n.Difference == nil && len(n.parents) == 0 }) {
		nodes = append(nodes, &node{study: s, verdict: verdict{kind: Unexplained, message: e.relocation(change)}})
	}
	s.nodes, s.drivers = nodes, drivers
	return s
}

// sift sorts the differences into those that count, the two spellings of "not
// set", and what the provider computes anew because of the others.
func (e *explainer) sift(s *study) (nodes, faint, computed []*node) {
	change, mirrored := s.change, mirrors(s.change)
	for _, d := range change.Differences {
		if mirrored[d] || change.Action == plan.Read && !plan.HasUnknown(d.After) {
			continue
		}
		n := &node{study: s, Difference: d, site: e.locate(s.home, change, d)}
		if !n.leafOmitted || d.Form == plan.Removed {
			e.trace(n)
		}
		traced := len(n.parents) > 0 || n.impurity != nil
		switch {
		case traced:
			nodes = append(nodes, n)
		case d.After == plan.Unknown{} && (!d.Forces || n.leafOmitted), change.Action == plan.Read:
			computed = append(computed, n)
		case d.Forces && d.IsFaint():
			computed = append(computed, n) // it counts only if nothing else forces the replacement
		case d.Forces:
			nodes = append(nodes, n)
		case change.Action == plan.Replace && n.omitted && (plan.IsZero(d.Before) || d.Form == plan.Removed):
			computed = append(computed, n) // the new object starts without them
		case d.IsFaint():
			faint = append(faint, n)
		default:
			nodes = append(nodes, n)
		}
	}
	return nodes, faint, computed
}

// mirrors finds the differences that only repeat, in a derived attribute, one in its argument.
func mirrors(change *plan.Change) map[*plan.Difference]bool {
	var original map[string]bool
	found := map[*plan.Difference]bool{}
	for _, d := range change.Differences {
		origin, isDerived := derivedFrom[d.Path[0].Name]
		if !isDerived {
			continue
		}
		if original == nil {
			original = map[string]bool{}
			for _, other := range change.Differences {
				original[stepNames(other.Path[0].Name, other.Path)] = !other.IsFaint()
			}
		}
		for length := 1; length <= len(d.Path); length++ {
			found[d] = found[d] || original[stepNames(origin, d.Path[:length])]
		}
	}
	return found
}

// stepNames writes a path under another first name, without telling keys from attributes.
func stepNames(first string, path config.Path) string {
	plain := slices.Clone(path)
	plain[0].Name = first
	for i, step := range plain {
		if step.Kind == config.NameStep {
			plain[i].Kind = config.KeyStep
		}
	}
	return plain.String()
}
