package art

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// element is one element of an SVG file. What editors keep in their own namespaces is left out.
type element struct {
	name       string
	at         diag.Place
	attributes []property
	children   []*element
	text       []byte
}

// property is an attribute, or a declaration of CSS.
type property struct{ name, value string }

// get returns an attribute, or "" if there is none.
func (e *element) get(name string) string {
	if i := slices.IndexFunc(e.attributes, func(p property) bool { return p.name == name }); i >= 0 {
		return e.attributes[i].value
	}
	return ""
}

// walk visits the element and all that is in it.
func (e *element) walk(visit func(*element)) {
	visit(e)
	for _, child := range e.children {
		child.walk(visit)
	}
}

const (
	svgSpace   = "http://www.w3.org/2000/svg"
	xlinkSpace = "http://www.w3.org/1999/xlink"
)

var (
	errTooDeep  = diag.Msg("art.too-deep")
	errTooLarge = diag.Msg("art.too-large")
)

// readTree returns a file's root. It keeps at up to date, so that an error has a place.
func readTree(text string, at *diag.Place) (*element, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already, whatever encoding it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var open []*element
	for {
		at.Line, at.Col = decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil, diag.Msg("art.no-root")
		} else if err != nil {
			return nil, err
		}
		switch t := token.(type) {
		case xml.Directive:
			decoder.Entity, err = entities(string(t), text)
		case xml.StartElement:
			switch {
			case len(open) == maxDepth:
				err = errTooDeep
			case len(open) == 0:
				open = append(open, newElement(t, *at))
			case t.Name.Space != "" && t.Name.Space != svgSpace:
				err = decoder.Skip()
			default:
				parent, e := open[len(open)-1], newElement(t, *at)
				parent.children, open = append(parent.children, e), append(open, e)
			}
		case xml.CharData:
			if len(open) > 0 {
				open[len(open)-1].text = append(open[len(open)-1].text, t...)
			}
		case xml.EndElement:
			if len(open) == 1 {
				return open[0], nil
			}
			open = open[:len(open)-1]
		}
		if err != nil {
			return nil, err
		}
	}
}

func newElement(t xml.StartElement, at diag.Place) *element {
	e := &element{name: t.Name.Local, at: at}
	for _, a := range t.Attr {
		if a.Name.Space == "" || a.Name.Local == "href" && (a.Name.Space == xlinkSpace || a.Name.Space == "xlink") {
			e.attributes = append(e.attributes, property{a.Name.Local, strings.TrimSpace(a.Value)})
		}
	}
	return e
}

var entityPattern = regexp.MustCompile(`<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)')`)

// entities returns the texts that a DOCTYPE names, as Illustrator does for namespaces and
// styles. One entity is not expanded inside another, and none is read from a file.
func entities(doctype, file string) (map[string]string, error) {
	named := map[string]string{}
	for _, m := range entityPattern.FindAllStringSubmatch(doctype, -1) {
		named[m[1]] = m[2] + m[3]
	}
	size := len(file)
	for after := range strings.SplitSeq(file, "&") {
		name, _, _ := strings.Cut(after, ";")
		if size += len(named[name]); size > maxBytes {
			return nil, errTooLarge
		}
	}
	return named, nil
}
