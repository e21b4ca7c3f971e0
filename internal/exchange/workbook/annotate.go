package workbook

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Source is one of the editor's spreadsheets.
type Source struct {
	Path     string // as findings name it
	Data     []byte
	Language string // the pack's, in which a rebuilt tab has its dates
}

// Sources returns the spreadsheets that a pack was read from. One that has gone
// since is left out, and its findings are still listed.
func Sources(p *pack.Pack) []Source {
	var sources []Source
	for _, name := range p.Books {
		if data, err := overlay.ReadFile(p.FS, name); err == nil {
			sources = append(sources, Source{p.Path(name), data, p.Settings.Language})
		}
	}
	return sources
}

// Spreadsheet programs crawl past a few thousand comments or links, and so does
// excelize. Every finding is still listed and its cell coloured.
const (
	maxComments = 2_000
	maxLinks    = 10_000
)

var severityStyles = map[diag.Severity]cellStyle{
	diag.Error:   {fill: "#ffc7ce", colour: "#7a0010"},
	diag.Warning: {fill: "#ffeb9c", colour: "#5c4400"},
}

// Annotate writes a workbook in which the findings' cells are coloured and
// commented, with a tab that lists them all. One .xlsx file is copied with its
// own formatting; anything else is rebuilt as text, each cell at its own address.
// The result is marked as a copy, so that it is never read as content.
func Annotate(w io.Writer, sources []Source, findings []diag.Finding) error {
	if len(sources) == 1 {
		var whole bytes.Buffer
		if annotateCopy(&whole, sources[0], findings) == nil && sameCells(sources[0], whole.Bytes()) {
			_, err := whole.WriteTo(w)
			return err
		}
	}
	return annotateRebuilt(w, sources, findings)
}

// sourceTab is a tab of a source.
type sourceTab struct{ file, sheet string }

// cellRef is a cell of the annotated workbook.
type cellRef struct {
	tab      string
	col, row int
}

// tabNames says where each tab of the sources is in the annotated workbook.
type tabNames map[sourceTab]string

// find returns the cell to go to for a place: its own, or the first of its row or tab.
func (names tabNames) find(p diag.Place) (cellRef, bool) {
	tab, ok := names[sourceTab{p.File, p.Sheet}]
	return cellRef{tab, max(p.Col, 1), max(p.Row, 1)}, ok && p.Col <= excelize.MaxColumns && p.Row <= excelize.TotalRows
}

// mark is all that is wrong with one cell.
type mark struct {
	cellRef
	severity diag.Severity
	text     string // empty past maxComments
}

// marks gathers findings by cell, the cells with errors first.
func (names tabNames) marks(findings []diag.Finding) []*mark {
	var all []*mark
	at := map[cellRef]*mark{}
	for _, f := range errorsFirst(findings) {
		s, ok := names.find(f.Place)
		if !ok || f.Row == 0 {
			continue
		}
		text := fmt.Sprintf("%s: %s (%s)", f.Severity, diag.Printable(f.Message.String()), f.Code)
		if f.Detail.ID != "" {
			text += "\n" + diag.Printable(f.Detail.String())
		}
		if f.Hint.ID != "" {
			text += "\nhint: " + diag.Printable(f.Hint.String())
		}
		if m := at[s]; m != nil {
			m.text += "\n\n" + text
		} else {
			at[s] = &mark{s, f.Severity, text}
			all = append(all, at[s])
		}
	}
	for _, m := range all[min(len(all), maxComments):] {
		m.text = ""
	}
	return all
}

func errorsFirst(findings []diag.Finding) []diag.Finding {
	return slices.SortedStableFunc(slices.Values(findings), func(a, b diag.Finding) int { return cmp.Compare(a.Severity, b.Severity) })
}

