package layout

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/wording"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

var layoutSchema = schemacheck.BuiltIn("layout.json")

// source is a game's layout files, merged.
type source struct {
	phrases       *wording.Phrases
	words, shades map[string]*yamldoc.Node
	parts         map[string]*node
	decks, pieces map[string]*pieceLayout
	findings      []diag.Finding
}

// pieceLayout is the layout of a deck's cards or of a group's pieces.
type pieceLayout struct {
	named, at    diag.Place // where its id is written, and where its size is
	own          bool       // it is from one of the pack's files
	w, h, radius scene.Len
	shape, folds template
	front, back  *node
	values       *yamldoc.Node
	answersBack  *pieceLayout // the same with the faces for answers: back, if it has any
	adapts       bool         // it holds at other sizes than its own
	coverOf      string       // the deck whose size and back it takes from a brand

	// What a brand has changed: the size, if it is not zero, and the art of a whole side.
	resized  scene.Rect
	replaced [2]*brand.Art
}

// size returns the size of a piece whose layout is written for w × h.
func (b *pieceLayout) size(w, h scene.Len) scene.Rect {
	return cmp.Or(b.resized, scene.Rect{W: w, H: h})
}

// node is one box of a layout. Its kind is the key that says what is in it, the value
// of its brand key, or "" for a box that is only painted.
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
	anchor    [4]scene.Len // as pad
	rigid     bool

	foot     *node
	recolour template

	shape, fill, border, colour template
	radius, borderWidth         scene.Len
	dash                        []scene.Len
	stretch                     bool
	align, valign               typeset.Align
}

// wholeShare is a share of 1, which is what a box has unless it says otherwise.
const wholeShare = 100

type paragraph struct {
	text, font, colour template
	style              typeset.Style // without its family and colour, which may come from fields
	bold               bool
}

// template is a value that may hold fields. It is absent when it has no tokens.
type template struct {
	at     diag.Place
	tokens []values.Token
}

