package pack_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestAShapeOverAPictureIsReportedOnItsCell(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 16))); err != nil {
		t.Fatal(err)
	}
	f, picture := excelize.NewFile(), &excelize.Picture{Extension: ".png", File: file.Bytes()}
	var book bytes.Buffer
	if err := errors.Join(
		f.SetSheetRow("Sheet1", "A1", &[]string{"question", "answer", "picture"}),
		f.SetSheetRow("Sheet1", "A2", &[]string{"Where?", "Rome"}), f.AddPictureFromBytes("Sheet1", "C2", picture),
		f.SetSheetRow("Sheet1", "A3", &[]string{"Who?", "Nero"}), f.AddPictureFromBytes("Sheet1", "C3", picture),
		f.AddShape("Sheet1", &excelize.Shape{Cell: "C3", Type: "rect", Width: 20, Height: 10}),
		f.Write(&book),
	); err != nil {
		t.Fatal(err)
	}
	_, findings := packtest.Load("game: trivia", "questions.xlsx", book.String())
	if got, want := packtest.Brief(findings), "unused-value C3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
