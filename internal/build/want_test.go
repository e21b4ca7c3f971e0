package build

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// The first column of each CSV file under testdata/want lists the findings that
// its row must get, as code:header, and there must be no others.
func TestEachRowGetsTheFindingsThatItWants(t *testing.T) {
	folders, err := os.ReadDir("testdata/want")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		dir := "testdata/want/" + folder.Name()
		src := pack.Source{FS: os.DirFS(dir), Dir: dir, Name: folder.Name()}
		var got []string
		for _, f := range Run(src, Options{}).Findings {
			got = append(got, diag.Place{File: f.File, Row: f.Row}.String()+" "+string(f.Code)+":"+f.Header)
			if f.Hint.ID == "" || f.Cell() == "" {
				t.Errorf("%s has no hint or no cell: %s", f.Place, f.Message)
			}
		}
		slices.Sort(got)
		if diff := cmp.Diff(wanted(t, src.Dir), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", src.Name, diff)
		}
	}
}

func wanted(t *testing.T, dir string) []string {
	t.Helper()
	one := regexp.MustCompile(`[a-z-]+:[a-z]+( \d)?`)
	names, _ := filepath.Glob(dir + "/*.csv")
	var want []string
	for _, name := range names {
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(file).ReadAll()
		if err != nil || file.Close() != nil {
			t.Fatal(err)
		}
		for i, row := range rows {
			for _, finding := range one.FindAllString(row[0], -1) {
				want = append(want, diag.Place{File: filepath.ToSlash(name), Row: i + 1}.String()+" "+finding)
			}
		}
	}
	slices.Sort(want)
	return want
}
