package importer

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// profile is what a column's values are like. Each share, from 0 to 1, is of its texts.
type profile struct {
	used     bool            // some row has text in it
	texts    []string        // those of the table's body
	plain    func() []string // for each row of the body, without labels, case or accents
	list     func() splitter // nil unless the values are lists
	fill     float64         // the share of the body that has one
	distinct int
	length   float64 // the mean
	filler   string  // such as N/A, if it stands for no value in many rows

	asks      float64 // are plainly questions
	prompts   float64 // are questions, or start as one does
	sentences float64
	numbers   float64
	flags     float64
	places    float64 // could be an option's letter or number

	picks    []int // the options that those name, with A as 1
	reach    int   // how many options those would pick from
	lettered bool  // most of those are letters
	cyrillic bool
}

func (c *column) textsIn(rows []sheet.Row) (texts []string) {
	for i := 0; c.used && i < len(rows); i++ { // one stray cell can add thousands of empty columns
		if text := c.in(rows[i]); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func profileOf(body []sheet.Row, c *column) profile {
	p := profile{used: c.used, texts: c.textsIn(body)}
	p.fill, p.distinct, p.length = float64(len(p.texts))/float64(max(1, len(body))), distinct(p.texts), meanLength(p.texts)
	p.asks, p.sentences, p.numbers, p.flags = p.share(isQuestion), p.share(isSentence), p.share(numeric), p.share(isFlag)
	p.prompts = p.share(isPrompt)
	p.plain = sync.OnceValue(func() []string {
		return each(body, func(row sheet.Row) string { return normalise(unlabel(c.in(row))) })
	})
	p.list = sync.OnceValue(func() splitter {
		// "Paris, France" is no list, nor is 3/4/2024, but three or more parts may be.
		parted := p.share(func(s string) bool { return strings.Count(s, ",") > 1 || strings.Count(s, "/") > 1 && !numeric(s) }) > 0.8
		return findSplitter(p.texts, parted || c.has(plural))
	})
	if fillers := filter(p.texts, func(text string) bool { return fillerTexts[text] }); len(fillers) > 2 && len(fillers)*4 > len(p.texts) {
		p.filler = fillers[0]
	}
	var places []position
	for _, text := range p.texts {
		if place, ok := readPosition(text); ok {
			places, p.picks, p.reach = append(places, place), append(p.picks, place.numbers...), max(p.reach, slices.Max(place.numbers))
		}
	}
	if p.places = float64(len(places)) / float64(max(1, len(p.texts))); slices.Contains(p.picks, 0) {
		p.reach++
	}
	p.lettered = fraction(places, func(place position) bool { return place.letters }) >= 0.5
	p.cyrillic = fraction(places, func(place position) bool { return place.cyrillic }) > 0.8
	return p
}

func (p *profile) share(test func(string) bool) float64 { return fraction(p.texts, test) }

func (p *profile) shareMeaning(s sense) float64 {
	return p.share(func(text string) bool { return means(text, s) })
}

func (p *profile) full() bool  { return p.fill > 0.5 }
func (p *profile) wordy() bool { return p.sentences > 0.5 || p.asks > 0.5 }

// onlyFillers reports whether nearly every value stands for none.
func (p *profile) onlyFillers() bool {
	return p.filler != "" && p.share(func(text string) bool { return fillerTexts[text] }) > 0.7
}

// repeats reports whether many values come more than once.
func (p *profile) repeats() bool { return len(p.texts) > 1 && p.distinct*3 <= len(p.texts)*2 }

// constant reports whether enough values are all the same for that to be no chance.
func (p *profile) constant() bool { return len(p.texts) > 2 && p.distinct == 1 }

// likeCategories reports whether the values repeat as the names of categories do.
func (p *profile) likeCategories() bool {
	return p.repeats() && p.share(func(s string) bool { return len(s) > 1 && !numeric(s) && !isFlag(s) && !isPrompt(s) }) > 0.9
}

func (p *profile) likeLetters() bool { return p.lettered && p.places > 0.9 }

// likeRowNumbers reports whether the values are whole numbers that rise by one.
func (p *profile) likeRowNumbers() bool {
	previous := -1
	return len(p.texts) > 1 && p.share(func(text string) bool {
		n, err := strconv.Atoi(strings.TrimRight(text, ".)"))
		rises := err == nil && (previous < 0 || n == previous+1)
		previous = n
		return rises
	}) > 0.8
}

// likeScores reports whether the values are a few small or round numbers, as levels and points are.
func (p *profile) likeScores() bool {
	return len(p.texts) > 2 && p.repeats() && p.share(func(text string) bool {
		n, err := strconv.Atoi(text)
		return err == nil && n >= 0 && (n <= 5 || n%5 == 0 && n <= 100 || n%100 == 0)
	}) == 1
}

// mayBeScores reports whether the values are all from 1 to 5 or all hundreds, however few they are.
func (p *profile) mayBeScores() bool {
	return len(p.texts) > 2 && (p.share(isLevel) == 1 || p.share(isHundreds) == 1)
}

func isLevel(text string) bool    { return len(text) == 1 && text >= "1" && text <= "5" }
func isHundreds(text string) bool { return numeric(text) && strings.HasSuffix(text, "00") }

// likeColours reports whether the values are the names of a few colours, as of a card's ink.
func (p *profile) likeColours() bool {
	return p.shareMeaning(colourWord) == 1 && (p.repeats() && len(p.texts) > 5 || !p.full())
}
