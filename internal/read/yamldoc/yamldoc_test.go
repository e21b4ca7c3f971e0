package yamldoc

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/diag"
)

func TestValuesKeepTheirTextAndPlace(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":        "title: Año\nlist:\n  - 1.10\n",
		"BOM and CRLF": "\ufefftitle: Año\r\nlist:\r\n  - 1.10\r\n",
		"Windows-1252": "title: A\xf1o\nlist:\n  - 1.10\n",
	} {
		root, findings := Parse("f.yaml", []byte(data), diag.BadValue)
		if findings != nil {
			t.Fatalf("%s: %#v", name, findings)
		}
		if item := root.Get("list", "0"); root.Get("title").String() != "Año" || item.String() != "1.10" || item.At.String() != "f.yaml:3:5" {
			t.Errorf("%s: got %q and %+v", name, root.Get("title").String(), item)
		}
	}
}

func TestRefusals(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9)+"x")
	}
	for _, test := range []struct {
		data    string
		code    diag.Code
		message string
	}{
		{bomb, diag.TooLarge, "100,000 values"},
		{strings.Repeat("[", 50_000), diag.TooLarge, "64 deep"},
		{strings.Repeat("- ", 50_000) + "x", diag.TooLarge, "64 deep"},
		{strings.Repeat("#", maxBytes+1), diag.TooLarge, "256 KiB"},
		{"a: &a [*a]", diag.BadValue, "refers to nothing"},
		{"a: 1\na: 2", diag.BadValue, "already defined"},
		{"a: 1\n---\nb: 2", diag.BadValue, "second document"},
		{"a: [1", diag.BadValue, "not valid YAML"},
	} {
		root, findings := Parse("f.yaml", []byte(test.data), diag.BadValue)
		if root != nil || len(findings) != 1 || findings[0].Code != test.code || !strings.Contains(findings[0].Message.String(), test.message) {
			t.Errorf("%.20q: got %#v", test.data, findings)
		}
	}
}

// Whatever parses can be handed to a schema, which takes only JSON.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a: .nan", "a: &b {c: [1, ~]}\nd: *b", "? [a]\n: b", "a: |\n  b", "<<: {a: 1}", "a: !!int x", "\xff\xfea\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		root, findings := Parse("f.yaml", data, diag.BadValue)
		var value any
		if (root == nil) == (findings == nil) || root != nil && root.Decode(&value) != nil {
			t.Errorf("got %+v with %#v", root, findings)
		}
	})
}
