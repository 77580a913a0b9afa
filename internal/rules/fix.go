package rules

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Fix is a set of edits that land together or not at all.
type Fix struct {
	// Title says what the fix does and, if it is unsafe, what that costs.
	Title string
	// Safe means that it keeps the meaning, replaces nothing and hides no later edit.
	Safe  bool
	Edits []source.Edit
	// Declares names what the fix adds that must stay unique, so that two such
	// fixes are not applied in one round.
	Declares []string

	action string   // the Title before WithCost added to it
	costs  []string // what WithCost added
}

// DeclaresAny reports whether the fix adds one of the named things.
func (f *Fix) DeclaresAny(names []string) bool {
	return slices.ContainsFunc(f.Declares, func(name string) bool { return slices.Contains(names, name) })
}

// WithCost makes a fix unsafe, and says why in its title. A cost that only some instances
// or callers have must come this way, so that their fixes stay the SameAction.
func WithCost(fix Fix, cost string) Fix {
	fix.Safe = false
	if strings.Contains(fix.Title, cost) {
		return fix
	}
	fix.action, fix.costs = fix.plainTitle(), append(slices.Clip(fix.costs), cost)
	if title, hasCost := strings.CutSuffix(fix.Title, ")"); hasCost && !strings.HasSuffix(title, "(") {
		fix.Title = title + "; " + cost + ")"
	} else {
		fix.Title += " (" + cost + ")"
	}
	return fix
}

// WithCostsOf gives a fix the costs of another, whose edits it takes on.
func WithCostsOf(fix, other Fix) Fix {
	for _, cost := range other.costs {
		fix = WithCost(fix, cost)
	}
	fix.Safe = fix.Safe && other.Safe
	return fix
}

// SameAction reports whether two fixes do the same, though they may cost something else.
func (f *Fix) SameAction(other Fix) bool { return f.plainTitle() == other.plainTitle() }

func (f *Fix) plainTitle() string {
	if f.costs == nil {
		return f.Title
	}
	return f.action
}

// Together makes one fix of several that cure a finding only jointly. If one of them has no edits, it has none.
func Together(fixes []Fix) Fix {
	var all Fix
	for i, fix := range fixes {
		if len(fix.Edits) == 0 {
			return Fix{}
		}
		if i == 0 || all.Safe && !fix.Safe {
			all.Title, all.Safe, all.action, all.costs = fix.Title, fix.Safe, fix.action, fix.costs
		}
		if !source.Collide(all.Edits, fix.Edits) {
			all.Edits = append(all.Edits, fix.Edits...)
		}
	}
	return all
}
