// Package aws holds the rules for the hashicorp/aws provider.
package aws

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "hashicorp/aws", Pages: pages}
