package table

import (
	"reflect"
	"testing"
)

func TestAPartKeepsItsOwnStyles(t *testing.T) {
	c := Cell{Text: "b) Than Nana", Look: &Look{Italics: []Span{{8, 12}}, Bolds: []Span{{0, 2}}, Hyphens: []int{10}}}
	for text, want := range map[string]*Look{
		"Than Nana": {Italics: []Span{{5, 9}}, Hyphens: []int{7}},
		"Than":      nil,
		"Emma":      nil,
	} {
		if got := c.Part(text); got.Text != text || !reflect.DeepEqual(got.Look, want) {
			t.Errorf("%q is %q with %+v, want %+v", text, got.Text, got.Look, want)
		}
	}
}
