// Package box reads what a game's box holds besides its decks: the groups of
// pieces and the board.
package box

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/wording"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Group is one line of the box's contents, with what the printer needs to know.
type Group struct {
	bundle.PieceGroup
	Part scene.Part
	Note string // how to make it up
	At   diag.Place
}

// Box is the pieces and the board of one game.
type Box struct {
	Groups []Group
	Board  *bundle.Board // nil for a game without one
	// Minutes is the least and the most that a game usually takes, or nil.
	Minutes []int
}

var (
	boxSchema   = schemacheck.BuiltIn("box.json")
	boardSchema = schemacheck.BuiltIn("board.json")
)

// Load reads box.yaml and board.yaml, both optional, from the game's layouts.
// A file with findings adds nothing to the box.
func Load(files overlay.Files, game bundle.Game, language *locale.Language) (Box, []diag.Finding) {
	var (
		box      Box
		contents boxFile
		board    boardFile
	)
	phrases := &wording.Phrases{Language: language, Game: game.ID}
	dir := "layouts/" + game.ID + "/"
	pieces := open(files, dir+"box.yaml", boxSchema, &contents)
	if pieces.root != nil {
		box.Groups, box.Minutes = contents.groups(pieces, game, phrases), contents.Minutes
	}
	route := open(files, dir+"board.yaml", boardSchema, &board)
	if route.root != nil {
		box.Board = board.board(route, game)
	}
	return box, diag.Sort(slices.Concat(pieces.findings, route.findings, phrases.Findings))
}

// document is one file and the findings about it.
type document struct {
	root     *yamldoc.Node // nil when the file is absent or fails its schema
	findings []diag.Finding
}

func open(files overlay.Files, name string, schema func() *jsonschema.Schema, into any) *document {
	if _, err := files.Read(name); errors.Is(err, fs.ErrNotExist) {
		return &document{}
	}
	root, findings := yamldoc.Load(files, name, schema, diag.BadLayout)
	d := &document{root, findings}
	if root == nil {
		return d
	}
	if err := root.Decode(into); err != nil {
		d.fail(root.At, diag.Msg("box.unreadable-value", "cause", diag.Cause(err)), diag.Msg("box.correct-value"))
		d.root = nil
	}
	return d
}

// item returns the place of a list's item, or of something inside it.
func (d *document) item(list string, i int, inside ...string) diag.Place {
	return d.root.Place(append([]string{list, strconv.Itoa(i)}, inside...)...)
}

func (d *document) fail(at diag.Place, message, hint diag.Message) {
	d.findings = append(d.findings, diag.Of(diag.BadLayout, at, message, hint))
}

type boxFile struct {
	Pieces  []groupSpec `json:"pieces"`
	Minutes []int       `json:"minutes"`
}

type groupSpec struct {
	variantSpec
	Part     scene.Part    `json:"part"`
	Variants []variantSpec `json:"variants"`
}

type variantSpec struct {
	ID    string `json:"id"`
	Count int    `json:"count"`
	Value int    `json:"value"`
}

func (f boxFile) groups(d *document, game bundle.Game, phrases *wording.Phrases) []Group {
	var groups []Group
	for i, spec := range f.Pieces {
		source := d.root.Get("pieces", strconv.Itoa(i))
		g := Group{
			PieceGroup: bundle.PieceGroup{ID: spec.ID, Name: phrases.Text(source.Get("name"))},
			Part:       cmp.Or(spec.Part, scene.Pieces), Note: phrases.Text(source.Get("note")), At: d.item("pieces", i),
		}
		// Decks and groups share one set of names in layouts and in print.json.
		if slices.ContainsFunc(groups, func(other Group) bool { return other.ID == g.ID }) ||
			slices.ContainsFunc(game.Decks, func(deck bundle.DeckInfo) bool { return deck.ID == g.ID }) {
			d.fail(d.item("pieces", i, "id"), diag.Msg("box.id-taken", "id", g.ID), diag.Msg("box.change-group-id"))
		}
		if spec.Variants == nil {
			spec.Variants = []variantSpec{spec.variantSpec}
		}
		for j, v := range spec.Variants {
			if slices.ContainsFunc(g.Variants, func(other bundle.Piece) bool { return other.ID == v.ID }) {
				d.fail(d.item("pieces", i, "variants", strconv.Itoa(j), "id"), diag.Msg("box.variant-twice", "group", g.ID, "variant", v.ID),
					diag.Msg("box.change-variant-id"))
			}
			name := phrases.Text(cmp.Or(source.Get("variants", strconv.Itoa(j)), source).Get("name"))
			piece := bundle.Piece{ID: v.ID, Name: name, Count: max(v.Count, 1), Value: v.Value}
			g.Variants = append(g.Variants, piece)
			g.Count += piece.Count
		}
		if spec.Count != 0 && spec.Count != g.Count {
			d.fail(d.item("pieces", i, "count"), diag.Msg("box.wrong-count", "group", g.ID, "stated", spec.Count, "sum", g.Count),
				diag.Msg("box.remove-count"))
		}
		groups = append(groups, g)
	}
	if d.findings != nil {
		return nil
	}
	return groups
}
