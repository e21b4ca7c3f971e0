package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// layers returns the packages in the order of the architecture page's table.
func layers(t *testing.T) []string {
	t.Helper()
	page, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, row := range regexp.MustCompile("(?m)^\\| (`[^|]+`) \\|").FindAllSubmatch(page, -1) {
		names = append(names, strings.Split(strings.ReplaceAll(string(row[1]), "`", ""), ", ")...)
	}
	return append(names, "cmd/mazo")
}

func TestImportsFlowOneWay(t *testing.T) {
	const module = "github.com/mazo-cards/mazo/"
	listing, err := exec.Command(testtool.Need(t, "go"), "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	order, short := layers(t), strings.NewReplacer(module+"internal/", "", module, "")
	unseen := slices.Clone(order)
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := short.Replace(paths[0])
		if !slices.Contains(order, from) {
			t.Errorf("docs/architecture.md does not list %s", from)
			continue
		}
		unseen = slices.DeleteFunc(unseen, func(name string) bool { return name == from })
		engine := strings.HasPrefix(from, "rules") && from != "rules/sim"
		for _, path := range paths[1:] {
			to, ours := short.Replace(path), strings.HasPrefix(path, module)
			switch {
			case from == "bundle" && strings.Contains(strings.Split(path, "/")[0], "."):
				t.Errorf("bundle imports %s, which is not in the standard library", path)
			case ours && slices.Index(order, to) > slices.Index(order, from):
				t.Errorf("%s imports %s, which is below it in docs/architecture.md", from, to)
			case ours && engine && to != "bundle" && !strings.HasPrefix(to, "rules"):
				t.Errorf("%s imports %s, but an engine sees only the bundle", from, to)
			}
		}
	}
	if len(unseen) > 0 {
		t.Errorf("docs/architecture.md lists %v, which do not exist", unseen)
	}
}
