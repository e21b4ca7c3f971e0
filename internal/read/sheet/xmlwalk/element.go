package xmlwalk

import (
	"slices"

	"github.com/orisano/gosax"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// maxElements bounds the parts that are read whole, which describe a workbook
// and do not hold its cells.
const maxElements = 2_000_000

// Element is a piece of XML held as a tree. The zero value stands for one that is
// absent, so that lookups can be chained.
type Element struct {
	Name     string
	Text     string
	attrs    Attrs
	children []Element
}

// Tree reads the current element and moves to its end. Before the root, it reads
// the document, as a nameless element that holds the root.
func (w *Walker) Tree() Element {
	elements := 0
	return w.tree(&elements)
}

func (w *Walker) tree(elements *int) (e Element) {
	if w.token.Type() == gosax.EventStart {
		e.Name, e.attrs = w.name(), slices.Clone(w.Attrs)
	}
	var text []byte
	for name := range w.Content() {
		if name == Text {
			text = w.AppendPiece(text)
			continue
		}
		w.countElement(elements)
		e.children = append(e.children, w.tree(elements))
	}
	e.Text = string(text)
	return e
}

// Check holds a document to the limits of Tree without keeping it.
func (w *Walker) Check() {
	elements := 0
	for range w.Tags() {
		w.countElement(&elements)
	}
}

func (w *Walker) countElement(elements *int) {
	if *elements++; *elements > maxElements {
		w.failTooLarge(table.TooLarge("sheet.xml-too-many", "subject", w.Subject))
	}
}

// All returns the outermost descendants of a name, in order.
func (e Element) All(name string) (found []Element) {
	for _, child := range e.children {
		if child.Name == name {
			found = append(found, child)
		} else {
			found = append(found, child.All(name)...)
		}
	}
	return found
}

// Children returns the elements directly inside, in order.
func (e Element) Children() []Element { return e.children }

// First returns the first descendant of a name.
func (e Element) First(name string) Element { return Nth(e.All(name), 0) }

// Has reports whether there is a descendant of a name.
func (e Element) Has(name string) bool { return e.All(name) != nil }

// Attr is Attrs.Get for the element's own tag.
func (e Element) Attr(name string) string { return e.attrs.Get(name) }

// Nth returns elements[i], or the zero value if there is none.
func Nth(elements []Element, i int) Element {
	if i < 0 || i >= len(elements) {
		return Element{}
	}
	return elements[i]
}
