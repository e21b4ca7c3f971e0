package pack_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestAPictureThatMissesItsCardIsPointedOut(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 40))); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		header, cell, findings string
		notes                  int
	}{{"picture", "C2", "", 0}, {"picture", "C1", "unused-value C2", 0}, {"Flag", "C2", "", 1}} {
		book := excelize.NewFile()
		if book.SetSheetRow("Sheet1", "A1", &[]string{"question", "answer", c.header}) != nil || book.SetSheetRow("Sheet1", "A2", &[]string{"Whose?", "Peru"}) != nil ||
			book.AddPictureFromBytes("Sheet1", c.cell, &excelize.Picture{Extension: ".png", File: file.Bytes()}) != nil {
			t.Fatal("cannot make the workbook")
		}
		data, err := book.WriteToBuffer()
		if err != nil {
			t.Fatal(err)
		}
		if p, findings := packtest.Load("game: trivia", "q.xlsx", data.String()); packtest.Brief(findings) != c.findings || len(p.Notes) != c.notes {
			t.Errorf("%+v: got %q and %s", c, packtest.Brief(findings), fmt.Sprint(p.Notes))
		}
	}
}
