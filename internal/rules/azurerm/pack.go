// Package azurerm holds the rules for the hashicorp/azurerm provider.
package azurerm

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "hashicorp/azurerm", Pages: pages}
