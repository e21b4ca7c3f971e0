package booklet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// references returns all that a text can cite, by name.
func references(in Input) map[string]string {
	game, about := &in.Bundle.Game, in.Bundle.Manifest
	r := maps.Clone(in.Design.Words())
	maps.Copy(r, values.Figures(game.Rules))
	r["title"], r["version"], r["credits"], r["notice"] = about.Title, about.Version, about.Credits, in.Design.Brand().Notice
	r["count-stages"], r["count-categories"] = strconv.Itoa(len(game.Stages)), strconv.Itoa(len(game.Categories))
	for _, stage := range game.Stages {
		r["stage-"+stage.ID] = stage.Name
	}
	for _, category := range game.Categories {
		r["category-"+category.ID] = category.Name
	}
	for _, group := range game.Pieces {
		r["piece-"+group.ID], r["count-"+group.ID] = group.Name, strconv.Itoa(group.Count)
	}
	for _, deck := range game.Decks {
		r["deck-"+deck.ID], r["count-"+deck.ID] = deck.Name, strconv.Itoa(countCards(in.Bundle.Deck(deck.ID)))
		for _, kind := range deck.Kinds {
			r["kind-"+kind.ID] = kind.Name
			var e bundle.Entry
			if card, i := sample(in.Bundle.Deck(deck.ID), kind.ID); card != nil {
				e = card.Entries[i]
			}
			r["question-"+kind.ID], r["answer-"+kind.ID] = e.Question, e.Answer
		}
	}
	if board := game.Board; board != nil {
		r["count-spaces"], r["count-passages"] = strconv.Itoa(len(board.Spaces)), strconv.Itoa(len(board.Passages))
		for name, space := range firstSpaces(board) {
			r["bet-"+name] = strconv.Itoa(space.Bet)
		}
	}
	return r
}

func countCards(deck *bundle.Deck) (n int) {
	if deck == nil {
		return 0
	}
	for _, card := range deck.Cards {
		n += max(card.Copies, 1)
	}
	return n
}

// sample finds the entry that illustrates a kind, or any kind for "".
// It prefers the top of a card, which is where a game with stages begins. The card is nil
// if the deck has no such entry.
func sample(deck *bundle.Deck, kind string) (card *bundle.Card, entry int) {
	for i := 0; deck != nil && i < len(deck.Cards) && (card == nil || entry > 0); i++ {
		j := slices.IndexFunc(deck.Cards[i].Entries, func(e bundle.Entry) bool { return kind == "" || kind == e.Kind })
		if j >= 0 && (card == nil || j < entry) {
			card, entry = &deck.Cards[i], j
		}
	}
	return card, entry
}

// firstSpaces returns the first space of each type, and for each category its first
// space of the commonest type, which has no other marks.
func firstSpaces(board *bundle.Board) map[string]bundle.Space {
	first, counts := map[string]bundle.Space{}, map[string]int{}
	for _, space := range slices.Backward(board.Spaces) {
		first[space.Type] = space
		counts[space.Type]++
	}
	for _, space := range board.Spaces {
		if known, ok := first[space.Category]; space.Category != "" && (!ok || counts[space.Type] > counts[known.Type]) {
			first[space.Category] = space
		}
	}
	return first
}

// markup matches the marks in a text: ** round what is bold, [[ and ]] round what is left
// out if a reference in it is empty, and ${name} or ${name one|many}.
var markup = regexp.MustCompile(`\*\*|\[\[|\]\]|\$\{([^{}]*)\}|\$\{`)

// spans fills in a text's references. What they stand for is Editable, and never read as markup.
func (c *composer) spans(text *yamldoc.Node) (spans []typeset.Span) {
	rest, bold, optional, lacking := strings.TrimSpace(text.String()), false, -1, false
	add := func(s string, cited bool) {
		if s != "" {
			spans = append(spans, typeset.Span{Text: s, Bold: bold, Editable: cited})
		}
	}
	unpaired := func(mark string) {
		c.fail(diag.New(diag.BadLayout, text.At, "booklet.unpaired", "mark", mark).WithHint("booklet.pair-marks"))
	}
	for at := markup.FindStringSubmatchIndex(rest); at != nil; at = markup.FindStringSubmatchIndex(rest) {
		add(rest[:at[0]], false)
		switch mark := rest[at[0]:at[1]]; {
		case mark == "**":
			bold = !bold
		case mark == "[[" && optional < 0:
			optional, lacking = len(spans), false
		case mark == "]]" && optional >= 0:
			if lacking {
				spans = spans[:optional]
			}
			optional = -1
		case at[2] < 0:
			unpaired(mark)
		default:
			value := c.cite(text, rest[at[2]:at[3]])
			lacking = lacking || value == ""
			add(value, true)
		}
		rest = rest[at[1]:]
	}
	if add(rest, false); bold {
		unpaired("**")
	} else if optional >= 0 {
		unpaired("[[")
	}
	return spans
}

// cite returns what a reference stands for. In "rule-step space|spaces", the figure picks a noun.
func (c *composer) cite(text *yamldoc.Node, reference string) string {
	name, nouns, counted := strings.Cut(strings.TrimSpace(reference), " ")
	value, ok := c.references[name]
	switch one, many, _ := strings.Cut(nouns, "|"); {
	case !ok && !c.own:
		c.misfit = append(c.misfit, name)
	case !ok:
		c.fail(unknown(text, diag.Msg("booklet.no-reference", "name", name), name, slices.Sorted(maps.Keys(c.references))))
	case counted && value == "1":
		return value + "\u00a0" + one
	case counted:
		return value + "\u00a0" + cmp.Or(many, one)
	}
	return value
}

// plain returns the characters of some spans.
func plain(spans []typeset.Span) string {
	var b strings.Builder
	for _, span := range spans {
		b.WriteString(span.Text)
	}
	return b.String()
}
