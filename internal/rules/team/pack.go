// Package team holds the rules whose rows come from .tfsettle.hcl. Each turns
// one kind of block into a row of a family that the built-in rules use too.
package team

import (
	"embed"
	"maps"
	"slices"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Pages: pages}

// When limits a row to resources whose arguments, by path, have one of some values.
type When map[string][]string

func (w When) condition() family.When {
	var all []family.When
	for _, path := range slices.Sorted(maps.Keys(w)) {
		all = append(all, family.Is("/"+path, w[path]...))
	}
	return family.All(all...)
}
