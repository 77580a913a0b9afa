// Package cloudflare holds the rules for the cloudflare/cloudflare provider.
package cloudflare

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "cloudflare/cloudflare", Pages: pages}
