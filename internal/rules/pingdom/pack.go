// Package pingdom holds the rules for the Pingdom providers.
package pingdom

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package. It names no provider, since most users run one of many forks.
var Pack = &rules.Pack{Pages: pages}
