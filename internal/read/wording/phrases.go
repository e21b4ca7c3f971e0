package wording

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// WordKey is the key of a phrase that names a word of the language files: {word: stage-park}.
const WordKey = "word"

// Key returns the key in a language file of one of a game's words.
func Key(game, word string) string { return "games." + game + "." + word }

// Reference returns the phrase {word: name}.
func Reference(name *yamldoc.Node) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.Map, At: name.At, Keys: []*yamldoc.Node{{Text: WordKey}}, Items: []*yamldoc.Node{name}}
}

// Phrases puts the phrases of one game's files in one language. A phrase is plain text,
// which suits any language, or {word: NAME}, or texts by language: {en: Park, es: Parque}.
type Phrases struct {
	Language *locale.Language
	Game     string
	// Findings has what the language lacked. English stood in for it.
	Findings []diag.Finding
}

// Text returns a phrase in the language, and "" for an absent one.
func (p *Phrases) Text(phrase *yamldoc.Node) string {
	if phrase == nil || len(phrase.Items) == 0 {
		return phrase.String()
	}
	if name := phrase.Get(WordKey); name != nil {
		return p.word(name.String(), name.At)
	}
	if key := p.copiedFrom(phrase); key != "" {
		return p.text(key)
	}
	code := p.Language.Code
	if own := cmp.Or(phrase.Get(code), phrase.Get(locale.Base(code))); own != nil {
		return own.String()
	}
	english := cmp.Or(phrase.Get(locale.Default), phrase.Items[0]).String()
	// Format 1 lets English and Spanish packs do without a translation.
	if !locale.IsHeaderLanguage(code) {
		p.Findings = append(p.Findings, diag.New(diag.BadLanguage, phrase.At, "language.phrase-lacks", "code", locale.Base(code), "english", english).
			WithHint("language.add-to-phrase", "code", locale.Base(code)))
	}
	return english
}

// word returns the game's word of a name, which a file asks for at a place.
func (p *Phrases) word(name string, at diag.Place) string {
	key := Key(p.Game, name)
	if p.Language.Has(key) || p.Language.English.Has(key) {
		return p.text(key)
	}
	f := diag.New(diag.BadLanguage, at, "language.no-such-word", "key", key).
		WithHint("language.define-word", "name", name, "section", "games."+p.Game, "file", p.Language.File)
	var names []string
	for _, key := range slices.Concat(p.Language.Keys(Key(p.Game, "")), p.Language.English.Keys(Key(p.Game, ""))) {
		_, name := splitKey(key)
		names = append(names, name)
	}
	if i := words.Closest(name, names); i >= 0 {
		f.Hint = diag.DidYouMean(names[i])
	}
	p.Findings = append(p.Findings, f)
	return name
}

func (p *Phrases) text(key string) string {
	if !p.Language.Has(key) {
		p.Findings = append(p.Findings, lacks(p.Language, key))
	}
	return p.Language.Text(key)
}

// copiedFrom returns the key of the built-in word that a phrase repeats exactly, in
// English and Spanish and nothing else, or "". Layouts that were copied out of mazo when it
// held its words in them are full of such phrases, which so need no translating.
func (p *Phrases) copiedFrom(phrase *yamldoc.Node) string {
	languages := locale.HeaderLanguages()
	if len(phrase.Items) != len(languages) {
		return ""
	}
	for _, key := range languages[0].Keys(Key(p.Game, "")) {
		if !slices.ContainsFunc(languages, func(l *locale.Language) bool { return phrase.Get(l.Code).String() != l.Text(key) }) {
			return key
		}
	}
	return ""
}
