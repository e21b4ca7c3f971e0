package report

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// object is a part of a SARIF log. The format nests a dozen one-field objects,
// which read better as literals than as types.
type object = map[string]any

func text(s string) object { return object{"text": s} }

// maxResults is how many results code scanning takes. It refuses a whole log that has more.
const maxResults = 25_000

// writeSARIF writes SARIF 2.1.0 with what GitHub's code scanning asks for.
func writeSARIF(w io.Writer, r Report) error {
	rules, results := []object{}, []object{}
	ruleIndex := map[diag.Code]int{}
	seen := fingerprints{}
	findings := r.Findings
	if len(findings) > maxResults {
		errorsFirst := func(a, b diag.Finding) int { return cmp.Compare(a.Severity, b.Severity) }
		findings = slices.SortedStableFunc(slices.Values(findings), errorsFirst)[:maxResults]
	}
	for _, f := range findings {
		if _, ok := ruleIndex[f.Code]; !ok {
			ruleIndex[f.Code] = len(rules)
			rules = append(rules, sarifRule(f.Code, r.Catalog))
		}
		result := object{
			"ruleId": f.Code, "ruleIndex": ruleIndex[f.Code], "level": f.Severity,
			"message":             text(sarifText.Replace(r.paragraph(f))),
			"locations":           []object{sarifLocation(f.Place)},
			"partialFingerprints": object{"primaryLocationLineHash": seen.next(f)},
		}
		var related []object
		for i, p := range f.Related {
			location := sarifLocation(p)
			location["id"], location["message"] = i+1, text(sarifText.Replace(diag.Inert(cmp.Or(r.cellReference(p), r.Catalog.Place(p)))))
			related = append(related, location)
		}
		if related != nil {
			result["relatedLocations"] = related
		}
		results = append(results, result)
	}
	run := object{"tool": object{"driver": object{"name": "mazo", "rules": rules}}, "results": results}
	if more := len(r.Findings) - len(findings); more > 0 {
		notice := object{"level": "warning", "message": text(r.Catalog.Say("report.sarif-full", "count", more))}
		run["invocations"] = []object{{"executionSuccessful": true, "toolExecutionNotifications": []object{notice}}}
	}
	return encodeJSON(w, object{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": []object{run}})
}

// sarifText keeps an editor's text from reading as a link or a placeholder.
var sarifText = strings.NewReplacer("](", "] (", "{", "{{", "}", "}}")

func sarifRule(code diag.Code, catalog *diag.Catalog) object {
	summary := catalog.Word(code.Summary())
	return object{
		"id":                   code,
		"shortDescription":     text(summary),
		"fullDescription":      text(summary),
		"help":                 text(catalog.Word(code.Doc())),
		"defaultConfiguration": object{"level": code.Severity()},
	}
}

func sarifLocation(p diag.Place) object {
	region := object{"startLine": line(p)}
	if col := character(p); col > 0 {
		region["startColumn"] = col
	}
	return object{"physicalLocation": object{"artifactLocation": object{"uri": uri(p.File)}, "region": region}}
}

// uri leaves a relative path relative, as code scanning needs it.
func uri(file string) string {
	u := url.URL{Path: path.Clean(file)}
	if filepath.IsAbs(filepath.FromSlash(file)) {
		u.Scheme, u.Path = "file", path.Join("/", file)
	}
	return u.String()
}

// fingerprints counts the findings that look alike.
type fingerprints map[string]int

// addresses matches the places that a message names, which move when a row is added.
var addresses = regexp.MustCompile(`\b(?:[A-Z]{1,3}|row |line )\d+\b`)

// next identifies a finding by what it says in English and not by its row, so that
// sorting a tab or changing --lang does not close every alert and open it again.
func (seen fingerprints) next(f diag.Finding) string {
	said := addresses.ReplaceAllString(f.Message.String()+"\x00"+f.Detail.String(), "")
	sum := sha256.Sum256([]byte(strings.Join([]string{string(f.Code), f.File, f.Sheet, f.Header, said}, "\x00")))
	hash := fmt.Sprintf("%x", sum[:8])
	seen[hash]++
	return fmt.Sprintf("%s:%d", hash, seen[hash])
}
