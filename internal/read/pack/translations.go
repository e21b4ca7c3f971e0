package pack

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/translation"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Translation is a translator's workbook, as pack.yaml lists it.
type Translation struct {
	Language string
	File     string // its name in the pack
	At       diag.Place
}

func readTranslations(list *yamldoc.Node) (all []Translation, findings []diag.Finding) {
	if list == nil {
		return nil, nil
	}
	for i, key := range list.Keys {
		code, _ := locale.ParseCode(key.Text) // one that is no code is reported when it is asked for
		t := Translation{code, cleanPath(list.Items[i].Text), key.At}
		if !fs.ValidPath(t.File) || strings.Contains(t.File, ":") {
			findings = append(findings, diag.New(diag.BadValue, list.Items[i].At, "translation.outside", "file", t.File).WithHint("translation.move-inside"))
		}
		all = append(all, t)
	}
	return all, findings
}

// TranslationInto returns the pack's translation into a language, and whether pack.yaml
// lists it. One that is not listed has the name that it would be given.
func (p *Pack) TranslationInto(language string) (t Translation, listed bool) {
	if i := slices.IndexFunc(p.Settings.Translations, func(t Translation) bool { return t.Language == language }); i >= 0 {
		return p.Settings.Translations[i], true
	}
	return Translation{language, "translations/" + language + ".xlsx", diag.Place{File: p.Home()}}, false
}

// keptSuffix is what the name of an earlier workbook gains when it is refreshed.
var keptSuffix = regexp.MustCompile(`\.kept-\d+$`)

// isTranslation reports whether a file is a listed translation, or an earlier version of one.
func (s Settings) isTranslation(name string) bool {
	name = path.Join(path.Dir(name), keptSuffix.ReplaceAllString(stem(name), "")+path.Ext(name))
	return slices.ContainsFunc(s.Translations, func(t Translation) bool { return strings.EqualFold(t.File, name) })
}

// ReadTranslation reads a translator's workbook. It is nil if the file cannot be read, and
// has no tabs, and a finding, if there is no such file.
func (p *Pack) ReadTranslation(t Translation) (*translation.Book, []diag.Finding) {
	file := p.Path(t.File)
	opened, err := p.open(t.File)
	if errors.Is(err, fs.ErrNotExist) {
		return &translation.Book{File: file, Language: t.Language}, []diag.Finding{
			diag.New(diag.Unreadable, t.At, "translation.no-file", "file", t.File).
				WithHint("translation.restore-file", "path", diag.Argument(p.Dir), "language", t.Language),
		}
	}
	if err == nil {
		defer func() { _ = opened.Close() }() // nothing was written
		book, findings, damage := translation.Read(file, opened, p.Game, t.Language)
		if err = damage; err == nil {
			return book, findings
		}
	}
	return nil, []diag.Finding{unreadable(diag.Place{File: file}, err)}
}

// Translatable reports whether a translator may give the value's column another.
func (v Value) Translatable() bool { return translation.Translatable(v.Column) }

// partedDigits matches figures that another language may part otherwise, as in 3.5 and 1,000.
var partedDigits = regexp.MustCompile(`\d[.,]\d`)

// Travels reports whether a value serves in any language: a picture, a year, or a number
// or a date that mazo can write anew.
func (v Value) Travels() bool {
	hasLetter := strings.ContainsFunc(v.Text, unicode.IsLetter)
	switch {
	case v.Column.Field == "picture", v.Column.Family == "value":
		return true
	case v.Column.Numeric:
		return !hasLetter
	}
	return v.local != nil || !hasLetter && !partedDigits.MatchString(v.Text)
}

// WithText returns the value with another text.
func (v Value) WithText(text string) Value {
	v.Text, v.local, v.marks = text, nil, nil
	return v
}

// Shown returns a value as a translator is shown it: a choice by its name in the language
// of the headers, and a picture that has no file by the start of its hash.
func (e *Entry) Shown(v Value) string {
	for _, choice := range v.Column.Choices {
		if choice.ID == v.Text {
			return choice.Name.In(e.Table.language)
		}
	}
	if name := path.Base(e.Content.Picture); v.Column.Field == "picture" && v.Text == inCell {
		return name[:min(len(name), picture.IdentityDigits)]
	}
	return v.Text
}

// HeaderLanguage returns the code of the language that the pack's headers are in.
func (p *Pack) HeaderLanguage() string {
	if len(p.Tables) == 0 {
		return p.Language.Headers
	}
	return p.Tables[0].language
}
