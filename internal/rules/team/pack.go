// Package team holds the rules whose rows come from .tfsettle.hcl. Each turns
// one kind of block into a row of a family that the built-in rules use too.
package team

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Pages: pages}
