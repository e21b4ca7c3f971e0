package sheet

import "errors"

// maxElements bounds the parts that are read whole, which describe a workbook
// and do not hold its cells.
const maxElements = 2_000_000

var errXMLLarge = errors.New("has more than 2,000,000 elements")

// element is a piece of XML held as a tree. A nil element is an empty one, so
// that lookups can be chained.
type element struct {
	name     string
	attrs    []byte
	text     []byte
	children []*element
}

// tree reads the current element and moves to its end.
func (s *scanner) tree() *element {
	root := &element{name: string(s.name), attrs: s.raw}
	path := []*element{root}
	for n := 0; len(path) > 0 && s.next(); {
		switch top := path[len(path)-1]; s.token {
		case startTag:
			if n++; n > maxElements {
				s.fail(errXMLLarge)
			}
			child := &element{name: string(s.name), attrs: s.raw}
			top.children, path = append(top.children, child), append(path, child)
		case endTag:
			path = path[:len(path)-1]
		case charData:
			top.text = s.appendData(top.text)
		}
	}
	return root
}

// all returns the outermost descendants of a name, in order.
func (e *element) all(name string) []*element {
	if e == nil {
		return nil
	}
	var found []*element
	for _, child := range e.children {
		if child.name == name {
			found = append(found, child)
		} else {
			found = append(found, child.all(name)...)
		}
	}
	return found
}

func (e *element) first(name string) *element { return nth(e.all(name), 0) }

func nth(elements []*element, i int) *element {
	if i < 0 || i >= len(elements) {
		return nil
	}
	return elements[i]
}

func (e *element) attr(name string) []byte {
	if e == nil {
		return nil
	}
	return findAttr(e.attrs, name)
}

func (e *element) content() []byte {
	if e == nil {
		return nil
	}
	return e.text
}
