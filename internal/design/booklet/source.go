package booklet

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var bookletSchema = schemacheck.BuiltIn("booklet.json")

// Source is the text of a booklet: the pack's own file laid over the built-in one.
type Source struct {
	Language string // of the text, which is not the pack's if the game has none in that
	File     string // where the pack keeps, or could keep, a text in its own language

	cover    section
	sections []section // in the order that they are printed
}

// section is a section or the cover, from whichever file has the last word on it.
type section struct {
	*yamldoc.Node
	id  string
	own bool // it is from the pack's file
}

// Load reads a game's booklet in the nearest language that there is one for. It returns
// nil if the game has none, or with findings.
func Load(files overlay.Files, game string, language *locale.Language) (*Source, []diag.Finding) {
	dir := path.Join("layouts", game, "booklet")
	fileOf := func(code string) string { return path.Join(dir, code+".yaml") }
	code := nearest(files.List(dir), language)
	if code == "" {
		return nil, nil
	}
	s := &Source{Language: code, File: path.Join(files.Dir, fileOf(language.Code))}
	var builtIn overlay.Files
	if base := nearest(builtIn.List(dir), language); base != "" {
		root, findings := yamldoc.Load(builtIn, fileOf(base), bookletSchema, diag.BadLayout)
		if root == nil {
			return nil, findings
		}
		s.add(root, false)
	}
	if files.Own(fileOf(code)) {
		root, findings := yamldoc.Load(files, fileOf(code), bookletSchema, diag.BadLayout)
		if root == nil {
			return nil, findings
		}
		s.add(root, true)
		if findings := s.reorder(root.Get("order")); findings != nil {
			return nil, findings
		}
	}
	return s, nil
}

// nearest picks the language of one of some files, or "" if none is a booklet.
func nearest(names []string, language *locale.Language) string {
	var codes []string
	for _, name := range names {
		if code, ok := strings.CutSuffix(name, ".yaml"); ok {
			codes = append(codes, code)
		}
	}
	for _, code := range slices.Concat([]string{language.Code, locale.Base(language.Code), language.Headers, locale.Default}, codes) {
		if slices.Contains(codes, code) {
			return code
		}
	}
	return ""
}

// add takes a file's cover and sections. A section replaces the one with its id, and a
// new one goes before the back page of the text that it is added to.
func (s *Source) add(root *yamldoc.Node, own bool) {
	if cover := root.Get("cover"); cover != nil {
		s.cover = section{Node: cover, own: own}
	}
	backPages, sections := min(len(s.sections), 1), cmp.Or(root.Get("sections"), &yamldoc.Node{})
	for i, key := range sections.Keys {
		next := section{sections.Items[i], key.Text, own}
		if at := s.index(key.Text); at >= 0 {
			s.sections[at] = next
		} else {
			s.sections = slices.Insert(s.sections, len(s.sections)-backPages, next)
		}
	}
}

func (s *Source) index(id string) int {
	return slices.IndexFunc(s.sections, func(other section) bool { return other.id == id })
}

// reorder keeps just the sections that a list names, if there is one.
func (s *Source) reorder(order *yamldoc.Node) (findings []diag.Finding) {
	if order == nil {
		return nil
	}
	var ids []string
	for _, known := range s.sections {
		ids = append(ids, known.id)
	}
	var kept []section
	for _, id := range order.Items {
		if i := s.index(id.Text); i >= 0 {
			kept = append(kept, s.sections[i])
		} else {
			findings = append(findings, unknown(id, diag.Msg("booklet.no-section", "name", id.Text), id.Text, ids))
		}
	}
	s.sections = kept
	return findings
}

// unknown is the finding for a name that is none of those known.
func unknown(at *yamldoc.Node, message diag.Message, name string, known []string) diag.Finding {
	const mostListed = 20
	hint := diag.Msg("booklet.see-manual")
	if i := words.Closest(name, known); i >= 0 {
		hint = diag.DidYouMean(known[i])
	} else if len(known) > 0 && len(known) <= mostListed {
		hint = diag.Msg("booklet.use-one-of", "choices", strings.Join(known, ", "))
	}
	return diag.Of(diag.BadLayout, at.At, message, hint)
}

// items returns a list's items, a lone value as the only one, and nothing for an absent value.
func items(n *yamldoc.Node) []*yamldoc.Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == yamldoc.List:
		return n.Items
	}
	return []*yamldoc.Node{n}
}

func isSet(flag *yamldoc.Node) bool { return flag != nil && flag.Value == true }
