package schemacheck

import (
	"regexp"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/internal/diag"
)

var figures = regexp.MustCompile(`-?\d[\d.e+-]*`)

// Reword says in an editor's words how the value that subject names fails, such as
// `"copies" must be at least 1`. The validator gives its limits only in its message.
func (f Failure) Reword(subject diag.Message) diag.Message {
	n := append(figures.FindAllString(f.Message, 2), "", "")
	switch f.Keyword {
	case "type":
		return diag.Msg("schema.type", "subject", subject, "types", f.wantedTypes())
	case "minimum":
		return diag.Msg("schema.minimum", "subject", subject, "limit", n[0])
	case "maximum":
		return diag.Msg("schema.maximum", "subject", subject, "limit", n[0])
	case "exclusiveMinimum":
		return diag.Msg("schema.exclusive-minimum", "subject", subject, "limit", n[0])
	case "exclusiveMaximum":
		return diag.Msg("schema.exclusive-maximum", "subject", subject, "limit", n[0])
	case "multipleOf":
		return diag.Msg("schema.multiple", "subject", subject, "factor", n[1])
	case "maxLength":
		return diag.Msg("schema.max-length", "subject", subject, "limit", n[0], "length", n[1])
	case "minLength":
		if n[0] == "1" {
			return diag.Msg("schema.empty", "subject", subject)
		}
		return diag.Msg("schema.min-length", "subject", subject, "limit", n[0], "length", n[1])
	case "minItems":
		return diag.Msg("schema.min-items", "subject", subject, "limit", n[0], "length", n[1])
	case "maxItems":
		return diag.Msg("schema.max-items", "subject", subject, "limit", n[0], "length", n[1])
	}
	if values, ok := strings.CutPrefix(f.Message, "value must be one of "); ok {
		return diag.Msg("schema.enum", "subject", subject, "values", values)
	}
	if value, ok := strings.CutPrefix(f.Message, "value must be "); ok {
		return diag.Msg("schema.const", "subject", subject, "value", value)
	}
	if slices.Contains([]string{"pattern", "anyOf", "oneOf", "not"}, f.Keyword) || f.Message == "not allowed" {
		return diag.Msg("schema.refused", "subject", subject)
	}
	return diag.Msg("schema.other", "subject", subject, "reason", diag.Untranslated(f.Message, diag.Message{}))
}

// Named is the subject for a value that has a name.
func Named(name string) diag.Message { return diag.Msg("schema.named", "name", name) }

var typeNames = map[string]diag.Message{
	"string": diag.Msg("schema.string"), "integer": diag.Msg("schema.integer"), "number": diag.Msg("schema.number"),
	"boolean": diag.Msg("schema.boolean"), "array": diag.Msg("schema.array"), "object": diag.Msg("schema.object"), "null": diag.Msg("schema.null"),
}

// wantedTypes reads a message such as "expected string or number, but got array".
func (f Failure) wantedTypes() (types []diag.Message) {
	wanted, _, _ := strings.Cut(strings.TrimPrefix(f.Message, "expected "), ",")
	for name := range strings.SplitSeq(wanted, " or ") {
		types = append(types, typeNames[name])
	}
	return types
}

// Allowed lists the properties that the failing schema, which is root or is
// reached from it, knows. A misspelt name is suggested from among them.
func (f Failure) Allowed(root *jsonschema.Schema) []string {
	seen := map[*jsonschema.Schema]bool{nil: true}
	for queue := []*jsonschema.Schema{root}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if seen[s] {
			continue
		}
		seen[s] = true
		var names []string
		for name, property := range s.Properties {
			names = append(names, name)
			queue = append(queue, property)
		}
		if s.Location == f.Schema {
			slices.Sort(names)
			return names
		}
		rest, _ := s.AdditionalProperties.(*jsonschema.Schema)
		queue = append(append(queue, s.Ref, s.Items2020, s.Then, s.Else, rest), s.AllOf...)
	}
	return nil
}
