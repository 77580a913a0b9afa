package edit

import (
	"cmp"
	"slices"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Merge leaves out the edits that a loop repeats, and makes one of deletions
// that touch, such as two that share a comma.
func Merge(edits []source.Edit) []source.Edit {
	sorted := slices.SortedStableFunc(slices.Values(edits), func(a, b source.Edit) int {
		return cmp.Or(cmp.Compare(a.At.File.Path, b.At.File.Path), cmp.Compare(a.At.Start, b.At.Start))
	})
	var merged []source.Edit
	seen := map[source.Edit]bool{}
	for _, next := range sorted {
		switch last := len(merged) - 1; {
		case seen[next]:
		case last >= 0 && merged[last].Text+next.Text == "" && merged[last].At.Touches(next.At):
			merged[last].At.End = max(merged[last].At.End, next.At.End)
		default:
			merged = append(merged, next)
		}
		seen[next] = true
	}
	return merged
}
