// Package xmlwalk walks through a workbook's XML, and refuses what is damaged or
// too large. The tokens come from gosax, because a worksheet has millions of tags
// and encoding/xml allocates for each. Namespace prefixes are ignored.
package xmlwalk

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/orisano/gosax"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

const (
	maxDepth = 64
	maxToken = 16 << 20 // excelize, which reads the XML after us, copies each token several times
)

// Text is what Content yields for text, in place of a tag's name.
const Text = ""

// Walker reads one document. After an error its loops end, and Err reports it.
type Walker struct {
	// Attrs are those of the current start tag, and are good until the next token.
	Attrs Attrs
	// Start and End are the offsets of the current token in the document.
	Start, End int
	// Subject names the document, or the part of it being read, in errors.
	Subject diag.Message

	input   io.LimitedReader
	tokens  *gosax.Reader
	token   gosax.Event
	open    []string          // the elements that enclose the token, outermost first
	names   map[string]string // one string for each tag name, so that a tag allocates nothing
	hasRoot bool
	err     error
}

// New starts before the root element.
func New(r io.Reader, subject diag.Message) *Walker {
	w := &Walker{input: io.LimitedReader{R: r}, names: map[string]string{}, Subject: subject}
	w.tokens = gosax.NewReaderSize(&w.input, 32<<10)
	w.tokens.EmitSelfClosingTag = true
	return w
}

// Err returns the first error, which is a *table.Error.
func (w *Walker) Err() error { return w.err }

// Fail stops the walk with an error. It does nothing with nil, or a second time.
func (w *Walker) Fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// FailMalformed stops the walk because the document breaks the rules of XML.
func (w *Walker) FailMalformed() { w.Fail(table.Damaged("sheet.xml-malformed", "subject", w.Subject)) }

func (w *Walker) failTooLarge(e *table.Error) { w.Fail(e.WithHint("sheet.save-as-hint")) }

// next moves to the next token, and checks that tags balance, which gosax does not.
func (w *Walker) next() bool {
	if w.err != nil {
		return false
	}
	var err error
	w.input.N = maxToken
	w.token, err = w.tokens.Event()
	kind, depth := w.token.Type(), len(w.open)
	if w.Start = w.End; kind != gosax.EventStart || !bytes.HasSuffix(w.token.Bytes, []byte("/>")) {
		w.End += len(w.token.Bytes) // <a/> comes twice, as a start and as an end
	}
	switch {
	case w.input.N == 0:
		w.failTooLarge(table.TooLarge("sheet.xml-too-long", "subject", w.Subject))
	case errors.Is(err, io.EOF), kind == gosax.EventEOF && (depth > 0 || !w.hasRoot):
		w.Fail(table.Damaged("sheet.xml-cut-short", "subject", w.Subject))
	case err != nil:
		if unzipping, ok := errors.AsType[*table.Error](err); ok {
			w.Fail(unzipping)
		}
		w.FailMalformed()
	case kind == gosax.EventDocType, kind == gosax.EventStart && depth == 0 && w.hasRoot:
		w.FailMalformed() // no office program writes a DOCTYPE
	case kind == gosax.EventStart && depth == maxDepth:
		w.failTooLarge(table.TooLarge("sheet.xml-too-deep", "subject", w.Subject))
	case kind == gosax.EventStart:
		name, attrs := gosax.Name(w.token.Bytes)
		w.open, w.Attrs, w.hasRoot = append(w.open, w.intern(name)), attrs, true
		if w.name() == Text {
			w.FailMalformed()
		}
	case kind == gosax.EventEnd:
		if name, _ := gosax.Name(w.token.Bytes); depth > 0 && string(name) == w.open[depth-1] {
			w.open = w.open[:depth-1]
		} else {
			w.FailMalformed()
		}
	}
	return w.err == nil && kind != gosax.EventEOF
}

func (w *Walker) intern(raw []byte) string {
	const mostNames = 1000
	name, ok := w.names[string(raw)]
	if !ok {
		if name = string(raw); len(w.names) < mostNames {
			w.names[name] = name
		}
	}
	return name
}

// name returns the name of the innermost open element, without its prefix.
func (w *Walker) name() string {
	name := w.open[len(w.open)-1]
	return name[strings.LastIndexByte(name, ':')+1:]
}

func (w *Walker) atText() bool {
	return w.token.Type() == gosax.EventText || w.token.Type() == gosax.EventCData
}

// Tags yields the name of each element inside the current one, at any depth, and
// stops at its end. The loop's body may read or Skip the element that it is given.
func (w *Walker) Tags() iter.Seq[string] {
	return func(yield func(string) bool) {
		for depth := len(w.open); w.next() && len(w.open) >= depth; {
			if w.token.Type() == gosax.EventStart && !yield(w.name()) {
				return
			}
		}
	}
}

// Content is Tags, but also yields Text for each piece of text between the tags.
func (w *Walker) Content() iter.Seq[string] {
	return func(yield func(string) bool) {
		for depth := len(w.open); w.next() && len(w.open) >= depth; {
			if w.atText() && !yield(Text) || w.token.Type() == gosax.EventStart && !yield(w.name()) {
				return
			}
		}
	}
}

// Skip moves to the end of the current element.
func (w *Walker) Skip() {
	for range w.Tags() {
		continue
	}
}

// AppendPiece appends the current piece of text, with its entities resolved.
func (w *Walker) AppendPiece(dst []byte) []byte {
	raw := w.token.Bytes
	if w.token.Type() == gosax.EventCData {
		return append(dst, bytes.TrimSuffix(bytes.TrimPrefix(raw, []byte("<![CDATA[")), []byte("]]>"))...)
	}
	text, err := gosax.Unescape(raw)
	if err != nil {
		w.FailMalformed()
	}
	return append(dst, text...)
}

// AppendText appends all the text of the current element and moves to its end.
func (w *Walker) AppendText(dst []byte) []byte {
	for depth := len(w.open); w.next() && len(w.open) >= depth; {
		if w.atText() {
			dst = w.AppendPiece(dst)
		}
		if len(dst) > maxToken {
			w.failTooLarge(table.TooLarge("sheet.xml-too-long", "subject", w.Subject))
		}
	}
	return dst
}
