package bundle

import "fmt"

const (
	maxDepth = 64
	// Room for mazo's largest pack, 500,000 entries, with each on a card of its own.
	maxRecords = 1_100_000
	maxValues  = 30_000_000
	// An entry lies in a list, in a card, in a list, in a deck.
	entryDepth = 4
)

// tally counts JSON values before they are decoded. Two bytes of JSON can become
// an Entry of several hundred, so MaxSize alone would not bound memory.
type tally struct {
	records int // list items down to the depth of entries
	values  int
}

func (t *tally) add(data []byte) error {
	var inList [maxDepth + 1]bool
	depth := 0
	for i := 0; i < len(data); i++ {
		switch c := data[i]; c {
		case '"':
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
		case '}', ']':
			depth = max(depth-1, 0)
		case '{', '[':
			if depth++; depth > maxDepth {
				return fmt.Errorf("values are nested past the limit of %d deep", maxDepth)
			}
			inList[depth] = c == '['
			fallthrough
		case ',':
			t.values++
			if inList[depth] && depth <= entryDepth {
				t.records++
			}
		}
	}
	switch {
	case t.records > maxRecords:
		return fmt.Errorf("the limit is %d cards, entries and other records", maxRecords)
	case t.values > maxValues:
		return fmt.Errorf("the limit is %d values", maxValues)
	}
	return nil
}
