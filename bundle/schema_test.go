package bundle_test

import (
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

// validate holds a bundle's files to the schemas inside it.
func validate(t *testing.T, all files) error {
	for name, content := range all {
		schemaName := "schema/" + name
		if strings.HasPrefix(name, "decks/") && name != "decks/" {
			schemaName = "schema/deck.json"
		} else if name != "manifest.json" && name != "game.json" {
			continue
		}
		schema, err := jsonschema.CompileString("mem:///"+schemaName, all[schemaName])
		must(t, err)
		var value any
		must(t, json.Unmarshal([]byte(content), &value))
		if err := schema.Validate(value); err != nil {
			return err
		}
	}
	return nil
}

func TestBundlesSatisfyTheirOwnSchemas(t *testing.T) {
	for _, b := range []*bundle.Bundle{sample(t), rulestest.EGB(t), rulestest.Erudito(t)} {
		must(t, validate(t, unzip(t, write(t, b))))
	}
	for _, v := range vectors(t) {
		if v.Verdict == "ok" {
			must(t, validate(t, unzip(t, v.data)))
		}
	}
}

func TestTheSchemasWantEachFormsFields(t *testing.T) {
	good := unzip(t, write(t, sample(t)))
	for _, field := range []string{"options", "correct", "order", "items", "left", "right", "pairs", "value", "effect"} {
		if validate(t, good.replace(t, quiz, `"`+field+`":`, `"other":`)) == nil {
			t.Errorf("an entry passes without its %s", field)
		}
	}
}

// The format is written down three times: in Go, JSON Schema and TypeScript.
func TestTypesAndSchemasHaveTheSameFields(t *testing.T) {
	all := unzip(t, write(t, sample(t)))
	declarations, err := os.ReadFile("../docs/bundle.d.ts")
	must(t, err)
	for _, c := range []struct {
		value     any
		file, def string
	}{
		{bundle.Manifest{}, "manifest", ""}, {bundle.Game{}, "game", ""}, {bundle.Label{}, "game", "label"},
		{bundle.DeckInfo{}, "game", "deck"}, {bundle.Kind{}, "game", "kind"}, {bundle.Board{}, "game", "board"},
		{bundle.Space{}, "game", "space"}, {bundle.Passage{}, "game", "passage"}, {bundle.PieceGroup{}, "game", "group"},
		{bundle.Piece{}, "game", "piece"}, {bundle.Deck{}, "deck", ""}, {bundle.Card{}, "deck", "card"}, {bundle.Entry{}, "deck", "entry"},
	} {
		goType := reflect.TypeOf(c.value)
		var want []string
		for field := range goType.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			want = append(want, name)
		}
		slices.Sort(want)
		if diff := cmp.Diff(want, schemaFields(t, all["schema/"+c.file+".json"], c.def)); diff != "" {
			t.Errorf("%s in its schema: %s", goType.Name(), diff)
		}
		if diff := cmp.Diff(want, declaredFields(string(declarations), goType.Name())); diff != "" {
			t.Errorf("%s in bundle.d.ts: %s", goType.Name(), diff)
		}
	}
}

func schemaFields(t *testing.T, text, def string) []string {
	type schema struct {
		Properties map[string]any    `json:"properties"`
		Defs       map[string]schema `json:"$defs"`
	}
	var s schema
	must(t, json.Unmarshal([]byte(text), &s))
	if def != "" {
		s = s.Defs[def]
	}
	return slices.Sorted(maps.Keys(s.Properties))
}

// declaredFields joins the fields of a type's interfaces: Entry has one for each form.
func declaredFields(text, name string) []string {
	if name == "Entry" {
		name = `\w+Entry`
	}
	var fields []string
	for _, body := range regexp.MustCompile(`(?s)interface `+name+` .*?\n}`).FindAllString(text, -1) {
		for _, match := range regexp.MustCompile(`(?m)^  (\w+)\??:`).FindAllStringSubmatch(body, -1) {
			fields = append(fields, match[1])
		}
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}
