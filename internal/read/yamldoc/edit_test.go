package yamldoc

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/internal/diag"
)

func TestSetKeepsTheRestOfTheText(t *testing.T) {
	for _, c := range []struct {
		before, path string
		value        any
		want         string // "" if it cannot be done
	}{
		{"a: 1 # one", "t.ca", "x", "a: 1 # one\nt:\n  ca: x"},
		{"a: 1\r\n", "t.ca", "x", "a: 1\r\nt:\r\n  ca: x\r\n"},
		{"t: # none yet\na: 1\n", "t.ca", "x", "t: # none yet\n  ca: x\na: 1\n"},
		{"t:\n    fr: z # French\n\na: 1\n", "t.ca", "x", "t:\n    fr: z # French\n    ca: x\n\na: 1\n"},
		{"t: {fr: z}\n", "t.ca", "x", "t: {fr: z, ca: x}\n"},
		{"t: {}\n", "t.ca", "x", "t:\n  ca: x\n"},
		{"{a: 1}\n", "t.ca", "x", "{a: 1, t: {ca: x}}\n"},
		{"credits: |\n  Two\n  lines\n# end\n", "t.ca", "x", "credits: |\n  Two\n  lines\nt:\n  ca: x\n# end\n"},
		{"# top\ntitle: \"a # b\"  # why\nb: 1\n", "title", "Año, 2", "# top\ntitle: \"Año, 2\"  # why\nb: 1\n"},
		{"title: One, two\nb: 1\n", "title", "1.10", "title: \"1.10\"\nb: 1\n"},
		{"credits: |\n  Two\n  lines\nb: 1\n", "credits", "One", "credits: One\nb: 1\n"},
		{"b:\n  c: {\n    año: \"#111111\", # first\n    e: \"#222222\"\n  }\n", "b.c.año", "#333333", "b:\n  c: {\n    año: \"#333333\", # first\n    e: \"#222222\"\n  }\n"},
		{"b:\n  size:\n    tv: [63, 88]\n  z: 1\n", "b.size", []any{56.0, 87.5}, "b:\n  size: [56, 87.5]\n  z: 1\n"},
		{"a: 1\nb:\n  c:\n    d: 2\n# end\n", "b.c.d", nil, "a: 1\n# end\n"},
		{"a: 1 # one\nb: 2\n", "a", nil, "# one\nb: 2\n"},
		{"b: {c: 1, d: 2, e: 3}\n", "b.d", nil, "b: {c: 1, e: 3}\n"},
		{"b: {c: 1, d: 2}\n", "b.d", nil, "b: {c: 1}\n"},
		{"a: 1\nb: # agreed\n  # why\n  c: 2\nz: 1\n", "b.c", nil, "a: 1\n# agreed\n# why\nz: 1\n"},
		{"s:\n  - 1 # wide\n  - 2\n", "s", []any{3.0}, "# wide\ns: [3]\n"},
		{"a: 1\n", "b.c", nil, "a: 1\n"},
		{"title: A\xf1o\n", "b", "é", "title: Año\nb: é\n"},
		{"a: &x one\nb: *x\n", "a", "two", ""},
		{"a: [1\n", "t.ca", "x", ""},
	} {
		if got, ok := Set([]byte(c.before), strings.Split(c.path, "."), c.value); ok != (c.want != "") || ok && string(got) != c.want {
			t.Errorf("%q became %q, %v; want %q", c.before, got, ok, c.want)
		}
	}
}

func TestAnyTypedTextCanBeSetAndSetAgain(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	typed := rapid.StringOfN(rapid.RuneFrom([]rune(` añ1.#:,'"\{}[]&*!|>-?%@~`)), 1, 8, -1)
	rapid.Check(t, func(t *rapid.T) {
		data := []byte("# kept\ngame: trivia # too\nbrand: {ink: a}\n")
		for range 4 {
			path := strings.Split(rapid.SampledFrom([]string{"title", "brand.notice", "brand.font.bold", "checks.a"}).Draw(t, "path"), ".")
			value := typed.Draw(t, "value")
			edited, ok := Set(data, path, value)
			root, _ := Parse("", edited, diag.BadValue)
			if !ok || root.Get(path...).String() != value || !strings.HasPrefix(string(edited), "# kept\ngame: trivia # too\n") {
				t.Fatalf("%q became %q, %v", data, edited, ok)
			}
			data = edited
		}
	})
}
