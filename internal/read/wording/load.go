// Package wording settles the words that a pack's cards get. It lays the pack's own
// locales/ over the built-in languages, puts a game's phrases in one language, and
// reports each word that is lacking.
package wording

import (
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Folder is where a pack keeps its own language files.
const Folder = "locales"

// FileName returns the name in a pack of a language's file.
func FileName(code string) string { return path.Join(Folder, code+".yaml") }

// basics are the keys that reading any spreadsheet may need.
var basics = []string{
	"quotes.", "numbers.decimal", "numbers.thousands", "truth.true", "truth.false",
	"dates.months", "dates.short-months", "dates.weekdays", "dates.short-weekdays", "dates.am", "dates.pm", "dates.long",
}

// Load returns the language of a code that is typed at a place. If it is unknown or its
// files have mistakes, a built-in language stands in, so that the pack can still be read.
func Load(files overlay.Files, typed string, at diag.Place) (*locale.Language, []diag.Finding) {
	code, ok := locale.ParseCode(typed)
	if !ok {
		return locale.Find(locale.Default), []diag.Finding{
			diag.New(diag.BadValue, at, "language.not-a-code", "text", typed).WithHint("language.use-code", "codes", known(files)),
		}
	}
	findings := misnamedFiles(files, code)
	if !slices.ContainsFunc(locale.Chain(code), func(c string) bool { return slices.Contains(known(files), c) }) {
		return locale.Find(locale.Default), append(findings,
			diag.New(diag.BadValue, at, "language.unknown", "code", code).WithHint("language.add-file", "codes", known(files), "code", code, "file", FileName(code)))
	}
	language, faults := assemble(files, locale.Default, nil)
	if code != locale.Default && faults == nil {
		language, faults = assemble(files, code, language)
	}
	if faults != nil {
		return locale.Find(code), append(findings, faults...)
	}
	return language, append(findings, Lacking(language, basics...)...)
}

// known lists the built-in languages and the pack's own.
func known(files overlay.Files) []string {
	codes := locale.Codes()
	for _, name := range files.List(Folder) {
		if code, ok := locale.ParseCode(strings.TrimSuffix(name, ".yaml")); ok && name == code+".yaml" && !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	return codes
}

// misnamedFiles finds the likes of ES.yml, which would otherwise change nothing, with
// nothing to say why.
func misnamedFiles(files overlay.Files, code string) (findings []diag.Finding) {
	for _, name := range files.List(Folder) {
		stem, ending, _ := strings.Cut(name, ".")
		meant, _ := locale.ParseCode(stem)
		if slices.Contains(locale.Chain(code), meant) && slices.Contains([]string{"yaml", "yml", "yaml.txt"}, strings.ToLower(ending)) && name != meant+".yaml" {
			findings = append(findings, diag.New(diag.BadLanguage, diag.Place{File: files.Path(path.Join(Folder, name))}, "language.misnamed-file").
				WithHint("language.rename-file", "name", meant+".yaml"))
		}
	}
	return findings
}

// assemble lays each of the pack's files over the built-in one of the same code, and a
// region's files over both.
func assemble(files overlay.Files, code string, english *locale.Language) (*locale.Language, []diag.Finding) {
	var (
		layers   []locale.Texts
		findings []diag.Finding
		last     *file
	)
	own := files.List(Folder)
	for _, part := range locale.Chain(code) {
		layers = append(layers, locale.BuiltIn(part))
		if slices.Contains(own, part+".yaml") {
			last = readFile(files, FileName(part), english)
			layers, findings = append(layers, last.texts), append(findings, last.findings...)
		}
	}
	language := locale.New(code, english, layers...)
	language.File = files.Path(FileName(code))
	if last == nil || findings != nil {
		return language, findings
	}
	language.File = last.root.At.File
	if marks := language.Numbers; marks.Decimal == marks.Thousands && language.Has("numbers.decimal") && language.Has("numbers.thousands") {
		findings = append(findings, diag.New(diag.BadLanguage, last.root.Place("numbers"), "language.same-marks", "mark", marks.Decimal).
			WithHint("language.set-both-marks"))
	}
	return language, findings
}

// Lacking returns a finding for each key that starts with one of the prefixes, and that
// English has but the language has not.
func Lacking(language *locale.Language, prefixes ...string) (findings []diag.Finding) {
	for _, prefix := range prefixes {
		for _, key := range language.English.Keys(prefix) {
			if !language.Has(key) {
				findings = append(findings, lacks(language, key))
			}
		}
	}
	return findings
}

func lacks(language *locale.Language, key string) diag.Finding {
	section, name := splitKey(key)
	return diag.New(diag.BadLanguage, diag.Place{File: language.File}, "language.lacks", "key", key, "english", language.English.Text(key)).
		WithHint("language.add-word", "name", name, "section", section)
}

// splitKey parts "games.egb.stage-park" into "games.egb" and "stage-park".
func splitKey(key string) (section, name string) {
	i := strings.LastIndex(key, ".")
	return key[:max(i, 0)], key[i+1:]
}
