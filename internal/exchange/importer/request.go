package importer

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// request is one reading of a file: its tabs, and what the user has settled.
type request struct {
	stem         string
	book, chosen []*tab // all of them, and those to import
	game         *game.Game
	deck         *game.Deck // from --deck, or the game's only one
	maps         *overrides

	gameChosen, deckChosen bool
	counted                *keyStyle // how the file's other tables count their options
}

func newRequest(book *sheet.Book, stem string, o Options) (*request, error) {
	r := &request{stem: stem, gameChosen: o.Game != nil, deckChosen: o.Deck != ""}
	chosen, err := chooseTabs(book, o.Sheet)
	if err != nil {
		return nil, err
	}
	if r.game, r.deck, err = chooseGame(o, book, stem); err != nil {
		return nil, err
	}
	if r.maps, err = parseOverrides(o.Map, r.game); err != nil {
		return nil, err
	}
	for _, source := range book.Tabs {
		t, err := readTab(source)
		wanted := slices.Contains(chosen, source)
		if err != nil && wanted {
			return nil, err
		} else if err == nil {
			r.book = append(r.book, t) // any tab may hold a chosen one's answers
		}
		if wanted && t.rows != nil {
			r.chosen = append(r.chosen, t)
			if why, hint, ok := pack.HeadsNoDeck(t.rows[0]); ok && o.OnlyDecks {
				return nil, &Doubt{Tab: t.name, Message: why, Hint: hint}
			}
		}
	}
	return r, nil
}

func chooseTabs(book *sheet.Book, name string) ([]*sheet.Tab, error) {
	if name == "" {
		return book.Tabs, nil
	}
	names := each(book.Tabs, func(tab *sheet.Tab) string { return tab.Name })
	i := slices.Index(names, name)
	if i < 0 {
		i = slices.IndexFunc(names, func(s string) bool { return s != "" && words.Fold(s) == words.Fold(name) })
	}
	if i >= 0 {
		return book.Tabs[i : i+1], nil
	}
	if book.Tabs[0].Name == "" {
		return nil, diag.Msg("imported.sheet-of-csv")
	}
	return nil, diag.Msg("imported.unknown-tab", "tab", name, "tabs", names)
}

type tab struct {
	name     string
	hidden   bool
	rows     []sheet.Row
	split    bool         // its rows were lines of a CSV file, in one column
	repaired map[int]bool // the rows that had HTML entities
}

// mostValues is how many a row may have.
const mostValues = 256

func readTab(source *sheet.Tab) (*tab, error) {
	t := &tab{name: source.Name, hidden: source.Hidden, repaired: map[int]bool{}}
	for row, err := range source.Rows {
		if err != nil {
			return nil, err
		}
		t.rows = append(t.rows, row)
	}
	if split := splitLines(t.rows); split != nil {
		t.rows, t.split = split, true
	}
	ankiHTML := false
	for _, row := range t.rows {
		if len(row.Cells) > mostValues && filled(row) > mostValues {
			return nil, &Doubt{Tab: t.name, Message: diag.Msg("import.too-wide", "row", row.Num, "limit", mostValues), Hint: diag.Msg("import.one-row")}
		}
		// Anki's HTML keeps its entities until its tags are out, or &lt;b&gt; would go with them.
		if ankiHTML = ankiHTML || row.At(0).Text == "#html:true"; !ankiHTML && repairEntities(row) {
			t.repaired[row.Num] = true
		}
	}
	return t, nil
}

// tightSeparator has no space after it, as punctuation would.
var tightSeparator = regexp.MustCompile(`^[^\n]*[,;|][^\s\d][^\n]*$`)

// splitLines reads rows that each have a whole line of a CSV file in their one cell, as a spreadsheet
// leaves them when it expects another separator. It returns nil for any others.
func splitLines(rows []sheet.Row) (split []sheet.Row) {
	if len(rows) < 3 || some(rows, func(row sheet.Row) bool { return len(row.Cells) > 1 }) || !tightSeparator.MatchString(rows[0].At(0).Text) {
		return nil
	}
	rows = filter(rows, func(row sheet.Row) bool { return strings.Trim(row.At(0).Text, `",;|`) != "" }) // the others would give no row
	book, err := sheet.Open("lines.csv", []byte(strings.Join(each(rows, func(row sheet.Row) string { return row.At(0).Text }), "\n")))
	if err != nil {
		return nil
	}
	for row, err := range book.Tabs[0].Rows {
		if err != nil || len(split) == len(rows) {
			return nil
		}
		row.Num, row.Hidden = rows[len(split)].Num, rows[len(split)].Hidden
		split = append(split, row)
	}
	if len(split) < len(rows) || fraction(split, func(row sheet.Row) bool { return len(row.Cells) == len(split[0].Cells) }) < 0.8 {
		return nil
	}
	return split
}

var htmlEntity = regexp.MustCompile(`&(amp;)*(#\d+|#[xX][0-9a-fA-F]+|[A-Za-z][A-Za-z0-9]+);`)

// repairEntities resolves whole entities only, where html.UnescapeString would
// also change "cut&copy".
func repairEntities(row sheet.Row) (changed bool) {
	for i, c := range row.Cells {
		if !strings.Contains(c.Text, "&") {
			continue
		}
		text := htmlEntity.ReplaceAllStringFunc(c.Text, func(entity string) string {
			single := "&" + htmlEntity.FindStringSubmatch(entity)[2] + ";"
			if plain := html.UnescapeString(single); len([]rune(plain)) == 1 {
				return plain
			}
			return strings.ReplaceAll(entity, "&amp;", "&")
		})
		if text != c.Text {
			row.Cells[i], changed = c.Part(sheet.Clean(text)), true
		}
	}
	return changed
}
