package sheet

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

const (
	mainNS = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	linkNS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
)

func workbookOf(settings, tabs string) string {
	return "<workbook" + mainNS + ` xmlns:r="` + linkNS + `">` + settings + "<sheets>" + tabs + "</sheets></workbook>"
}

func links(targets ...string) string {
	xml := `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	for i, target := range targets {
		kind, name, _ := strings.Cut(target, " ")
		xml += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/%s" Target="%s"/>`, i+1, linkNS, kind, name)
	}
	return xml + "</Relationships>"
}

// xlsxOf makes a workbook of one tab. Its styles are 1: bold and 2: a date, and
// its first shared string is "first" unless others are given.
func xlsxOf(rows, shared string, after ...string) parts {
	if shared == "" {
		shared = "<si><t>first</t></si>"
	}
	return parts{
		"xl/workbook.xml":            workbookOf("", `<sheet name="Quiz" r:id="r1"/>`),
		"_rels/.rels":                links("officeDocument xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": links("worksheet worksheets/one.xml"),
		"xl/worksheets/one.xml":      "<worksheet" + mainNS + "><sheetData>" + rows + "</sheetData>" + strings.Join(after, "") + "</worksheet>",
		"xl/sharedStrings.xml":       "<sst" + mainNS + ">" + shared + "</sst>",
		"xl/styles.xml": "<styleSheet" + mainNS + `><fonts><font/><font><b/></font></fonts>` +
			`<cellXfs><xf/><xf fontId="1"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
	}
}

const mixedRows = `<row r="2" hidden="1"><c r="B2" t="b"><v>1</v></c><c t="e"><v>#NAME?</v></c><c><f>1+1</f><v/></c><c><f>1+1</f><v>2</v></c>` +
	`<c t="str"><f>""</f><v></v></c><c t="str"><f>A1</f><v>a_x000D_b</v></c><c t="d"><v>1969-07-20T00:00:00</v></c></row>` +
	`<row><c t="inlineStr" s="1"><is><t>R&amp;D</t></is></c><c s="2"><v>25404</v></c><c><v>0.30000000000000004</v></c></row>`

func TestStoredValues(t *testing.T) {
	check(t, dump("a.xlsm", xlsxOf(mixedRows, "").zip()), "2h||TRUE?|#NAME?!|=1+1=|2#||a\nb|1969-07-20@\n3|R&D*|1969-07-20@|0.3#")
}

func TestWorkbookSettings(t *testing.T) {
	settings := func(xml string) parts {
		return parts{"xl/workbook.xml": workbookOf(xml, `<sheet name="Quiz" r:id="r1"/>`)}
	}
	book := xlsxOf(`<row><c s="2"><v>366</v></c><c><f>2*3</f><v>0</v></c></row>`, "")
	check(t, dump("a.xlsx", book.with(settings(`<workbookPr date1904="1"/>`)).zip()), "1|1905-01-01@|0#")
	check(t, dump("a.xlsx", book.with(settings(`<calcPr fullCalcOnLoad="1"/>`)).zip()), "1|1900-12-31@|=2*3=")
}

func TestTabNamesThatExcelWouldRefuse(t *testing.T) {
	names := []string{"A name far longer than Excel's own limit", "TV/Film?", "'80s", "Quiz", "quiz", "Quiz"}
	book := xlsxOf("", "")
	var tabs string
	var targets, want []string
	for i, name := range names {
		part := fmt.Sprintf("worksheets/%d.xml", i)
		book["xl/"+part] = xlsxOf(fmt.Sprintf("<row><c><v>%d</v></c></row>", i), "")["xl/worksheets/one.xml"]
		tabs += fmt.Sprintf(`<sheet name="%s" r:id="r%d"/>`, name, i+1)
		targets, want = append(targets, "worksheet "+part), append(want, fmt.Sprintf("[%s]\n1|%d#", name, i))
	}
	book["xl/workbook.xml"], book["xl/_rels/workbook.xml.rels"] = workbookOf("", tabs), links(targets...)
	check(t, dump("a.xlsx", book.zip()), strings.Join(want, "\n"))
}

func TestOtherWritersWorkbooks(t *testing.T) {
	usual := xlsxOf(`<row><c t="s" s="1"><v>0</v></c><c s="2"><v>25404</v></c></row>`, "")
	rewritten := func(names, contents *strings.Replacer) parts {
		book := parts{}
		for name, content := range usual {
			book[names.Replace(name)] = contents.Replace(content)
		}
		return book
	}
	same := strings.NewReplacer()
	for name, book := range map[string]parts{
		"strict": rewritten(same, strings.NewReplacer(linkNS, "http://purl.oclc.org/ooxml/officeDocument/relationships",
			mainNS, ` xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"`)),
		"backslashes": rewritten(strings.NewReplacer("/", `\`), same),
		"capitals":    rewritten(strings.NewReplacer("one", "One", "styles", "Styles"), same),
		"other names": rewritten(strings.NewReplacer("sharedStrings", "texts", "styles", "looks"), same).with(parts{
			"xl/_rels/workbook.xml.rels": links("worksheet worksheets/one.xml", "sharedStrings texts.xml", "styles /xl/looks.xml"),
		}),
		"no namespaces": rewritten(same, strings.NewReplacer(mainNS, "", ` xmlns:r="`+linkNS+`"`, "",
			` xmlns="http://schemas.openxmlformats.org/package/2006/relationships"`, "")),
		"no link to the main part": rewritten(strings.NewReplacer("_rels/.rels", "unused"), same),
		"large pictures":           usual.with(parts{"xl/media/a.png": strings.Repeat("p", 17<<20)}),
		"a broken theme":           usual.with(parts{"xl/theme/theme1.xml": "<theme"}),
	} {
		t.Run(name, func(t *testing.T) { check(t, dump("a.xlsx", book.zip()), "1|first*|1969-07-20@") })
	}
}

func TestCellsWithAnEmptyStyle(t *testing.T) {
	row := `<row><c t="s" s=""><v>0</v></c><c s=""><v>7</v></c><c s="" t="inlineStr"><is><t>a</t></is></c><c><v>8</v></c></row>`
	check(t, dump("a.xlsx", xlsxOf(row, "").zip()), "1|first|7#|a|8#")
}

func TestCharactersThatXMLForbids(t *testing.T) {
	row := `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c><v>7</v></c></row>`
	check(t, dump("a.xlsx", xlsxOf(row, "<si><t>a\x01b\xFF</t></si><si><t>c</t></si>").zip()), "1|a\x01b\uFFFD|c|7#")
	row = "<row><c t=\"inlineStr\"><is><t>a\vb</t></is></c><c t=\"str\"><v>c\x01</v></c><c t=\"s\"><v>0</v></c></row>"
	check(t, dump("a.xlsx", xlsxOf(row, "").zip()), "1|a\nb|c\x01|first")
}

func TestRowsWithoutNumbersGoByTheirCells(t *testing.T) {
	rows := `<row><c r="A1"><v>1</v></c></row><row hidden="1"><c r="B5"><v>5</v></c><c><v>0</v></c></row><row><c><v>6</v></c></row><row r="9"><c><v>9</v></c></row>`
	check(t, dump("a.xlsx", xlsxOf(rows, "").zip()), "1|1#\n5h||5#|0#\n6|6#\n9|9#")
}

func TestAZeroThatWasNeverCalculated(t *testing.T) {
	const rows = `<row><c><f>6*7</f><v>0</v></c><c><f>1+1</f><v>2</v></c><c t="str"><f>A1</f><v>0</v></c><c><v>0</v></c></row>` +
		`<row><c><f t="array" ref="A2:B2">A1:B1</f><v>0</v></c><c><v>0</v></c><c><v>0</v></c></row>`
	const missing, kept = "1|=6*7=|2#|=A1=|0#\n2|=A1:B1=|=A1:B1=|0#", "1|0#|2#|0|0#\n2|0#|0#|0#"
	for settings, want := range map[string]string{
		`<calcPr fullCalcOnLoad="1"/>`: missing, `<calcPr calcMode="manual" calcOnSave="0"/>`: missing,
		`<calcPr calcMode="manual"/>`: kept, `<calcPr calcOnSave="0"/>`: kept, "": kept,
	} {
		book := xlsxOf(rows, "").with(parts{"xl/workbook.xml": workbookOf(settings, `<sheet name="Quiz" r:id="r1"/>`)})
		check(t, dump("a.xlsx", book.zip()), want)
	}
	check(t, dump("a.xlsx", xlsxOf(rows, "", `<sheetCalcPr fullCalcOnLoad="1"/>`).zip()), missing)
}

// styled gives a workbook's style 1 a font and a number format.
func styled(book parts, font, code string) []byte {
	return book.with(parts{"xl/styles.xml": fmt.Sprintf(`<styleSheet%s><numFmts><numFmt numFmtId="164" formatCode='%s'/></numFmts>`+
		`<fonts><font/><font><name val="%s"/></font></fonts><cellXfs><xf/><xf fontId="1" numFmtId="164"/></cellXfs></styleSheet>`, mainNS, code, font),
	}).zip()
}

func TestTimesStoredAsText(t *testing.T) {
	for _, c := range []struct{ stored, code, want string }{
		{"14:30:00", "h:mm", "14:30"}, {"T14:30", "h:mm AM/PM", "2:30 PM"}, {"14:29:59.9999999968", "h:mm", "14:30"},
		{"14:30:00", "General", "14:30:00"}, {"PT255H10M10S", "[h]:mm:ss", "255:10:10"}, {"PT9.58S", "mm:ss.0", "00:09.6"},
		{"1969-07-20T20:17", "d/m/yy h:mm", "1969-07-20 20:17"}, {"1969-07-20T20:17:00+02:00", "h:mm", "20:17"},
	} {
		check(t, dump("a.xlsx", styled(xlsxOf(`<row><c t="d" s="1"><v>`+c.stored+"</v></c></row>", ""), "Arial", c.code)), "1|"+c.want+"@")
	}
}

func TestFormatsForText(t *testing.T) {
	book := xlsxOf(`<row><c t="s" s="1"><v>0</v></c><c s="1"><v>-7</v></c></row>`, "")
	for code, want := range map[string]string{
		`"«"@"»"`: "«first»|-«7»", `0.0;0.0;0;@"!"`: "first!|-7.0", "0.0;@": "first|-7.0", ";;;": "first|-7", "0;0;0;_(@_)": "first|-7",
	} {
		check(t, dump("a.xlsx", styled(book, "Arial", code)), "1|"+want+"#")
	}
}

func TestFontsOfSigns(t *testing.T) {
	run := func(font, text string) string {
		return `<r><rPr><rFont val="` + font + `"/></rPr><t>` + text + "</t></r>"
	}
	for _, c := range []struct{ cellFont, text, want string }{
		{"Symbol", "<t>2p</t>", "2π"},
		{"Symbol", "<t>\uF070 π ¥ W</t>", "π π ∞ Ω"},
		{"Arial", "<r><t>pi is </t></r>" + run("Symbol", "p"), "pi is π"},
		{"Symbol", "<r><t>p</t></r>" + run("Arial", " is pi"), "π is pi"},
		{"Symbol", "<r><t>a_x000D_\r\np</t></r>" + run("Arial", "p"), "α\nπp"},
		{"Symbol", run("Arial", "pi"), "pi"},
		{"Segoe UI Symbol", "<t>p</t>", "p"},
		{"Wingdings", "<t>ü N€</t>", "✓ \uF04E\uF080"},
		{"Arial", run("Webdings", "b"), "\uF062"},
	} {
		row := `<row><c t="s" s="1"><v>0</v></c><c t="inlineStr" s="1"><is>` + c.text + `</is></c><c s="1"><v>12</v></c></row>`
		check(t, dump("a.xlsx", styled(xlsxOf(row, "<si>"+c.text+"</si>"), c.cellFont, "General")), "1|"+c.want+"|"+c.want+"|12#")
	}
}

func TestEscapedCharacters(t *testing.T) {
	for text, want := range map[string]string{
		"a_x000D_\r\nb": "a\nb", "a_x000D_\nb": "a\nb", "a_x000d__x000a_b": "a\nb", "a&#13;&#10;b": "a\nb", "a&#13;\r\nb": "a\nb", "a_x000D_b": "a\nb",
		"a_x000D_\r\n_x000D_\r\nb": "a\n\nb", "_xD83D__xDE00_!": "😀!", "x<![CDATA[<&>]]>&#233;": "x<&>é",
	} {
		row := `<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>` + text + `</t></is></c><c t="str"><v>` + text + "</v></c></row>"
		check(t, dump("a.xlsx", xlsxOf(row, "<si><t>"+text+"</t></si>").zip()), "1"+strings.Repeat("|"+want, 3))
	}
}

func TestSharedAndRichText(t *testing.T) {
	shared := `<si><r><rPr><b/></rPr><t>all</t></r><r><t> </t></r></si><si><r><t>so</t></r><r><rPr><b/></rPr><t>me</t></r></si>` +
		`<si><t>東京</t><rPh><t>とうきょう</t></rPh></si><si><t>_xD83D__xDE00_ _x005F_x000D_ _x005F_x0041_x005F_x0042_ a_xy</t></si><si><t/></si>`
	row := `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s" s="1"><v>1</v></c><c t="s"><v>2</v></c><c t="s"><v>4</v></c><c t="s"><v>3</v></c></row>`
	check(t, dump("a.xlsx", xlsxOf(row, shared).zip()), "1|all*|some|some*|東京||😀 _x000D_ _x0041_x0042_ a_xy")
}

func TestRaisedLoweredAndStruckText(t *testing.T) {
	const up, down = `<vertAlign val="superscript"/>`, `<vertAlign val="subscript"/>`
	for _, c := range []struct{ before, look, run, want string }{
		{"2", up, "3", "2³"}, {"10", up, "-12 ", "10⁻¹²"}, {"CO", down, "2", "CO₂"}, {"21", up, "st", "21st"}, {"1.", up, "o", "1.º"},
		{"Ana M", up, "a", "Ana Mª"}, {"Prof.", up, "a", "Prof.ª"}, {"M", up, "ª", "Mª"},
		{"2", up, "x", "2^x"}, {"x", up, "a", "x^a"}, {"a", down, "n+1", "a_(n+1)"}, {"Lego", up, "®", "Lego®"},
		{"2", `<vertAlign val="baseline"/>`, "3", "23"}, {"Oslo ", "<strike/>", "Bergen", "Oslo Bergen~"}, {"O", `<strike val="0"/>`, "slo", "Oslo"},
	} {
		text := "<r><t>" + c.before + "</t></r><r><rPr>" + c.look + "</rPr><t>" + c.run + "</t></r>"
		row := `<row><c t="s"><v>0</v></c><c t="inlineStr"><is>` + text + "</is></c></row>"
		check(t, dump("a.xlsx", xlsxOf(row, "<si>"+text+"</si>").zip()), "1|"+c.want+"|"+c.want)
	}
}

func TestMerges(t *testing.T) {
	rows := `<row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1"><v>1</v></c></row><row r="2"><c r="C2"><v>2</v></c></row><row r="4"><c r="C4"><v>4</v></c></row>`
	merges := `<mergeCells><mergeCell ref="A1:B1048576"/></mergeCells>`
	check(t, dump("a.xlsx", xlsxOf(rows, "", merges).zip()), "1|first|first^|1#\n2|first^|first^|2#\n4|first^|first^|4#")
}

func TestFormattingToTheLastRowIsNotContent(t *testing.T) {
	rows := `<row r="1"><c t="s"><v>0</v></c></row>` + strings.Repeat(`<row><c s="1"/></row>`, table.SheetRows-1)
	check(t, dump("a.xlsx", xlsxOf(rows, "").zip()), "1|first")
}

func TestACutPartIsNeverAShorterTab(t *testing.T) {
	book := xlsxOf(`<row><c t="s"><v>0</v></c></row><row><c t="s"><v>1</v></c></row>`, "<si><t>a</t></si><si><t>b</t></si>")
	for name, whole := range book {
		for n := range len(whole) {
			if got := dump("a.xlsx", book.with(parts{name: whole[:n]}).zip()); !strings.HasPrefix(got, "unreadable") {
				t.Fatalf("%s cut to %q gives %s", name, whole[:n], got)
			}
		}
	}
}

func TestDamagedCells(t *testing.T) {
	for rows, want := range map[string]string{
		`<row><c t="s"><v>7</v></c></row>`:                                          "A1: the workbook is damaged",
		`<row>< c></ c></row>`:                                                      "not well-formed",
		`<row r="2"><c><v>1</v></c></row><row r="1"/>`:                              "out of order",
		`<row><c t="inlineStr"><is><r><t>a</t></r><r><t>&x;</t></r></is></c></row>`: "not well-formed",
	} {
		checkError(t, dump("a.xlsx", xlsxOf(rows, "").zip()), "unreadable [Quiz]", want)
	}
}

func TestMissingParts(t *testing.T) {
	for part, want := range map[string]string{
		"xl/workbook.xml":       "it lists no tabs",
		"xl/worksheets/one.xml": "its cells are missing", "xl/sharedStrings.xml": "A1: the workbook is damaged",
	} {
		book := xlsxOf(`<row><c t="s"><v>0</v></c></row>`, "")
		delete(book, part)
		checkError(t, dump("a.xlsx", book.zip()), "unreadable", want)
	}
}

func TestFloatingPictures(t *testing.T) {
	const point = 12700
	anchor := func(link, col, row, y, height int) string {
		return fmt.Sprintf(`<oneCellAnchor><from><col>%d</col><row>%d</row><rowOff>%d</rowOff></from><ext cx="%d" cy="%d"/>`+
			`<pic><blip r:embed="r%d"/></pic></oneCellAnchor>`, col, row, y*point, 40*point, height*point, link)
	}
	book := xlsxOf(`<row r="1" ht="60"><c><v>1</v></c></row><row r="2" ht="60"><c><v>2</v></c></row><row r="9"><c r="C9"><v>9</v></c></row>`, "",
		`<mergeCells><mergeCell ref="A7:A9"/></mergeCells><drawing r:id="r1"/>`).with(parts{
		"xl/worksheets/_rels/one.xml.rels": links("drawing ../d.xml"),
		"xl/_rels/d.xml.rels":              links("image a.png", "image b.png", "image c.png", "image /xl/d.png"),
		"xl/d.xml": "<wsDr>" + anchor(1, 1, 0, 58, 55) + anchor(2, 1, 3, 1, 200) + anchor(3, 0, 7, 0, 10) +
			`<twoCellAnchor><from><col>2</col><row>0</row><rowOff>254000</rowOff></from><to><col>2</col><row>1</row><rowOff>25400</rowOff></to>` +
			`<pic><blip r:embed="r4"/></pic></twoCellAnchor></wsDr>`,
		"xl/a.png": "grazes", "xl/b.png": "tall", "xl/c.png": "merged", "xl/d.png": "spills",
	})
	check(t, dump("a.xlsx", book.zip()), "1|1#||<spills>\n2|2#|<grazes>\n4||<tall>\n7|<merged>\n9|^<merged>||9#")
}

func TestPicturesInCells(t *testing.T) {
	book := xlsxOf(`<row><c t="e" vm="1"><v>#VALUE!</v></c><c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG("ID_1",1)</v></c></row>`, "").with(parts{
		"xl/metadata.xml": `<metadata><futureMetadata name="XLRICHVALUE"><bk><ext><rvb i="1"/></ext></bk></futureMetadata>` +
			`<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>`,
		"xl/richData/rdrichvalue.xml":             `<rvData><rv s="0"><v>5</v><v>0</v></rv><rv s="0"><v>5</v><v>1</v></rv></rvData>`,
		"xl/richData/rdrichvaluestructure.xml":    `<all><s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s></all>`,
		"xl/richData/richValueRel.xml":            `<all><rel r:id="r1"/><rel r:id="r2"/></all>`,
		"xl/richData/_rels/richValueRel.xml.rels": links("image ../a.png", "image ../b.png"),
		"xl/cellimages.xml":                       `<all><pic><cNvPr name="ID_1"/><blip r:embed="r1"/></pic></all>`,
		"xl/_rels/cellimages.xml.rels":            links("image a.png"),
		"xl/a.png":                                "a", "xl/b.png": "b",
	})
	check(t, dump("a.xlsx", book.zip()), "1|<b>|<a>")
}

func TestAnnotatedCopiesAreMarked(t *testing.T) {
	for value, want := range map[string]bool{"annotated": true, "other": false} {
		f := excelize.NewFile()
		if err := f.SetCustomProps(excelize.CustomProperty{Name: "mazo", Value: value}); err != nil {
			t.Fatal(err)
		}
		data, _ := f.WriteToBuffer()
		if book, err := Open("a.xlsx", data.Bytes()); err != nil || book.Annotated != want {
			t.Errorf("%s: got %+v, %v", value, book, err)
		}
	}
}

func FuzzWorksheet(f *testing.F) {
	f.Add(mixedRows, "", `<mergeCells><mergeCell ref="A3:C9"/></mergeCells>`)
	f.Add(`<row><c t="s"><v>0</v></c></row>`, "<si><r><rPr><b/></rPr><t><![CDATA[a]]>&#10;_x0041_</t></r></si>", "<!-- -->")
	f.Fuzz(func(t *testing.T, rows, shared, after string) {
		checkPromises(t, "a.xlsx", xlsxOf(rows, shared, after).zip())
	})
}

func BenchmarkWorkbook(b *testing.B) {
	const n = 10_000
	var rows, shared, merges strings.Builder
	for r := range n {
		fmt.Fprintf(&rows, `<row r="%d">`, r+1)
		for c := range 6 {
			fmt.Fprintf(&rows, `<c r="%c%d" t="s"><v>%d</v></c>`, 'A'+c, r+1, r*6+c)
			fmt.Fprintf(&shared, "<si><t>¿Qué dice la celda %d de la fila %d?</t></si>", c, r)
		}
		rows.WriteString("</row>")
		fmt.Fprintf(&merges, `<mergeCell ref="F%d:G%[1]d"/>`, r+1)
	}
	data := xlsxOf(rows.String(), shared.String(), "<mergeCells>"+merges.String()+"</mergeCells>").zip()
	b.ReportAllocs()
	for b.Loop() {
		book, err := Open("a.xlsx", data)
		if err != nil {
			b.Fatal(err)
		}
		for _, err := range book.Tabs[0].Rows {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
