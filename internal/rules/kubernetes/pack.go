// Package kubernetes holds the rules for the hashicorp/kubernetes provider.
package kubernetes

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "hashicorp/kubernetes", Pages: pages}
