package yamldoc

import "testing"

func TestAddToKeepsTheRestOfTheText(t *testing.T) {
	for before, want := range map[string]string{
		"a: 1 # one":                          "a: 1 # one\nt:\n  ca: x\n",
		"a: 1\r\n":                            "a: 1\r\nt:\r\n  ca: x\r\n",
		"t: # none yet\na: 1\n":               "t: # none yet\n  ca: x\na: 1\n",
		"t:\n    fr: y # French\n\na: 1\n":    "t:\n    fr: y # French\n    ca: x\n\na: 1\n",
		"t: {fr: y}\n":                        "t: {ca: x, fr: y}\n",
		"t: {}\n":                             "t: {ca: x}\n",
		"credits: |\n  Two\n  lines\n# end\n": "credits: |\n  Two\n  lines\n# end\nt:\n  ca: x\n",
		"{a: 1}\n":                            "",
		"a: [1\n":                             "",
	} {
		if got, ok := AddTo([]byte(before), "t", "ca", "x"); ok != (want != "") || ok && string(got) != want {
			t.Errorf("%q became %q, %v; want %q", before, got, ok, want)
		}
	}
}
