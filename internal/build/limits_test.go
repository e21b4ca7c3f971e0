package build

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func TestTheRowLimitCountsAcrossFiles(t *testing.T) {
	half := &fstest.MapFile{Data: []byte("question,answer,status\n" + strings.Repeat("q,a,draft\n", 249_999))}
	files := fstest.MapFS{"pack.yaml": {Data: []byte("game: trivia")}, "a.csv": half, "b.csv": half}
	if r := Run(pack.Source{FS: files}, Options{NoPaper: true}); !r.Usable(ForBundle) || r.Pack.Drafts != 499_998 {
		t.Errorf("at the limit: %d drafts, %#v", r.Pack.Drafts, r.Findings)
	}
	files["c.csv"] = &fstest.MapFile{Data: []byte("question,answer\n")}
	r := Run(pack.Source{FS: files}, Options{NoPaper: true, SkipInvalid: true})
	if len(r.Findings) != 1 || r.Findings[0].Code != diag.TooLarge || !strings.Contains(r.Findings[0].Message.String(), "500,000") || r.Usable(ForBundle) {
		t.Errorf("past the limit: %#v", r.Findings)
	}
}
