package xmlwalk

import (
	"errors"
)

// MaxElements bounds the parts that are read whole, which describe a workbook
// and do not hold its cells.
const MaxElements = 2_000_000

var ErrXMLLarge = errors.New("has more than 2,000,000 elements")

// Element is a piece of XML held as a tree. A nil element is an empty one, so
// that lookups can be chained.
type Element struct {
	Name     string
	attrs    []byte
	text     []byte
	Children []*Element
}

// Tree reads the current element and moves to its end.
func (s *Walker) Tree() *Element {
	root := &Element{Name: string(s.Name), attrs: s.Raw}
	path := []*Element{root}
	for n := 0; len(path) > 0 && s.Next(); {
		switch top := path[len(path)-1]; s.Token {
		case startTag:
			if n++; n > MaxElements {
				s.Fail(ErrXMLLarge)
			}
			child := &Element{Name: string(s.Name), attrs: s.Raw}
			top.Children, path = append(top.Children, child), append(path, child)
		case EndTag:
			path = path[:len(path)-1]
		case CharData:
			top.text = s.AppendData(top.text)
		}
	}
	return root
}

// All returns the outermost descendants of a name, in order.
func (e *Element) All(name string) []*Element {
	if e == nil {
		return nil
	}
	var found []*Element
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		} else {
			found = append(found, child.All(name)...)
		}
	}
	return found
}

func (e *Element) First(name string) *Element { return Nth(e.All(name), 0) }

func Nth(elements []*Element, i int) *Element {
	if i < 0 || i >= len(elements) {
		return nil
	}
	return elements[i]
}

func (e *Element) Attr(name string) []byte {
	if e == nil {
		return nil
	}
	return FindAttr(e.attrs, name)
}

func (e *Element) Content() []byte {
	if e == nil {
		return nil
	}
	return e.text
}