// readSource reads the built-in files and then the pack's own, so that the
// pack's definition of a name wins whatever file it is in.
func readSource(files overlay.Files, dir string, phrases *wording.Phrases) *source {
	s := &source{
		phrases: phrases, words: map[string]*yamldoc.Node{}, shades: map[string]*yamldoc.Node{}, parts: map[string]*node{},
		decks: map[string]*pieceLayout{}, pieces: map[string]*pieceLayout{},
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
	s.addLanguageWords(root.Get("language-words"))
	for i, section := range root.Keys {
		for j, key := range root.Items[i].Keys {
			name, value := key.Text, root.Items[i].Items[j]
			// Words and colours are both fields, and so share their names.
			id := strings.Replace(section.Text, "colours", "words", 1) + "/" + name
			if first, ok := defined[id]; ok {
				s.findings = append(s.findings, mistake(key.At, "layout.defined-twice", "name", name, "place", first).
					WithHint("layout.rename-one").WithRelated(first))
			}
			defined[id] = key.At
			switch section.Text {
			case "words", "colours":
				s.words[name] = value
			case "shades":
				s.shades[name] = value
			case "parts":
				s.parts[name] = s.node(value)
			case "decks":
				s.decks[name] = s.pieceLayout(key, value, own)
			case "pieces":
				s.pieces[name] = s.pieceLayout(key, value, own)
			}
		}
	}
}

// addLanguageWords takes the words that a file lists from the language, unless some file
// spells them out.
func (s *source) addLanguageWords(names *yamldoc.Node) {
	for _, name := range oneOrMore(names) {
		if s.words[name.Text] == nil {
			s.words[name.Text] = wording.Reference(name)
		}
	}
}

// translatedWords returns the words and colours in the pack's language.
func (s *source) translatedWords() map[string]string {
	texts := make(map[string]string, len(s.words))
	for name, phrase := range s.words {
		texts[name] = s.phrases.Text(phrase)
	}
	return texts
}

func (s *source) pieceLayout(key, y *yamldoc.Node, own bool) *pieceLayout {
	b := &pieceLayout{
		named: key.At, at: key.At, own: own, radius: length(y.Get("radius")),
		shape: newTemplate(y.Get("shape")), folds: newTemplate(y.Get("folds")),
		front: s.node(y.Get("front")), back: s.node(y.Get("back")), values: y.Get("values"),
		adapts: isTrue(y.Get("adapts")), coverOf: y.Get("cover-of").String(),
	}
	if size := y.Get("size"); size != nil {
		b.at, b.w, b.h = size.At, length(size.Items[0]), length(size.Items[1])
	}
	if faces := y.Get("answers-back"); faces != nil {
		other := *b
		other.front, other.back = s.node(faces.Get("front")), s.node(faces.Get("back"))
		b.answersBack = &other
	}
	return b
}

// node reads a box and all that is in it. It returns nil for an absent one.
func (s *source) node(y *yamldoc.Node) *node {
	if y == nil {
		return nil
	}
	n := newNode(y)
	n.foot = s.node(y.Get("foot"))
	for i, key := range y.Keys {
		switch key.Text {
		case "row", "col", "stack", "text", "image", "use", "brand":
			if n.kind != "" {
				s.findings = append(s.findings, mistake(key.At, "layout.two-kinds", "first", n.kind, "second", key.Text).
					WithHint("layout.make-two-boxes"))
			}
			if n.kind = key.Text; n.kind == "brand" {
				n.kind = y.Items[i].Text
			}
			s.content(n, y, y.Items[i])
		}
	}
	for _, key := range y.Keys {
		if kinds, ok := onlyFor[key.Text]; ok && !slices.Contains(kinds, n.kind) {
			s.findings = append(s.findings, mistake(key.At, "layout.key-without-effect", "key", key.Text, "kinds", kinds).
				WithHint("layout.move-key"))
		}
	}
	return n
}

// onlyFor lists the keys that only some kinds of box use.
var onlyFor = map[string][]string{
	"font": {"text", noticeBox}, "pt": {"text", noticeBox}, "bold": {"text", noticeBox}, "caps": {"text", noticeBox},
	"align": {"text", noticeBox, logoBox}, "valign": {"text", noticeBox},
	"colour": {"text", "image", noticeBox}, "stretch": {"image"}, "gap": {"row", "col", "text"},
}

func (s *source) content(n *node, y, content *yamldoc.Node) {
	for _, item := range oneOrMore(content) {
		switch n.kind {
		case "text":
			p := paragraph{style: typeset.Style{Size: typeset.Points(9)}, text: newTemplate(item)}
			p.set(y)
			p.set(item)
			n.paragraphs = append(n.paragraphs, p)
		case noticeBox:
			p := paragraph{style: typeset.Style{Size: typeset.Smallest}}
			if p.set(y); y.Get("pt") != nil {
				p.style.Size = zoomed(p.style.Size, 1/noticeZoom)
			}
			n.paragraphs = append(n.paragraphs, p)
		case logoBox:
			n.align = alignments[cmp.Or(y.Get("align").String(), "centre")]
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

// newNode reads the keys of a box that say where it is and how it is painted.
func newNode(y *yamldoc.Node) *node {
	n := &node{
		at: y.At, each: newTemplate(y.Get("each")),
		size: length(y.Get("size")), gap: length(y.Get("gap")), share: wholeShare,
		turn: number(y.Get("turn")), rotate: newTemplate(y.Get("rotate")),
		shape: newTemplate(y.Get("shape")), radius: length(y.Get("radius")),
		fill: newTemplate(y.Get("fill")), colour: newTemplate(y.Get("colour")),
		border: newTemplate(y.Get("border")), borderWidth: 300, dash: lengths(y.Get("dash")),
		valign: alignments[y.Get("valign").String()], stretch: isTrue(y.Get("stretch")), rigid: isTrue(y.Get("rigid")),
		pad: sides(y.Get("pad")), anchor: sides(y.Get("anchor")), recolour: newTemplate(y.Get("recolour")),
	}
	if v := y.Get("share"); v != nil {
		n.share = int(math.Round(wholeShare * number(v)))
	}
	if v := y.Get("border-width"); v != nil {
		n.borderWidth = length(v)
	}
	if at := lengths(y.Get("at")); at != nil {
		n.box = &scene.Rect{X: at[0], Y: at[1], W: at[2], H: at[3]}
	}
	return n
}

// set reads the keys that y has, and leaves the paragraph's other settings as they are.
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

// The functions below return the zero value for a nil node, which is an absent key.

func oneOrMore(y *yamldoc.Node) []*yamldoc.Node {
	switch {
	case y == nil:
		return nil
	case y.Kind == yamldoc.List:
		return y.Items
	}
	return []*yamldoc.Node{y}
}

func newTemplate(y *yamldoc.Node) template {
	if y == nil {
		return template{}
	}
	return template{y.At, values.Split(y.String())}
}

func number(y *yamldoc.Node) (v float64) {
	if y != nil {
		v, _ = y.Value.(float64) // the schema allows nothing else
	}
	return v
}

func length(y *yamldoc.Node) scene.Len { return values.Length(number(y)) }

func lengths(y *yamldoc.Node) (all []scene.Len) {
	for _, item := range oneOrMore(y) {
		all = append(all, length(item))
	}
	return all
}

// sides reads the top, right, bottom and left. As in CSS, one that is left out takes the value opposite.
func sides(y *yamldoc.Node) (all [4]scene.Len) {
	for i := copy(all[:], lengths(y)); i < len(all); i++ {
		all[i] = all[max(0, i-2)]
	}
	return all
}

func isTrue(y *yamldoc.Node) bool { return y != nil && y.Value == true }
