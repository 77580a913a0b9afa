package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// ParsePath reads a path such as spec[0].replicas or tags["Owner"], or returns nil.
func ParsePath(text string) Path {
	if hclsyntax.ValidIdentifier(text) {
		return Attribute(text)
	}
	traversal, diagnostics := hclsyntax.ParseTraversalAbs([]byte(text), "", hcl.InitialPos)
	if diagnostics.HasErrors() {
		return nil
	}
	return pathOf(traversal)
}

// Split separates a path into the blocks on the way, the last name, and the keys after that.
func (p Path) Split() (blocks Path, name string, keys Path) {
	for i, step := range slices.Backward(p) {
		if step.Kind == NameStep {
			return p[:i:i], step.Name, p[i+1:]
		}
	}
	return nil, "", p
}

// Ignorable cuts a path before the first name that no index leads to, since
// ignore_changes cannot reach into a block without one.
func (p Path) Ignorable() Path {
	for i := 1; i < len(p); i++ {
		if p[i].Kind == NameStep && p[i-1].Kind == NameStep {
			return p[:i:i]
		}
	}
	return p
}
