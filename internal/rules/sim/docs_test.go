package sim

import (
	"flag"
	"os"
	"regexp"
	"testing"
)

var update = flag.Bool("update", false, "write the report in docs/simulate.md again")

func TestTheManualShowsARealReport(t *testing.T) {
	const path, command = "../../../docs/simulate.md", "$ mazo simulate content/erudito\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	shown := regexp.MustCompile(regexp.QuoteMeta(command) + "[^`]*")
	want := command + run(t, starter(t, "erudito"), usual(10_000)).Text()
	if *update {
		err = os.WriteFile(path, shown.ReplaceAllLiteral(page, []byte(want)), 0o644)
	} else if string(shown.Find(page)) != want {
		t.Error("docs/simulate.md is stale: run go test ./internal/rules/sim -update")
	}
	if err != nil {
		t.Fatal(err)
	}
}
