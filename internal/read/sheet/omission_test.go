package sheet

import (
	"fmt"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

type omissionCase struct {
	name, drawing, picture string
	omitted                table.Omission
}

// check compares the picture in column A of a workbook's first filled row.
func (c omissionCase) check(t *testing.T, file string, book parts) {
	t.Helper()
	b, err := Open(file, book.zip())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = b.Close() }()
	var cell Cell
	for row, err := range b.Tabs[0].Rows {
		if err != nil {
			t.Fatal(err)
		}
		cell = row.At(0)
		break
	}
	if cell.Picture == nil {
		t.Errorf("%s: no picture", c.name)
	} else if got := string(cell.Picture.Data); got != c.picture || cell.Omitted != c.omitted {
		t.Errorf("%s: got %q without %03b, want %q without %03b", c.name, got, cell.Omitted, c.picture, c.omitted)
	}
}

func bookWithDrawing(drawing string) parts {
	return xlsxOf(`<row r="1" ht="60"/>`, "", `<drawing r:id="r1"/>`).with(parts{
		"xl/worksheets/_rels/one.xml.rels": links("drawing ../d.xml"),
		"xl/_rels/d.xml.rels":              links("image a.png", "image b.png"),
		"xl/d.xml":                         "<wsDr>" + drawing + "</wsDr>",
		"xl/a.png":                         "a", "xl/b.png": "b",
	})
}

func TestWhatAWorkbooksPictureLacks(t *testing.T) {
	const point = 12700
	at := func(x, width int, content string) string {
		return fmt.Sprintf(`<oneCellAnchor><from><colOff>%d</colOff></from><ext cx="%d" cy="%d"/>%s</oneCellAnchor>`, x*point, width*point, 40*point, content)
	}
	between := func(row int, content string) string {
		return fmt.Sprintf(`<twoCellAnchor><from><row>%d</row></from><to><col>1</col><row>%d</row></to>%s</twoCellAnchor>`, row, row+1, content)
	}
	with := func(effect string) string { return at(0, 20, `<pic><blip r:embed="r1">`+effect+`</blip></pic>`) }
	group := func(x int) string {
		return at(0, 40, fmt.Sprintf(`<grpSp><grpSpPr><xfrm><chOff x="100"/><chExt cx="10"/></xfrm></grpSpPr>`+
			`<pic><blip r:embed="r1"/><xfrm><off x="100"/><ext cx="5"/></xfrm></pic><sp><xfrm><off x="%d"/><ext cx="4"/></xfrm></sp></grpSp>`, x))
	}
	const a, b, box = `<pic><blip r:embed="r1"/></pic>`, `<pic><blip r:embed="r2"/></pic>`, `<sp/>`
	for _, c := range []omissionCase{
		{"side by side", at(0, 20, a) + at(22, 20, b), "b", OtherPicture},
		{"the same twice", at(0, 20, a) + at(22, 20, a), "a", 0},
		{"one hidden by the other", at(5, 20, a) + at(0, 40, b), "b", 0},
		{"anchored in two ways", between(0, a) + at(0, 20, b), "b", OtherPicture},
		{"two in a group", at(0, 40, "<grpSp>"+a+b+"</grpSp>"), "a", OtherPicture},
		{"a box over it", at(0, 20, a) + at(10, 20, box), "a", Shape},
		{"an upright arrow", at(0, 20, a) + at(10, 0, `<cxnSp/>`), "a", Shape},
		{"a box behind it", at(10, 20, box) + at(0, 20, a), "a", 0},
		{"boxes beside and below it", at(0, 20, a) + at(20, 20, box) + between(1, box), "a", 0},
		{"a hidden box", at(0, 20, a) + at(10, 20, `<sp><cNvPr hidden="1"/></sp>`), "a", 0},
		{"an outline around it", at(5, 20, a) + between(0, `<sp><spPr><noFill/></spPr></sp>`), "a", 0},
		{"an outline on it", at(0, 40, a) + at(10, 10, `<sp><spPr><noFill/></spPr></sp>`), "a", Shape},
		{"an empty text box", at(0, 40, a) + at(10, 10, `<sp><spPr><noFill/><ln><noFill/></ln></spPr></sp>`), "a", 0},
		{"grouped with a box over it", group(102), "a", Shape},
		{"grouped with a box beside it", group(106), "a", 0},
		{"darkened", with(`<lum bright="-100000"/>`), "a", Effect},
		{"grey", with(`<grayscl/>`), "a", Effect},
		{"blurred", with(`<blur rad="50800"/>`), "a", Effect},
		{"effects that do nothing", with(`<lum/><alphaModFix/><alphaModFix amt="100000"/><extLst/>`), "a", 0},
		{"a shape's fill", at(0, 20, `<sp><spPr><blipFill><blip r:embed="r2"/></blipFill></spPr></sp>`), "b", 0},
	} {
		c.check(t, "a.xlsx", bookWithDrawing(c.drawing))
	}
}

