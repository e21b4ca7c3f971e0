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

var behindEngine = []string{"rules", "rules/egb", "rules/erudito", "rules/quiz"}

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
		inEngine := from == "engine" || from == "rules/random" || slices.Contains(behindEngine, from)
		for _, path := range paths[1:] {
			to, ours := short.Replace(path), strings.HasPrefix(path, module)
			switch {
			case (from == "bundle" || inEngine) && !ours && strings.Contains(strings.Split(path, "/")[0], "."):
				t.Errorf("%s imports %s, which is not in the standard library", from, path)
			case ours && slices.Index(order, to) > slices.Index(order, from):
				t.Errorf("%s imports %s, which is below it in docs/architecture.md", from, to)
			case ours && inEngine && to != "bundle" && !strings.HasPrefix(to, "rules"):
				t.Errorf("%s imports %s, but an engine sees only the bundle", from, to)
			case ours && !inEngine && from != "testing/rulestest" && slices.Contains(behindEngine, to):
				t.Errorf("%s imports %s, but a client plays only through package engine", from, to)
			}
		}
	}
	if len(unseen) > 0 {
		t.Errorf("docs/architecture.md lists %v, which do not exist", unseen)
	}
}
