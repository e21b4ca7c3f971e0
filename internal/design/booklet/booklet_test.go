package booklet_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/content"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/layouts"
	"github.com/mazo-cards/mazo/schema"
)

const ownText = "layouts/erudito/booklet/en.yaml"

// run builds a pack of some files, given as names and contents in turn.
func run(settings string, files ...string) *build.Result {
	fsys := fstest.MapFS{"pack.yaml": {Data: []byte(settings)}}
	for pair := range slices.Chunk(files, 2) {
		fsys[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return build.Run(pack.Source{FS: fsys}, build.Options{SkipInvalid: true})
}

// erudito builds a pack with one card.
func erudito(settings string, files ...string) *build.Result {
	return run("game: erudito\n"+settings, append([]string{"Approximation.csv", "question,answer\nHow many legs has a crab?,10"}, files...)...)
}

func pagesOf(t *testing.T, r *build.Result) []scene.Piece {
	t.Helper()
	if !r.Usable(build.ForPaper) || !r.HasBooklet() {
		t.Fatalf("no booklet: %v %v", r.Findings, r.Pack.Notes)
	}
	pages := r.Job().Booklet()
	if len(pages)%4 != 0 {
		t.Errorf("%d pages cannot be folded", len(pages))
	}
	return pages
}

// eachText visits the runs of text with their boxes on the page. Pictures and the layouts'
// parts are clipped, and the booklet's own lines are not.
func eachText(items []scene.Item, m scene.Matrix, clipped bool, visit func(text string, box scene.Rect, clipped bool)) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Group:
			eachText(item.Items, item.Transform.Then(m), clipped || item.Clip != nil, visit)
		case *scene.Text:
			end := 0
			for r, x := range item.Glyphs() {
				end = x + item.Font.Advance(r)
			}
			em := item.Em()
			box := scene.Rect{X: item.At.X + em*scene.Len(item.Indent)/1000, Y: item.At.Y - em*3/4, W: em * scene.Len(end-item.Indent) / 1000, H: em}
			visit(item.Text, box.Path().Transform(m).Bounds(), clipped)
		}
	}
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

// textOf returns the booklet's own lines, and all that it shows, without spaces.
func textOf(pages ...scene.Piece) (own, all string) {
	var lines, everything strings.Builder
	for _, page := range pages {
		eachText(page.Front, scene.Matrix{}, false, func(text string, _ scene.Rect, clipped bool) {
			if everything.WriteString(text); !clipped {
				lines.WriteString(text)
			}
		})
	}
	return squeezed(lines.String()), squeezed(everything.String())
}

// says checks for phrases in the booklet's own lines. One that starts with ! must be absent.
func says(t *testing.T, r *build.Result, phrases ...string) {
	t.Helper()
	own, _ := textOf(pagesOf(t, r)...)
	for _, phrase := range phrases {
		if text, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(own, squeezed(text)) == unwanted {
			t.Errorf("want %q in %s", phrase, own)
		}
	}
}

func checkNothingOverlaps(t *testing.T, pages []scene.Piece) {
	t.Helper()
	const slack = 300 // kerning draws neighbouring runs together
	for _, page := range pages {
		var boxes []scene.Rect
		room := scene.Rect{X: 11 * scene.MM, Y: 11 * scene.MM, W: page.W - 22*scene.MM, H: page.H - 19*scene.MM}
		eachText(page.Front, scene.Matrix{}, false, func(text string, b scene.Rect, clipped bool) {
			if clipped {
				return
			}
			if b.X < room.X || b.Y < room.Y || b.X+b.W > room.X+room.W || b.Y+b.H > room.Y+room.H {
				t.Errorf("page %s: %q is at %v", page.ID, text, b)
			}
			if slices.ContainsFunc(boxes, func(o scene.Rect) bool { return min(o.X+o.W-b.X, b.X+b.W-o.X, o.Y+o.H-b.Y, b.Y+b.H-o.Y) > slack }) {
				t.Errorf("page %s: %q is over other text", page.ID, text)
			}
			boxes = append(boxes, b)
		})
	}
}

func notesOf(r *build.Result) (text string) {
	for _, note := range r.Pack.Notes {
		text += diag.English().Word(note) + "\n"
	}
	return text
}

