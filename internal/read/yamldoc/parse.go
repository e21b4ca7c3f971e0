package yamldoc

import (
	"errors"
	"math"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/charset"
)

const (
	maxBytes = 256 << 10
	maxDepth = 64
	maxNodes = 100_000 // with aliases written out
)

// Parse reads one document. A mistake in it is a finding with the given code,
// and then the node is nil. An empty file is an empty map.
func Parse(file string, data []byte, code diag.Code) (root *Node, findings []diag.Finding) {
	r := reader{file: file, code: code, anchors: map[string]ast.Node{}}
	top := diag.Place{File: file, Line: 1, Col: 1}
	if len(data) > maxBytes {
		return nil, []diag.Finding{tooLarge(top, "yaml.too-long")}
	}
	// The YAML library indexes past its tokens on some malformed files.
	defer func() {
		if recover() != nil {
			root, findings = nil, []diag.Finding{diag.New(code, top, "yaml.invalid").WithHint("yaml.syntax-hint")}
		}
	}()
	text, err := charset.Decode(data) // as Notepad saves it, in any of its encodings
	if err != nil {
		return nil, []diag.Finding{diag.Of(code, top, diag.Cause(err), diag.Msg("charset.save-as-utf8-hint"))}
	}
	tokens := lexer.Tokenize(strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\r\n", "\n"))
	if at := tooDeep(tokens); at != nil {
		return nil, []diag.Finding{tooLarge(r.place(at), "yaml.too-deep")}
	}
	parsed, err := parser.Parse(tokens, 0)
	if err != nil {
		message := err.Error()
		if syntax, ok := errors.AsType[yaml.Error](err); ok {
			top, message = r.place(syntax.GetToken()), syntax.GetMessage()
		}
		return nil, []diag.Finding{diag.New(code, top, "yaml.invalid-because", "reason", syntaxFault(message)).WithHint("yaml.syntax-hint")}
	}
	for _, doc := range parsed.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); doc.Body == nil || directive {
			continue
		}
		if root != nil {
			r.fail(diag.New(code, r.place(doc.Body.GetToken()), "yaml.second-document").WithHint("yaml.remove-separator"))
		}
		root = r.node(doc.Body, 0)
	}
	if r.findings != nil {
		return nil, r.findings
	}
	if root == nil {
		root = &Node{Kind: Map, At: top}
	}
	return root, nil
}

// tooDeep finds runaway nesting before the parser, whose cost grows with the
// square of the depth, meets it.
func tooDeep(tokens token.Tokens) *token.Token {
	brackets, dashes := 0, 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType, token.MappingKeyType:
			dashes++
		default:
			dashes = 0
		}
		if brackets > maxDepth || dashes > maxDepth {
			return t
		}
	}
	return nil
}

func tooLarge(at diag.Place, id string) diag.Finding {
	return diag.New(diag.TooLarge, at, id).WithHint("yaml.simplify")
}

type reader struct {
	file     string
	code     diag.Code
	anchors  map[string]ast.Node
	nodes    int
	findings []diag.Finding
}

func (r *reader) place(t *token.Token) diag.Place {
	if t == nil {
		return diag.Place{File: r.file, Line: 1}
	}
	return diag.Place{File: r.file, Line: t.Position.Line, Col: t.Position.Column}
}

// fail keeps only the first mistake, since the rest tend to follow from it.
func (r *reader) fail(f diag.Finding) {
	if r.findings == nil {
		r.findings = []diag.Finding{f}
	}
}

func (r *reader) node(from ast.Node, depth int) *Node {
	n := &Node{At: r.place(from.GetToken())}
	if r.nodes++; r.nodes > maxNodes {
		r.fail(tooLarge(n.At, "yaml.too-many-values"))
	} else if depth > maxDepth {
		r.fail(tooLarge(n.At, "yaml.too-deep"))
	}
	if r.findings != nil {
		return n
	}
	switch v := from.(type) {
	case *ast.AnchorNode:
		n = r.node(v.Value, depth)
		r.anchors[v.Name.GetToken().Value] = v.Value
	case *ast.AliasNode:
		if target, ok := r.anchors[v.Value.GetToken().Value]; ok {
			return r.node(target, depth+1)
		}
		r.fail(diag.New(r.code, n.At, "yaml.unknown-alias", "name", v.Value.GetToken().Value).WithHint("yaml.syntax-hint"))
	case *ast.SequenceNode:
		n.Kind = List
		for _, item := range v.Values {
			n.Items = append(n.Items, r.node(item, depth+1))
		}
	case *ast.MappingNode:
		r.pairs(n, v.Values, depth)
	case *ast.MappingValueNode:
		r.pairs(n, []*ast.MappingValueNode{v}, depth)
	case *ast.LiteralNode:
		n.Text, n.Value = v.Value.Value, v.Value.Value
	case ast.ScalarNode:
		n.Text = v.GetToken().Value
		n.Value = scalar(v.GetValue(), n.Text)
	default:
		r.fail(diag.New(r.code, n.At, "yaml.unsupported").WithHint("yaml.syntax-hint"))
	}
	return n
}

func (r *reader) pairs(n *Node, pairs []*ast.MappingValueNode, depth int) {
	n.Kind = Map
	for _, pair := range pairs {
		n.Keys = append(n.Keys, r.node(pair.Key, depth+1))
		n.Items = append(n.Items, r.node(pair.Value, depth+1))
	}
	if len(n.Keys) > 0 {
		n.At = n.Keys[0].At
	}
}

func scalar(value any, text string) any {
	switch v := value.(type) {
	case nil, bool, string:
		return v
	case int64:
		return float64(v)
	case uint64:
		return float64(v)
	case float64:
		// JSON has no infinity or NaN, and the validator panics on them.
		if !math.IsInf(v, 0) && !math.IsNaN(v) {
			return v
		}
	}
	return text
}
