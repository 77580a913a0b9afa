// Package comments holds the rules about ignore comments themselves. They can
// be decided only after every other rule has run through every caller, so the
// workspace asks for their findings, and they do nothing in a pass.
package comments

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Pages: pages}

// Prefix starts their IDs.
const Prefix = "comments/"