func builtIn(t *testing.T, fsys fs.FS, name string) string {
	t.Helper()
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// As a pack's own files, the built-in ones would have findings for any mistake.
func TestTheStarterPacksBooklets(t *testing.T) {
	for name, summary := range map[string]string{"egb": "At a glance", "egb-es": "De un vistazo", "erudito": "At a glance", "erudito-es": "De un vistazo"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, files := strings.TrimSuffix(name, "-es"), fstest.MapFS{}
			_ = fs.WalkDir(content.FS, name, func(file string, d fs.DirEntry, _ error) error {
				if !d.IsDir() {
					files[strings.TrimPrefix(file, name+"/")] = &fstest.MapFile{Data: []byte(builtIn(t, content.FS, file))}
				}
				return nil
			})
			for _, file := range []string{"/booklet.yaml", "/booklet/en.yaml", "/booklet/es.yaml"} {
				files["layouts/"+game+file] = &fstest.MapFile{Data: []byte(builtIn(t, layouts.FS, game+file))}
			}
			r := build.Run(pack.Source{FS: files}, build.Options{})
			pages := pagesOf(t, r)
			if r.Findings != nil || r.Pack.Notes != nil || len(pages) != 12 {
				t.Fatalf("%d pages: %v %s", len(pages), r.Findings, notesOf(r))
			}
			checkNothingOverlaps(t, pages)
			if _, back := textOf(pages[11]); !strings.Contains(strings.ToUpper(back), squeezed(strings.ToUpper(summary))) {
				t.Errorf("the summary does not start on the back: %s", back)
			}
			_, all := textOf(pages...)
			for _, deck := range r.Draft.Decks {
				if !slices.ContainsFunc(deck.Cards, func(c bundle.Card) bool { return strings.Contains(all, c.ID) }) {
					t.Errorf("no card of %s is shown", deck.ID)
				}
			}
		})
	}
}

func TestTheBuiltInTextsAgreeAndTypeNoFigure(t *testing.T) {
	reference := regexp.MustCompile(`\$\{([a-z-]+)[^}]*\}`)
	for _, game := range []string{"egb", "erudito"} {
		cited := map[string][]string{}
		for _, language := range []string{"en", "es"} {
			name := game + "/booklet/" + language + ".yaml"
			root, findings := yamldoc.Parse(name, []byte(builtIn(t, layouts.FS, name)), diag.BadLayout)
			if findings = append(findings, root.Check(schemacheck.BuiltIn("booklet.json")(), diag.BadLayout)...); findings != nil {
				t.Fatal(findings)
			}
			var walk func(section string, n *yamldoc.Node)
			walk = func(section string, n *yamldoc.Node) {
				if text, ok := n.Value.(string); ok && strings.ContainsAny(text, "0123456789") {
					t.Errorf("%v has a figure typed in it", n.At)
				}
				for _, match := range reference.FindAllStringSubmatch(n.Text, -1) {
					cited[language] = append(cited[language], section+" "+match[1])
				}
				for _, item := range n.Items {
					walk(section, item)
				}
			}
			walk("cover", root.Get("cover"))
			for i, key := range root.Get("sections").Keys {
				walk(key.Text, root.Get("sections").Items[i])
			}
			cited[language] = slices.Compact(slices.Sorted(slices.Values(cited[language])))
		}
		if !slices.Equal(cited["en"], cited["es"]) {
			t.Errorf("%s cites\n%q in English, and\n%q in Spanish", game, cited["en"], cited["es"])
		}
	}
}

func TestEveryFigureOfTheRulesReachesTheBooklet(t *testing.T) {
	for game, card := range map[string][]string{
		"egb":     {"Exam.csv", "question,answer\nWho wrote Emma?,Austen"},
		"erudito": {"Approximation.csv", "question,answer\nHow many legs has a crab?,10"},
	} {
		name := game + "/rules.yaml"
		next := 7000
		changed := regexp.MustCompile(`\w+: \d+`).ReplaceAllStringFunc(builtIn(t, schema.FS, name), func(figure string) string {
			key, _, _ := strings.Cut(figure, ":")
			// The dice speak for themselves, and so does the TV card's single question.
			if key == "dieSides" || figure == "need: 1" || figure == "of: 1" {
				return figure
			}
			next++
			return fmt.Sprint(key, ": ", next)
		})
		own, all := textOf(pagesOf(t, run("game: "+game, append(card, "schema/"+name, changed)...))...)
		for figure := 7001; figure <= next; figure++ {
			if text := fmt.Sprint(figure); !strings.Contains(own, text) && !strings.Contains(all, text+"players") && !strings.Contains(all, text+"to") {
				t.Errorf("%s: the booklet lacks %d of\n%s", game, figure, changed)
			}
		}
	}
}

