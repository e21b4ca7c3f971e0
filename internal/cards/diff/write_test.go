package diff

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/diag"
)

func written(t *testing.T, format, language string) string {
	t.Helper()
	r := Result{
		Changed: []Entry{{Card: "Q-002", Title: "Is <b> | *bold*?\n# Yes", Fields: []Field{
			{diag.Msg("diff.answer"), "[No](https://example.org)", "@Yes"}, {diag.Msg("diff.wrong-answers"), "", "No"},
		}}},
		Reprint: []string{"Q-002"},
	}
	var b strings.Builder
	catalog, _ := diag.CatalogFor(language)
	if err := r.Write(&b, format, catalog, diag.Verbatim("a note")); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestMarkdownKeepsCellsAsText(t *testing.T) {
	const want = `- 0 entries added, 0 removed, 1 changed
- reprint 1 card\: Q-002
- a note

#### Changed

| Card | Entry | What | Before | After |
|---|---|---|---|---|
| Q-002 | Is \<b\> \| \*bold\*? \# Yes | answer | \[No\](https\://example.org) | \@Yes |
|  |  | wrong answers |  | No |
`
	if diff := cmp.Diff(want, written(t, "markdown", "en")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAChangeOfLineBreaksAloneIsVisible(t *testing.T) {
	r := Result{Changed: []Entry{{Card: "Q-001", Title: "Who?", Fields: []Field{{diag.Msg("diff.answer"), "Tom Jerry", "Tom\nJerry"}}}}}
	for format, want := range map[string]string{"text": `"Tom Jerry" -> "Tom↵Jerry"`, "markdown": "| Tom Jerry | Tom↵Jerry |"} {
		var b strings.Builder
		if err := r.Write(&b, format, diag.English()); err != nil || !strings.Contains(b.String(), want) {
			t.Errorf("%s lacks %s, or fails with %v:\n%s", format, want, err, &b)
		}
	}
}

func TestJSONHasTheSameKeysInEveryLanguage(t *testing.T) {
	const want = `{ "settings": [], "added": [], "removed": [], "changed": [ { "card": "Q-002", "title": "Is <b> | *bold*?\n# Yes", "fields": [ ` +
		`{ "field": "answer", "old": "[No](https://example.org)", "new": "@Yes" }, { "field": "wrong-answers", "old": "", "new": "No" } ] } ], ` +
		`"unprinted": [], "reprint": [ "Q-002" ], "discard": [], "notes": [ "a note" ] }`
	for _, language := range []string{"en", "es"} {
		if diff := cmp.Diff(want, strings.Join(strings.Fields(written(t, "json", language)), " ")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", language, diff)
		}
	}
}
