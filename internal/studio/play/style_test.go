package play

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestTheTableShowsStylesAndKeepsTextAsText(t *testing.T) {
	r := newRig(t, run(fstest.MapFS{
		"pack.yaml": {Data: []byte("game: trivia")},
		"q.xlsx":    {Data: packtest.Styled(t, "Questions", "question|answer|wrong 1", "Which is *not* like /<Emma>/?|The *Odyssey*|Her /Persuasion/")},
	})).begin("seat1=person")
	for _, want := range []string{"Which is <strong>not</strong> like <i>&lt;Emma&gt;</i>?", "Her <i>Persuasion</i>", "The Odyssey"} {
		if !strings.Contains(r.page, want) {
			t.Errorf("the page lacks %q:\n%s", want, r.page)
		}
	}
}
