// Package layout turns a game's layout files, and the values of a card or a
// piece, into a scene.
//
// It works in two steps. A plan resolves every box and draws all that does not
// depend on an editor's text; cards with the same labels share one. Checking or
// drawing a card then only sets its text in the plan's slots.
package layout

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/box"
	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/wording"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Input is what a design is made from.
type Input struct {
	Files    overlay.Files
	Bundle   *bundle.Bundle // only its Manifest and Game are read
	Language *locale.Language
	Groups   []box.Group
	Fonts    []Font
	Pictures map[string]*picture.Picture // by Entry.Picture
	Palette  values.Palette
	Answers  Answers
	Brand    brand.Brand
}

// Font is one of a pack's own fonts.
type Font struct {
	Name string     // its path in the pack
	At   diag.Place // where pack.yaml lists it
}

// Design is how one pack's cards and pieces look.
type Design struct {
	in       Input
	dir      string
	source   *source
	fields   *values.Game
	fonts    *typeset.Fonts
	families map[string]*typeset.Family
	decks    map[string]*deck
	groups   []group

	// fixedTextFaults holds the faults of text that comes from no row, such as a label
	// or the pack's title, by the place of its box.
	fixedTextFaults map[diag.Place]fault

	artMu sync.Mutex
	art   map[string]artFile

	swaps         map[string]swaps
	recolouredArt sync.Map       // drawings by recolouring
	refused       []diag.Finding // the brand's settings that could not be followed
}

// Load reads a game's layouts and tries each of them out. With findings, the
// design is nil.
func Load(in Input) (*Design, []diag.Finding) {
	d := &Design{
		in: in, dir: path.Join("layouts", in.Bundle.Game.ID),
		decks: map[string]*deck{}, fixedTextFaults: map[diag.Place]fault{}, art: map[string]artFile{},
	}
	d.source = readSource(in.Files, d.dir, &wording.Phrases{Language: in.Language, Game: in.Bundle.Game.ID})
	findings := append(d.source.findings, d.loadFonts()...)
	if findings == nil {
		d.fields = values.NewGame(in.Bundle, d.source.translatedWords(), in.Palette)
		d.loadSwaps()
		findings = append(d.loadDecks(), d.loadGroups()...)
	}
	if findings != nil {
		// Each card or piece that was tried reports the same mistake again, so keep one.
		return nil, slices.CompactFunc(diag.Sort(findings), func(a, b diag.Finding) bool {
			return a.Place == b.Place && a.Line > 0 && (a.Hint.Compare(b.Hint) == 0 || a.Code == diag.TooLarge)
		})
	}
	return d, nil
}

// Fonts returns the pack's fonts, for text outside any layout.
func (d *Design) Fonts() *typeset.Fonts { return d.fonts }

// Family returns the typeface that layouts know by a name: sans, black or serif.
func (d *Design) Family(name string) *typeset.Family { return d.families[name] }

// Brand returns the pack's brand, for pages outside any layout.
func (d *Design) Brand() *brand.Brand { return &d.in.Brand }

func (d *Design) loadFonts() (findings []diag.Finding) {
	var faces []*font.Face
	named := map[string]*font.Face{}
	for _, f := range d.in.Fonts {
		data, err := d.in.Files.Read(path.Clean(strings.ReplaceAll(f.Name, `\`, "/")))
		if err != nil {
			findings = append(findings, overlay.Finding(diag.BadLayout, f.At, diag.Msg("file.font", "name", f.Name), err))
			continue
		}
		face, err := font.Parse(data)
		if err != nil {
			findings = append(findings, mistake(f.At, "layout.bad-font", "name", f.Name, "cause", diag.Cause(err)).
				WithHint("layout.use-truetype"))
			continue
		}
		loaded := slices.Concat(d.in.Brand.Font.Faces(), faces)
		if i := slices.IndexFunc(loaded, func(other *font.Face) bool { return other.Name == face.Name }); i >= 0 {
			face = loaded[i]
		}
		faces, named[f.Name] = append(faces, face), face
	}
	d.fonts = typeset.NewFonts(faces)
	d.families = map[string]*typeset.Family{
		"sans":  d.fonts.Family(font.Regular, font.Bold),
		"black": d.fonts.Family(font.Black, font.Black),
		"serif": d.fonts.Family(font.Serif, font.SerifBold),
	}
	if f := d.in.Brand.Font; f.Regular != nil {
		bold := cmp.Or(f.Bold, f.Regular)
		text := d.fonts.Family(f.Regular, bold)
		d.families = map[string]*typeset.Family{"sans": text, "serif": text, "black": d.fonts.Family(bold, bold)}
	}
	for name, face := range named {
		d.families[name] = d.fonts.Family(face, nil)
	}
	return findings
}

func (d *Design) loadDecks() (findings []diag.Finding) {
	game := &d.in.Bundle.Game
	var ids []string
	for i := range game.Decks {
		info := &game.Decks[i]
		ids = append(ids, info.ID)
		b := d.source.decks[info.ID]
		if b == nil {
			findings = append(findings, mistake(diag.Place{File: path.Join(d.shownDir(), "cards.yaml")}, "layout.deck-without-layout", "id", info.ID).
				WithHint("layout.describe-it", "section", "decks", "folder", d.shownDir()))
			continue
		}
		dk := &deck{info: info, pieceLayout: d.in.Answers.choose(b), plans: map[string]*plan{}, backs: map[string][]scene.Item{}}
		d.decks[info.ID] = dk
		d.brandDeck(dk)
		mistakes := d.tryDeck(dk)
		if mistakes == nil {
			mistakes = d.checkAnswers(dk)
		}
		findings = append(findings, mistakes...)
	}
	if typos := misnamed(d.source.decks, ids, func(id string) diag.Message { return diag.Msg("layout.no-deck", "id", id) }); typos != nil {
		return typos
	}
	return findings
}

// misnamed finds the pack's layouts whose id is a typo of a real one. Otherwise the
// built-in layout would stay in use, with nothing to say why.
func misnamed(layouts map[string]*pieceLayout, ids []string, unknown func(id string) diag.Message) (findings []diag.Finding) {
	for id, b := range layouts {
		if i := words.Closest(id, ids); i >= 0 && !slices.Contains(ids, id) && b.own {
			findings = append(findings, diag.Of(diag.BadLayout, b.named, unknown(id), diag.Msg("hint.did-you-mean", "meant", ids[i])))
		}
	}
	return findings
}

// shownDir returns the folder of the game's layouts as a finding names it.
func (d *Design) shownDir() string { return path.Join(d.in.Files.Dir, d.dir) }
