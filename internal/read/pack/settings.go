package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Settings is pack.yaml, with its defaults filled in.
type Settings struct {
	Game, Title, Language, Version, Credits, SpotColour, Deal string

	Complete bool    // complete: true, a full box
	Short    bool    // complete: false, smaller than the box on purpose
	Answers  Setting // its Value is the face that they go on, or "" for the game's usual one
	Fonts    []Setting
	Checks   []Setting
	Extends  []Setting

	Translations []Translation

	namesLanguage bool // Language is not just the default
	languageAt    diag.Place
	brand         *yamldoc.Node
}

// Setting is one line of a list in pack.yaml.
type Setting struct {
	Name, Value string
	At          diag.Place
}

// NewSettings returns the pack.yaml of a new pack.
func NewSettings(s Settings) []byte {
	// Go's quoting is also YAML's.
	text := fmt.Appendf(nil, "game: %s\ntitle: %q\nlanguage: %s\nversion: 1.0.0\ncredits: %q\n", s.Game, s.Title, s.Language, s.Credits)
	if s.Deal != "" {
		text = fmt.Appendf(text, "deal: %s\n", s.Deal)
	}
	return text
}

var settingsSchema = schemacheck.BuiltIn("pack.json")

func readSettings(src Source) (Settings, []diag.Finding) {
	root, findings := yamldoc.Load(src.Files(), SettingsFile, settingsSchema, diag.BadValue)
	if root == nil {
		return Settings{}, findings
	}
	text := func(key string) string { return strings.TrimSpace(root.Get(key).String()) }
	s := Settings{
		Game: text("game"), Title: cmp.Or(text("title"), src.Name), Version: text("version"), Credits: text("credits"),
		Language: cmp.Or(text("language"), locale.Default), SpotColour: text("spot-colour"), Deal: text("deal"),
		Complete: strings.EqualFold(text("complete"), "true"), Short: strings.EqualFold(text("complete"), "false"),
		namesLanguage: text("language") != "", languageAt: root.Place("language"), brand: root.Get("brand"),
	}
	s.Answers = Setting{Value: text("answers"), At: root.Place("answers")}
	if fonts := root.Get("fonts"); fonts != nil {
		for _, font := range fonts.Items {
			s.Fonts = append(s.Fonts, Setting{Name: cleanPath(font.Text), At: font.At})
		}
	}
	if checks := root.Get("checks"); checks != nil {
		for i, code := range checks.Keys {
			s.Checks = append(s.Checks, Setting{code.Text, checks.Items[i].Text, code.At})
		}
	}
	s.Extends = readExtends(root.Get("extends"))
	s.Translations, findings = readTranslations(root.Get("translations"))
	if games := game.IDs(src.Files()); !slices.Contains(games, s.Game) {
		findings = append(findings, diag.Of(diag.BadValue, root.Place("game"), diag.Msg("pack.unknown-game", "game", s.Game), suggest(s.Game, games)))
	}
	return s, findings
}

// suggest is the hint for a value that is not among the choices.
func suggest(typed string, choices []string) diag.Message {
	if i := words.Closest(typed, choices); i >= 0 {
		return diag.DidYouMean(choices[i])
	}
	return diag.Msg("pack.use-choice", "choices", choices)
}
