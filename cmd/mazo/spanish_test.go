package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/cli"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/internal/testing/spanishtest"
)

const spanishScripts = "testdata/spanish"

// TestCommandsInSpanish runs scripts with MAZO_LANG=es. Each starts with a Spanish pack
// of every game, in a folder of the game's name, and has these commands:
//
//	es N ARG...     run mazo, which must exit with N and print something, but no English
//	workbook FILE   print a workbook's tab names, cells and comments, which must hold no English
func TestCommandsInSpanish(t *testing.T) {
	t.Parallel()
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: spanishScripts,
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", filepath.ToSlash(repo))
			env.Setenv("MAZO_LANG", "es")
			moveCache(env.Setenv, filepath.Join(env.WorkDir, ".cache"))
			for _, game := range []string{"egb", "erudito", "trivia"} {
				if err := os.CopyFS(filepath.Join(env.WorkDir, game), packtest.Spanish(game)); err != nil {
					return err
				}
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"es": func(ts *testscript.TestScript, _ bool, args []string) {
				status(ts, false, args)
				wantSpanish(ts, ts.ReadFile("stdout")+ts.ReadFile("stderr"))
			},
			"workbook": func(ts *testscript.TestScript, _ bool, args []string) {
				text := workbookText(ts, args[0])
				_, err := ts.Stdout().Write([]byte(text))
				ts.Check(err)
				wantSpanish(ts, text)
			},
		},
	})
}

// identifiers are English words that mazo shows in every language: the keys of JSON,
// attributes of XML, the ids of games' decks, and the list of the settings in pack.yaml.
var identifiers = regexp.MustCompile(`"\w+":|</?[\w-]+|::\w+|"(error|warning)"|\b(everyone|challenges|exam|questions|sequence|association|in-common|approximation|luck)\b|answers, .*`)

func wantSpanish(ts *testscript.TestScript, text string) {
	var editors strings.Builder
	work := os.DirFS(ts.Getenv("WORK"))
	ts.Check(fs.WalkDir(work, ".", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".csv" {
			data, _ := fs.ReadFile(work, name) // a script may have made one unreadable
			editors.Write(append(data, ';'))
		}
		return err
	}))
	if english := spanishtest.EnglishIn(identifiers.ReplaceAllString(text, ";"), editors.String()); english != nil || text == "" {
		ts.Fatalf("found the English %q, or no text at all", english)
	}
}

func workbookText(ts *testscript.TestScript, name string) string {
	book, err := excelize.OpenFile(ts.MkAbs(name))
	ts.Check(err)
	var lines []string
	for _, tab := range book.GetSheetList() {
		lines = append(lines, tab)
		rows, err := book.GetRows(tab)
		ts.Check(err)
		for _, row := range rows {
			lines = append(lines, strings.Join(row, " | "))
		}
		comments, err := book.GetComments(tab)
		ts.Check(err)
		for _, comment := range comments {
			for _, run := range comment.Paragraph {
				lines = append(lines, run.Text)
			}
		}
	}
	ts.Check(book.Close())
	return strings.Join(lines, "\n") + "\n"
}

// printed returns all that a command line prints.
func printed(args ...string) string {
	var out strings.Builder
	cli.Run(append([]string{"mazo"}, args...), &out, &out)
	return out.String()
}

// commandNames reads them from the help, so that a new command is not missed.
func commandNames(t *testing.T) (names []string) {
	_, list, _ := strings.Cut(printed("--lang", "en"), "COMMANDS:\n")
	list, _, _ = strings.Cut(list, "\n\n")
	for line := range strings.Lines(list) {
		names = append(names, strings.Fields(line)[0])
	}
	if len(names) < 10 {
		t.Fatalf("the help lists only %q", names)
	}
	return names
}

func TestEveryCommandIsRunInSpanish(t *testing.T) {
	var scripts []byte
	files, _ := filepath.Glob(spanishScripts + "/*.txtar")
	for _, name := range files {
		script, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		scripts = append(scripts, script...)
	}
	for _, name := range commandNames(t) {
		// These print nothing but an address or a script when they succeed.
		run := `(?m)^es 0 ` + name + `\b`
		if name == "serve" || name == "studio" || name == "completion" {
			run = `(?m)^es 2 ` + name + `\b`
		}
		if !regexp.MustCompile(run).Match(scripts) {
			t.Errorf("no script in %s has a line that matches %s", spanishScripts, run)
		}
	}
}

func TestHelpAndWrongUsageInSpanish(t *testing.T) {
	t.Chdir(t.TempDir())
	lines := [][]string{{}, {"--version"}, {"--nada"}, {"nada"}}
	for _, code := range diag.Codes() {
		lines = append(lines, []string{"explain", string(code)})
	}
	for _, name := range commandNames(t) {
		lines = append(lines, []string{"help", name}, []string{name, "--nada"})
		for _, flag := range regexp.MustCompile(`(?m)^   (--[a-z-]+)`).FindAllStringSubmatch(printed("help", name), -1) {
			if flag[1] == "--no-browser" { // on its own, it would start the studio
				lines = append(lines, []string{name, flag[1] + "=nada"})
			} else if flag[1] != "--lang" {
				lines = append(lines, []string{name, flag[1]}, []string{name, flag[1] + "=nada"})
			}
		}
	}
	for _, args := range lines {
		text := printed(append([]string{"--lang", "es"}, args...)...)
		if english := spanishtest.EnglishIn(text, ""); english != nil || text == "" {
			t.Errorf("mazo %s has the English %q:\n%s", strings.Join(args, " "), english, text)
		}
	}
}
