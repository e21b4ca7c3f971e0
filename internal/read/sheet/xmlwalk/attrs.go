package xmlwalk

import (
	"bytes"
	"iter"

	"github.com/orisano/gosax"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// Attrs are a start tag's attributes as they are written.
type Attrs []byte

// All yields each name and value, with entities left as they are.
func (a Attrs) All() iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) {
		for {
			attr, rest, err := gosax.NextAttribute(a)
			if err != nil || len(attr.Value) < 2 || !yield(attr.Key, attr.Value[1:len(attr.Value)-1]) {
				return
			}
			a = rest
		}
	}
}

// Get returns an attribute's value, or "". A name without a prefix matches any prefix.
func (a Attrs) Get(name string) string {
	for key, value := range a.All() {
		if n := len(key) - len(name); n >= 0 && string(key[n:]) == name && (n == 0 || key[n-1] == ':') {
			if text, err := gosax.Unescape(bytes.Clone(value)); err == nil { // Unescape overwrites its input
				return string(text)
			}
			return string(value)
		}
	}
	return ""
}

// Count reads a whole number, giving otherwise for anything else. Huge numbers
// are capped, so that sums and products of counts cannot overflow.
func Count[T string | []byte](value T, otherwise int) int {
	n := 0
	for i := range len(value) {
		if value[i] < '0' || value[i] > '9' {
			return otherwise
		}
		n = min(n*10+int(value[i]-'0'), 1<<27)
	}
	if len(value) == 0 {
		return otherwise
	}
	return n
}

// Float reads a number, giving 0 for anything else.
func Float(value string) float64 {
	f, _ := table.ParseNumber(value)
	return f
}

// Bool reads a truth value.
func Bool(value string) bool { return value == "1" || value == "true" }
