package edit

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// setting is one key of pack.yaml, as a field of the form.
type setting struct {
	menu           // its Choices are nil unless it is a drop-down
	Control string // text, menu, colour or file
	Was     string // the Value that the form first had
	Help    diag.Message
	IsSet   bool   // pack.yaml has it, so a file or a colour can be removed
	Accept  string // the endings of a file
	keys    []string
	// parse, if set, turns what is typed into what is written.
	parse func(typed string) (any, error)
}

// settingGroup is a part of the form.
type settingGroup struct {
	ID          string
	Title, Help diag.Message
	Folded      bool // few packs need it
	Settings    []setting
}

const pictureEndings, fontEndings = ".svg,.png,.jpg,.jpeg", ".ttf"

// settingsOf returns the form for a pack whose game has been loaded, and whose pack.yaml is root.
func settingsOf(r *build.Result, root *yamldoc.Node, language string) []settingGroup {
	p := r.Pack
	field := func(control string, label diag.Message, keys ...string) setting {
		return setting{menu: menu{Name: strings.Join(keys, "."), Value: root.Get(keys...).String(), Label: label}, Control: control, keys: keys, IsSet: root.Get(keys...) != nil}
	}
	oneOf := func(label diag.Message, key, usual string, choices ...choice) setting {
		s := field("menu", label, key)
		s.Value, s.Choices = cmp.Or(s.Value, usual), choices
		return s
	}
	file := func(label diag.Message, endings string, keys ...string) setting {
		s := field("file", label, append([]string{"brand"}, keys...)...)
		s.Accept = endings
		return s
	}

	// The original cannot be in the language of one of its translations.
	untranslated := slices.DeleteFunc(languages(cmp.Or(root.Get("language").String(), p.Settings.Language)), func(c choice) bool {
		_, listed := p.TranslationInto(c.Value)
		return listed && c.Value != p.Settings.Language
	})
	general := []setting{
		field("text", diag.Msg("studio.title"), "title"),
		oneOf(diag.Msg("studio.card-language"), "language", p.Settings.Language, untranslated...),
		field("text", diag.Msg("studio.version"), "version"),
		field("text", diag.Msg("studio.credits"), "credits"),
	}
	if p.Game.GroupsEntries() {
		dealing := oneOf(diag.Msg("studio.dealing"), "deal", p.Dealing.Name,
			choice{pack.Balanced.Name, diag.Msg("studio.deal-balanced")},
			choice{pack.InOrder.Name, diag.Msg("studio.deal-in-order")},
			choice{pack.ByColumn.Name, diag.Msg("studio.deal-column")})
		dealing.Help = diag.Msg("studio.dealing-help")
		general = append(general, dealing)
	} else { // with one question to a card, its answer can go on either side
		general = append(general, oneOf(diag.Msg("studio.answers"), "answers", "front",
			choice{"front", diag.Msg("studio.answers-front")}, choice{"back", diag.Msg("studio.answers-back")}))
	}

	if slices.ContainsFunc(p.Game.Decks, func(d *game.Deck) bool { return d.Box > 0 }) && !p.IsExpansion() {
		complete := oneOf(diag.Msg("studio.complete"), "complete", "",
			choice{"", diag.Msg("studio.complete-warn")}, choice{"true", diag.Msg("studio.complete-full")}, choice{"false", diag.Msg("studio.complete-short")})
		complete.Value, complete.parse = strings.ToLower(complete.Value), func(typed string) (any, error) { return typed == "true", nil }
		general = append(general, complete)
	}

	size := oneOf(diag.Msg("studio.card-size"), "card-size", "")
	size.keys, size.parse = []string{"brand", "card-size"}, parseSize
	size.Value, size.Choices = sizeChoices(root.Get(size.keys...))
	ink := field("colour", brand.InkName, "brand", "ink")
	if ink.Value = p.Brand.Ink.Value; ink.Value == "" && r.Design != nil {
		ink.Value = r.Design.OwnInk()
	}
	ink.Value = asPicked(ink.Value)
	var backs []setting
	for _, deck := range p.Game.Decks {
		key := keyAt(root.Get("brand", "backs"), p.Brand.Backs[deck.ID].At, deck.ID)
		backs = append(backs, file(diag.Verbatim(deck.Name.In(language)), pictureEndings, "backs", key))
	}
	return []settingGroup{
		{"pack", diag.Msg("studio.the-pack"), diag.Message{}, false, general},
		{"brand", diag.Msg("studio.brand"), diag.Msg("studio.brand-help"), false, []setting{
			file(diag.Msg("studio.logo"), pictureEndings, "logo"), field("text", diag.Msg("studio.notice"), "brand", "notice"), size,
		}},
		{"colours", diag.Msg("studio.colours"), diag.Message{}, false, append([]setting{ink}, colourSettings(r, root.Get("brand", "colours"), language)...)},
		{"font", diag.Msg("studio.font"), diag.Msg("studio.font-help"), true, []setting{
			file(diag.Msg("studio.font-regular"), fontEndings, "font", "regular"), file(diag.Msg("studio.font-bold"), fontEndings, "font", "bold"),
			file(diag.Msg("studio.font-italic"), fontEndings, "font", "italic"), file(diag.Msg("studio.font-bold-italic"), fontEndings, "font", "bold-italic"),
		}},
		{"backs", diag.Msg("studio.backs"), diag.Msg("studio.backs-help"), true, backs},
	}
}

