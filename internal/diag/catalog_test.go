package diag

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"text/template/parse"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/mazo-cards/mazo/locales"
)

func TestAMessageIsWordedByTheCatalogThatShowsIt(t *testing.T) {
	text, _ := locales.FS.ReadFile("messages/text.es.yaml")
	spanish := NewCatalog(fstest.MapFS{"messages/text.es.yaml": {Data: text}, "messages/a.es.yaml": {Data: []byte(`
a.rows: {one: "falta 1 fila", other: "faltan {{.count}} filas"}
a.use: "usa {{anyOf (quoteEach .choices)}}"
a.cause: "en {{quote .tab}} {{.cause}}"
`)}}, language.Spanish)
	for _, c := range []struct {
		message Message
		want    string
	}{
		{Message{}, ""},
		{Msg("a.rows", "count", 1), "falta 1 fila"},
		{Msg("a.cause", "tab", "TV\x1b", "cause", Msg("a.rows", "count", 3)), `en «TV<U+001B>» faltan 3 filas`},
		{Msg("a.use", "choices", []string{"a"}), `usa «a»`},
		{Msg("a.use", "choices", []string{"a", "{{.b}}", "c"}), `usa «a», «{{.b}}» o «c»`},
		{Msg("a.cause", "tab", "TV", "cause", Place{File: "a.csv", Row: 4}), "en «TV» a.csv fila 4"},
		{Verbatim("100% {{as is}}"), "100% {{as is}}"},
		{Msg("a.unknown", "tab", "TV"), "a.unknown [tab TV]"},
		{Msg("a.cause", "tab", "TV"), "a.cause [tab TV]"},
	} {
		if got := spanish.Word(c.message); got != c.want {
			t.Errorf("%s: got %q, want %q", c.message.ID, got, c.want)
		}
	}
}

func TestAMessageSurvivesAsAnError(t *testing.T) {
	err := fmt.Errorf("reading: %w", Msg("a.rows", "count", 2))
	if !errors.Is(err, Msg("a.rows")) || errors.Is(err, Msg("a.use")) || Cause(err).ID != "a.rows" {
		t.Errorf("the message was lost in %v", err)
	}
	if got := Cause(errors.New("disk on fire")).String(); got != "disk on fire" {
		t.Errorf("a plain error reads %q", got)
	}
}

