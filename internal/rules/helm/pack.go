// Package helm holds the rules for Helm releases.
package helm

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "hashicorp/helm", Pages: pages}
