package report

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

func sample() Report {
	listed := diag.Of(diag.AnswerNotListed, diag.Place{File: "my box/q.xlsx", Sheet: "Individual", Row: 14, Col: 4, Header: "respuesta"},
		diag.Verbatim(`"Cobi" is not one of the four items`), diag.Verbatim(`did you mean "Coby" (G14)?`)).
		WithRelated(diag.Place{File: "my box/q.xlsx", Sheet: "Individual", Row: 14, Col: 7})
	listed.Detail = diag.Verbatim("items: Curro, Coby")
	return Report{
		Catalog: diag.English(),
		Findings: []diag.Finding{
			listed,
			diag.Of(diag.Markup, diag.Place{File: "a,b.csv", Row: 3, Line: 5, Col: 2}, diag.Verbatim("100% <b>|"), diag.Message{}),
			diag.Of(diag.BadLayout, diag.Place{File: "cards.yaml", Line: 7, Col: 9}, diag.Verbatim("no such part"), diag.Message{}),
		},
		Packs: []Pack{{Name: "box", Entries: 5, Cards: 1, Drafts: 2, Notes: []diag.Message{diag.Verbatim("hidden rows were read")}}},
	}
}

func render(t testing.TB, format string, r Report) string {
	t.Helper()
	var b strings.Builder
	if err := Write(&b, format, r, false); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func decode(t testing.TB, data string) (value map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(data), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestLineFormats(t *testing.T) {
	const summary = "note: hidden rows were read\nbox: 5 entries on 1 card, 2 drafts left out\n2 errors, 1 warning\n"
	for format, want := range map[string]string{
		"text": `my box/q.xlsx [Individual] D14: error: "Cobi" is not one of the four items (answer-not-listed)
  items: Curro, Coby
  hint: did you mean "Coby" (G14)?
a,b.csv B3: warning: 100% <b>| (markup)
cards.yaml:7:9: error: no such part (bad-layout)

`,
		"github": `::error file=my box/q.xlsx,line=1,title=answer-not-listed::Individual!D14: "Cobi" is not one of the four items%0Aitems: Curro, Coby%0Ahint: did you mean "Coby" (G14)?
::warning file=a%2Cb.csv,line=5,title=markup::B3: 100%25 <b>|
::error file=cards.yaml,line=7,col=9,title=bad-layout::no such part
`,
	} {
		if diff := cmp.Diff(want+summary, render(t, format, sample())); diff != "" {
			t.Errorf("%s: %s", format, diff)
		}
	}
}

func TestJSON(t *testing.T) {
	want := decode(t, `{"findings": [
		{"severity": "error", "code": "answer-not-listed", "message": "\"Cobi\" is not one of the four items",
		 "file": "my box/q.xlsx", "sheet": "Individual", "cell": "D14", "row": 14, "column": "respuesta",
		 "detail": "items: Curro, Coby", "hint": "did you mean \"Coby\" (G14)?",
		 "related": [{"file": "my box/q.xlsx", "sheet": "Individual", "cell": "G14", "row": 14}]},
		{"severity": "warning", "code": "markup", "message": "100% <b>|", "file": "a,b.csv", "cell": "B3", "row": 3, "line": 5},
		{"severity": "error", "code": "bad-layout", "message": "no such part", "file": "cards.yaml", "line": 7, "col": 9}],
		"notes": ["hidden rows were read"],
		"summary": {"errors": 2, "warnings": 1, "entries": 5, "cards": 1, "drafts": 2}}`)
	if diff := cmp.Diff(want, decode(t, render(t, "json", sample()))); diff != "" {
		t.Error(diff)
	}
}

func TestACleanRunIsEmptyAndNotNull(t *testing.T) {
	for format, want := range map[string]string{
		"json": `"findings": []`, "sarif": `"results": []`, "junit": `tests="1" failures="0"`, "text": "0 errors, 0 warnings\n",
	} {
		if got := render(t, format, Report{Catalog: diag.English()}); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s:\n%s", format, want, got)
		}
	}
}

func many(n int) Report {
	r := Report{Catalog: diag.English()}
	for row := range n {
		r.Findings = append(r.Findings, diag.Of(diag.Markup, diag.Place{File: "q.csv", Row: row + 2, Col: 1}, diag.Verbatim("leftover tags"), diag.Message{}))
	}
	return r
}

func TestOnlyTextGroupsAFlood(t *testing.T) {
	r := many(25)
	r.Findings[24].Severity = diag.Error
	text := render(t, "text", r)
	if strings.Count(text, "leftover") != 21 || !strings.Contains(text, "A26: error") || !strings.Contains(text, "and 4 more warnings (markup)") {
		t.Error(text)
	}
	for _, format := range Formats[1:] {
		if got := strings.Count(render(t, format, r), "leftover"); got < 25 {
			t.Errorf("%s lists %d of 25", format, got)
		}
	}
}

func TestSARIF(t *testing.T) {
	run := func(r Report) map[string]any {
		return decode(t, render(t, "sarif", r))["runs"].([]any)[0].(map[string]any)
	}
	prints := func(r Report) (all []any) {
		for _, result := range run(r)["results"].([]any) {
			all = append(all, result.(map[string]any)["partialFingerprints"])
		}
		return all
	}
	got := fmt.Sprint(run(sample()))
	for _, want := range []string{"uri:my%20box/q.xlsx", "Individual!D14: ", "startLine:5", "startColumn:9 startLine:7", diag.Markup.Summary().String()} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
	duplicateAt := func(row int) Report {
		return Report{Catalog: diag.English(), Findings: []diag.Finding{diag.Of(diag.Duplicate, diag.Place{File: "q.csv", Row: row, Line: row, Col: 1}, diag.Verbatim(fmt.Sprint("the same as row ", row-1)), diag.Message{})}}
	}
	if diff := cmp.Diff(prints(duplicateAt(4)), prints(duplicateAt(40))); diff != "" {
		t.Errorf("a moved row has a new fingerprint: %s", diff)
	}
	if alike := prints(many(2)); cmp.Equal(alike[0], alike[1]) {
		t.Error("two findings share a fingerprint")
	}
}

func TestSARIFKeepsToCodeScanningsLimit(t *testing.T) {
	r := many(maxResults + 1)
	r.Findings = append(r.Findings, sample().Findings[0])
	log := render(t, "sarif", r)
	if n := strings.Count(log, `"ruleId"`); n != maxResults || !strings.Contains(log, "Individual!D14") || !strings.Contains(log, "2 more findings") {
		t.Errorf("the log has %d results, drops the error, or does not count the rest", n)
	}
}

func TestJUnitNamesAWarningInFull(t *testing.T) {
	r := many(1)
	r.Findings[0].Hint = diag.Verbatim("take them out")
	if got := render(t, "junit", r); !strings.Contains(got, `name="warning: A2: leftover tags; hint: take them out (markup)"`) || strings.Contains(got, "<failure") {
		t.Error(got)
	}
}

func TestMarkdown(t *testing.T) {
	var b strings.Builder
	if err := Markdown(&b, sample()); err != nil || !strings.Contains(b.String(), "| warning | a,b.csv B3 | 100% \\<b\\>\\| | `markup` |\n") {
		t.Errorf("%v: %s", err, &b)
	}
	b.Reset()
	if err := Markdown(&b, many(30_000)); err != nil || b.Len() > 1<<20 || !strings.Contains(b.String(), "more findings") {
		t.Errorf("%v: %d bytes", err, b.Len())
	}
}

// everywhere puts a text in each field that can hold an editor's words.
func everywhere(s string) Report {
	at := diag.Place{File: s, Sheet: s, Header: s, Row: 2, Col: 1}
	f := diag.Finding{Place: at, Severity: diag.Error, Code: diag.BadValue, Message: diag.Verbatim(s), Detail: diag.Verbatim(s), Hint: diag.Verbatim(s), Related: []diag.Place{at}}
	bare := diag.Finding{Place: diag.Place{File: s}, Severity: diag.Warning, Code: diag.Markup, Message: diag.Verbatim(s)}
	return Report{Catalog: diag.English(), Findings: []diag.Finding{f, bare}, Packs: []Pack{{Name: s, Notes: []diag.Message{diag.Verbatim(s)}}}}
}

func FuzzNoTextIsObeyed(f *testing.F) {
	for _, seed := range []string{
		"::error::x", " ::stop-commands::x", "a\n::warning::b\r::notice::c", ":", "###[error]x", "##vso[task.complete]",
		"\x1b[2J\u009b31m\x7f", "\u202eevil", "]]><x>&\x00\uffff", "\xff", "%0A::error::",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		for _, format := range Formats {
			out, commands := render(t, format, everywhere(s)), 0
			for line := range strings.Lines(out) {
				if strings.HasPrefix(strings.TrimSpace(line), "::") {
					commands++
				}
			}
			obeyed := strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
			if commands != map[string]int{"github": 2}[format] || obeyed || unsafeInLogs.MatchString(out) || !utf8.ValidString(out) {
				t.Errorf("%s: %q", format, out)
			}
		}
		if got := decode(t, render(t, "json", everywhere(s)))["notes"].([]any)[0]; utf8.ValidString(s) && got != s {
			t.Errorf("JSON turned %q into %q", s, got)
		}
		if err := xml.Unmarshal([]byte(render(t, "junit", everywhere(s))), &junitReport{}); err != nil {
			t.Error(err)
		}
	})
}

func TestAnotherParserReadsTheJUnit(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), testtool.Need(t, "python3"), "-c",
		`import sys, xml.etree.ElementTree as e; r = e.parse(sys.stdin.buffer); print(len(r.findall("*/testcase")), len(r.findall("*/*/failure")))`)
	cmd.Stdin = strings.NewReader(render(t, "junit", everywhere("]]><x>&\x00\x1b\uffff\xff")))
	if out, err := cmd.CombinedOutput(); err != nil || strings.TrimSpace(string(out)) != "2 1" {
		t.Errorf("%v: %s", err, out)
	}
}
