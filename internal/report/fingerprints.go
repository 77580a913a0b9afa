package report

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/workspace"
)

// fingerprints tell a code host which findings it has seen before. Like
// baseline entries, they outlast moved lines, and equal findings are numbered.
type fingerprints map[string]int

func (seen fingerprints) next(parts ...string) string {
	key := fmt.Sprintf("%q", parts)
	seen[key]++
	sum := sha256.Sum256(fmt.Append(nil, key, seen[key]))
	return hex.EncodeToString(sum[:16])
}

func (seen fingerprints) of(f rules.Finding, o Options) string {
	entry := workspace.EntryOf(f)
	return seen.next(o.Path(filepath.Dir(entry.File)), entry.Address, entry.Attribute, entry.Rule)
}
