package edition_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/edition"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/translation"
)

// catalan builds the edition of a pack with one tab. Both tables have bars for commas.
func catalan(game, tab, originals, translations string) *build.Result {
	table := func(text string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "|", "\t") + "\n")}
	}
	return build.Run(pack.Source{Name: "p", Translation: "ca", FS: fstest.MapFS{
		"pack.yaml":  {Data: []byte("game: " + game + "\nlanguage: en\ntranslations: {ca: ca.tsv}\nchecks: {deck-count: off, incomplete-card: off}")},
		tab + ".tsv": table(originals),
		"ca.tsv":     table(translations),
	}}, build.Options{})
}

func TestFindingsNameTheTranslatorsCell(t *testing.T) {
	type deck struct{ game, tab, rows, header string }
	quiz := deck{"trivia", "Questions", "id|category|question|answer|wrong 1\na|Space|Which is red?|Mars|Venus\nb|Space|When was Pluto found?|1930|",
		"id|category (original)|category (ca)|question (original)|question (ca)|answer (original)|answer (ca)|wrong 1 (original)|wrong 1 (ca)|replaced|ignore\n" +
			"a|Space|Espai|Which is red?|Quin és vermell?|Mars|Mart|Venus|Venus\n"}
	gap := deck{"egb", "Individual", "id|stage|kind|question|answer\na|park|complete|Hide and ___|seek", "id|question (original)|question (ca)|answer (original)|answer (ca)\n"}
	odd := deck{"egb", "Individual", "id|stage|kind|answer|item 1|item 2|item 3|item 4\na|park|odd-one-out|Red|1|2|3|Red",
		"id|answer (original)|answer (ca)|item 4 (original)|item 4 (ca)\n"}
	miles := deck{"erudito", "Approximation", "id|question|answer|unit\na|How long is a marathon?|26.2|miles",
		"id|question (original)|question (ca)|answer (original)|answer (ca)|unit (original)|unit (ca)|replaced\n"}
	const pluto = "b|||When was Pluto found?|Quan es va trobar Plutó?"
	for name, c := range map[string]struct {
		deck
		rows, want string
	}{
		"a year and a category are taken over": {quiz, pluto, ""},
		"no row":                               {quiz, "", "Questions.tsv C3 missing-translation"},
		"an empty cell":                        {quiz, "b|||When was Pluto found?", "ca.tsv E3 missing-translation"},
		"a missing id":                         {quiz, pluto + "\n||||Què?", "ca.tsv A4 missing-value"},
		"a doubled id":                         {quiz, pluto + "\n" + pluto, "ca.tsv A4 duplicate-id"},
		"an unknown id":                        {quiz, pluto + "\nz||||Què?", "ca.tsv A4 unused-translation"},
		"an id that is lost":                   {quiz, pluto[1:] + "|1930", "ca.tsv A3 missing-value"},
		"an id that is mistyped":               {quiz, "B" + pluto[1:] + "|1930", "ca.tsv A3 bad-value"},
		"the id of another row":                {quiz, "a" + pluto[1:] + "|1930", "ca.tsv A3 duplicate-id"},
		"other figures":                        {quiz, pluto + "|1930|1903", "ca.tsv G3 bad-value"},
		"a dash is not a mark":                 {quiz, pluto + "|||||-", ""},
		"nor is a remark":                      {quiz, pluto + "|||||ask about it", "ca.tsv J3 unused-value"},
		"a retyped header":                     {deck{gap.game, gap.tab, gap.rows, "id|question (original)|Pregunta|answer (original)|answer (ca)\n"}, "a|Hide and ___|Fet i ___|seek|amagar", "ca.tsv C1 missing-column"},
		"an unknown id with nothing to lose":   {quiz, pluto + "\nz|||What?", ""},
		"a changed original":                   {quiz, "b|||When was Pluto lost?|Quan es va perdre?", "ca.tsv E3 stale-translation"},
		"an option that the original lacks":    {quiz, pluto + "||||1931", "ca.tsv I3 unused-translation"},
		"a category with two names":            {quiz, "b|Space|Cel|When was Pluto found?|Quan?", "ca.tsv C3 bad-value"},
		"two rows translated alike":            {quiz, "b|||When was Pluto found?|Quin és vermell?|1930|Mart", "ca.tsv E3 duplicate"},
		"a lint":                               {quiz, "b|||When was Pluto found?|Qui va ser Tombaugh?|1930|Tombaugh", "ca.tsv E3 answer-in-question"},
		"an ignored lint":                      {quiz, "b|||When was Pluto found?|Qui va ser Tombaugh?|1930|Tombaugh||||answer-in-question", ""},
		"too long for the card":                {quiz, pluto + strings.Repeat(" I després?", 200), "ca.tsv E3 overflow"},
		"a replaced row is free":               {quiz, "b|||Old|Què rima amb sol?||Cargol||Lluna|x", ""},
		"a replaced row takes no answer over":  {quiz, "b||||Què rima amb sol?|||||x", "ca.tsv G3 missing-value"},
		"no is not a mark":                     {quiz, pluto + "|||||No", ""},
		"a gap":                                {gap, "a|Hide and ___|Fet i ___|seek|amagar", ""},
		"a gap that has gone":                  {gap, "a|Hide and ___|Fet i amagar|seek|córrer", "ca.tsv C2 missing-gap"},
		"the odd one":                          {odd, "a|Red|Roig|Red|Roig", ""},
		"another odd one":                      {odd, "a|Red|2|Red|Roig", "ca.tsv C2 bad-value"},
		"an odd one that is not listed":        {odd, "a|Red|Vermell|Red|Roig", "ca.tsv C2 answer-not-listed"},
		"the same number in Catalan":           {miles, "a|How long is a marathon?|Quant fa?|26.2|26,2|miles|milles", ""},
		"another number":                       {miles, "a|How long is a marathon?|Quant fa?|26.2|42,2|miles|km", "ca.tsv E2 bad-value"},
		"another number, on purpose":           {miles, "a|How long is a marathon?|Quant fa?|26.2|42,2|miles|km|x", ""},
	} {
		var got []string
		for _, f := range catalan(c.game, c.tab, c.deck.rows, c.header+c.rows).Findings {
			got = append(got, fmt.Sprintf("%s %s%d %s", f.File, diag.ColumnName(f.Col), f.Row, f.Code))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestANumberThatIsTakenOverIsWrittenInTheEditionsLanguage(t *testing.T) {
	r := catalan("erudito", "Approximation", "id|question|answer\na|How much?|12345.5", "id|question (original)|question (ca)\na|How much?|Quant?")
	if got := r.Pack.Entries[0].Content.Answer; got != "12.345,5" || len(r.Findings) > 0 {
		t.Errorf("got %q with %v", got, r.Findings)
	}
}

// TestAnEditionKeepsNumbersOrdersAndKeys translates every starter pack by putting a sign
// before each text, which also unpins "All of the above".
func TestAnEditionKeepsNumbersOrdersAndKeys(t *testing.T) {
	const sign = "ø "
	for _, name := range []string{"egb", "erudito-es", "trivia"} {
		files := os.DirFS("../../../content/" + name)
		original := build.Run(pack.Source{FS: files}, build.Options{NoPaper: true})
		source := pack.Translation{Language: original.Pack.Settings.Language, File: "t.xlsx"}
		data, err := workbook.Translation(workbook.Source{}, edition.Compare(original.Pack, original.Deal, &translation.Book{Language: source.Language}).Refresh())
		if err != nil {
			t.Fatal(err)
		}
		original.Pack.FS = fstest.MapFS{source.File: {Data: data}}
		book, _ := original.Pack.ReadTranslation(source)
		fillIn(book, original.Pack, sign)
		ed, _ := original.Pack.NewEdition(source)
		if findings := edition.Compare(original.Pack, original.Deal, book).Apply(ed); findings != nil {
			t.Fatalf("%s: %v", name, findings[0])
		}
		if len(ed.Translated().Entries) != len(original.Pack.Entries) {
			t.Fatalf("%s: %d entries are translated", name, len(ed.Translated().Entries))
		}
		for d, deck := range original.Deal.Printed() {
			for c, card := range deck.Cards {
				if got, want := skeleton(card, sign), skeleton(original.Draft.Decks[d].Cards[c], ""); !reflect.DeepEqual(got, want) {
					t.Errorf("%s: got %v, want %v", name, got, want)
				}
			}
		}
	}
}

func fillIn(book *translation.Book, p *pack.Pack, sign string) {
	for _, tab := range book.Tabs {
		for c, index := range tab.Columns {
			if c.Role != translation.Translated || c.Field == "picture" || p.Game.DeckNamed(tab.At.Sheet).Column(c.Field).Numeric {
				continue
			}
			for _, row := range tab.Rows {
				if cell := row.At(index - 1); !cell.Empty() {
					cell.Text = sign + cell.Text
					row.Cells = slices.Grow(row.Cells, tab.Width)[:max(tab.Width, len(row.Cells))]
					row.Cells[index] = cell
				}
			}
		}
	}
}

// skeleton is what two editions of a card must share. Each text must start with the sign.
func skeleton(card bundle.Card, sign string) []any {
	parts := []any{card.ID, card.Copies}
	for _, e := range card.Entries {
		parts = append(parts, e.ID, e.Kind, e.Stage, e.Correct, e.Order, e.Pairs, e.Value, e.Picture, e.Effect, e.Amount, e.Mode)
		for _, text := range slices.Concat(e.Options, e.Items, e.Left, e.Right) {
			text, signed := strings.CutPrefix(text, sign)
			parts = append(parts, text, signed)
		}
	}
	return parts
}

func TestCategoriesKeepTheirColours(t *testing.T) {
	r := catalan("trivia", "Questions", "id|category|question|answer\na|Zoo|Who roars?|1\nb|Art|Who paints?|2",
		"id|category (original)|category (ca)|question (original)|question (ca)\nb|Art|Pintura|Who paints?|Qui pinta?\na|Zoo|Animals|Who roars?|Qui rugeix?")
	palette := r.Pack.Game.Palette
	want := []bundle.Label{{ID: "Animals", Name: "Animals", Colour: palette[0]}, {ID: "Pintura", Name: "Pintura", Colour: palette[1]}}
	if got := r.Draft.Game.Categories; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACategoryIsTranslatedByWhatItsCellWasMadeFrom(t *testing.T) {
	const header = "id|category (original)|category (ca)|question (original)|question (ca)|answer (original)\n"
	const rows = header + "a|Art|Pintura|A?|Aa?|1\nb|Art||B?|Bb?|2\nc|Zoo|Animals|C?|Cc?|3"
	for name, c := range map[string]struct{ originals, translations, want string }{
		"its row moves":    {"a|Zoo|A?|1\nb|Art|B?|2\nc|Zoo|C?|3", rows, "Animals Pintura Animals; stale-translation"},
		"its row goes":     {"b|Art|B?|2\nc|Zoo|C?|3", rows, "Pintura Animals; unused-translation"},
		"it is renamed":    {"a|Oils|A?|1\nb|Oils|B?|2\nc|Zoo|C?|3", rows, "Pintura Pintura Animals; stale-translation"},
		"two get one name": {"a|Art|A?|1\nc|Zoo|C?|3", header + "a|Art|Tot|A?|Aa?|1\nc|Zoo|Tot|C?|Cc?|3", "Tot Tot; bad-value"},
	} {
		r := catalan("trivia", "Questions", "id|category|question|answer\n"+c.originals, c.translations)
		var categories, codes []string
		for _, e := range r.Pack.Entries {
			categories = append(categories, e.Content.Category)
		}
		for _, f := range r.Findings {
			codes = append(codes, string(f.Code))
		}
		if got := strings.Join(categories, " ") + "; " + strings.Join(codes, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestRenumberingIDsMovesNoTranslation(t *testing.T) {
	r := catalan("trivia", "Questions", "id|question|answer\n1|New?|5\n2|First?|6\n3|Second?|7",
		"id|question (original)|question (ca)|answer (original)\n1|First?|Primera?|6\n2|Second?|Segona?|7")
	var got []string
	for _, e := range r.Pack.Translated().Entries {
		got = append(got, e.Original.Content.Question+e.Content.Question)
	}
	if want := "First?Primera? Second?Segona?"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
