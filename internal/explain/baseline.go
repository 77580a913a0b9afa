package explain

import (
	"slices"
	"time"

	"github.com/tfsettle/tfsettle/internal/baseline"
)

func (i *Item) entry() baseline.Entry {
	return baseline.Entry{Root: i.Root, Address: i.Object, Attribute: i.Path, Kind: string(i.Kind)}
}

// IsNoise reports whether a baseline may hold the item. What is unexplained may be
// a real change, and a replacement that no rule predicts is too costly to overlook.
func (i *Item) IsNoise() bool { return i.Kind == Rule || i.Kind != Unexplained && !i.Forces }

// compare matches the items of some roots that a baseline may hold.
func (r *Result) compare(b *baseline.Baseline, roots []string, now time.Time) ([]*Item, *baseline.Comparison) {
	var items []*Item
	var entries []baseline.Entry
	for _, item := range r.Items {
		if item.IsNoise() && slices.Contains(roots, item.Root) {
			items, entries = append(items, item), append(entries, item.entry())
		}
	}
	checked := func(entry baseline.Entry) bool { return len(r.Problems) == 0 && slices.Contains(roots, entry.Root) }
	return items, b.Compare(baseline.Changes, entries, checked, now)
}

// Rewrite returns a baseline brought up to date with the plans of some roots.
func (r *Result) Rewrite(b *baseline.Baseline, roots []string, terms baseline.Terms, now time.Time) *baseline.Baseline {
	_, comparison := r.compare(b, roots, now)
	return comparison.Rewrite(terms)
}

// Subtract takes out the items of some roots that a baseline holds, with their effects.
func (r *Result) Subtract(b *baseline.Baseline, roots []string, now time.Time) {
	items, comparison := r.compare(b, roots, now)
	known := map[*Item]bool{}
	for i, match := range comparison.Matches {
		switch match.Verdict {
		case baseline.Known:
			known[items[i]] = true
		case baseline.Expired:
			items[i].Expired = match.Entry.Expires
		case baseline.New:
		}
	}
	r.Items = slices.DeleteFunc(r.Items, func(item *Item) bool { return known[item] })
	r.Known, r.Stale = r.Known+len(known), r.Stale+len(comparison.Stale)
}
