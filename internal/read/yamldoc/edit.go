package yamldoc

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/charset"
)

// Set returns a document with a value under a path of keys, whose maps are started where
// they are missing. The value is a string, a bool, a float64 or a []any of those. A nil value
// removes the key, and any map that this leaves empty.
//
// Only that spot of the text is rewritten, so comments, order and line ends stay. Set
// reports false if the result would not say just what was asked, as with an alias.
func Set(data []byte, path []string, value any) ([]byte, bool) {
	root, _ := Parse("", data, diag.BadValue)
	if root == nil || root.Kind != Map {
		return nil, false
	}
	if value == nil && root.Get(path...) == nil {
		return data, true
	}
	for value == nil && len(path) > 1 && len(root.Get(path[:len(path)-1]...).Keys) == 1 {
		path = path[:len(path)-1]
	}
	text, _ := charset.Decode(data) // Parse has done the same
	plain := strings.ReplaceAll(text, "\r\n", "\n")
	edited := keepComments(plain, source(plain).set(root, path, value))
	if strings.Contains(text, "\r\n") {
		edited = strings.ReplaceAll(edited, "\n", "\r\n")
	}
	return []byte(edited), says(edited, with(root.Plain(), path, value))
}

// keepComments puts back the comments that lay inside a removed value, on lines of their own
// where the two texts first differ.
func keepComments(before, after string) string {
	comments := func(text string) (all []string) {
		for _, t := range lexer.Tokenize(text) {
			if t.Type == token.CommentType {
				all = append(all, "#"+t.Value+"\n")
			}
		}
		return all
	}
	lost := comments(before)
	for _, kept := range comments(after) {
		if i := slices.Index(lost, kept); i >= 0 {
			lost = slices.Delete(lost, i, i+1)
		}
	}
	at := 0
	for line := range strings.Lines(after) {
		if !strings.HasPrefix(before[at:], line) || !strings.HasSuffix(line, "\n") {
			break
		}
		at += len(line)
	}
	return after[:at] + strings.Join(lost, "") + after[at:]
}

// with is Set for plain values.
func with(tree any, path []string, value any) any {
	if len(path) == 0 {
		return value
	}
	entries, _ := tree.(map[string]any)
	if entries == nil {
		entries = map[string]any{}
	}
	if entries[path[0]] = with(entries[path[0]], path[1:], value); entries[path[0]] == nil {
		delete(entries, path[0])
	}
	return entries
}

func says(document string, want any) bool {
	root, _ := Parse("", []byte(document), diag.BadValue)
	return root != nil && reflect.DeepEqual(root.Plain(), want)
}

// source is a document's text, with plain line ends.
type source string

// pair is where a key and its value lie in a source, in bytes.
type pair struct {
	start, value, end int // value is just after the colon
}

func (s source) set(parent *Node, path []string, value any) string {
	i := slices.IndexFunc(parent.Keys, func(key *Node) bool { return key.Text == path[0] })
	if i < 0 {
		return s.add(parent, path, value)
	}
	if len(path) > 1 && len(parent.Items[i].Keys) > 0 {
		return s.set(parent.Items[i], path[1:], value)
	}
	p := s.find(parent, i)
	switch {
	case value == nil:
		return s.remove(p)
	case len(path) == 1 || s.inBraces(parent):
		return s.splice(p.value, p.end, " "+inline(path[1:], value))
	}
	lineEnd := s.lineEnd(p.end) // a comment stays on its key's line
	return s.splice(p.value, lineEnd, string(s[p.end:lineEnd])+block(path[1:], value, parent.Keys[i].At.Col+1))
}

// add puts a key after the last one of a map.
func (s source) add(parent *Node, path []string, value any) string {
	if len(parent.Keys) == 0 {
		return string(s) + block(path, value, 0) + "\n"
	}
	last, indent := s.find(parent, len(parent.Keys)-1), parent.Keys[0].At.Col-1
	if s.inBraces(parent) {
		return s.splice(last.end, last.end, ", "+write(path[0])+": "+inline(path[1:], value))
	}
	return s.splice(s.lineEnd(last.end), s.lineEnd(last.end), block(path, value, indent))
}

func (s source) remove(p pair) string {
	before, after := strings.TrimRight(string(s[:p.start]), " "), strings.TrimLeft(string(s[p.end:]), " ")
	after = strings.TrimLeft(strings.TrimPrefix(after, ","), " ")
	switch startsLine := before == "" || strings.HasSuffix(before, "\n"); {
	case startsLine && (after == "" || after[0] == '\n'):
		return before + strings.TrimPrefix(after, "\n")
	case strings.HasPrefix(after, "}") && !startsLine:
		return strings.TrimSuffix(before, ",") + after
	}
	return string(s[:p.start]) + after
}

// find locates a map's ith pair. The parser says only where things start, so the value's
// end is the first place at which the pair, read on its own, means what it does here.
func (s source) find(parent *Node, i int) pair {
	key := parent.Keys[i]
	p := pair{start: s.offset(key.At)}
	_, afterColon, _ := strings.Cut(string(s[min(p.start+len(key.Text), len(s)):]), ":")
	p.value = len(s) - len(afterColon)
	indent, want := strings.Repeat(" ", key.At.Col-1), map[string]any{key.Text: parent.Items[i].Plain()}
	mayEnd := []string{"\n", "#"}
	if s.inBraces(parent) {
		mayEnd = append(mayEnd, ",", "}")
	}
	for p.end = p.value; p.end < len(s); p.end++ {
		next := strings.TrimLeft(string(s[p.end:]), " \t")
		if slices.ContainsFunc(mayEnd, func(end string) bool { return strings.HasPrefix(next, end) }) && says(indent+string(s[p.start:p.end])+"\n", want) {
			break
		}
	}
	return p
}

// inBraces reports whether a map with keys is written as {a: 1}.
func (s source) inBraces(m *Node) bool {
	for _, line := range slices.Backward(strings.Split(string(s[:s.offset(m.Keys[0].At)]), "\n")) {
		if code, _, _ := strings.Cut(line, "#"); strings.TrimSpace(code) != "" {
			return strings.HasSuffix(strings.TrimSpace(line), "{") || strings.HasSuffix(strings.TrimSpace(code), "{")
		}
	}
	return false
}

func (s source) offset(at diag.Place) (n int) {
	for range at.Line - 1 {
		n = min(s.lineEnd(n)+1, len(s))
	}
	for range at.Col - 1 {
		_, size := utf8.DecodeRuneInString(string(s[n:]))
		n += size
	}
	return n
}

func (s source) lineEnd(from int) int {
	line, _, _ := strings.Cut(string(s[from:]), "\n")
	return from + len(line)
}

func (s source) splice(from, to int, text string) string {
	return string(s[:from]) + text + string(s[to:])
}

// block writes keys as indented lines, each after a line end.
func block(path []string, value any, indent int) (text string) {
	for depth, key := range path {
		text += "\n" + strings.Repeat(" ", indent+2*depth) + write(key) + ":"
	}
	return text + " " + write(value)
}

// inline writes keys in braces.
func inline(path []string, value any) string {
	if len(path) == 0 {
		return write(value)
	}
	return "{" + write(path[0]) + ": " + inline(path[1:], value) + "}"
}

func write(value any) string {
	switch value := value.(type) {
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = write(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	case string:
		if strings.ContainsAny(value, ",:#[]{}\n") || !says("k: "+value, map[string]any{"k": value}) {
			return strconv.Quote(value) // Go's quoting is also YAML's
		}
	}
	return fmt.Sprint(value)
}
