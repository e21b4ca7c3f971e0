package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"

	"github.com/mazo-cards/mazo/internal/diag"
)

type jsonReport struct {
	Findings []jsonFinding `json:"findings"`
	Notes    []string      `json:"notes,omitempty"`
	Summary  jsonSummary   `json:"summary"`
}

type jsonSummary struct {
	Errors   int `json:"errors"`
	Warnings int `json:"warnings"`
	Entries  int `json:"entries"`
	Cards    int `json:"cards"`
	Drafts   int `json:"drafts"`
}

type jsonFinding struct {
	Severity diag.Severity `json:"severity"`
	Code     diag.Code     `json:"code"`
	Message  string        `json:"message"`
	jsonPlace
	Detail  string      `json:"detail,omitempty"`
	Hint    string      `json:"hint,omitempty"`
	Related []jsonPlace `json:"related,omitempty"`
}

type jsonPlace struct {
	File   string `json:"file"`
	Sheet  string `json:"sheet,omitempty"`
	Cell   string `json:"cell,omitempty"`
	Row    int    `json:"row,omitempty"`
	Column string `json:"column,omitempty"`
	Line   int    `json:"line,omitempty"`
	Col    int    `json:"col,omitempty"`
}

func newJSONPlace(p diag.Place) jsonPlace {
	return jsonPlace{File: p.File, Sheet: p.Sheet, Cell: p.Cell(), Row: p.Row, Column: p.Header, Line: p.Line, Col: character(p)}
}

func writeJSON(w io.Writer, r Report) error {
	out := jsonReport{
		Findings: make([]jsonFinding, len(r.Findings)),
		Notes:    r.notes(),
		Summary:  jsonSummary{Errors: diag.Count(r.Findings, diag.Error), Warnings: diag.Count(r.Findings, diag.Warning)},
	}
	for i, f := range r.Findings {
		out.Findings[i] = jsonFinding{
			Severity: f.Severity, Code: f.Code, jsonPlace: newJSONPlace(f.Place),
			Message: r.Catalog.Word(f.Message), Detail: r.Catalog.Word(f.Detail), Hint: r.Catalog.Word(f.Hint),
		}
		for _, p := range f.Related {
			out.Findings[i].Related = append(out.Findings[i].Related, newJSONPlace(p))
		}
	}
	for _, p := range r.Packs {
		out.Summary.Entries += p.Entries
		out.Summary.Cards += p.Cards
		out.Summary.Drafts += p.Drafts
	}
	return encodeJSON(w, out)
}

// unsafeInLogs matches what encoding/json leaves bare though a terminal or a CI runner
// would obey it. All of it can stand only inside a string.
var unsafeInLogs = regexp.MustCompile(`##(?:vso)?\[|[\x{7f}-\x{9f}\x{61c}\x{200e}\x{200f}\x{202a}-\x{202e}\x{2066}-\x{2069}]`)

// encodeJSON writes JSON that is safe in a log and still decodes to the exact text.
func encodeJSON(w io.Writer, value any) error {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	if err := enc.Encode(value); err != nil {
		return err
	}
	_, err := w.Write(unsafeInLogs.ReplaceAllFunc(buf.Bytes(), func(match []byte) []byte {
		runes := bytes.Runes(match)
		last := len(runes) - 1
		return fmt.Appendf(nil, `%s\u%04x`, string(runes[:last]), runes[last])
	}))
	return err
}
