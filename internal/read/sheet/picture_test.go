package sheet

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/mazo-cards/mazo/internal/read/picture"
)

// checkPicture compares the row and the view of a workbook's first picture.
func checkPicture(t *testing.T, name string, data []byte, wantRow int, want picture.View) {
	t.Helper()
	book, err := Open(name, data)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = book.Close() }()
	for row, err := range book.Tabs[0].Rows {
		if err != nil {
			t.Fatal(err)
		}
		if p := row.At(0).Picture; p != nil {
			if diff := cmp.Diff(want, p.View, cmpopts.EquateApprox(0, 0.01)); diff != "" || row.Num != wantRow {
				t.Errorf("row %d, want %d\n%s", row.Num, wantRow, diff)
			}
			return
		}
	}
	t.Error("no picture")
}

func TestTheViewOfAWorkbooksPicture(t *testing.T) {
	pic := func(crop, turn string) string {
		return `<pic><blipFill><blip r:embed="r1"/><srcRect ` + crop + `/></blipFill><spPr><xfrm ` + turn + `/></spPr></pic>`
	}
	for shape, want := range map[string]picture.View{
		pic(``, ``): {},
		pic(`l="10000" t="20000" r="-5000" b="35%"`, `rot="-1800000" flipV="1"`): {
			Crop: picture.Crop{Left: 0.1, Top: 0.2, Right: -0.05, Bottom: 0.35}, FlipY: true, Turn: -30,
		},
		`<grpSp><grpSpPr><xfrm rot="5400000" flipH="true"/></grpSpPr>` + pic(`l="50000"`, `rot="600000"`) + `</grpSp>`: {
			Crop: picture.Crop{Left: 0.5}, FlipX: true, Turn: 80,
		},
	} {
		book := xlsxOf("", "", `<drawing r:id="r1"/>`).with(parts{
			"xl/worksheets/_rels/one.xml.rels": links("drawing ../d.xml"),
			"xl/_rels/d.xml.rels":              links("image a.png"),
			"xl/d.xml":                         "<wsDr><oneCellAnchor>" + shape + "</oneCellAnchor></wsDr>",
			"xl/a.png":                         "p",
		})
		checkPicture(t, "a.xlsx", book.zip(), 1, want)
	}
}

func TestTheViewOfAnOpenDocumentPicture(t *testing.T) {
	const styles = `<style name="gr1"><graphic-properties fo:clip="rect(1in, 2pt, 0cm, 1pc)" style:mirror="horizontal"/></style>`
	// A quarter turn clockwise about its top left corner, which then goes to the second row.
	const frame = `<shapes><frame style-name="gr1" width="14pt" height="40pt" transform="rotate (-1.5707963) translate (42pt 15pt)">` +
		`<image xlink:href="Pictures/a.png"/></frame></shapes>`
	checkPicture(t, "a.ods", odsOf(styles, frame).with(parts{"Pictures/a.png": "p"}).zip(), 2,
		picture.View{Crop: picture.Crop{Top: 72, Right: 2, Left: 12, InPoints: true}, FlipX: true, Turn: 90})
}
