package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// schemaDoc is the part of a JSON Schema that editors see: headers, help and choices. The validator
// keeps neither the order of properties nor unreferenced $defs, where the
// translations are, so the files are read a second time for these.
type schemaDoc struct {
	Ref         string                `json:"$ref"`
	Title       string                `json:"title"`
	Description string                `json:"description"`
	Type        any                   `json:"type"`
	Const       any                   `json:"const"`
	Enum        []any                 `json:"enum"`
	Examples    []any                 `json:"examples"`
	Required    []string              `json:"required"`
	Properties  properties            `json:"properties"`
	Defs        map[string]*schemaDoc `json:"$defs"`

	onlyRefers bool // it has no keyword but $ref
}

var loneRef = regexp.MustCompile(`^\{\s*"\$ref"\s*:\s*"[^"]*"\s*\}$`)

// UnmarshalJSON takes the schemas true and false, which say nothing to editors.
func (w *schemaDoc) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil
	}
	w.onlyRefers = loneRef.Match(data)
	type plain schemaDoc
	return json.Unmarshal(data, (*plain)(w))
}

func (w *schemaDoc) values() []string {
	var texts []string
	for _, v := range append(slices.Clip(w.Enum), w.Const) {
		if s, ok := v.(string); ok {
			texts = append(texts, s)
		}
	}
	return texts
}

type property struct {
	field string
	*schemaDoc
}

// properties keeps a schema's properties in file order.
type properties []property

func (p *properties) UnmarshalJSON(data []byte) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	if _, err := dec.Token(); err != nil {
		return err
	}
	for dec.More() {
		key, err := dec.Token()
		if err != nil {
			return err
		}
		next := property{fmt.Sprint(key), &schemaDoc{}}
		if err := dec.Decode(next.schemaDoc); err != nil {
			return err
		}
		*p = append(*p, next)
	}
	return nil
}

// schemaFiles holds the schema files that a game has read.
type schemaFiles struct {
	files overlay.Files
	read  map[string]*schemaDoc
}

// schemaInFile is a schema with the file that its references are relative to.
type schemaInFile struct {
	file string
	*schemaDoc
}

const maxRefs = 64

// chain returns a schema followed by those that it refers to.
func (s *schemaFiles) chain(from schemaInFile) ([]schemaInFile, error) {
	chain := []schemaInFile{from}
	for from.Ref != "" {
		if len(chain) > maxRefs {
			return nil, diag.Msg("game.ref-too-deep", "limit", maxRefs)
		}
		file, pointer, _ := strings.Cut(from.Ref, "#")
		if file != "" {
			from.file = path.Join(path.Dir(from.file), file)
		}
		w, err := s.open(from.file)
		if err != nil {
			return nil, err
		}
		for _, name := range strings.Split(pointer, "/$defs/")[1:] {
			if w = w.Defs[name]; w == nil {
				break
			}
		}
		if w == nil || pointer != "" && !strings.HasPrefix(pointer, "/$defs/") {
			return nil, diag.Msg("game.bad-ref", "ref", from.Ref)
		}
		from.schemaDoc = w
		chain = append(chain, from)
	}
	return chain, nil
}

func (s *schemaFiles) open(file string) (*schemaDoc, error) {
	if w, ok := s.read[file]; ok {
		return w, nil
	}
	data, err := s.files.Read(file)
	if err != nil {
		return nil, overlay.ReadError(file, err)
	}
	w := &schemaDoc{}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), w); err != nil {
		return nil, err
	}
	s.read[file] = w
	return w, nil
}

// commonColumns is the file whose columns every tab may have.
const commonColumns = "schema/columns.json"

