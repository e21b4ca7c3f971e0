// Package quizapp writes a pack's questions in the formats that quiz apps import:
// Moodle's GIFT, Anki's text file and Kahoot's spreadsheet. An entry that a format
// cannot hold is left out and listed, never cut.
package quizapp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// Format is what one app imports.
type Format struct {
	// Owns reports whether an output of this name is one of the format's.
	Owns func(name string) bool

	objection func(*question) *Omission // nil if the format can hold the question
	files     func([]*question) []output.File
}

// Quiz is a pack in one format.
type Quiz struct {
	Files     []output.File // nil if every entry is left out
	Questions int
	LeftOut   []Omission // in the order of the sheets
}

// Plan works out the files for a pack that is usable for a bundle.
func (f Format) Plan(r *build.Result) Quiz {
	var quiz Quiz
	var kept []*question
	for _, q := range questions(r) {
		if form.Of(q.Form).Answer == form.Secret {
			quiz.LeftOut = append(quiz.LeftOut, Omission{q.row.Main(), diag.Msg("export.no-answer")})
		} else if omission := f.objection(q); omission != nil {
			quiz.LeftOut = append(quiz.LeftOut, *omission)
		} else {
			kept = append(kept, q)
		}
	}
	if quiz.Questions = len(kept); kept != nil {
		quiz.Files = f.files(kept)
	}
	slices.SortFunc(quiz.LeftOut, compareOmissions)
	return quiz
}

// question is an entry as its card prints it.
type question struct {
	bundle.Entry
	row     *pack.Entry
	number  string   // its card's, with its position where the card has several
	path    []string // the pack's title, its deck if there are several, and its stage or category
	picture *picture.Picture
}

// questions lists a pack's entries in card order.
func questions(r *build.Result) (all []*question) {
	content := r.Content(build.ForBundle)
	for d, deck := range content.Decks {
		rows := map[[2]string]*pack.Entry{}
		for _, card := range r.Deal.Decks[d].Cards {
			for _, e := range card.Entries {
				rows[[2]string{card.ID, e.ID}] = e.Entry
			}
		}
		for _, card := range deck.Cards {
			for i, e := range card.Entries {
				q := &question{Entry: e, row: rows[[2]string{card.ID, e.ID}], number: card.ID, picture: r.Pack.Pictures[e.Picture]}
				if len(card.Entries) > 1 {
					q.number += "." + strconv.Itoa(i+1)
				}
				// Some kinds need no question, as their name asks it: "Odd one out".
				q.Question = cmp.Or(q.Question, q.row.Kind.Name.In(content.Manifest.Language))
				q.path = pathOf(content, content.Game.Decks[d], e)
				all = append(all, q)
			}
		}
	}
	return all
}

func pathOf(content *bundle.Bundle, deck bundle.DeckInfo, e bundle.Entry) []string {
	path := []string{cmp.Or(content.Manifest.Title, content.Game.Name)}
	if len(content.Decks) > 1 {
		path = append(path, deck.Name)
	}
	// A stage or a category that the whole deck has is in its name.
	if e.Stage != deck.Stage {
		path = append(path, nameOf(content.Game.Stages, e.Stage))
	}
	if e.Category != deck.Category {
		path = append(path, nameOf(content.Game.Categories, e.Category))
	}
	for i := range path {
		path[i] = oneLine(path[i])
	}
	return path
}

func nameOf(labels []bundle.Label, id string) string {
	if i := slices.IndexFunc(labels, func(l bundle.Label) bool { return l.ID == id }); i >= 0 {
		return labels[i].Name
	}
	return id
}

// cellOf returns the cell that one of the question's texts was typed in.
func (q *question) cellOf(text string) diag.Place {
	if i := slices.IndexFunc(q.row.Values, func(v pack.Value) bool { return v.Text == text }); i >= 0 {
		return q.row.Cell(q.row.Values[i])
	}
	return q.row.Main()
}

// pictureFile returns the copy of the question's picture that a bundle holds.
func (q *question) pictureFile() ([]byte, error) {
	file, err := q.picture.File(picture.ForBundle)
	if err != nil {
		return nil, diag.Msg("image.not-bundled", "name", q.Picture, "cause", diag.Cause(err))
	}
	return file.Data, nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
