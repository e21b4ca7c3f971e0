package play

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
)

// cardView is the entry in play, in type that a table can read. Until the answer
// is shown, no field holds it.
type cardView struct {
	Deck, ID, Colour string
	Topic            string // its stage or category, and its kind
	Entry            *bundle.Entry
	Picture          string
	Items, Right     []item       // Right is a match's second column
	Printed          string       // the address of the printed card
	Secret           diag.Message // names the hidden part of Entry, once that is shown
}

type item struct {
	Key   string
	Text  []values.Run
	Right bool
}

// hiddenPart names what an entry keeps hidden, and the buttons that show and hide it.
type hiddenPart struct{ name, show, hide diag.Message }

// hiddenPart returns false if the card in play hides nothing.
func (g *game) hiddenPart() (hiddenPart, bool) {
	card := g.readersView().Card
	// A card that is hidden even from the reader is a question that all are answering.
	switch hasAnswer := card.Hidden || card.Entry.Answer != ""; {
	case hasAnswer && form.Of(card.Entry.Form).Answer == form.Secret:
		return hiddenPart{diag.Msg("table.secret"), diag.Msg("table.show-secret"), diag.Msg("table.hide-secret")}, true
	case hasAnswer:
		return hiddenPart{diag.Msg("table.answer"), diag.Msg("table.show-answer"), diag.Msg("table.hide-answer")}, true
	case card.Entry.Examples != nil:
		return hiddenPart{diag.Msg("table.examples"), diag.Msg("table.show-examples"), diag.Msg("table.hide-examples")}, true
	}
	return hiddenPart{}, false
}

func (g *game) card(v engine.View) *cardView {
	e, card, entry := g.snapshot, v.Card, v.Card.Entry
	deck := e.deckOf(card)
	view := &cardView{Deck: deck.Name, ID: card.ID, Colour: colourClass(deck.Colour), Topic: e.topic(deck, &entry), Entry: &entry}
	switch {
	case !card.Hidden:
		part, _ := g.hiddenPart()
		view.Secret, view.Printed = part.name, e.cardURL(card.Deck, card.ID, scene.Front, entry.ID)
	case e.isQuiz:
		view.Printed = e.cardURL(card.Deck, card.ID, scene.Front, "")
	default: // beside the board the card is too small to read, so it lies face down until it is open
		view.Printed = e.cardURL(card.Deck, card.ID, scene.Back, "")
	}
	if entry.Picture != "" {
		view.Picture = e.artURL("picture", url.Values{"id": {entry.Picture}})
	}
	switch sort := form.Of(entry.Form).Answer; {
	case sort == form.Option:
		// In a quiz the options are the buttons.
		if _, picking := g.legal(engine.MovePick); !picking || g.isBot(v.Mover) {
			view.Items = keyed(&entry, values.Options, entry.Options, letter)
		}
		if entry.Correct != nil {
			view.Items[*entry.Correct].Right = true
		}
	case entry.Left != nil:
		view.Items, view.Right = keyed(&entry, values.Left, entry.Left, figure), keyed(&entry, values.Right, entry.Right, letter)
	case sort == form.Key: // the answer names the items by their letters
		view.Items = keyed(&entry, values.Items, entry.Items, letter)
	default:
		view.Items = keyed(&entry, values.Items, entry.Items, figure)
	}
	return view
}

func (e *snapshot) topic(deck bundle.DeckInfo, entry *bundle.Entry) string {
	parts := []string{label(e.bundle.Game.Stages, entry.Stage).Name, label(e.bundle.Game.Categories, entry.Category).Name}
	if i := slices.IndexFunc(deck.Kinds, func(k bundle.Kind) bool { return k.ID == entry.Kind }); i >= 0 && len(deck.Kinds) > 1 {
		parts = append(parts, deck.Kinds[i].Name)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" || part == deck.Name }), " · ")
}

func letter(i int) string { return diag.ColumnName(i + 1) }

func figure(i int) string { return strconv.Itoa(i + 1) }

// keyed gives each text of an entry's list its key, which is its letter or its figure.
func keyed(e *bundle.Entry, field string, texts []string, key func(int) string) (items []item) {
	for i := range texts {
		items = append(items, item{Key: key(i), Text: values.Runs(e, field, i)})
	}
	return items
}