func TestNumbersAreGrouped(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", 1004067: "1,004,067", -100: "-100", -12345: "-12,345"} {
		if got := English().Number(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The source names each message by a literal id, followed by literal argument
// names, so the two can be compared without running either.
func TestTheSourceAndTheCatalogAgree(t *testing.T) {
	worded, areas := wordedMessages(t, "en"), map[string]bool{}
	for id := range worded {
		area, _, _ := strings.Cut(id, ".")
		areas[area] = true
	}
	unused := maps.Clone(worded)
	uses := usedMessages(t, areas)
	for _, code := range Codes() {
		uses = append(uses, use{at: string(code), id: code.Summary().ID}, use{at: string(code), id: code.Doc().ID})
	}
	for _, use := range uses {
		delete(unused, use.id)
		if want, ok := worded[use.id]; !ok {
			t.Errorf("%s: locales/messages has no %s", use.at, use.id)
		} else if !slices.Equal(use.args, want) {
			t.Errorf("%s: %s is given %v, and its wording takes %v", use.at, use.id, use.args, want)
		}
	}
	for id := range unused {
		t.Errorf("nothing uses the message %s", id)
	}
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := wordedMessages(t, "en")
	for _, c := range Catalogs()[1:] {
		worded := wordedMessages(t, c.Language())
		for id, want := range english {
			if args, ok := worded[id]; !ok {
				t.Errorf("%s lacks %s", c.Language(), id)
			} else if !slices.Equal(args, want) {
				t.Errorf("%s takes %v in %s, and %v in English", id, args, c.Language(), want)
			}
			delete(worded, id)
		}
		for id := range worded {
			t.Errorf("%s has %s, which English has not", c.Language(), id)
		}
	}
}

func TestACatalogIsFoundByAnyCodeOfItsLanguage(t *testing.T) {
	for code, want := range map[string]string{"es": "es", "ES": "es", "es-MX": "es", "es_AR": "es", "en-GB": "en", "fr": "", "": "", "??": ""} {
		if c, ok := CatalogFor(code); ok != (want != "") || c.Language() != cmp.Or(want, "en") {
			t.Errorf("%q gives %s, %v", code, c.Language(), ok)
		}
	}
}

// wordedMessages returns the sorted argument names of each message of a language.
func wordedMessages(t *testing.T, code string) map[string][]string {
	t.Helper()
	action, argument := regexp.MustCompile(`\{\{.*?\}\}`), regexp.MustCompile(`[{( ]\.(\w+)`)
	worded := map[string][]string{}
	files, _ := fs.Glob(locales.FS, "messages/*."+code+".yaml")
	for _, name := range files {
		data, _ := fs.ReadFile(locales.FS, name)
		file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, m := range file.Messages {
			if areaOf(m.ID) != areaOf(path.Base(name)) {
				t.Errorf("%s cannot be found in %s", m.ID, name)
			}
			var args []string
			if m.One != "" {
				args = append(args, "count")
			}
			for _, form := range []string{m.One, m.Other} {
				if _, err := English().parser.Parse(form, "", ""); err != nil {
					t.Errorf("%s: %v", m.ID, err)
				}
				for _, match := range argument.FindAllStringSubmatch(strings.Join(action.FindAllString(form, -1), ""), -1) {
					args = append(args, match[1])
				}
			}
			if slices.Contains(args, "count") && m.One == "" {
				t.Errorf("%s takes a count, so it needs the forms one and other", m.ID)
			}
			slices.Sort(args)
			worded[m.ID] = slices.Compact(args)
		}
	}
	return worded
}

type use struct {
	at, id string
	args   []string
}

// usedMessages finds the calls that pass a message's id, in pages and in all but test files.
func usedMessages(t *testing.T, areas map[string]bool) (uses []use) {
	t.Helper()
	id, fileName := regexp.MustCompile(`^([a-z]+)\.[a-z][a-z0-9-]*$`), regexp.MustCompile(`\.(yaml|json|lock|zip|pdf|xml|xlsx|html|css|js|svg|png)$`)
	literal := func(e ast.Expr) (text string) {
		if lit, ok := e.(*ast.BasicLit); ok {
			text, _ = strconv.Unquote(lit.Value)
		}
		return text
	}
	source, positions := os.DirFS(".."), token.NewFileSet()
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".html" {
			uses = append(uses, usesInPage(t, source, name)...)
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, path.Join("..", name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			for i := 0; ok && i < len(call.Args); i++ {
				match := id.FindStringSubmatch(literal(call.Args[i]))
				if match == nil || !areas[match[1]] || fileName.MatchString(match[0]) {
					continue
				}
				u := use{at: positions.Position(call.Pos()).String(), id: match[0]}
				for i++; i < len(call.Args); i += 2 {
					u.args = append(u.args, literal(call.Args[i]))
				}
				slices.Sort(u.args)
				uses = append(uses, u)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return uses
}

// usesInPage finds the calls of say in a page's templates.
func usesInPage(t *testing.T, source fs.FS, name string) (uses []use) {
	t.Helper()
	text, _ := fs.ReadFile(source, name)
	root, trees := parse.New(name), map[string]*parse.Tree{}
	root.Mode = parse.SkipFuncCheck
	if _, err := root.Parse(string(text), "", "", trees); err != nil {
		t.Fatal(err)
	}
	for _, tree := range trees {
		for _, call := range commandsIn(tree.Root) {
			if call.Args[0].String() != "say" {
				continue
			}
			u := use{id: strings.Trim(call.Args[1].String(), `"`)}
			u.at, _ = tree.ErrorContext(call)
			for i := 2; i < len(call.Args); i += 2 {
				u.args = append(u.args, strings.Trim(call.Args[i].String(), `"`))
			}
			slices.Sort(u.args)
			uses = append(uses, u)
		}
	}
	return uses
}

func commandsIn(nodes ...parse.Node) (all []*parse.CommandNode) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *parse.ListNode:
			if n != nil {
				all = append(all, commandsIn(n.Nodes...)...)
			}
		case *parse.PipeNode:
			for i := 0; n != nil && i < len(n.Cmds); i++ {
				all = append(append(all, n.Cmds[i]), commandsIn(n.Cmds[i].Args...)...)
			}
		case *parse.ActionNode:
			all = append(all, commandsIn(n.Pipe)...)
		case *parse.TemplateNode:
			all = append(all, commandsIn(n.Pipe)...)
		case *parse.IfNode:
			all = append(all, commandsIn(n.Pipe, n.List, n.ElseList)...)
		case *parse.RangeNode:
			all = append(all, commandsIn(n.Pipe, n.List, n.ElseList)...)
		case *parse.WithNode:
			all = append(all, commandsIn(n.Pipe, n.List, n.ElseList)...)
		}
	}
	return all
}

// An editor in the studio has no terminal, so a message that may reach its pages must not
// send them to one.
func TestNoMessageNamesACommandInTheStudio(t *testing.T) {
	// These are for the command line's own help, flags and reports, or for a bare spreadsheet.
	onlyOnATerminal := regexp.MustCompile(`^(help|usage|done|report|project|action|protocol)\.|[.-]help|^cmyk\.(unknown-vendor|needs-shop)$|-bare$|` +
		`^option\.(shop-with-home|calibration-alone|not-a-record|other-target)$|^output\.no-lock$|^press\.margin-for-shop$|^diff\.faulty$|` +
		`^imported\.(sheet-of-csv|map-(syntax|header|choices|value|field))$|^lock\.needs-pack$|` +
		`^translation\.(needs-pack|fill-in-next|build-next|leave-flag-out|put-in-pack)$|^studio\.one-argument$`)
	command := regexp.MustCompile(`\bmazo (lock|import|translate|init|build|bundle|validate|serve|explain|export|print|diff|simulate)\b|--[a-z]`)
	forTerminal := regexp.MustCompile(`(?s)(\{\{if studio\}\}.*?)\{\{else\}\}.*?\{\{end\}\}|\{\{if not studio\}\}.*?\{\{end\}\}`)
	files, _ := fs.Glob(locales.FS, "messages/*.yaml")
	for _, name := range files {
		data, _ := fs.ReadFile(locales.FS, name)
		file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range file.Messages {
			if found := command.FindString(forTerminal.ReplaceAllString(m.One+" "+m.Other, "$1")); found != "" && !onlyOnATerminal.MatchString(m.ID) {
				t.Errorf("%s: %s names %q; give it a wording under {{if studio}}", name, m.ID, found)
			}
		}
	}
	hint := Msg("lock.update")
	if terminal, studio := English().Word(hint), English().InStudio().Word(hint); !command.MatchString(terminal) || !strings.Contains(studio, "Fix the card numbers") {
		t.Errorf("a terminal is told %q, and the studio %q", terminal, studio)
	}
}

// The folder that an editor works on is a pack, in the studio as in every finding. A box is what gets printed.
func TestTheStudioCallsOnlyWhatIsPrintedABox(t *testing.T) {
	aboutThePrintedBox := regexp.MustCompile(`^studio\.(welcome|complete-.*|any-shop|removed-since|base-.*|update-base)$`)
	box := regexp.MustCompile(`(?i)\b(box|boxes|cajas?)\b`)
	for _, c := range Catalogs() {
		name := "messages/studio." + c.Language() + ".yaml"
		data, _ := fs.ReadFile(locales.FS, name)
		file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range file.Messages {
			if box.MatchString(m.One+" "+m.Other) && !aboutThePrintedBox.MatchString(m.ID) {
				t.Errorf("%s: %s says %q", name, m.ID, m.Other)
			}
		}
	}
}
