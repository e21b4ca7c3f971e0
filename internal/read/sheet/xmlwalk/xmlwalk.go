// Package xmlwalk walks through a workbook's XML, and refuses what is damaged or too large.
package xmlwalk

import (
	"bytes"
	"errors"
	"strconv"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

var (
	errXMLCut       = errors.New("is cut short")
	ErrXMLMalformed = errors.New("is not well-formed XML")
	ErrXMLLong      = errors.New("has more than 16 MiB of text in one piece")
	ErrXMLDeep      = errors.New("nests more than 64 deep")
)

// MaxToken protects what reads the XML after us, which holds each token several
// times over.
const MaxToken = 16 << 20

type token uint8

const (
	startTag token = iota
	EndTag
	CharData
)

// Walker walks XML in memory and checks that its tags balance. It exists
// because encoding/xml is some twenty times slower, and a worksheet has millions
// of tags. It allocates nothing, and ignores namespaces.
type Walker struct {
	Data []byte
	Pos  int
	Err  error

	Token token
	Name  []byte // a tag's name without its prefix
	Raw   []byte // a start tag's attributes, or text with its entities
	cdata bool

	open    [][]byte
	closing bool // the current start tag is also an end tag
	rooted  bool
}

func (s *Walker) Depth() int { return len(s.open) }

func (s *Walker) Fail(err error) bool {
	if s.Err == nil {
		s.Err = err
	}
	return false
}

// Next moves to the next token. An empty tag gives a start and an end.
func (s *Walker) Next() bool {
	from := s.Pos
	more := s.advance()
	if s.Pos-from > MaxToken {
		return s.Fail(ErrXMLLong)
	}
	return more
}

func (s *Walker) advance() bool {
	if s.closing {
		s.closing, s.Token, s.open = false, EndTag, s.open[:len(s.open)-1]
		return s.Err == nil
	}
	for s.Err == nil && s.Pos < len(s.Data) {
		rest := s.Data[s.Pos:]
		switch {
		case rest[0] != '<':
			n := bytes.IndexByte(rest, '<')
			if n < 0 {
				n = len(rest)
			}
			s.Pos += n
			s.Token, s.Raw, s.cdata = CharData, rest[:n], false
			return true
		case len(rest) < 3:
			return s.Fail(errXMLCut)
		case rest[1] == '/':
			return s.end(rest)
		case rest[1] == '?':
			s.through(rest, "<?", "?>")
		case rest[1] != '!':
			return s.start(rest)
		case bytes.HasPrefix(rest, []byte("<![CDATA[")):
			s.Token, s.Raw, s.cdata = CharData, s.through(rest, "<![CDATA[", "]]>"), true
			return s.Err == nil
		case bytes.HasPrefix(rest, []byte("<!--")):
			s.through(rest, "<!--", "-->")
		default:
			return s.Fail(ErrXMLMalformed) // no office program writes a DOCTYPE
		}
	}
	if len(s.open) > 0 || !s.rooted {
		s.Fail(errXMLCut)
	}
	return false
}

func (s *Walker) through(rest []byte, opener, closer string) []byte {
	inside, _, ok := bytes.Cut(rest[len(opener):], []byte(closer))
	if !ok {
		s.Fail(errXMLCut)
	}
	s.Pos += len(opener) + len(inside) + len(closer)
	return inside
}

func (s *Walker) start(rest []byte) bool {
	i, local := 1, 1
	for ; i < len(rest) && rest[i] > ' ' && rest[i] != '>' && rest[i] != '/'; i++ {
		if rest[i] == ':' {
			local = i + 1
		}
	}
	nameEnd := i
	for quote := byte(0); i < len(rest) && (quote != 0 || rest[i] != '>'); i++ {
		switch c := rest[i]; {
		case c == '<':
			return s.Fail(ErrXMLMalformed)
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		}
	}
	switch {
	case i == len(rest):
		return s.Fail(errXMLCut)
	case nameEnd == 1, s.rooted && len(s.open) == 0:
		return s.Fail(ErrXMLMalformed)
	case len(s.open) == table.MaxDepth:
		return s.Fail(ErrXMLDeep)
	}
	s.Pos += i + 1
	s.Token, s.Name, s.Raw = startTag, rest[local:nameEnd], rest[nameEnd:i]
	s.open, s.closing, s.rooted = append(s.open, rest[1:nameEnd]), rest[i-1] == '/', true
	return true
}

func (s *Walker) end(rest []byte) bool {
	n := bytes.IndexByte(rest, '>')
	if n < 0 {
		return s.Fail(errXMLCut)
	}
	last := len(s.open) - 1
	if last < 0 || !bytes.Equal(bytes.TrimSpace(rest[2:n]), s.open[last]) {
		return s.Fail(ErrXMLMalformed)
	}
	s.Pos += n + 1
	s.Token, s.Name = EndTag, s.open[last][bytes.LastIndexByte(s.open[last], ':')+1:]
	s.open = s.open[:last]
	return true
}

// Within moves to the next start tag at any depth inside the element that was
// current when s.depth() was depth, and reports false at that element's end.
func (s *Walker) Within(depth int) bool {
	for s.Next() && len(s.open) >= depth {
		if s.Token == startTag {
			return true
		}
	}
	return false
}

// Skip moves to the end of the current element.
func (s *Walker) Skip() {
	depth := s.Depth()
	for more := true; more; {
		more = s.Within(depth)
	}
}

func (s *Walker) Is(name string) bool { return string(s.Name) == name }

// Attr returns the raw value of an attribute of the current start tag, or nil.
// A name without a prefix matches any prefix.
func (s *Walker) Attr(name string) []byte { return FindAttr(s.Raw, name) }

func FindAttr(attrs []byte, name string) []byte {
	for {
		key, value, rest := CutAttr(attrs)
		if key == nil {
			return nil
		}
		if n := len(key) - len(name); n >= 0 && string(key[n:]) == name && (n == 0 || key[n-1] == ':') {
			return value
		}
		attrs = rest
	}
}

// CutAttr splits off the first attribute. The key is nil when there is none.
func CutAttr(attrs []byte) (key, value, rest []byte) {
	eq := bytes.IndexByte(attrs, '=')
	open := eq + 1
	for open < len(attrs) && attrs[open] <= ' ' {
		open++
	}
	if eq < 0 || open == len(attrs) {
		return nil, nil, nil
	}
	value, rest, _ = bytes.Cut(attrs[open+1:], attrs[open:open+1])
	return bytes.TrimSpace(attrs[:eq]), value, rest
}

// AppendData appends the current text token, with its entities resolved.
func (s *Walker) AppendData(dst []byte) []byte {
	if s.cdata {
		return append(dst, s.Raw...)
	}
	dst, ok := appendUnescaped(dst, s.Raw)
	if !ok {
		s.Fail(ErrXMLMalformed)
	}
	return dst
}

// AppendText appends all the text of the current element and moves to its end.
func (s *Walker) AppendText(dst []byte) []byte {
	for depth := s.Depth(); s.Next() && s.Depth() >= depth; {
		if s.Token == CharData {
			dst = s.AppendData(dst)
		}
		if len(dst) > MaxToken {
			s.Fail(ErrXMLLong)
		}
	}
	return dst
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

func appendUnescaped(dst, raw []byte) (_ []byte, ok bool) {
	for {
		before, after, found := bytes.Cut(raw, []byte("&"))
		if dst = append(dst, before...); !found {
			return dst, true
		}
		name, rest, closed := bytes.Cut(after, []byte(";"))
		r, known := entities[string(name)]
		if digits, numeric := bytes.CutPrefix(name, []byte("#")); numeric {
			base := 10
			if hex, isHex := bytes.CutPrefix(digits, []byte("x")); isHex {
				digits, base = hex, 16
			}
			n, err := strconv.ParseUint(string(digits), base, 21)
			r, known = rune(n), err == nil
		}
		if !closed || !known {
			return dst, false
		}
		dst, raw = utf8.AppendRune(dst, r), rest
	}
}

// Str returns an attribute's raw value as text.
func Str(raw []byte) string {
	text, _ := appendUnescaped(nil, raw)
	return string(text)
}

// Count reads a whole number, giving otherwise for anything else. Huge numbers
// are capped, so that sums and products of counts cannot overflow.
func Count(raw []byte, otherwise int) int {
	n := 0
	for _, c := range raw {
		if c < '0' || c > '9' {
			return otherwise
		}
		n = min(n*10+int(c-'0'), 1<<27)
	}
	if len(raw) == 0 {
		return otherwise
	}
	return n
}

func Float(raw []byte) float64 {
	f, _ := table.ParseNumber(string(raw))
	return f
}

func Bool(raw []byte) bool { return string(raw) == "1" || string(raw) == "true" }
