// Package proof lists a pack's entries in card order, for a fact-checker or a quizmaster.
// Unlike every other output it takes a pack with errors, and marks them.
package proof

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// Listing is a whole proof.
type Listing struct {
	Title    string
	Summary  diag.Message
	Text     *diag.Catalog // of the language that the pack's headers are in
	General  []Remark      // the findings that are about no entry
	Sections []Section

	fonts *typeset.Fonts
}

// Section is a deck, or the rows that are on no card.
type Section struct {
	Name, Colour string
	Lines        []Line
}

// Line is one entry.
type Line struct {
	Card, ID    string
	Label, Kind string // its stage or category; its kind, where the deck has several
	Question    string
	Left        []string // what the options are matched with
	Options     []string // as the card prints them
	Answer      string
	Details     []string // what else bears on the answer, such as a reason
	Picture     *picture.Picture
	PictureName string
	Source      string
	Cell        string
	Remarks     []Remark
}

// Remark is a finding, worded.
type Remark struct {
	Severity diag.Severity
	Text     string
}

// Faulty reports whether the entry has an error.
func (l *Line) Faulty() bool {
	return slices.ContainsFunc(l.Remarks, func(r Remark) bool { return r.Severity == diag.Error })
}

// List returns the proof of a pack that has been dealt.
func List(r *build.Result) *Listing {
	p := r.Pack
	text, _ := diag.CatalogFor(p.Language.Headers)
	entries, cards := build.Count(r.Draft)
	l := &Listing{Title: strings.TrimSpace(p.Settings.Title + " " + p.Settings.Version), Text: text, fonts: typeset.NewFonts(nil)}
	l.Summary = diag.Msg("proof.summary", "entries", diag.Msg("proof.entries", "count", entries+len(r.Deal.Unplaced)),
		"cards", diag.Msg("proof.cards", "count", cards), "drafts", drafts(p.Drafts))
	if r.Design != nil {
		l.fonts = r.Design.Fonts()
	}
	w := lister{Result: r, text: text, byRow: map[lint.Row][]diag.Finding{}}
	for _, f := range r.Findings {
		w.byRow[lint.RowOf(f.Place)] = append(w.byRow[lint.RowOf(f.Place)], f)
	}
	for d, deck := range r.Deal.Decks {
		section := Section{Name: r.Draft.Game.Decks[d].Name, Colour: deck.Colour}
		for c, card := range deck.Cards {
			for i := range card.Entries {
				section.Lines = append(section.Lines, w.line(&card.Entries[i], r.Draft.Decks[d].Cards[c].Entries[i]))
			}
		}
		l.Sections = append(l.Sections, section)
	}
	unplaced := Section{Name: text.Say("proof.no-card"), Colour: "#b42318"}
	for i, e := range r.Deal.Unplaced {
		unplaced.Lines = append(unplaced.Lines, w.line(&r.Deal.Unplaced[i], form.Shuffled(e.ID, e.Content, e.Language)))
	}
	l.Sections = slices.DeleteFunc(append(l.Sections, unplaced), func(s Section) bool { return s.Lines == nil })
	for _, f := range r.Findings {
		if w.byRow[lint.RowOf(f.Place)] != nil {
			l.General = append(l.General, w.remark(f, w.where(f.Place)))
		}
	}
	return l
}

func drafts(count int) diag.Message {
	if count == 0 {
		return diag.Message{}
	}
	return diag.Msg("proof.drafts", "count", count)
}

type lister struct {
	*build.Result
	text  *diag.Catalog
	byRow map[lint.Row][]diag.Finding // those that no line has taken yet
}

func (w *lister) line(e *deal.Entry, printed bundle.Entry) Line {
	game, deck, origin := &w.Draft.Game, e.Table.Deck, cmp.Or(e.Original, e.Entry)
	l := Line{
		Card: e.CardID(), ID: e.ID, Question: printed.Question, Answer: printed.Answer,
		Picture: w.Pack.Pictures[printed.Picture], Source: origin.Text("source"), Cell: w.where(e.Main()),
	}
	// A stage or a category that the whole deck has is in its name.
	if deck.Stage == "" {
		l.Label = nameOf(game.Stages, printed.Stage)
	}
	if deck.Category == "" {
		l.Label = cmp.Or(l.Label, nameOf(game.Categories, printed.Category))
	}
	if kind := e.Value("kind"); kind.Column != nil {
		l.Kind = e.Shown(kind)
	}
	if v := e.Value("picture"); v.Column != nil {
		l.PictureName = e.Shown(v)
	}
	l.setLists(e.Entry, printed)
	for _, v := range e.Values {
		if !v.Column.Common && !slices.Contains(placedFamilies, v.Column.Family) {
			l.Details = append(l.Details, v.Column.Name.In(w.text.Language())+": "+e.Shown(v))
		}
	}
	for from := e.Entry; from != nil; from = from.Original {
		row := lint.RowOf(from.Main())
		for _, f := range w.byRow[row] {
			l.Remarks = append(l.Remarks, w.remark(f, f.Cell()))
		}
		delete(w.byRow, row)
	}
	return l
}

// placedFamilies are the columns that a Line has a place for. The rest are its Details.
var placedFamilies = []string{"stage", "category", "kind", "question", "answer", "unit", "wrong", "item", "value", "left", "right", "picture"}

func nameOf(labels []bundle.Label, id string) string {
	if i := slices.IndexFunc(labels, func(l bundle.Label) bool { return l.ID == id }); i >= 0 {
		return labels[i].Name
	}
	return id
}

// setLists gives the lists as printed, and spells out a key that is only letters.
func (l *Line) setLists(e *pack.Entry, printed bundle.Entry) {
	letter := func(i int) string { return string(rune('A'+i)) + ". " }
	for i, text := range printed.Left {
		l.Left = append(l.Left, strconv.Itoa(i+1)+". "+text)
	}
	for i, text := range slices.Concat(printed.Options, printed.Items, printed.Right) {
		l.Options = append(l.Options, letter(i)+text)
	}
	if printed.Correct != nil {
		l.Answer = letter(*printed.Correct) + printed.Answer
	}
	for left, right := range printed.Pairs {
		l.Details = append(l.Details, printed.Left[left]+" = "+printed.Right[right])
	}
	if printed.Order == nil {
		return
	}
	for _, item := range e.Family("item") {
		if value := e.Text("value " + strconv.Itoa(item.Column.N)); value != "" {
			item.Text += " (" + value + ")"
		}
		l.Details = append(l.Details, item.Text)
	}
}

// where names a place as briefly as tells it from the pack's others.
func (w *lister) where(at diag.Place) string {
	if len(w.Pack.Books) == 1 && at.File == w.Pack.Path(w.Pack.Books[0]) && at.Sheet != "" {
		return strings.TrimSpace(at.Sheet + " " + w.text.Place(diag.Place{Row: at.Row, Col: at.Col}))
	}
	at.File = strings.TrimPrefix(at.File, path.Clean(w.Pack.Dir)+"/")
	return w.text.Place(at)
}

func (w *lister) remark(f diag.Finding, where string) Remark {
	return Remark{f.Severity, w.text.Say("proof.remark", "severity", f.Severity.Name(), "where", where, "finding", f.Message, "code", f.Code)}
}