func TestCountsFollowTheBox(t *testing.T) {
	says(t, erudito(""), "In the box 1 16 68 4 2", "3 passages", "Roll 2 dice", "marked $300", "How many legs has a crab?", "!try again with")
	says(t, erudito("",
		"layouts/erudito/box.yaml", strings.Replace(builtIn(t, layouts.FS, "erudito/box.yaml"), "count: 16", "count: 23", 1),
		"layouts/erudito/board.yaml", strings.NewReplacer("  - {from: 9, to: 15}\n", "", "in-common, bet: 300", "in-common, bet: 700").Replace(builtIn(t, layouts.FS, "erudito/board.yaml")),
		"schema/erudito/rules.yaml", strings.Replace(builtIn(t, schema.FS, "erudito/rules.yaml"), "dice: 2", "dice: 1", 1),
	), "In the box 1 23 68 4 2", "2 passages", "Roll 1 die", "marked $700")
}

func TestASkippedRowIsNeitherShownNorCounted(t *testing.T) {
	r := run("game: erudito", "Approximation.csv", "question,answer\nHow tall is a giraffe?,very\nHow many legs has a crab?,10")
	says(t, r, "In the box 1 16", "crab")
	if _, all := textOf(pagesOf(t, r)...); strings.Contains(all, "giraffe") {
		t.Error("the faulty card is shown")
	}
}

func TestAPackChangesSections(t *testing.T) {
	const sections = "sections:\n  family: {heading: Ours, blocks: ['Win ${rule-coins-to-win coin|coins}.']}\n  more: {heading: More, blocks: [No phones.]}\n"
	r := erudito("", ownText, sections)
	says(t, r, "Win 4 coins.", "No phones.", "!gentler", "Lay out the board")
	pages := pagesOf(t, r)
	if back, _ := textOf(pages[len(pages)-1]); !strings.Contains(back, "Outofmoney?") {
		t.Errorf("the summary has left the back: %s", back)
	}
	says(t, erudito("", ownText, "order: [more, set-up]\n"+sections), "No phones.", "Lay out the board", "!Win 4 coins.", "!Out of money?")
}

func TestAGameWithoutALookGetsAPlainOne(t *testing.T) {
	const quiz = "question,answer\nWho wrote Emma?,Austen"
	if run("game: trivia", "Questions.csv", quiz).HasBooklet() {
		t.Error("trivia has rules")
	}
	r := run("game: trivia\ntitle: Pub night", "Questions.csv", quiz, "layouts/trivia/booklet/en.yaml",
		"cover: {subtitle: House rules}\nsections: {play: {heading: Playing, blocks: [{text: 'Deal ${count-questions card|cards}.', picture: {card: questions}}]}}")
	says(t, r, "Pub night House rules", "Playing Deal 1 card.")
	checkNothingOverlaps(t, pagesOf(t, r))
}

func TestMistakesAreFoundByLine(t *testing.T) {
	for block, want := range map[string]string{
		"Pay ${rule-coin-prize}.":                  `bad-layout there is no figure, count or name called "rule-coin-prize" for the booklet to cite did you mean "rule-coin-price"?`,
		"Pay ${rule-coin-price":                    `the mark "${"`,
		"Pay **now.":                               `the mark "**"`,
		"Pay [[now.":                               `the mark "[["`,
		"Pay 你.":                                   "missing-glyph",
		"{text: Hi, colour: sequins}":              `"sequins" is not a deck`,
		"{txt: Hi}":                                `did you mean "text"?`,
		"{picture: {card: lucky}}":                 `did you mean "luck"?`,
		"{picture: {card: luck, kind: fine}}":      `no kind called "fine"`,
		"{picture: {piece: coins}}":                `did you mean "coin"?`,
		"{picture: {piece: pawn, variant: boot}}":  `no variant called "boot"`,
		"{picture: {space: jail}}":                 `called "jail"`,
		"{picture: {passage: 4}}":                  "the board has 3",
		"{picture: {art: owls}}":                   `did you mean "owl"?`,
		"{picture: {side: back}}":                  "does not say what to show",
		"{picture: {piece: coin}, width: 500}":     "80",
		"{picture: {card: sequence}, text: Fine.}": "",
	} {
		var got string
		for _, f := range erudito("", ownText, "sections:\n  aim:\n    heading: Aim\n    blocks:\n      - "+block).Findings {
			if f.Severity == diag.Error {
				got += fmt.Sprintf("%s:%d %s %s %s\n", f.File, f.Line, f.Code, diag.English().Word(f.Message), diag.English().Word(f.Hint))
			}
		}
		if want == "" && got != "" || want != "" && (!strings.HasPrefix(got, ownText+":5 ") || !strings.Contains(got, want) || strings.Count(got, "\n") != 1) {
			t.Errorf("%s: got %q, want %q", block, got, want)
		}
	}
	if r := erudito("", ownText, "order:\n  - aim\n  - sumary"); !slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Line == 3 && f.File == ownText }) {
		t.Errorf("a misspelt section has no finding: %v", r.Findings)
	}
}