// describe fills in a kind's help, examples and columns from its schema.
func (s *schemaFiles) describe(k *Kind) error {
	top, err := s.open(k.File)
	if err != nil {
		return err
	}
	chain, err := s.chain(schemaInFile{k.File, top})
	if err != nil {
		return err
	}
	common, err := s.chain(schemaInFile{commonColumns, &schemaDoc{Ref: "#/$defs/row"}})
	if err != nil {
		return err
	}
	k.Help, k.Examples = words.Text{}, map[string]map[string]any{}
	for language, w := range top.byLanguage() {
		k.Help[language] = w.Description
		if len(w.Examples) > 0 {
			k.Examples[language], _ = w.Examples[0].(map[string]any)
		}
	}
	for _, schema := range append(chain, common...) {
		for _, p := range schema.Properties {
			if k.Column(p.field) != nil {
				continue
			}
			layers, err := s.chain(schemaInFile{schema.file, p.schemaDoc})
			if err != nil {
				return err
			}
			c := newColumn(p.field, layers)
			c.Common = schema.schemaDoc == common[1].schemaDoc
			c.Required = slices.ContainsFunc(chain, func(l schemaInFile) bool { return slices.Contains(l.Required, p.field) })
			k.Columns = append(k.Columns, c)
		}
	}
	return nil
}

// followRefs returns a compiled schema in which each property that only refers to another
// schema is that schema. The validator takes as long over a reference as over its value.
func (w *schemaDoc) followRefs(compiled *jsonschema.Schema) *jsonschema.Schema {
	direct := *compiled // other kinds may share it
	direct.Properties = maps.Clone(compiled.Properties)
	for _, p := range w.Properties {
		if property := compiled.Properties[p.field]; p.onlyRefers && property != nil && property.Ref != nil {
			direct.Properties[p.field] = property.Ref
		}
	}
	return &direct
}

func (w *schemaDoc) byLanguage() map[string]*schemaDoc {
	all := map[string]*schemaDoc{locale.Default: w}
	for _, language := range locale.HeaderCodes() {
		if translation := w.Defs[language]; translation != nil {
			all[language] = translation
		}
	}
	return all
}

// newColumn reads a property and the schemas that it refers to; the nearer wins.
func newColumn(field string, layers []schemaInFile) *Column {
	c := &Column{Field: field, Help: words.Text{}}
	c.Family, c.N = splitField(field)
	c.Name = words.Text{locale.Default: c.Family}
	headers := []string{c.Family}
	for _, layer := range slices.Backward(layers) {
		for language, w := range layer.byLanguage() {
			if w.Title != "" {
				c.Name[language] = strings.TrimSuffix(w.Title, " "+strconv.Itoa(c.N))
			}
			if w.Description != "" {
				c.Help[language] = w.Description
			}
		}
		if more := layer.Defs["headers"]; more != nil {
			headers = append(headers, more.values()...)
		}
		c.Numeric = c.Numeric || layer.Type == "number" || layer.Type == "integer"
		if choices := layer.choices((*schemaDoc).values); choices != nil {
			c.Choices = choices
		}
		if hints := layer.choices(func(w *schemaDoc) []string { return (&schemaDoc{Enum: w.Examples}).values() }); hints != nil {
			c.Hints = hints
		}
	}
	number := ""
	if c.N > 0 {
		number = " " + strconv.Itoa(c.N)
	}
	for _, header := range append(phrases(c.Name), headers...) {
		c.Headers = append(c.Headers, words.Fold(header+number))
	}
	for language := range c.Name {
		c.Name[language] += number
	}
	return c
}

// choices pairs a schema's values with the values in the same positions of its
// translations and aliases.
func (w *schemaDoc) choices(values func(*schemaDoc) []string) []Choice {
	var choices []Choice
	for _, id := range values(w) {
		choices = append(choices, Choice{ID: id, Name: words.Text{locale.Default: id}})
	}
	for _, key := range slices.Sorted(maps.Keys(w.Defs)) {
		if key == "headers" || w.Defs[key] == nil {
			continue
		}
		others := values(w.Defs[key])
		for i := range min(len(others), len(choices)) {
			if slices.Contains(locale.HeaderCodes(), key) {
				choices[i].Name[key] = others[i]
			} else {
				choices[i].aliases = append(choices[i].aliases, others[i])
			}
		}
	}
	return choices
}
