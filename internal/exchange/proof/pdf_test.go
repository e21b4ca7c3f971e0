package proof

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/read/pack"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

func TestNoTextIsCutOrRunsOffItsPage(t *testing.T) {
	testtool.Need(t, "pdftotext")
	var question []string
	for i := range 1500 {
		question = append(question, fmt.Sprint("w", i))
	}
	rows := "question,answer,source\n" + strings.Join(question, " ") + ",Yes," + strings.Repeat("§", 700) + "\nAfter?,Last,\n"
	r := build.Run(pack.Source{Bare: "q.csv", FS: fstest.MapFS{"q.csv": {Data: []byte(rows)}}}, build.Options{})
	var pdf bytes.Buffer
	file := filepath.Join(t.TempDir(), "proof.pdf")
	if err := List(r).WritePDF(&pdf); err != nil {
		t.Fatal(err)
	} else if err := os.WriteFile(file, pdf.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	const point = 25_400.0 / 72
	seen, signs := map[string]int{}, 0
	for i, page := range rt.Pages(t, file) {
		for _, w := range page.Words {
			seen[w.Text]++
			signs += strings.Count(w.Text, "§")
			if w.Right*point > float64(noteColumn.x+10*mm) || w.Bottom*point > float64(bottom+8*mm) {
				t.Errorf("page %d: %q ends at %.0f, %.0f pt", i+1, w.Text, w.Right, w.Bottom)
			}
		}
	}
	for _, word := range append(question, "After?", "Last") {
		if seen[word] != 1 {
			t.Errorf("%q is printed %d times", word, seen[word])
		}
	}
	if signs != 700 {
		t.Errorf("the long word has %d of its 700 signs", signs)
	}
}
