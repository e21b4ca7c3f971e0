package locale

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/mazo-cards/mazo/locales"
)

// Default is the code of the language that the others are translated from.
const Default = "en"

// HeaderCodes lists the languages that the schemas are translated into, and so that tabs
// and headers may be in. They are also the only card languages that format 1 began with.
func HeaderCodes() []string { return []string{Default, "es"} }

// HeaderLanguages returns the languages of HeaderCodes.
func HeaderLanguages() (all []*Language) {
	for _, code := range HeaderCodes() {
		all = append(all, Find(code))
	}
	return all
}

// IsHeaderLanguage reports whether a code is among HeaderCodes, or is a region of one.
func IsHeaderLanguage(code string) bool { return slices.Contains(HeaderCodes(), Base(code)) }

// Codes lists the built-in languages without their regions, HeaderCodes first.
func Codes() []string {
	codes := HeaderCodes()
	files, _ := fs.Glob(locales.FS, "*.yaml") // the pattern is well formed
	for _, file := range files {
		if code := Base(strings.TrimSuffix(file, ".yaml")); !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	return codes
}

// All returns the languages of Codes. It parses every file, so few commands call it.
var All = sync.OnceValue(func() (all []*Language) {
	for _, code := range Codes() {
		all = append(all, Find(code))
	}
	return all
})

// IsBuiltIn reports whether a code is among Codes, or is a region of one.
func IsBuiltIn(code string) bool { return slices.Contains(Codes(), Base(code)) }

// Base returns the "pt" of "pt-BR".
func Base(code string) string {
	base, _, _ := strings.Cut(code, "-")
	return base
}

// Chain returns the codes whose files make up a language: "pt" and "pt-BR" for "pt-BR".
func Chain(code string) []string { return slices.Compact([]string{Base(code), code}) }

var codeShape = regexp.MustCompile(`^([a-zA-Z]{2,3})(?:[-_]([a-zA-Z0-9]{2,8}))?$`)

// ParseCode returns a typed code such as "pt_br" as files are named, "pt-BR", and
// reports whether it has the shape of a code.
func ParseCode(typed string) (code string, ok bool) {
	parts := codeShape.FindStringSubmatch(typed)
	switch {
	case parts == nil:
		return typed, false
	case parts[2] == "":
		return strings.ToLower(typed), true
	case len(parts[2]) == 2:
		return strings.ToLower(parts[1]) + "-" + strings.ToUpper(parts[2]), true
	}
	return strings.ToLower(parts[1]) + "-" + parts[2], true
}

// Files are parsed only when they are needed, since each takes some milliseconds.
var parsed, found sync.Map

// once returns what a cache has for a code, and makes it the first time.
func once[T any](cache *sync.Map, code string, build func() T) T {
	get, ok := cache.Load(code)
	if !ok {
		get, _ = cache.LoadOrStore(code, sync.OnceValue(build))
	}
	return get.(func() T)()
}

// Find returns the built-in language of a code such as "es" or "es-MX", or the default one.
func Find(code string) *Language {
	return once(&found, code, func() *Language {
		switch base := BuiltIn(Base(code)); {
		case code == Default:
			return New(code, nil, base)
		case base == nil:
			return Find(Default)
		default:
			return New(code, Find(Default), base, BuiltIn(code))
		}
	})
}

// BuiltIn returns the one built-in file of a code, or nil. The caller must not change it.
func BuiltIn(code string) Texts {
	return once(&parsed, code, func() Texts {
		data, err := locales.FS.ReadFile(code + ".yaml")
		if err != nil {
			return nil
		}
		var tree map[string]any
		if err := yaml.Unmarshal(data, &tree); err != nil {
			panic(err) // the files are embedded, and a test loads them
		}
		texts := Texts{}
		texts.add("", tree)
		return texts
	})
}

func (t Texts) add(prefix string, tree map[string]any) {
	for key, value := range tree {
		if inner, ok := value.(map[string]any); ok {
			t.add(prefix+key+".", inner)
		} else {
			t[prefix+key] = fmt.Sprint(value)
		}
	}
}
