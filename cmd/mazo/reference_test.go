package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
)

var update = flag.Bool("update", false, "rewrite the generated pages of docs/")

// current fails if a page is not as mazo would write it, or with -update writes it.
func current(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(got), "\r\n", "\n"), want); diff != "" {
		t.Errorf("%s is stale; run go test ./cmd/mazo -update\n%s", path, diff)
	}
}

const generated = "<!-- Generated from %s by go test ./cmd/mazo -update. -->\n\n"

var markdown = strings.NewReplacer("<", `\<`, "&", `\&`, "___", `\_\_\_`, "|", `\|`)

func TestChecksPage(t *testing.T) {
	var page strings.Builder
	fmt.Fprintf(&page, generated, "locales/messages/codes.en.yaml")
	page.WriteString("# Checks\n\nEvery finding has one of these codes, and `mazo explain CODE` prints the same text. " +
		"Errors stop a pack's outputs and warnings do not. [Checking in CI](ci.md) says how to change a severity; " +
		"of the errors, only those marked below may be lowered.\n\n| Code | Severity | Meaning |\n|---|---|---|\n")
	for _, c := range diag.Codes() {
		severity := string(c.Severity())
		if lint.Lenient(c) {
			severity += ", may be lowered"
		}
		fmt.Fprintf(&page, "| [`%[1]s`](#%[1]s) | %s | %s |\n", c, severity, c.Summary())
	}
	for _, c := range diag.Codes() {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n%s\n", c, c.Summary(), markdown.Replace(c.Doc().String()))
	}
	current(t, "../../docs/checks.md", page.String())
}

func TestColumnsPage(t *testing.T) {
	var page strings.Builder
	fmt.Fprintf(&page, generated, "schema/")
	page.WriteString("# Columns\n\nTab names, headers and choices match in English or Spanish, whatever their capitals, " +
		"accents and spacing. Columns may stand in any order, a column is needed only if some row needs it, " +
		"and columns with other headers are yours. `text` is another header for `question`.\n\n## On every tab\n\n")
	for i, id := range game.IDs(overlay.Files{}) {
		g, err := game.BuiltIn(id)
		if err != nil {
			t.Fatal(err)
		}
		if i == 0 {
			g.AddCardColumn()
			writeColumns(&page, &game.Deck{Columns: append(slices.Clone(g.Decks[0].Columns), game.CreditColumn())}, true)
		}
		fmt.Fprintf(&page, "\n## %s: %s\n", id, g.Name.In("en"))
		for _, d := range g.Decks {
			writeDeck(&page, d)
		}
	}
	current(t, "../../docs/columns.md", page.String())
}

func writeDeck(page *strings.Builder, d *game.Deck) {
	fmt.Fprintf(page, "\n### %s\n\nDeck `%s`; in Spanish, the tab %s. Cards are numbered from %s-001 and hold %s",
		d.Tab.In("en"), d.ID, d.Tab.In("es"), d.Code, diag.Msg("report.entries", "count", d.PerCard))
	if d.OnePer != "" {
		fmt.Fprintf(page, ", one for each %s", d.OnePer)
	}
	if d.Box > 0 {
		fmt.Fprintf(page, ". A full box has %d cards", d.Box)
	}
	page.WriteString(".\n\n")
	for _, k := range d.Kinds {
		fmt.Fprintf(page, "- `%s`: %s\n", k.ID, markdown.Replace(k.Help.In("en")))
	}
	page.WriteString("\n")
	writeColumns(page, d, false)
}

func writeColumns(page *strings.Builder, d *game.Deck, common bool) {
	page.WriteString("| Header | In Spanish | Needed by | Holds |\n|---|---|---|---|\n")
	for _, c := range d.Columns {
		if c.Common != common || c.N > 1 {
			continue
		}
		en, es := "`"+c.Name.In("en")+"`", "`"+c.Name.In("es")+"`"
		for _, last := range slices.Backward(d.Columns) {
			if last.Family == c.Family && last.N > 1 {
				en, es = fmt.Sprintf("%s to %d", en, last.N), fmt.Sprintf("%s to %d", es, last.N)
				break
			}
		}
		var needers []string
		for _, k := range d.Kinds {
			if own := k.Column(c.Field); own != nil && own.Required {
				needers = append(needers, "`"+k.ID+"`")
			}
		}
		if c.Required {
			needers = []string{"every row"}
		}
		holds := c.Help.In("en")
		if c.Choices != nil {
			holds += fmt.Sprintf(" One of %s (%s).", anyOf(c.ChoiceNames("en")), strings.Join(c.ChoiceNames("es"), ", "))
		}
		fmt.Fprintf(page, "| %s | %s | %s | %s |\n", en, es, strings.Join(needers, ", "), markdown.Replace(holds))
	}
}

func anyOf(choices []string) string {
	last := len(choices) - 1
	if last == 0 {
		return choices[0]
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