// keyAt returns the key of a map's value that lies at a place, since an editor may have named
// a deck in any language. With no such value, it returns the usual key.
func keyAt(m *yamldoc.Node, at diag.Place, usual string) string {
	for key, value := range m.Pairs() {
		if value.At.Line == at.Line && value.At.Col == at.Col {
			return key.Text
		}
	}
	return usual
}

// colourSettings has a field for each deck, stage and category. Those that share an id share a colour.
func colourSettings(r *build.Result, colours *yamldoc.Node, language string) (settings []setting) {
	const most = 40
	p := r.Pack
	var ids []string
	add := func(id, name, colour string) {
		if colour == "" || slices.Contains(ids, id) || len(ids) == most {
			return
		}
		key := id
		if i := slices.IndexFunc(p.Brand.Colours, func(c pack.BrandColour) bool { return c.ID == id }); i >= 0 {
			key, colour = keyAt(colours, p.Brand.Colours[i].At, id), p.Brand.Colours[i].Colour
		}
		ids = append(ids, id)
		settings = append(settings, setting{
			menu: menu{Name: "colour." + id, Value: asPicked(colour), Label: diag.Verbatim(name)}, Control: "colour", keys: []string{"brand", "colours", key},
			IsSet: colours.Get(key) != nil,
		})
	}
	for _, deck := range p.Game.Decks {
		add(deck.ID, deck.Name.In(language), deck.Colour)
	}
	for _, label := range slices.Concat(p.Game.Stages, p.Game.Categories) {
		add(label.ID, label.Name.In(language), label.Colour)
	}
	if len(p.Game.Categories) == 0 && r.Draft != nil {
		for _, own := range r.Draft.Game.Categories {
			add(own.Name, own.Name, own.Colour)
		}
	}
	return settings
}

var pickable = regexp.MustCompile(`^#[0-9a-f]{6}$`)

// asPicked returns a colour as a browser's picker sends it back untouched, so that it does
// not pass for changed.
func asPicked(colour string) string {
	return cmp.Or(pickable.FindString(strings.ToLower(colour)), "#000000")
}

// usualSizes are those that shops cut, in millimetres.
var usualSizes = []string{"56 × 87", "57 × 89", "63 × 88", "63.5 × 88.9", "70 × 120", "80 × 120"}

// sizeChoices lists the usual card sizes, with the one that a pack has.
func sizeChoices(size *yamldoc.Node) (value string, choices []choice) {
	choices = []choice{{"", diag.Msg("studio.size-usual")}}
	sizes := usualSizes
	if size != nil && size.Kind == yamldoc.Map {
		value, choices = "by-deck", append(choices, choice{"by-deck", diag.Msg("studio.size-by-deck")})
	} else if size != nil {
		if value = size.Get("0").String() + " × " + size.Get("1").String(); !slices.Contains(sizes, value) {
			sizes = append(slices.Clone(sizes), value)
		}
	}
	for _, s := range sizes {
		choices = append(choices, choice{s, diag.Msg("studio.millimetres", "size", s)})
	}
	return value, choices
}

func parseSize(typed string) (any, error) {
	var width, height float64
	if _, err := fmt.Sscanf(typed, "%g × %g", &width, &height); err != nil {
		return nil, diag.Msg("studio.bad-choice")
	}
	return []any{width, height}, nil
}

// fileName returns the name in the pack for a file that is uploaded for the setting. No two
// settings share one, so that an upload for one never changes another.
func (s setting) fileName(uploaded string) (string, error) {
	ending := strings.ToLower(path.Ext(uploaded))
	if endings := strings.Split(s.Accept, ","); !slices.Contains(endings, ending) {
		return "", diag.Msg("studio.wrong-ending", "name", uploaded, "endings", endings)
	}
	return "brand/" + library.SafeName(strings.Join(s.keys[1:], "-")+ending), nil
}
