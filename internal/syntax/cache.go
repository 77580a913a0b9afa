package syntax

import "github.com/tfsettle/tfsettle/internal/recent"

// Cache shares trees between files of equal content. The zero Cache is ready, and safe for concurrent use.
type Cache struct{ trees recent.Cache[*Tree] }

// Parse is like the function Parse.
func (c *Cache) Parse(src []byte, dialect Dialect) *Tree {
	return c.trees.Get(string(rune(dialect)), src, func() *Tree { return Parse(src, dialect) })
}
