package pack

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// Difficulty is what a row's difficulty column says.
type Difficulty struct {
	Known  bool    // false for an empty cell, and for a text that is neither a number nor a level
	Number float64 // on the editor's own scale; a level is 1, 2 or 3
	Level  bool    // it was typed as a word, such as easy
}

// maxDifficulty keeps sums of difficulties finite.
const maxDifficulty = 1e9

// readDifficulty sets an entry's Difficulty.
func (d *decoder) readDifficulty(e *Entry) {
	switch v := e.Value("difficulty"); {
	case v.Column == nil:
		return
	case v.Stored == sheet.Number || v.Stored == sheet.Percent:
		e.Difficulty = numberedDifficulty(v.Number)
	default:
		// A column has few different texts, so each is read once.
		if _, read := d.difficulties[v.Text]; !read {
			d.difficulties[v.Text] = typedDifficulty(v.Text)
		}
		e.Difficulty = d.difficulties[v.Text]
	}
	if !e.Difficulty.Known {
		d.unrated = append(d.unrated, e.Row)
	}
}

func numberedDifficulty(n float64) Difficulty {
	if math.Abs(n) <= maxDifficulty {
		return Difficulty{Known: true, Number: n}
	}
	return Difficulty{}
}

func typedDifficulty(text string) Difficulty {
	levels := game.Levels()
	if id, ok := levels.Choose(text); ok {
		i := slices.IndexFunc(levels.Choices, func(c game.Choice) bool { return c.ID == id })
		return Difficulty{Known: true, Number: float64(i + 1), Level: true}
	}
	if n, err := strconv.ParseFloat(strings.Replace(strings.TrimRight(text, "% "), ",", ".", 1), 64); err == nil {
		return numberedDifficulty(n)
	}
	return Difficulty{}
}
