package edit

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/source"
)

// IgnoreChanges adds paths to a resource's ignore_changes.
func IgnoreChanges(resource *config.Block, paths ...config.Path) []source.Edit {
	return Lifecycle(resource, paths)
}

// Lifecycle adds paths to ignore_changes, and further lines to the lifecycle
// block, merging into whatever the resource already has.
func Lifecycle(resource *config.Block, paths []config.Path, lines ...string) []source.Edit {
	ignores := resource.Ignores()
	if ignores.Invalid {
		return nil
	}
	var items []string
	for _, path := range paths {
		text := path.String()
		listed := slices.ContainsFunc(ignores.Items, func(item config.IgnoreItem) bool { return item.Path.String() == text })
		if !listed && !ignores.All && !slices.Contains(items, text) {
			items = append(items, text)
		}
	}

	var edits []source.Edit
	switch {
	case len(items) == 0:
	case ignores.Attr != nil:
		edits = AddMembers(ignores.Attr.File, ignores.Attr.Expr, items...)
	default:
		lines = append(slices.Clip(lines), "ignore_changes = ["+strings.Join(items, ", ")+"]")
	}
	if len(lines) == 0 {
		return edits
	}
	if lifecycle := resource.Block("lifecycle"); lifecycle != nil {
		return append(edits, AddArguments(lifecycle, lines...)...)
	}
	return AddBlock(resource, Enclose("lifecycle", lines)...)
}
