package edit

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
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
		edits = appendItems(ignores.Attr, items)
	default:
		lines = append(slices.Clip(lines), "ignore_changes = ["+strings.Join(items, ", ")+"]")
	}
	if len(lines) == 0 {
		return edits
	}
	if lifecycle := resource.Block("lifecycle"); lifecycle != nil {
		return append(edits, AddArguments(lifecycle, lines...)...)
	}
	return AddBlock(resource, enclose("lifecycle", lines)...)
}

// appendItems extends a list in the layout that it has.
func appendItems(attr *config.Attr, items []string) []source.Edit {
	file, list := attr.File, attr.SpanOf(attr.Expr)
	existing, _ := syntax.Elements(attr.Expr)
	closing := file.LineAt(list.End - 1)
	ownLine := closing.Start > list.Start && isBlank(file.Span(closing.Start, list.End-1))
	indentation := Indentation(list) + indentUnit(file)

	var edits []source.Edit
	trailingComma := ","
	if len(existing) == 0 && !ownLine {
		return Replace(file.Span(list.Start+1, list.Start+1), strings.Join(items, ", "))
	}
	if len(existing) > 0 {
		last := attr.SpanOf(existing[len(existing)-1])
		if !ownLine {
			return Replace(last.After(), ", "+strings.Join(items, ", "))
		}
		if file.LineAt(last.Start).Start > list.Start {
			indentation = Indentation(last)
		}
		if !commaFollows(file, last.End) {
			edits, trailingComma = Replace(last.After(), ","), ""
		}
	}
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = item + ","
	}
	lines[len(lines)-1] = items[len(items)-1] + trailingComma
	return append(edits, Replace(closing.Before(), indented(file, indentation, lines))...)
}

func commaFollows(file *source.File, offset int) bool {
	for {
		if offset = skipInline(file, offset); offset == len(file.Bytes) || file.Bytes[offset] == ']' {
			return false
		}
		if file.Bytes[offset] == ',' {
			return true
		}
		offset = nextLine(file, offset)
	}
}
