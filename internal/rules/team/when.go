package team

import (
	"maps"
	"slices"

	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// When limits a row to resources whose arguments, by path, have one of some values.
type When map[string][]string

func (w When) condition() family.When {
	var all []family.When
	for _, path := range slices.Sorted(maps.Keys(w)) {
		all = append(all, family.Is("/"+path, w[path]...))
	}
	return family.All(all...)
}
