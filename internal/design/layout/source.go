package layout

import (
	"math"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

var layoutSchema = schemacheck.BuiltIn("layout.json")

// source is a game's layout files, merged.
type source struct {
	language      string
	words         map[string]string
	parts         map[string]*node
	decks, pieces map[string]*blueprint
	findings      []diag.Finding
}

// blueprint is the layout of a deck's cards or of a group's pieces.
type blueprint struct {
	named, at    diag.Place // where its id stands, and its size
	own          bool       // it is from one of the pack's files
	w, h, radius scene.Len
	shape, folds template
	front, back  *node
	values       *yamldoc.Node
}

// node is one box of a layout. Its kind is the key that says what is in it, or
// "" for a box that is only painted.
type node struct {
	at         diag.Place
	kind       string
	children   []*node
	paragraphs []paragraph
	names      []template // of the image, or of the parts to choose from

	each      template
	size, gap scene.Len
	share     int
	box       *scene.Rect
	pad       [4]scene.Len // top, right, bottom, left
	turn      float64
	rotate    template

	shape, fill, border, colour template
	radius, borderWidth         scene.Len
	dash                        []scene.Len
	stretch                     bool
	valign                      typeset.Align
}

// wholeShare is a share of 1, which is what a box has unless it says otherwise.
const wholeShare = 100

type paragraph struct {
	text, font, colour template
	style              typeset.Style // but for its family and colour
	bold               bool
}

// template is a value that may hold fields. It is absent when it has no tokens.
type template struct {
	at     diag.Place
	tokens []values.Token
}

// readSource reads the built-in files and then the pack's own, so that the
// pack's definition of a name wins whatever file it is in.
func readSource(files overlay.Files, dir, language string) *source {
	s := &source{
		language: language, words: map[string]string{}, parts: map[string]*node{},
		decks: map[string]*blueprint{}, pieces: map[string]*blueprint{},
	}
	names := slices.DeleteFunc(files.List(dir), func(name string) bool {
		return path.Ext(name) != ".yaml" && path.Ext(name) != ".yml" || name == "box.yaml" || name == "board.yaml"
	})
	for _, own := range []bool{false, true} {
		defined := map[string]diag.Place{}
		for _, name := range names {
			if name = path.Join(dir, name); files.Own(name) != own {
				continue
			}
			root, findings := yamldoc.Load(files, name, layoutSchema, diag.BadLayout)
			if s.findings = append(s.findings, findings...); root != nil {
				s.add(root, own, defined)
			}
		}
	}
	return s
}

func (s *source) add(root *yamldoc.Node, own bool, defined map[string]diag.Place) {
	for i, section := range root.Keys {
		for j, key := range root.Items[i].Keys {
			name, value := key.Text, root.Items[i].Items[j]
			// Words and colours are both fields, and so share their names.
			id := strings.Replace(section.Text, "colours", "words", 1) + "/" + name
			if first, ok := defined[id]; ok {
				s.findings = append(s.findings, diag.New(diag.BadLayout, key.At, "%s is already defined at %s", diag.Quote(name), first).
					WithHint("rename or remove one of the two").WithRelated(first))
			}
			defined[id] = key.At
			switch section.Text {
			case "words", "colours":
				s.words[name] = s.translate(value).String()
			case "parts":
				s.parts[name] = s.node(value)
			case "decks":
				s.decks[name] = s.blueprint(key, value, own)
			case "pieces":
				s.pieces[name] = s.blueprint(key, value, own)
			}
		}
	}
}

// translate picks the pack's language from a phrase that has several.
func (s *source) translate(phrase *yamldoc.Node) *yamldoc.Node {
	for _, language := range []string{s.language, "en"} {
		if n := phrase.Get(language); n != nil {
			return n
		}
	}
	if len(phrase.Items) > 0 {
		return phrase.Items[0]
	}
	return phrase
}

func (s *source) blueprint(key, y *yamldoc.Node, own bool) *blueprint {
	b := &blueprint{named: key.At, at: key.At, own: own}
	for i, key := range y.Keys {
		switch v := y.Items[i]; key.Text {
		case "size":
			b.at, b.w, b.h = v.At, length(v.Items[0]), length(v.Items[1])
		case "radius":
			b.radius = length(v)
		case "shape":
			b.shape = newTemplate(v)
		case "folds":
			b.folds = newTemplate(v)
		case "front":
			b.front = s.node(v)
		case "back":
			b.back = s.node(v)
		case "values":
			b.values = v
		}
	}
	return b
}

func (s *source) node(y *yamldoc.Node) *node {
	n := &node{at: y.At, share: wholeShare, borderWidth: 300}
	for i, key := range y.Keys {
		switch v := y.Items[i]; key.Text {
		case "row", "col", "stack", "text", "image", "use":
			if n.kind != "" {
				s.findings = append(s.findings, diag.New(diag.BadLayout, key.At, "one box cannot be both %q and %q", n.kind, key.Text).
					WithHint("make them two boxes of a stack, a row or a col"))
			}
			n.kind = key.Text
			s.content(n, y, v)
		default:
			n.set(key.Text, v)
		}
	}
	for _, key := range y.Keys {
		if kinds, ok := onlyFor[key.Text]; ok && !slices.Contains(kinds, n.kind) {
			s.findings = append(s.findings, diag.New(diag.BadLayout, key.At, "%s does nothing here: it goes with %s", key.Text, diag.List("or", kinds...)).
				WithHint("move it to the box that it is meant for; boxes inherit nothing"))
		}
	}
	return n
}

// onlyFor lists the keys that only some kinds of box heed.
var onlyFor = map[string][]string{
	"font": {"text"}, "pt": {"text"}, "bold": {"text"}, "caps": {"text"}, "align": {"text"}, "valign": {"text"},
	"colour": {"text", "image"}, "stretch": {"image"}, "gap": {"row", "col", "text"},
}

func (s *source) content(n *node, y, content *yamldoc.Node) {
	for _, item := range oneOrMore(content) {
		switch n.kind {
		case "text":
			p := paragraph{style: typeset.Style{Size: typeset.Points(9)}, text: newTemplate(item)}
			p.set(y)
			p.set(item)
			n.paragraphs = append(n.paragraphs, p)
		case "image", "use":
			n.names = append(n.names, newTemplate(item))
		default:
			n.children = append(n.children, s.node(item))
		}
	}
}

var alignments = map[string]typeset.Align{
	"centre": typeset.Middle, "center": typeset.Middle, "middle": typeset.Middle, "right": typeset.End, "bottom": typeset.End,
}

func (n *node) set(key string, v *yamldoc.Node) {
	switch key {
	case "each":
		n.each = newTemplate(v)
	case "size":
		n.size = length(v)
	case "share":
		n.share = int(math.Round(wholeShare * number(v)))
	case "gap":
		n.gap = length(v)
	case "at":
		n.box = &scene.Rect{X: length(v.Items[0]), Y: length(v.Items[1]), W: length(v.Items[2]), H: length(v.Items[3])}
	case "pad":
		// As in CSS, a side that is left out takes the value opposite.
		sides := oneOrMore(v)
		for i := range n.pad {
			if i < len(sides) {
				n.pad[i] = length(sides[i])
			} else {
				n.pad[i] = n.pad[max(0, i-2)]
			}
		}
	case "turn":
		n.turn = number(v)
	case "rotate":
		n.rotate = newTemplate(v)
	case "shape":
		n.shape = newTemplate(v)
	case "fill":
		n.fill = newTemplate(v)
	case "border":
		n.border = newTemplate(v)
	case "colour":
		n.colour = newTemplate(v)
	case "radius":
		n.radius = length(v)
	case "border-width":
		n.borderWidth = length(v)
	case "dash":
		for _, item := range v.Items {
			n.dash = append(n.dash, length(item))
		}
	case "stretch":
		n.stretch = v.Value == true
	case "valign":
		n.valign = alignments[v.Text]
	}
}

func (p *paragraph) set(y *yamldoc.Node) {
	for i, key := range y.Keys {
		switch v := y.Items[i]; key.Text {
		case "text":
			if v.Kind == yamldoc.Scalar {
				p.text = newTemplate(v)
			}
		case "font":
			p.font = newTemplate(v)
		case "colour":
			p.colour = newTemplate(v)
		case "pt":
			p.style.Size = typeset.Points(number(v))
		case "align":
			p.style.Align = alignments[v.Text]
		case "gap":
			p.style.Gap = length(v)
		case "caps":
			p.style.Caps = v.Value == true
		case "bold":
			p.bold = v.Value == true
		}
	}
}

func oneOrMore(y *yamldoc.Node) []*yamldoc.Node {
	if y.Kind == yamldoc.List {
		return y.Items
	}
	return []*yamldoc.Node{y}
}

func newTemplate(y *yamldoc.Node) template { return template{y.At, values.Split(y.String())} }

func number(y *yamldoc.Node) float64 {
	v, _ := y.Value.(float64) // the schema has made sure
	return v
}

func length(y *yamldoc.Node) scene.Len { return values.Length(number(y)) }
