package syntax

import (
	"hash/maphash"
	"sync"
)

// generationBytes bounds the cache: a tree takes about 13 times its source.
const generationBytes = 512 << 10

// Cache shares trees between files of equal content, and forgets those not
// asked for lately. The zero Cache is ready, and safe for concurrent use.
type Cache struct {
	mu            sync.Mutex
	recent, older map[cacheKey]func() *Tree
	recentBytes   int
}

type cacheKey struct {
	hash    [2]uint64
	dialect Dialect
}

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// Parse is like the function Parse.
func (c *Cache) Parse(src []byte, dialect Dialect) *Tree {
	key := cacheKey{[2]uint64{maphash.Bytes(seeds[0], src), maphash.Bytes(seeds[1], src)}, dialect}
	c.mu.Lock()
	parse := c.recent[key]
	if parse == nil {
		if parse = c.older[key]; parse == nil {
			parse = sync.OnceValue(func() *Tree { return Parse(src, dialect) })
		}
		if c.recent == nil || c.recentBytes > generationBytes {
			c.older, c.recent, c.recentBytes = c.recent, map[cacheKey]func() *Tree{}, 0
		}
		c.recent[key] = parse
		c.recentBytes += len(src)
	}
	c.mu.Unlock()
	return parse()
}
