// Package schemacheck compiles JSON Schemas and lists, in a steady order, the
// separate ways in which a value fails one.
package schemacheck

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
)

// Scheme prefixes every schema's address, which keeps the working folder out of
// messages and makes any other address recognisably foreign.
const Scheme = "mem:///"

// NewCompiler returns a compiler that loads schemas by Scheme plus their name in
// files, and from nowhere else.
func NewCompiler(files overlay.Files) *jsonschema.Compiler {
	c := jsonschema.NewCompiler()
	c.Draft = jsonschema.Draft2020
	c.AssertFormat = true
	c.LoadURL = func(address string) (io.ReadCloser, error) {
		name, ok := strings.CutPrefix(address, Scheme)
		if !ok {
			return nil, diag.Msg("schema.outside", "address", address)
		}
		data, err := files.Read(name)
		if err != nil {
			return nil, overlay.ReadError(name, err)
		}
		return io.NopCloser(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))), nil
	}
	return c
}

// BuiltIn returns a function that compiles one of mazo's own schemas, such as
// "pack.json", the first time that it is needed.
func BuiltIn(name string) func() *jsonschema.Schema {
	return sync.OnceValue(func() *jsonschema.Schema {
		return NewCompiler(overlay.Files{}).MustCompile(Scheme + "schema/" + name)
	})
}

// Failure is one keyword of a schema that a value does not satisfy.
type Failure struct {
	Path    []string // the keys and indexes that lead to the value
	Keyword string
	Message string // the validator's own words
	// Name is the property that is missing, for "required", or that is not
	// allowed, for "additionalProperties".
	Name   string
	Schema string // the address of the schema that holds the keyword
}

var quoted = regexp.MustCompile(`'((?:[^'\\]|\\.)*)'`)

// Failures validates a value made of JSON types.
func Failures(schema *jsonschema.Schema, value any) []Failure {
	err := schema.Validate(value)
	if err == nil {
		return nil
	}
	tree, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return []Failure{{Message: err.Error()}}
	}
	failures := leaves(tree)
	slices.SortFunc(failures, func(a, b Failure) int {
		return cmp.Or(slices.Compare(a.Path, b.Path), cmp.Compare(a.Keyword, b.Keyword),
			cmp.Compare(a.Name, b.Name), cmp.Compare(a.Message, b.Message))
	})
	return failures
}

func leaves(e *jsonschema.ValidationError) []Failure {
	keyword := path.Base(e.KeywordLocation)
	// The branches of a choice contradict each other, so it is reported as one.
	if len(e.Causes) > 0 && keyword != "anyOf" && keyword != "oneOf" {
		var all []Failure
		for _, cause := range e.Causes {
			all = append(all, leaves(cause)...)
		}
		return all
	}
	f := Failure{
		Path: pointer(e.InstanceLocation), Keyword: keyword, Message: e.Message,
		Schema: strings.TrimSuffix(e.AbsoluteKeywordLocation, "/"+keyword),
	}
	if keyword != "required" && keyword != "additionalProperties" {
		return []Failure{f}
	}
	// The validator names these properties only in its message.
	var all []Failure
	for _, match := range quoted.FindAllStringSubmatch(e.Message, -1) {
		f.Name = strings.ReplaceAll(match[1], `\'`, "'")
		all = append(all, f)
	}
	return all
}

func pointer(location string) []string {
	steps := strings.Split(location, "/")[1:]
	for i, step := range steps {
		if plain, err := url.PathUnescape(step); err == nil {
			step = plain
		}
		steps[i] = strings.NewReplacer("~1", "/", "~0", "~").Replace(step)
	}
	return steps
}
