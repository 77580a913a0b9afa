// Package rke holds the rules for the rancher/rke provider.
package rke

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "rancher/rke", Pages: pages}
