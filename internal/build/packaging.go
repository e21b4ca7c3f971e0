package build

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/carton"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
)

// packaging gathers what the pack's boxes show.
func (r *Result) packaging() *press.Packaging {
	game, brand, settings := &r.Draft.Game, r.Design.Brand(), r.Pack.Settings
	p := &press.Packaging{At: diag.Place{File: r.Pack.Home()}, Colours: map[string]scene.Colour{}, Covers: map[string]scene.Side{}}
	p.Look = carton.Look{
		Title: settings.Title, Facts: r.facts(), SmallPrint: r.smallPrint(brand.Notice),
		Text: r.Design.Family("sans"), Display: r.Design.Family("black"),
	}
	if brand.Ink != nil {
		p.Ink = *brand.Ink
	}
	if logo := brand.Logo; logo != nil {
		addLogo(p, logo)
	}
	const mostStripes = 8
	for _, label := range slices.Concat(game.Stages, game.Categories) {
		if c, ok := art.Colour(label.Colour); ok && len(p.Look.Colours) < mostStripes && !slices.Contains(p.Look.Colours, c) {
			p.Look.Colours = append(p.Look.Colours, c)
		}
	}
	labelled := p.Look.Colours != nil
	for _, deck := range game.Decks {
		p.Colours[deck.ID], _ = art.Colour(deck.Colour) // game.json has checked it
		if p.Covers[deck.ID] = r.Design.CoverSide(deck.ID); !labelled {
			p.Look.Colours = append(p.Look.Colours, p.Colours[deck.ID])
		}
	}
	return p
}

// addLogo gives the boxes a logo. They may show it larger than any card, and how large is
// known only once they are planned.
func addLogo(p *press.Packaging, logo *brand.Art) {
	var largest scene.Rect
	p.LogoPlate = logo.PlateColour()
	p.Logo = func(box scene.Rect) (scene.Item, scene.Rect) {
		if logo.Fit(box).W > largest.W {
			largest = logo.Fit(box)
		}
		return logo.In(box), logo.Fit(box)
	}
	p.LogoNotes = func() (notes []diag.Message) {
		for _, f := range logo.CheckResolution(largest) {
			notes = append(notes, diag.Msg("brand.note-on-box", "problem", f.Message, "hint", f.Hint))
		}
		return notes
	}
}

// smallPrint is the credits and the brand's notice, after what an expansion's buyer has to know.
func (r *Result) smallPrint(notice string) string {
	text := strings.TrimSpace(r.Pack.Settings.Credits + "\n" + notice)
	if r.Pack.IsExpansion() {
		text = r.Pack.Language.Print("packing.needs-base") + ". " + text
	}
	return text
}

// facts says how many play and for how long, as far as the game's data does.
func (r *Result) facts() (facts []string) {
	if r.Pack.IsExpansion() {
		return []string{r.Pack.Language.Print("packing.expansion")}
	}
	var rules struct{ MinPlayers, MaxPlayers int }
	if json.Unmarshal(r.Draft.Game.Rules, &rules) == nil && rules.MinPlayers > 0 && rules.MaxPlayers > 0 { // a game may have no rules
		facts = append(facts, r.Pack.Language.Print("packing.players", "fewest", rules.MinPlayers, "most", rules.MaxPlayers))
	}
	if r.minutes != nil {
		facts = append(facts, r.Pack.Language.Print("packing.minutes", "fewest", r.minutes[0], "most", r.minutes[1]))
	}
	return facts
}