// addFindings adds the tab that the workbook opens on, and marks the workbook as a copy.
func (b *book) addFindings(names tabNames, findings []diag.Finding, marked int) {
	b.check(b.SetCustomProps(excelize.CustomProperty{Name: "mazo", Value: "annotated"}))
	tab := b.freeName("Findings")
	b.addTab(tab)
	headers := []string{"severity", "where", "column", "finding", "what to do", "check", "file"}
	widths := []float64{11, 24, 14, 56, 48, 20, 36}
	b.setWidths(tab, widths...)
	b.freezeHeader(tab)
	for i, header := range headers {
		b.put(tab, i+1, 1, header, strong(ink))
	}
	b.check(b.SetRowHeight(tab, 1, 26))

	findings = errorsFirst(findings)
	unlisted := max(len(findings)-(excelize.TotalRows-10), 0)
	findings = findings[:len(findings)-unlisted]
	for i, f := range findings {
		row, height := i+2, 0.0
		styles := slices.Repeat([]cellStyle{{ruled: true}}, len(headers))
		styles[0] = severityStyles[f.Severity]
		s, found := names.find(f.Place)
		if styles[1].link = found && i < maxLinks; styles[1].link {
			target := "'" + strings.ReplaceAll(s.tab, "'", "''") + "'!" + address(s.col, s.row)
			b.check(b.SetCellHyperLink(tab, address(2, row), target, "Location"))
		}
		message := strings.TrimSpace(diag.Printable(f.Message.String()) + "\n" + diag.Printable(f.Detail.String()))
		for col, text := range []string{
			string(f.Severity), diag.Printable(where(cmp.Or(s.tab, f.Sheet), f.Place)), diag.Printable(f.Header),
			message, diag.Printable(f.Hint.String()), string(f.Code), diag.Printable(f.File),
		} {
			b.put(tab, col+1, row, text, styles[col])
			height = max(height, heightOf(text, widths[col]))
		}
		b.check(b.SetRowHeight(tab, row, height))
	}
	for i, remark := range remarks(len(findings), unlisted, marked) {
		b.put(tab, 1, len(findings)+3+i, remark, cellStyle{oneLine: true, colour: grey})
	}
	b.check(b.AutoFilter(tab, "A1:"+address(len(headers), len(findings)+1), nil))
	b.formatTab(tab, "#d92d20")
	b.open(tab)
}

// where names a place without its file, which has a column of its own.
func where(tab string, p diag.Place) string {
	if p.Row == 0 && p.Line > 0 {
		return fmt.Sprintf("line %d", p.Line)
	}
	return strings.TrimSpace(tab + " " + diag.Place{Row: p.Row, Col: p.Col}.String())
}

// remarks go under the list, and say what the limits left out.
func remarks(listed, unlisted, marked int) []string {
	if listed == 0 {
		return []string{"mazo found nothing to fix."}
	}
	all := []string{"This is a copy. Make your corrections in the original file, or save this one over it."}
	if marked > maxComments {
		all = append(all, fmt.Sprintf("Only the first %d coloured cells have comments.", maxComments))
	}
	if listed > maxLinks {
		all = append(all, fmt.Sprintf("Only the first %d findings have links.", maxLinks))
	}
	if unlisted > 0 {
		all = append(all, fmt.Sprintf("There is no room for %s.", diag.Plural(unlisted, "more finding")))
	}
	return all
}

// freeName returns a name like the one given that a new tab may have.
func (b *book) freeName(name string) string {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/?*[]`, r) || r < ' ' || r > 0xFFFC {
			return '_'
		}
		return r
	}, name)
	for n := 1; ; n++ {
		suffix := ""
		if n > 1 {
			suffix = fmt.Sprintf(" (%d)", n)
		}
		runes := []rune(name)
		runes = runes[:min(len(runes), excelize.MaxSheetNameLength-len(suffix))]
		free := cmp.Or(strings.Trim(string(runes), "' "), "Tab") + suffix
		taken := func(tab string) bool { return tab != b.blank && strings.EqualFold(tab, free) }
		// Excel keeps "History" for itself.
		if !slices.ContainsFunc(append(b.GetSheetList(), "History"), taken) {
			return free
		}
	}
}
