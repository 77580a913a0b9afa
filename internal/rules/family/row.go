package family

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/rules"
)

// name lists the paths that are not empty.
func name(types []string, paths ...string) rules.Name {
	n := rules.Name{Types: types}
	for _, path := range paths {
		if path != "" {
			n.Paths = append(n.Paths, path)
		}
	}
	return n
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " ")
}

// pronoun stands for so many things in a message.
func pronoun(count int) string {
	if count == 1 {
		return "it"
	}
	return "them"
}
