package protocol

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

	"github.com/mazo-cards/mazo/engine"
)

// The protocol is written down three times: in Go, JSON Schema and TypeScript.

type definition struct {
	Properties map[string]struct{ Enum []string } `json:"properties"`
}

func definitionOf(name string) definition {
	var whole struct {
		Defs map[string]definition `json:"$defs"`
	}
	must(0, json.Unmarshal(schemaText, &whole))
	return whole.Defs[name]
}

var declarations = string(must(os.ReadFile("../../../docs/engine.d.ts")))

// found returns what a pattern captures in the stretches of a text that another matches,
// sorted and each once.
func found(text, stretch, pattern string) (all []string) {
	for _, part := range regexp.MustCompile(stretch).FindAllString(text, -1) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(part, -1) {
			all = append(all, match[1])
		}
	}
	return sorted(all)
}

func sorted(list []string) []string { return slices.Compact(slices.Sorted(slices.Values(list))) }

func wantSame(t *testing.T, what string, inGo, inSchema, declared []string) {
	t.Helper()
	if diff := cmp.Diff(sorted(inGo), sorted(inSchema)); diff != "" {
		t.Errorf("%s in the schema: %s", what, diff)
	}
	if diff := cmp.Diff(sorted(inGo), declared); diff != "" {
		t.Errorf("%s in engine.d.ts: %s", what, diff)
	}
}

func TestTypesAndSchemaHaveTheSameFields(t *testing.T) {
	for name, value := range map[string]any{
		"Refusal": refusal{}, "About": about{}, "Setup": engine.Setup{}, "Message": message{}, "Move": engine.Move{},
		"Choice": choice{}, "Event": event{}, "View": view{}, "Seat": seat{}, "Card": heldCard{},
	} {
		var fields []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
				fields = append(fields, key)
			}
		}
		wantSame(t, name, fields, slices.Collect(maps.Keys(definitionOf(strings.ToLower(name)).Properties)),
			found(declarations, `(?s)interface \w*`+name+` .*?\n}`, `(?m)^  (\w+)\??:`))
	}
}

func TestTypesAndSchemaHaveTheSameNames(t *testing.T) {
	const quoted = `"([a-z-]+)"`
	wantSame(t, "the kinds of move", found(string(must(os.ReadFile("../../../engine/move.go"))), `MoveKind = \S+`, quoted),
		definitionOf("move").Properties["kind"].Enum, found(declarations, `type MoveKind =[^;]+`, quoted))
	wantSame(t, "the codes", slices.AppendSeq([]string{"bad-request", "bad-setup"}, maps.Keys(codes)),
		definitionOf("refusal").Properties["code"].Enum, found(declarations, `code: [^;]+`, quoted))
	wantSame(t, "the operations", slices.Collect(maps.Keys(operations)),
		found(string(schemaText), `"op": \{"(const|enum)"[^}]+`, `[ \[]`+quoted), found(declarations, `\w+: \{ takes`, `^(\w+)`))
}
