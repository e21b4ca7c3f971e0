// Package yamldoc reads YAML files into trees that remember where each value
// stands, so that a mistake is a finding with its line and column.
package yamldoc

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Kind is the shape of a node.
type Kind uint8

// The shapes.
const (
	Scalar Kind = iota
	List
	Map
)

// Node is one value of a document. Its methods take a nil node as an absent value.
type Node struct {
	Kind  Kind
	At    diag.Place
	Text  string  // a scalar as it was typed, so that 1.10 is not 1.1
	Value any     // a scalar as nil, bool, float64 or string
	Keys  []*Node // a map's keys, in file order
	Items []*Node // a list's items, or the values of Keys
}

// Get follows map keys and list indexes, and returns nil where they lead nowhere.
func (n *Node) Get(path ...string) *Node {
	for _, step := range path {
		i := n.index(step)
		if i < 0 {
			return nil
		}
		n = n.Items[i]
	}
	return n
}

// String returns a scalar as it was typed, and "" for an absent or empty value.
func (n *Node) String() string {
	if n == nil || n.Value == nil {
		return ""
	}
	return n.Text
}

// Place returns where the path leads, or where it stops leading anywhere.
func (n *Node) Place(path ...string) diag.Place {
	for _, step := range path {
		next := n.Get(step)
		if next == nil {
			break
		}
		n = next
	}
	return n.At
}

// Pairs yields a map's keys with their values, in file order.
func (n *Node) Pairs() iter.Seq2[*Node, *Node] {
	return func(yield func(key, value *Node) bool) {
		for i := 0; n != nil && i < len(n.Keys); i++ {
			if !yield(n.Keys[i], n.Items[i]) {
				return
			}
		}
	}
}

func (n *Node) index(step string) int {
	if n == nil {
		return -1
	}
	if i, err := strconv.Atoi(step); err == nil && n.Kind == List && i < len(n.Items) {
		return i
	}
	return slices.IndexFunc(n.Keys, func(key *Node) bool { return key.Text == step })
}

// Plain returns the value in the types of encoding/json.
func (n *Node) Plain() any {
	switch n.Kind {
	case List:
		list := make([]any, len(n.Items))
		for i, item := range n.Items {
			list[i] = item.Plain()
		}
		return list
	case Map:
		object := make(map[string]any, len(n.Keys))
		for i, key := range n.Keys {
			object[key.Text] = n.Items[i].Plain()
		}
		return object
	default:
		return n.Value
	}
}

// Decode fills a value by its json tags. Check the node first: an error here
// has no place.
func (n *Node) Decode(into any) error {
	data, err := json.Marshal(n.Plain())
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}