func TestAShapeCropsThePictureThatFillsIt(t *testing.T) {
	book := bookWithDrawing(`<oneCellAnchor><sp><spPr><blip r:embed="r1"/><fillRect l="-50000" r="-50000"/></spPr></sp></oneCellAnchor>`)
	checkPicture(t, "a.xlsx", book.zip(), 1, picture.View{Crop: picture.Crop{Left: 0.25, Right: 0.25}})
}

func TestAHiddenRowsPictureUnderTheNextRowsIsMissed(t *testing.T) {
	const rows = `<table-row visibility="collapse"/><table-row><table-cell>` +
		`<frame width="9pt" height="9pt"><image href="Pictures/a.png"/></frame>` +
		`<frame width="9pt" height="9pt"><image href="Pictures/b.png"/></frame></table-cell></table-row>`
	omissionCase{name: "stacked", picture: "b", omitted: OtherPicture}.
		check(t, "a.ods", odsOf("", rows).with(parts{"Pictures/a.png": "a", "Pictures/b.png": "b"}))
}

func TestWhatAnOpenDocumentPictureLacks(t *testing.T) {
	const styles = `<style name="plain"><graphic-properties color-mode="standard" luminance="0%" gamma="100%"/></style>` +
		`<style name="dark"><graphic-properties luminance="-100%"/></style><style name="child" parent-style-name="dark"/>` +
		`<style name="grey"><graphic-properties color-mode="greyscale"/></style>` +
		`<style name="filled"><graphic-properties fill="bitmap" fill-image-name="f" repeat="stretch"/></style>`
	frame := func(file, attrs string) string {
		return `<frame width="20pt" height="10pt" ` + attrs + `><image href="Pictures/` + file + `.png"/></frame>`
	}
	a := frame("a", `z-index="1" style-name="plain"`)
	for _, c := range []omissionCase{
		{"side by side", a + frame("b", `z-index="2" x="22pt"`), "b", OtherPicture},
		{"one hidden by the other", a + frame("b", `z-index="0"`), "a", 0},
		{"a box over it", `<custom-shape z-index="2" width="9pt" height="9pt"/>` + a, "a", Shape},
		{"a box behind it", a + `<g z-index="0"><custom-shape width="9pt" height="9pt"/></g>`, "a", 0},
		{"an arrow", a + `<line z-index="2" x1="40pt" y1="5pt" x2="10pt" y2="5pt"/>`, "a", Shape},
		{"a comment", a + `<annotation width="90pt" height="90pt"><p>check</p></annotation>`, "a", 0},
		{"darkened", frame("a", `style-name="child"`), "a", Effect},
		{"grey", frame("a", `style-name="grey"`), "a", Effect},
		{"a shape's fill", `<custom-shape style-name="filled" width="9pt" height="9pt"/>`, "b", 0},
	} {
		c.check(t, "a.ods", odsOf(styles, "<table-row><table-cell>"+c.drawing+"</table-cell></table-row>").with(parts{
			"styles.xml":     `<document-styles><styles><fill-image name="f" href="Pictures/b.png"/></styles></document-styles>`,
			"Pictures/a.png": "a", "Pictures/b.png": "b",
		}))
	}
}
