// Package spanishtest finds English in what should be Spanish.
package spanishtest

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/locales"
)

var (
	templateAction = regexp.MustCompile(`\{\{.*?\}\}`)
	word           = regexp.MustCompile(`\pL[\pL'-]*`)
	wordRun        = regexp.MustCompile(`\pL[\pL' -]*`)
	// neverTranslated matches flags, the fields of --map, file names, and quoted codes of languages.
	neverTranslated = regexp.MustCompile(`\B--?[a-z][a-z-]*|[a-z-]+=|\S*\w\.[a-z]{2,4}\b|\S*/\S*|«[a-z]{2}»`)
	// unworded matches what a catalog shows for a message that it cannot word.
	unworded = regexp.MustCompile(`\b[a-z]+\.[a-z]+(-[a-z]+)+ \[|\b[a-z]+\.[a-z]{5,} \[|<no value>|%!`)
)

// commonWords give away English that is in no catalog, such as a library's.
const commonWords = "the of is are was not and or with without for from this that it in to be cannot could " +
	"invalid unexpected expected failed unknown such found denied directory"

// EnglishIn returns the words, and the pairs of words, that English messages have and
// Spanish ones do not. Words of the editor's own text, such as "capital", are passed over.
func EnglishIn(text, editorsText string) (found []string) {
	own := map[string]bool{}
	for _, term := range terms(editorsText) {
		own[term] = true
	}
	found = unworded.FindAllString(text, -1)
	for _, term := range terms(neverTranslated.ReplaceAllString(text, ";")) {
		if onlyEnglish()[term] && !own[term] && !diag.Code(term).Known() {
			found = append(found, term)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// IsEnglishPhrase reports whether a text is all that an English message says between its
// arguments. It catches a lone label such as "Cards", which EnglishIn takes for a flag's value.
func IsEnglishPhrase(text string) bool { return englishPhrases()[phrase(text)] }

func phrase(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

var englishPhrases = sync.OnceValue(func() map[string]bool {
	english := map[string]bool{}
	for _, language := range []string{"en", "es"} {
		for text := range strings.SplitSeq(everythingIn(language), ";") {
			english[phrase(text)] = language == "en" && len(word.FindString(text)) > 1
		}
	}
	return english
})

// onlyEnglish holds pairs as well as words because Spanish messages cite words such as
// "cards" as the values of flags.
var onlyEnglish = sync.OnceValue(func() map[string]bool {
	english := map[string]bool{}
	for _, term := range terms(everythingIn("en")) {
		english[term] = true
	}
	for _, term := range terms(everythingIn("es")) {
		delete(english, term)
	}
	for term := range strings.FieldsSeq(commonWords) {
		english[term] = true
	}
	return english
})

// terms returns a text's words and its pairs of neighbouring words, in lower case.
func terms(text string) (all []string) {
	for _, run := range wordRun.FindAllString(strings.ToLower(text), -1) {
		words := word.FindAllString(run, -1)
		for i, w := range words {
			if len(w) > 1 {
				all = append(all, w)
			}
			if i > 0 && len(words[i-1]+w) > 4 { // "a b" is in any language
				all = append(all, words[i-1]+" "+w)
			}
		}
	}
	return all
}

// everythingIn returns a language's messages and help, without their arguments.
// The tests of package diag report files that cannot be read.
func everythingIn(language string) string {
	var texts []string
	files, _ := fs.Glob(locales.FS, "messages/*."+language+".yaml")
	for _, name := range files {
		data, _ := fs.ReadFile(locales.FS, name)
		file, _ := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		for _, m := range file.Messages {
			texts = append(texts, m.One, m.Other)
		}
	}
	files, _ = fs.Glob(locales.FS, "help/"+language+"/*")
	for _, name := range files {
		data, _ := fs.ReadFile(locales.FS, name)
		texts = append(texts, string(data))
	}
	return templateAction.ReplaceAllString(strings.Join(texts, ";"), ";")
}
