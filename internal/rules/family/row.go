package family

import (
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
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
