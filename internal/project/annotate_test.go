package project

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
)

func TestAnAnnotatedCopyIsKeptOnceTheEditorHasSavedIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "findings.xlsx")
	sources := []workbook.Source{{Path: "q.csv", Data: []byte("question,answer\nWho?,Nerro\n")}}
	for range 2 {
		if kept, err := Annotate(path, sources, nil, diag.English()); kept != "" || err != nil {
			t.Fatalf("an untouched copy: got %q, %v", kept, err)
		}
	}
	book, err := excelize.OpenFile(path)
	if err != nil || book.SetCellStr("q", "B2", "Nero") != nil || book.Save() != nil || book.Close() != nil {
		t.Fatal("cannot correct the copy: ", err)
	}
	corrected, _ := os.ReadFile(path)
	kept, err := Annotate(path, sources, nil, diag.English())
	if data, _ := os.ReadFile(kept); err != nil || filepath.Base(kept) != "findings.kept-1.xlsx" || !bytes.Equal(data, corrected) {
		t.Errorf("a corrected copy: got %q, %v", kept, err)
	}
}
