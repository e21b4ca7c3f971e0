package diff

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

type jsonResult struct {
	Settings  []jsonField `json:"settings"`
	Added     []jsonEntry `json:"added"`
	Removed   []jsonEntry `json:"removed"`
	Changed   []jsonEntry `json:"changed"`
	Unprinted []jsonEntry `json:"unprinted"`
	Reprint   []string    `json:"reprint"`
	Discard   []string    `json:"discard"`
	Notes     []string    `json:"notes"`
}

type jsonEntry struct {
	Card   string      `json:"card"`
	Title  string      `json:"title"`
	Fields []jsonField `json:"fields"`
}

type jsonField struct {
	Field string `json:"field"`
	Old   string `json:"old"`
	New   string `json:"new"`
}

// writeJSON writes the changes for a script. An empty list is [], never null.
func (r Result) writeJSON(w io.Writer, catalog *diag.Catalog, notes []diag.Message) error {
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(jsonResult{
		Settings: jsonFields(r.Settings),
		Added:    jsonEntries(r.Added), Removed: jsonEntries(r.Removed), Changed: jsonEntries(r.Changed), Unprinted: jsonEntries(r.Noted),
		Reprint: append([]string{}, r.Reprint...), Discard: append([]string{}, r.Discard...),
		Notes: append([]string{}, catalog.WordAll(notes)...),
	})
}

func jsonEntries(entries []Entry) []jsonEntry {
	all := make([]jsonEntry, len(entries))
	for i, e := range entries {
		all[i] = jsonEntry{e.Card, e.Title, jsonFields(e.Fields)}
	}
	return all
}

// jsonFields names each field by the id of its message, which is the same in every language.
func jsonFields(fields []Field) []jsonField {
	all := make([]jsonField, len(fields))
	for i, f := range fields {
		all[i] = jsonField{strings.TrimPrefix(f.Name.ID, "diff."), f.Old, f.New}
	}
	return all
}
