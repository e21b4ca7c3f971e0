package workbook

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Source is one of the editor's spreadsheets.
type Source struct {
	Path     string // as findings name it
	Data     []byte
	Language *locale.Language // the pack's, in which a rebuilt tab has its dates; nil for English
	Rows     []DealtRow       // in card order
}

// Sources returns the spreadsheets that a pack was read from. One that has gone
// since is left out, and its findings are still listed.
func Sources(r *build.Result) []Source {
	p, rows := r.Pack, map[string][]DealtRow{}
	if r.Deal != nil {
		for e := range r.Deal.Entries() {
			at := e.Main()
			rows[at.File] = append(rows[at.File], DealtRow{at, e.CardID(), cmp.Or(e.Content.Question, e.Content.Answer)})
		}
	}
	var sources []Source
	for _, name := range p.Books {
		if data, err := overlay.ReadFile(p.FS, name); err == nil {
			sources = append(sources, Source{p.Path(name), data, p.Language, rows[p.Path(name)]})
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
func Annotate(w io.Writer, sources []Source, findings []diag.Finding, catalog *diag.Catalog) error {
	if len(sources) == 1 {
		var whole bytes.Buffer
		if annotateCopy(&whole, sources[0], findings, catalog) == nil && keepsCells(sources[0], whole.Bytes(), nil) {
			_, err := whole.WriteTo(w)
			return err
		}
	}
	return annotateRebuilt(w, sources, findings, catalog)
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
func (names tabNames) marks(findings []diag.Finding, catalog *diag.Catalog) []*mark {
	var all []*mark
	at := map[cellRef]*mark{}
	for _, f := range errorsFirst(findings) {
		s, ok := names.find(f.Place)
		if !ok || f.Row == 0 {
			continue
		}
		text := fmt.Sprintf("%s: %s (%s)", catalog.Word(f.Severity.Name()), diag.Printable(catalog.Word(f.Message)), f.Code)
		if f.Detail.ID != "" {
			text += "\n" + diag.Printable(catalog.Word(f.Detail))
		}
		if f.Hint.ID != "" {
			text += "\n" + diag.Printable(catalog.Say("report.hint", "hint", f.Hint))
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

// addFindings adds the list of cards and the tab that the workbook opens on, and marks the workbook as a copy.
func (b *book) addFindings(names tabNames, sources []Source, findings []diag.Finding, marked int, catalog *diag.Catalog) {
	b.mark("annotated")
	cards := b.addCardList(names, sources, catalog)
	tab := b.freeName(catalog.Say("annotate.tab"))
	b.addTab(tab)
	headers := catalog.WordAll([]diag.Message{
		diag.Msg("annotate.severity"), diag.Msg("annotate.where"), diag.Msg("annotate.column"), diag.Msg("annotate.finding"),
		diag.Msg("annotate.what-to-do"), diag.Msg("annotate.check"), diag.Msg("annotate.file"), diag.Msg("annotate.card"),
	})
	widths := []float64{max(11, float64(len(catalog.Word(diag.Warning.Name()))+3)), 24, 14, 56, 48, 20, 36, 12}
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
			b.link(tab, address(2, row), s)
		}
		message := strings.TrimSpace(diag.Printable(catalog.Word(f.Message)) + "\n" + diag.Printable(catalog.Word(f.Detail)))
		for col, text := range []string{
			catalog.Word(f.Severity.Name()), diag.Printable(where(cmp.Or(s.tab, f.Sheet), f.Place, catalog)), diag.Printable(f.Header),
			message, diag.Printable(catalog.Word(f.Hint)), string(f.Code), diag.Printable(f.File), cards[cellRef{tab: s.tab, row: f.Row}],
		} {
			b.put(tab, col+1, row, text, styles[col])
			height = max(height, heightOf(text, widths[col]))
		}
		b.check(b.SetRowHeight(tab, row, height))
	}
	for i, remark := range catalog.WordAll(remarks(len(findings), unlisted, marked)) {
		b.put(tab, 1, len(findings)+3+i, remark, cellStyle{oneLine: true, colour: grey})
	}
	b.check(b.AutoFilter(tab, "A1:"+address(len(headers), len(findings)+1), nil))
	b.formatTab(tab, "#d92d20")
	b.open(tab)
}

// where names a place without its file, which has a column of its own.
func where(tab string, p diag.Place, catalog *diag.Catalog) string {
	if p.Row == 0 && p.Line > 0 {
		return catalog.Say("annotate.line", "line", p.Line)
	}
	return strings.TrimSpace(tab + " " + catalog.Place(diag.Place{Row: p.Row, Col: p.Col}))
}

// remarks go under the list, and say what the limits left out.
func remarks(listed, unlisted, marked int) []diag.Message {
	if listed == 0 {
		return []diag.Message{diag.Msg("annotate.clean")}
	}
	all := []diag.Message{diag.Msg("annotate.copy")}
	if marked > maxComments {
		all = append(all, diag.Msg("annotate.few-comments", "limit", maxComments))
	}
	if listed > maxLinks {
		all = append(all, diag.Msg("annotate.few-links", "limit", maxLinks))
	}
	if unlisted > 0 {
		all = append(all, diag.Msg("annotate.no-room", "count", unlisted))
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
