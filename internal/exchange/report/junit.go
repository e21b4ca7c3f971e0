package report

import (
	"encoding/xml"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
	Out   string      `xml:"system-out"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Failure *junitFailure `xml:"failure"`
	Out     string        `xml:"system-out,omitempty"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",chardata"`
}

// writeJUnit writes a test case for each finding: an error fails, and a warning
// passes with its text as output. GitLab shows only the name of a case that passes,
// so a warning's name holds all of its text too.
func writeJUnit(w io.Writer, r Report) error {
	var suite junitSuite
	for _, f := range r.Findings {
		// Viewers merge cases of one name, so the name holds all that tells findings apart.
		name, _, _ := strings.Cut(r.paragraph(f), "\n")
		c := junitCase{Name: name + " (" + string(f.Code) + ")", Class: diag.Inert(f.File), File: diag.Inert(f.File)}
		if f.Severity == diag.Error {
			c.Failure = &junitFailure{Message: diag.Inert(r.Catalog.Word(f.Message)), Type: string(f.Code), Text: r.paragraph(f)}
		} else {
			c.Out = r.Catalog.Word(f.Severity.Name()) + ": " + r.paragraph(f)
			c.Name = strings.ReplaceAll(c.Out, "\n", "; ") + " (" + string(f.Code) + ")"
		}
		suite.Cases = append(suite.Cases, c)
	}
	// Some services fail a suite that has no cases.
	if len(suite.Cases) == 0 {
		suite.Cases = []junitCase{{Name: r.Catalog.Say("report.no-findings"), Class: "mazo"}}
	}
	for _, note := range r.notes() {
		suite.Out += r.Catalog.Say("report.note", "note", diag.Inert(note)) + "\n"
	}
	for _, p := range r.Packs {
		suite.Out += r.summary(p) + "\n"
	}
	suite.Out += r.totals()
	suite.junitCounts = junitCounts{Name: "mazo", Tests: len(suite.Cases), Failures: diag.Count(r.Findings, diag.Error)}
	data, err := xml.MarshalIndent(junitReport{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(data)+"\n")
	return err
}
