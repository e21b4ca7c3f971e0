package picture

import (
	"bytes"
	"fmt"
	"sync"
)

// Cache keeps the copies of pictures from one run to the next. It may forget any of
// them at any time, and is safe for concurrent use.
type Cache interface {
	// Get returns exactly what was put under a key, or false.
	Get(key string) ([]byte, bool)
	Put(key string, data []byte) error
}

// copies holds what has been made from one picture: in the cache if that takes it,
// and in memory otherwise.
type copies struct {
	cache Cache // may be nil

	mu     sync.Mutex
	held   map[string][]byte
	cached map[string]bool
}

func newCopies(cache Cache) *copies {
	return &copies{cache: cache, held: map[string][]byte{}, cached: map[string]bool{}}
}

func (p *Picture) copyKey(u Use) string {
	return fmt.Sprintf("%s, %d pixels, quality %d", p.Hash, p.longSide(u), u.quality)
}

// checkedKey holds no bytes. It records that the file decodes whole.
func (p *Picture) checkedKey() string { return fmt.Sprintf("%x, checked", p.fileSum) }

// Reuse gives a picture that was just opened all that was made from an earlier one
// with the same Hash.
func (p *Picture) Reuse(earlier *Picture) { p.copies = earlier.copies }

// has is like get, but does not read again what it has seen in the cache.
func (c *copies) has(key string) bool {
	c.mu.Lock()
	seen := c.cached[key]
	c.mu.Unlock()
	if !seen {
		_, seen = c.get(key)
	}
	return seen
}

func (c *copies) get(key string) ([]byte, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	data, ok := c.held[key]
	if !ok && c.cache != nil {
		data, ok = c.cache.Get(key)
		c.cached[key] = ok
	}
	return data, ok
}

func (c *copies) put(key string, data []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.cached[key] = c.cache != nil && c.cache.Put(key, data) == nil; !c.cached[key] {
		c.held[key] = bytes.Clone(data) // without the encoder's spare capacity
	}
}
