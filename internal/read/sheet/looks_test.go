package sheet

import (
	"fmt"
	"strings"
	"testing"
)

func TestUnderlining(t *testing.T) {
	for runs, want := range map[string]string{ // every other run is underlined
		"The |dog| barks": "The dog barks‗", "|All of it": "All of it", "|All of it|?": "All of it?", "|All|| ||  of it": "All   of it",
		"In |    | it rains": "In ___ it rains", "It is |  || ": "It is ___", "A| |slip": "A slip", "See |www.example.org": "See www.example.org",
	} {
		var excel, open string
		for i, run := range strings.Split(runs, "|") {
			excel += "<r><rPr>" + when(i%2 == 1, "<u/>") + "</rPr><t>" + run + "</t></r>"
			open += "<span" + when(i%2 == 1, ` style-name="u"`) + ">" + strings.ReplaceAll(run, "  ", `<s c="2"/>`) + "</span>"
		}
		check(t, dump("a.xlsx", xlsxOf(`<row><c t="s"><v>0</v></c></row>`, "<si>"+excel+"</si>").zip()), "1|"+want)
		check(t, dump("a.ods", odsOf(odsUnderlines, "<table-row><table-cell><p>"+open+"</p></table-cell></table-row>").zip()), "1|"+want)
	}
}

const odsUnderlines = `<style name="u"><text-properties text-underline-style="solid"/></style>` +
	`<style name="no"><text-properties text-underline-style="none"/></style>`

func TestUnderlinedCellsAndLinks(t *testing.T) {
	book := xlsxOf(`<row><c t="s" s="1"><v>0</v></c><c t="s" s="1"><v>1</v></c><c t="s" s="1"><v>2</v></c><c t="s"><v>2</v></c></row>`,
		`<si><t>a b</t></si><si><r><t>a</t></r><r><rPr/><t> b</t></r></si><si><r><t>a</t></r><r><rPr><u/></rPr><t> b</t></r></si>`,
		`<hyperlinks><hyperlink ref="D1"/></hyperlinks>`).with(parts{
		"xl/styles.xml": "<styleSheet" + mainNS + `><fonts><font/><font><u/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs></styleSheet>`,
	})
	const want = "1|a b|a b‗|a b|a b"
	check(t, dump("a.xlsx", book.zip()), want)
	check(t, dump("a.ods", odsOf(odsUnderlines, `<table-row><table-cell style-name="u"><p>a b</p></table-cell>`+
		`<table-cell style-name="u"><p>a<span style-name="no"> b</span></p></table-cell><table-cell style-name="u"><p>a<span> b</span></p></table-cell>`+
		`<table-cell><p>a <span style-name="u"><a>b</a></span></p></table-cell></table-row>`).zip()), want)
}

func TestHiddenZeros(t *testing.T) {
	book := xlsxOf(`<row><c s="1"><v>0</v></c><c s="1"><v>7</v></c><c s="1"><v>0</v></c></row>`, "")
	for code, want := range map[string]string{"0;-0;;@": "1||7#", "#": "1||7#", "0": "1|0#|7#|0#", ";;;": "1|0#|7#|0#"} {
		check(t, dump("a.xlsx", styled(book, "Arial", code)), want)
	}
	book = xlsxOf(`<row><c><v>0</v></c><c t="b"><v>0</v></c></row><row><c><v>0</v></c></row>`, "", `<sheetViews><sheetView showZeros="0"/></sheetViews>`)
	check(t, dump("a.xlsx", book.zip()), "1||FALSE?")

	book = odsOf(`<number-style name="N1P0"><number/></number-style><text-style name="N1"><map apply-style-name="N1P0"/></text-style>`+
		`<number-style name="N2"><text/></number-style><style name="zero" data-style-name="N1"/><style name="all" data-style-name="N2"/>`,
		`<table-row><table-cell style-name="zero" value-type="float" value="0"><p/></table-cell>`+
			`<table-cell style-name="all" value-type="float" value="0"><p/></table-cell>`+
			`<table-cell value-type="float" value="0"><p>0</p></table-cell><table-cell><p>a</p></table-cell></table-row>`)
	check(t, dump("a.ods", book.zip()), "1||0#|0#|a")
	check(t, dump("a.ods", book.with(parts{"settings.xml": `<all><config-item name="ShowZeroValues">false</config-item></all>`}).zip()), "1||||a")
}

func TestColoursAndItalics(t *testing.T) {
	excel := xlsxOf(`<row><c t="s" s="1"><v>0</v></c><c t="s" s="2"><v>0</v></c><c t="s"><v>1</v></c><c t="s" s="2"><v>2</v></c><c t="s" s="3"><v>0</v></c></row>`,
		`<si><t>Emma</t></si>`+
			`<si><r><t> Emma or </t></r><r><rPr><i/><color rgb="FFFF0000"/></rPr><t>Emma </t></r><r><rPr><i/></rPr><t>II</t></r><r><rPr/><t>?</t></r></si>`+
			`<si><r><t>Emma</t></r><r><rPr/><t> again</t></r></si>`).with(parts{
		"xl/styles.xml": "<styleSheet" + mainNS + `><fonts><font><color rgb="FF000000"/></font><font><i/><color indexed="12"/></font></fonts><fills><fill/>` +
			`<fill><patternFill patternType="solid"><fgColor rgb="0000FF00"/></patternFill></fill>` +
			`<fill><patternFill patternType="solid"><fgColor rgb="FFFFFFFF"/></patternFill></fill></fills>` +
			`<cellXfs><xf fontId="0"/><xf fillId="1"/><xf fontId="1"/><xf fillId="2"/></cellXfs></styleSheet>`,
	})
	open := odsOf(`<style name="green"><table-cell-properties background-color="#00ff00"/></style>`+
		`<style name="blue"><text-properties font-style="italic" color="#0000ff"/></style><style name="no"><text-properties font-style="normal"/></style>`+
		`<style name="red"><text-properties font-style="italic" color="#ff0000"/></style><style name="i"><text-properties font-style="italic"/></style>`+
		`<style name="clear"><table-cell-properties background-color="transparent"/></style>`,
		`<table-row><table-cell style-name="green"><p>Emma</p></table-cell><table-cell style-name="blue"><p>Emma</p></table-cell>`+
			`<table-cell><p> Emma or <span style-name="red">Emma </span><span style-name="i">II</span>?</p></table-cell>`+
			`<table-cell style-name="blue"><p>Emma<span style-name="no"> again</span></p></table-cell><table-cell style-name="clear"><p>Emma</p></table-cell></table-row>`)
	for name, data := range map[string][]byte{"a.xlsx": excel.zip(), "a.ods": open.zip()} {
		book, err := Open(name, data)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for row, err := range book.Tabs[0].Rows {
			if err != nil {
				t.Fatal(err)
			}
			for _, c := range row.Cells {
				got = append(got, fmt.Sprintf("%X %X %v", c.Fill(), c.Ink(), c.Italics()))
			}
		}
		check(t, strings.Join(got, "|"), "FF00FF00 0 []|0 FF0000FF [{0 4}]|0 FFFF0000 [{8 15}]|0 FF0000FF [{0 4}]|0 0 []")
	}
}
