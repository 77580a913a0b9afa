package rules

import (
	"path/filepath"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/source"
)

// MayQuote reports whether a message or a fix's title may show a value.
func (p *Pass) MayQuote(value eval.Value) bool {
	file := value.At().File
	return !value.IsSensitive() && isOnDisk(file) && !p.isPrivate(value.At()) &&
		!slices.ContainsFunc(value.Hops(), func(hop eval.Hop) bool { return hop.Kind == eval.ValuesHop })
}

// guardPrivacy marks the places that a report must not quote.
func (p *Pass) guardPrivacy(f *Finding) {
	f.Related = slices.DeleteFunc(f.Related, func(note Note) bool { return !isOnDisk(note.At.File) })
	for i, note := range f.Related {
		f.Related[i].Private = note.Private || p.isPrivate(note.At)
	}
	f.Private = f.Private || p.isPrivate(f.At)
}

func (p *Pass) isPrivate(at source.Span) bool {
	return !p.Repository().Contains(at.File.Real) || config.IsValuesFile(at.File.Path)
}

func isOnDisk(file *source.File) bool { return file != nil && filepath.IsAbs(file.Path) }
