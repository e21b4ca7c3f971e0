package bundle

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// idSet is a set of ids in which none is empty or given twice.
type idSet map[string]bool

func (s idSet) add(what, id string) error {
	switch {
	case id == "":
		return fmt.Errorf("one %s has no id", what)
	case s[id]:
		return fmt.Errorf("the %s id %q is used twice", what, id)
	}
	s[id] = true
	return nil
}

// optional checks a reference that may be left out.
func (s idSet) optional(what, id string) error {
	if id != "" && !s[id] {
		return fmt.Errorf("the game has no %s %q", what, id)
	}
	return nil
}

func labelIDs(what string, labels []Label) (idSet, error) {
	ids := idSet{}
	for _, label := range labels {
		if err := ids.add(what, label.ID); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

func (b *Bundle) checkGame() error {
	g := &b.Game
	if g.ID == "" || g.ID != b.Manifest.Game {
		return fmt.Errorf("the game is %q here and %q in the manifest", g.ID, b.Manifest.Game)
	}
	stages, err := labelIDs("stage", g.Stages)
	if err != nil {
		return err
	}
	categories, err := labelIDs("category", g.Categories)
	if err != nil {
		return err
	}
	decks := idSet{}
	for _, d := range g.Decks {
		if err := decks.add("deck", d.ID); err != nil {
			return err
		}
		if !safePath.MatchString(d.ID) || strings.Contains(d.ID, "/") {
			return fmt.Errorf("the deck id %q cannot name a file", d.ID)
		}
		if err := cmp.Or(stages.optional("stage", d.Stage), categories.optional("category", d.Category)); err != nil {
			return fmt.Errorf("deck %q: %w", d.ID, err)
		}
	}
	for _, group := range g.Pieces {
		if err := group.check(); err != nil {
			return fmt.Errorf("piece group %q: %w", group.ID, err)
		}
	}
	if g.Board == nil {
		return nil
	}
	return g.Board.check(stages, categories)
}

func (g PieceGroup) check() error {
	left := g.Count
	for _, v := range g.Variants {
		if v.Count < 1 || v.Count > left {
			left = -1
			break
		}
		left -= v.Count
	}
	if left != 0 {
		return fmt.Errorf("its variants do not add up to %d", g.Count)
	}
	return nil
}

func (b *Board) check(stages, categories idSet) error {
	if len(b.Spaces) == 0 {
		return errors.New("the board has no spaces")
	}
	for i, s := range b.Spaces {
		if err := cmp.Or(stages.optional("stage", s.Stage), categories.optional("category", s.Category)); err != nil {
			return fmt.Errorf("space %d: %w", i, err)
		}
	}
	for _, p := range b.Passages {
		if min(p.From, p.To) < 0 || max(p.From, p.To) >= len(b.Spaces) {
			return fmt.Errorf("the passage from %d to %d is out of range for %d spaces", p.From, p.To, len(b.Spaces))
		}
	}
	return nil
}

type deckChecker struct {
	media           map[string][]byte
	stages, entries idSet
}

func newDeckChecker(b *Bundle) *deckChecker {
	c := &deckChecker{media: b.Media, stages: idSet{}, entries: idSet{}}
	for _, stage := range b.Game.Stages {
		c.stages[stage.ID] = true
	}
	return c
}

func (c *deckChecker) deck(info DeckInfo, d *Deck) error {
	if d.ID != info.ID {
		return fmt.Errorf("it calls itself %q", d.ID)
	}
	if d.Cards == nil {
		return errors.New("it has no list of cards")
	}
	kinds, cards := idSet{}, idSet{}
	for _, kind := range info.Kinds {
		kinds[kind.ID] = true
	}
	for _, card := range d.Cards {
		if err := cards.add("card", card.ID); err != nil {
			return err
		}
		if card.Copies < 0 {
			return fmt.Errorf("card %q has %d copies", card.ID, card.Copies)
		}
		for i := range card.Entries {
			e := &card.Entries[i]
			if err := c.entries.add("entry", e.ID); err != nil {
				return err
			}
			if err := c.entry(e, kinds); err != nil {
				return fmt.Errorf("entry %q: %w", e.ID, err)
			}
		}
	}
	return nil
}

func (c *deckChecker) entry(e *Entry, kinds idSet) error {
	if !kinds[e.Kind] {
		return fmt.Errorf("its deck has no kind %q", e.Kind)
	}
	if _, ok := c.media[e.Picture]; e.Picture != "" && !ok {
		return fmt.Errorf("its picture %q is not in the bundle", e.Picture)
	}
	return cmp.Or(c.stages.optional("stage", e.Stage), e.checkForm(), e.checkStyles())
}

// checkStyles lets a style on a field that it does not know pass.
func (e *Entry) checkStyles() error {
	if e.Styles == nil {
		return nil
	}
	fields := map[string][]string{
		"question": {e.Question}, "answer": {e.Answer}, "reason": {e.Reason}, "options": e.Options, "items": e.Items,
		"left": e.Left, "right": e.Right, "incomplete": e.Incomplete, "examples": e.Examples,
	}
	for _, s := range e.Styles {
		texts, known := fields[s.Field]
		if known && (s.Index < 0 || s.Index >= len(texts) || s.From < 0 || s.From > s.To || s.To > utf8.RuneCountInString(texts[s.Index])) {
			return fmt.Errorf("a style lies outside its %s", s.Field)
		}
	}
	return nil
}

// checkForm lets a form that it does not know pass, as it would an unknown field.
func (e *Entry) checkForm() error {
	switch {
	case e.Form == "":
		return errors.New("it has no form")
	case e.Form == FormChoice && e.Correct == nil:
		return errors.New("it does not say which option is correct")
	case e.Correct != nil && (*e.Correct < 0 || *e.Correct >= len(e.Options)):
		return fmt.Errorf("correct is %d, which is out of range for %d options", *e.Correct, len(e.Options))
	case (e.Form == FormOrder || e.Order != nil) && !permutes(e.Order, len(e.Items)):
		return fmt.Errorf("order must give each index of its %d items once", len(e.Items))
	case (e.Form == FormMatch || e.Pairs != nil) && (len(e.Left) != len(e.Right) || !permutes(e.Pairs, len(e.Right))):
		return fmt.Errorf("pairs must give each of the %d on the left its own index on the right", len(e.Left))
	case e.Form == FormNumber && e.Value == nil:
		return errors.New("it has no value")
	case e.Form == FormEffect && e.Effect == "":
		return errors.New("it has no effect")
	}
	return nil
}

func permutes(indexes []int, n int) bool {
	seen := make([]bool, n)
	for _, i := range indexes {
		if i < 0 || i >= n || seen[i] {
			return false
		}
		seen[i] = true
	}
	return n > 0 && len(indexes) == n
}
