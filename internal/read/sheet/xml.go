package sheet

import (
	"bytes"
	"errors"
	"strconv"
	"unicode/utf8"
)

var (
	errXMLCut       = errors.New("is cut short")
	errXMLMalformed = errors.New("is not well-formed XML")
	errXMLLong      = errors.New("has more than 16 MiB of text in one piece")
	errXMLDeep      = errors.New("nests more than 64 deep")
)

// maxToken protects what reads the XML after us, which holds each token several
// times over.
const maxToken = 16 << 20

type token uint8

const (
	startTag token = iota
	endTag
	charData
)

// scanner walks XML in memory and checks that its tags balance. It exists
// because encoding/xml is some twenty times slower, and a worksheet has millions
// of tags. It allocates nothing, and ignores namespaces.
type scanner struct {
	data []byte
	pos  int
	err  error

	token token
	name  []byte // a tag's name without its prefix
	raw   []byte // a start tag's attributes, or text with its entities
	cdata bool

	open    [][]byte
	closing bool // the current start tag is also an end tag
	rooted  bool
}

func (s *scanner) depth() int { return len(s.open) }

func (s *scanner) fail(err error) bool {
	if s.err == nil {
		s.err = err
	}
	return false
}

// next moves to the next token. An empty tag gives a start and an end.
func (s *scanner) next() bool {
	from := s.pos
	more := s.advance()
	if s.pos-from > maxToken {
		return s.fail(errXMLLong)
	}
	return more
}

func (s *scanner) advance() bool {
	if s.closing {
		s.closing, s.token, s.open = false, endTag, s.open[:len(s.open)-1]
		return s.err == nil
	}
	for s.err == nil && s.pos < len(s.data) {
		rest := s.data[s.pos:]
		switch {
		case rest[0] != '<':
			n := bytes.IndexByte(rest, '<')
			if n < 0 {
				n = len(rest)
			}
			s.pos += n
			s.token, s.raw, s.cdata = charData, rest[:n], false
			return true
		case len(rest) < 3:
			return s.fail(errXMLCut)
		case rest[1] == '/':
			return s.end(rest)
		case rest[1] == '?':
			s.through(rest, "<?", "?>")
		case rest[1] != '!':
			return s.start(rest)
		case bytes.HasPrefix(rest, []byte("<![CDATA[")):
			s.token, s.raw, s.cdata = charData, s.through(rest, "<![CDATA[", "]]>"), true
			return s.err == nil
		case bytes.HasPrefix(rest, []byte("<!--")):
			s.through(rest, "<!--", "-->")
		default:
			return s.fail(errXMLMalformed) // no office program writes a DOCTYPE
		}
	}
	if len(s.open) > 0 || !s.rooted {
		s.fail(errXMLCut)
	}
	return false
}

func (s *scanner) through(rest []byte, opener, closer string) []byte {
	inside, _, ok := bytes.Cut(rest[len(opener):], []byte(closer))
	if !ok {
		s.fail(errXMLCut)
	}
	s.pos += len(opener) + len(inside) + len(closer)
	return inside
}

func (s *scanner) start(rest []byte) bool {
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
			return s.fail(errXMLMalformed)
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		}
	}
	switch {
	case i == len(rest):
		return s.fail(errXMLCut)
	case nameEnd == 1, s.rooted && len(s.open) == 0:
		return s.fail(errXMLMalformed)
	case len(s.open) == maxDepth:
		return s.fail(errXMLDeep)
	}
	s.pos += i + 1
	s.token, s.name, s.raw = startTag, rest[local:nameEnd], rest[nameEnd:i]
	s.open, s.closing, s.rooted = append(s.open, rest[1:nameEnd]), rest[i-1] == '/', true
	return true
}

func (s *scanner) end(rest []byte) bool {
	n := bytes.IndexByte(rest, '>')
	if n < 0 {
		return s.fail(errXMLCut)
	}
	last := len(s.open) - 1
	if last < 0 || !bytes.Equal(bytes.TrimSpace(rest[2:n]), s.open[last]) {
		return s.fail(errXMLMalformed)
	}
	s.pos += n + 1
	s.token, s.name = endTag, s.open[last][bytes.LastIndexByte(s.open[last], ':')+1:]
	s.open = s.open[:last]
	return true
}

// within moves to the next start tag at any depth inside the element that was
// current when s.depth() was depth, and reports false at that element's end.
func (s *scanner) within(depth int) bool {
	for s.next() && len(s.open) >= depth {
		if s.token == startTag {
			return true
		}
	}
	return false
}

// skip moves to the end of the current element.
func (s *scanner) skip() {
	depth := s.depth()
	for more := true; more; {
		more = s.within(depth)
	}
}

func (s *scanner) is(name string) bool { return string(s.name) == name }

// attr returns the raw value of an attribute of the current start tag, or nil.
// A name without a prefix matches any prefix.
func (s *scanner) attr(name string) []byte { return findAttr(s.raw, name) }

func findAttr(attrs []byte, name string) []byte {
	for {
		key, value, rest := cutAttr(attrs)
		if key == nil {
			return nil
		}
		if n := len(key) - len(name); n >= 0 && string(key[n:]) == name && (n == 0 || key[n-1] == ':') {
			return value
		}
		attrs = rest
	}
}

// cutAttr splits off the first attribute. The key is nil when there is none.
func cutAttr(attrs []byte) (key, value, rest []byte) {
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

// appendData appends the current text token, with its entities resolved.
func (s *scanner) appendData(dst []byte) []byte {
	if s.cdata {
		return append(dst, s.raw...)
	}
	dst, ok := appendUnescaped(dst, s.raw)
	if !ok {
		s.fail(errXMLMalformed)
	}
	return dst
}

// appendText appends all the text of the current element and moves to its end.
func (s *scanner) appendText(dst []byte) []byte {
	for depth := s.depth(); s.next() && s.depth() >= depth; {
		if s.token == charData {
			dst = s.appendData(dst)
		}
		if len(dst) > maxToken {
			s.fail(errXMLLong)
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

// str returns an attribute's raw value as text.
func str(raw []byte) string {
	text, _ := appendUnescaped(nil, raw)
	return string(text)
}

// count reads a whole number, giving otherwise for anything else. Huge numbers
// are capped, so that sums and products of counts cannot overflow.
func count(raw []byte, otherwise int) int {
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

func decimal(raw []byte) float64 {
	f, _ := parseNumber(string(raw))
	return f
}

func truth(raw []byte) bool { return string(raw) == "1" || string(raw) == "true" }