func TestLongTextIsWholeAndApart(t *testing.T) {
	var texts []string
	long := func(words int, between string) string {
		var b strings.Builder
		for i := range words {
			fmt.Fprintf(&b, "w%dx%d%s", len(texts), i, between)
		}
		texts = append(texts, b.String())
		return b.String()
	}
	r := erudito("credits: "+long(300, " "), ownText, fmt.Sprintf(`
cover: {subtitle: %s, tagline: %s}
sections:
  aim:
    heading: %s
    blocks:
      - %s
      - {title: %s, text: %s, steps: [%s], points: [%s], boxed: true, picture: {piece: board}, width: 80, pictures: [{piece: pawn}], height: 120}
`, long(200, " "), long(300, " "), long(400, " "), long(200, ""), long(200, " "), long(500, " "), long(300, " "), long(50, "")))
	says(t, r, texts...)
	checkNothingOverlaps(t, pagesOf(t, r))
}

func TestAnotherLanguageIsToldWhichItGot(t *testing.T) {
	r := erudito("language: fr")
	says(t, r, "Lay out the board", r.Draft.Game.Decks[2].Name+". The team with the right answer", "!In common")
	if notes := notesOf(r); !strings.Contains(notes, `is in "en", because there is none in "fr"`) || !strings.Contains(notes, "booklet/fr.yaml") {
		t.Error(notes)
	}
	says(t, erudito("language: ca"), "Coloca el tablero")
	if notes := notesOf(erudito("language: es-MX")) + notesOf(erudito("language: fr", "layouts/erudito/booklet/fr.yaml", "cover: {subtitle: Règles}")); strings.Contains(notes, "booklet") {
		t.Error(notes)
	}
}

func TestAChangedGameLosesTheBookletAndStillPrints(t *testing.T) {
	r := erudito("", "schema/erudito/rules.yaml", strings.Replace(builtIn(t, schema.FS, "erudito/rules.yaml"), "coinResale", "resale", 1))
	if !r.Usable(build.ForPaper) || r.HasBooklet() || !strings.Contains(notesOf(r), `cites "rule-coin-resale"`) {
		t.Error(r.Findings, notesOf(r))
	}
}

func TestCredits(t *testing.T) {
	picture := builtIn(t, content.FS, "egb/pictures/tv-01.png")
	const rows = "picture,question,answer,crédito\na.png,What rings?,A phone,**Ada** ${title}\na.png,What has a dial?,This,**Ada** ${title}\n" +
		"b.png,What spins?,A top,Bo 你\nb.png,What hums?,It,\n"
	files := []string{"a.png", picture, "b.png", builtIn(t, content.FS, "egb/pictures/tv-02.png"), "Exam.csv", "question,answer,credit\nWho wrote Emma?,Austen,Cy"}
	const settings = "game: egb\nlanguage: en\ncredits: By the quiz club\nbrand: {notice: © Us}"
	r := run(settings, append(files, "TV.csv", rows)...)
	says(t, r, "By the quiz club © Us Pictures TV-001, TV-002 **Ada** ${title} · TV-003 Bo", "!Cy")
	if !strings.Contains(notesOf(r), "U+4F60") {
		t.Errorf("nothing tells of the missing glyph: %s", notesOf(r))
	}
	without := run(settings, append(files, "TV.csv", strings.Replace(rows, "crédito", "ours", 1))...)
	says(t, without, "!Pictures")
	if len(r.Findings) != len(without.Findings) {
		t.Errorf("the column has findings: %v", r.Findings)
	}
}
