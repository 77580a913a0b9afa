package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/plan"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// Kind is what causes a change. The names are a public interface.
type Kind string

// The kinds.
const (
	Rule            Kind = "rule"             // a static rule that the plan confirms
	Equivalent      Kind = "equivalent"       // the same value in another spelling
	ServerDefault   Kind = "server-default"   // a value that the server has, and the source omits
	ChangedRemotely Kind = "changed-remotely" // the refresh found another value than the last apply left
	Unexplained     Kind = "unexplained"
)

// Item is a change that no other change in its plan leads to. No text in it holds a secret.
type Item struct {
	// Finding's Rule is the static rule, or one that stands for the kind.
	// Its At is nowhere if the source no longer has the object.
	rules.Finding

	Kind      Kind
	Root      string // the directory that was planned
	Object    string // the plan's address, in full
	Argument  string // the path to the argument; "" if the change is to the object as a whole
	Path      string // Argument, and on into its value
	Action    plan.Action
	Forces    bool // this is why the object is replaced
	Perpetual bool // it is known to come back after every apply

	Effects []Effect
	Details []Detail
	// MoreDetails counts those left out.
	MoreDetails int
	// WriterRow is a block for .tfsettle.hcl that lets check find the same next time.
	WriterRow string
	// Expired is the last day of a baseline entry that no longer holds it.
	Expired string

	// basis is the source that the item rests on. It stays the same while that source does.
	basis string
}

// Effect is a change that follows from an item.
type Effect struct {
	Object   string
	Argument string
	Action   plan.Action
	At       source.Span
}

// Detail is one difference inside a value. Before and After are "" unless values were asked for.
type Detail struct {
	Path          string // "" for the value itself
	Before, After string
}

// Replacements counts the objects that an item replaces, through its effects too.
func (i *Item) Replacements() int {
	n := 0
	if i.Forces {
		n++
	}
	for _, effect := range i.Effects {
		if effect.Action == plan.Replace {
			n++
		}
	}
	return n
}

// Place is the object's address, followed by the path if there is one.
func (i *Item) Place() string {
	switch {
	case i.Path == "":
		return i.Object
	case strings.HasPrefix(i.Object, "output."):
		return i.Object + strings.TrimPrefix(i.Path, "value")
	}
	return i.Object + "." + i.Path
}

// Result is what one plan or several come to.
type Result struct {
	Roots    []Root // one for each plan that could be explained
	Items    []*Item
	Problems []source.Problem // the job is incomplete
	Warnings []source.Problem
	Changes  int // how many objects the plans change

	// Known and Stale count what a baseline held, and its entries that nothing matched.
	Known, Stale int
}

// Root is a directory that was planned.
type Root struct {
	Dir      string
	Baseline string // the one that its settings name, or ""
}

// Merge makes one report of several.
func Merge(results ...*Result) *Result {
	merged := &Result{}
	for _, result := range results {
		merged.Roots = append(merged.Roots, result.Roots...)
		merged.Items = append(merged.Items, result.Items...)
		merged.Problems = append(merged.Problems, result.Problems...)
		merged.Warnings = append(merged.Warnings, result.Warnings...)
		merged.Changes += result.Changes
	}
	slices.SortFunc(merged.Problems, func(a, b source.Problem) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	merged.Problems = slices.Compact(merged.Problems)
	dropContraryFixes(merged.Items)
	sortItems(merged.Items)
	return merged
}

// sortItems puts replacements first, and otherwise follows the source.
func sortItems(items []*Item) {
	rank := map[*Item]int{}
	for _, item := range items {
		if item.Replacements() == 0 {
			rank[item] = 1
		}
	}
	file := func(item *Item) string {
		if item.At.File == nil {
			return "\xff"
		}
		return item.At.File.Path
	}
	slices.SortStableFunc(items, func(a, b *Item) int {
		return cmp.Or(rank[a]-rank[b], cmp.Compare(file(a), file(b)), a.At.Start-b.At.Start, cmp.Compare(a.Root, b.Root))
	})
}

// Group is the items that share a source line and a cause, from any instance and any plan.
type Group []*Item

// Groups gathers the result's items, in their order.
func (r *Result) Groups() []Group {
	type key struct {
		file, message string
		line          int
		kind          Kind
	}
	var groups []Group
	places := map[key]int{}
	for _, item := range r.Items {
		k := key{message: item.Message, kind: item.Kind}
		if file := item.At.File; file != nil {
			k.file, k.line = file.Real, file.Position(item.At.Start).Line
		}
		if _, seen := places[k]; !seen {
			places[k], groups = len(groups), append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], item)
	}
	return groups
}
