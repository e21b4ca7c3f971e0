package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Default is the game of a spreadsheet that gives no sign of being another.
const Default = "trivia"

var definitionSchema = schemacheck.BuiltIn("game.json")

// IDs lists the games that files define, sorted.
func IDs(files overlay.Files) []string {
	return slices.DeleteFunc(files.List("schema"), func(id string) bool {
		return !slices.Contains(files.List("schema/"+id), "game.yaml")
	})
}

// BuiltIn loads one of the games that come with mazo. The error, for an unknown
// id, is fit to show.
func BuiltIn(id string) (*Game, error) {
	if ids := IDs(overlay.Files{}); !slices.Contains(ids, id) {
		return nil, diag.Msg("game.unknown", "id", id, "games", ids)
	}
	g, findings := Load(overlay.Files{}, id)
	if g == nil {
		return nil, fmt.Errorf("%s: %w", findings[0].Place, findings[0].Message)
	}
	return g, nil
}

// Guess returns the id of the built-in game whose decks most of the tabs name.
func Guess(tabs []string) string {
	best, most := Default, 0
	for _, id := range IDs(overlay.Files{}) {
		g, _, _ := define(overlay.Files{}, id)
		named := 0
		for _, tab := range tabs {
			if g.DeckNamed(tab) != nil {
				named++
			}
		}
		// Tabs are often a quiz's categories, and one of those may well be "TV".
		if len(g.Decks) > 1 && named > most && (named > 1 || len(tabs) <= 2) {
			best, most = id, named
		}
	}
	return best
}

// Load reads schema/<id>/. With findings, the game is nil.
func Load(files overlay.Files, id string) (*Game, []diag.Finding) {
	g, root, findings := define(files, id)
	if g == nil {
		return nil, findings
	}
	dir := "schema/" + id
	if slices.Contains(files.List(dir), "rules.yaml") {
		g.Rules, findings = loadRules(files, dir+"/rules.yaml")
	}
	schemas := &schemaFiles{files: files, read: map[string]*schemaDoc{}}
	compiler := schemacheck.NewCompiler(files)
	for i, d := range g.Decks {
		for j, k := range d.Kinds {
			k.File = path.Join(dir, cmp.Or(k.File, k.ID+".json"))
			err := schemas.describe(k)
			if err == nil {
				k.Schema, err = compiler.Compile(schemacheck.Scheme + k.File)
			}
			if err != nil {
				findings = append(findings, schemaFinding(files, k.File, root.Place("decks", strconv.Itoa(i), "kinds", strconv.Itoa(j)), err))
			} else {
				k.Schema = schemas.read[k.File].followRefs(k.Schema)
			}
		}
	}
	if findings == nil {
		findings = g.link(root)
	}
	if findings != nil {
		return nil, findings
	}
	return g, nil
}

// define reads game.yaml alone.
func define(files overlay.Files, id string) (*Game, *yamldoc.Node, []diag.Finding) {
	root, findings := yamldoc.Load(files, "schema/"+id+"/game.yaml", definitionSchema, diag.BadGame)
	if root == nil {
		return nil, nil, findings
	}
	g := &Game{ID: id, source: root}
	if err := root.Decode(g); err != nil {
		return nil, nil, []diag.Finding{diag.Of(diag.BadGame, root.At, diag.Cause(err), diag.Msg("yaml.correct"))}
	}
	g.lookUpNames(files)
	const slate = "#26324d"
	for _, d := range g.Decks {
		d.Colour = cmp.Or(d.Colour, slate)
		d.PerCard = max(d.PerCard, 1)
		if d.Tab == nil {
			d.Tab = d.Name
		}
		for _, k := range d.Kinds {
			// A kind is named after its deck if it is the only one, and else by its id.
			if k.Name == nil && len(d.Kinds) == 1 {
				k.Name = d.Name
			} else if k.Name == nil {
				k.Name = words.Text{locale.Default: k.ID}
			}
		}
	}
	return g, root, nil
}

func loadRules(files overlay.Files, name string) (json.RawMessage, []diag.Finding) {
	anything := func() *jsonschema.Schema {
		return jsonschema.MustCompileString(schemacheck.Scheme+"rules", `{"type": "object"}`)
	}
	root, findings := yamldoc.Load(files, name, anything, diag.BadGame)
	if root == nil {
		return nil, findings
	}
	rules, _ := json.Marshal(root.Plain()) // Plain holds nothing but JSON values
	return rules, nil
}

func schemaFinding(files overlay.Files, file string, named diag.Place, err error) diag.Finding {
	data, readErr := files.Read(file)
	if readErr != nil {
		return overlay.Finding(diag.BadGame, named, diag.Verbatim(file), readErr)
	}
	at := diag.Place{File: files.Path(file), Line: 1}
	cause := diag.Untranslated(diag.Printable(strings.ReplaceAll(err.Error(), schemacheck.Scheme, "")), diag.Message{})

	var syntax *json.SyntaxError
	var invalid *jsonschema.ValidationError
	switch {
	case errors.As(err, &cause): // mazo's own words, which can be translated
	case errors.As(err, &syntax) && !json.Valid(data):
		at.Line += bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
	case errors.As(err, &invalid):
		for len(invalid.Causes) > 0 {
			invalid = slices.MinFunc(invalid.Causes, func(a, b *jsonschema.ValidationError) int { return cmp.Compare(a.Error(), b.Error()) })
		}
		cause = diag.Untranslated(diag.Printable(invalid.InstanceLocation+": "+invalid.Message), diag.Message{})
	}
	return diag.New(diag.BadGame, at, "game.bad-schema", "cause", cause).WithHint("game.schema-hint")
}
