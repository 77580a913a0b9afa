// Package recent remembers results that depend on nothing but a text, within a fixed amount of memory.
package recent

import (
	"hash/maphash"
	"sync"
)

// key identifies a text, and what is made of it.
type key struct {
	hash [2]uint64
	kind string
}

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// generationBytes bounds a cache, which holds two generations. A syntax tree
// or a decoded document takes about 13 times its text.
const generationBytes = 512 << 10

// Cache forgets what was not asked for lately. The zero Cache is ready, and safe for concurrent use.
type Cache[V any] struct {
	mu           sync.Mutex
	newer, older map[key]func() V
	newerBytes   int
}

// Get returns what compute made of a text, now or earlier. kind tells computations apart.
func (c *Cache[V]) Get(kind string, text []byte, compute func() V) V {
	const entryBytes = 32
	id := key{[2]uint64{maphash.Bytes(seeds[0], text), maphash.Bytes(seeds[1], text)}, kind}
	c.mu.Lock()
	get := c.newer[id]
	if get == nil {
		if get = c.older[id]; get == nil {
			get = sync.OnceValue(compute)
		}
		if c.newer == nil || c.newerBytes > generationBytes {
			c.older, c.newer, c.newerBytes = c.newer, map[key]func() V{}, 0
		}
		c.newer[id] = get
		c.newerBytes += len(text) + entryBytes
	}
	c.mu.Unlock()
	return get()
}
