// Package google holds the rules for the hashicorp/google and google-beta providers.
package google

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "hashicorp/google", Pages: pages}
