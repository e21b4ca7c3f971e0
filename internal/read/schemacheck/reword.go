package schemacheck

import (
	"regexp"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

var rewordings = []struct {
	from *regexp.Regexp
	to   string
}{
	{regexp.MustCompile(`^must be >= (\S+) but found .*`), "must be at least $1"},
	{regexp.MustCompile(`^must be <= (\S+) but found .*`), "must be at most $1"},
	{regexp.MustCompile(`^must be > (\S+) but found .*`), "must be more than $1"},
	{regexp.MustCompile(`^must be < (\S+) but found .*`), "must be less than $1"},
	{regexp.MustCompile(`^length must be <= (\d+), but got (\d+)`), "may have $1 characters at most, and has $2"},
	{regexp.MustCompile(`^length must be >= 1,.*`), "cannot be empty"},
	{regexp.MustCompile(`^length must be >= (\d+), but got (\d+)`), "needs at least $1 characters, and has $2"},
	{regexp.MustCompile(`^minimum (\d+) items required, but found (\d+).*`), "needs at least $1 in its list, and has $2"},
	{regexp.MustCompile(`^maximum (\d+) items required, but found (\d+).*`), "may have $1 in its list at most, and has $2"},
	{regexp.MustCompile(`^\S+ not multipleOf (\S+)`), "must be a multiple of $1"},
	{regexp.MustCompile(`^value (must be .*)`), "$1"},
	{regexp.MustCompile(`^(does not match pattern|anyOf failed|oneOf failed|not failed|not allowed).*`), "cannot have this value"},
}

var typeNames = strings.NewReplacer(
	"string", "text", "integer", "a whole number", "number", "a number", "boolean", "true or false",
	"array", "a list", "object", "a set of names and values", "null", "empty",
)

// Predicate finishes a sentence that starts with the value's name, such as
// "must be at least 1".
func (f Failure) Predicate() string {
	if f.Keyword == "type" {
		want, _, _ := strings.Cut(strings.TrimPrefix(f.Message, "expected "), ",")
		return "must be " + typeNames.Replace(want)
	}
	for _, r := range rewordings {
		if r.from.MatchString(f.Message) {
			return r.from.ReplaceAllString(f.Message, r.to)
		}
	}
	return f.Message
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
