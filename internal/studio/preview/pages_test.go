package preview

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// halfBox is an egb pack with one full card, one short card, and a row that no card takes.
func halfBox(t *testing.T) site {
	return start(t, folder(t, "pack.yaml", "game: egb\ntitle: Half a box\n", "Individual.csv", halfBoxRows))
}

const halfBoxRows = `stage,kind,question,answer
school,remember,Who rang the bell?,The caretaker
kiosk,remember,What cost five pesetas?,Chewing gum
park,complete,Ring-a-ring o' ___,roses
living-room,remember,Who had a talking car?,
bedroom,remember,What played your tapes?,The Walkman
school,complete,Thirty days hath ___,September
parque de atracciones,remember,What went round and round?,The carousel
`

func TestOverviewShowsFindingsAndProgress(t *testing.T) {
	s := halfBox(t)
	s.shows("/", "Half a box", "2 errors", "7 rows on 2 cards",
		`error D5 Individual.csv › answer missing-value "answer" is empty Hint:`, "Card IND-001", "error A8",
		"2 of 68 cards", "School 2 / 68", "Park 1 / 68", "2 faulty rows", "1 card with empty slots", "0 of 40 cards")
	s.shows("/packs/quiz/?finding=missing-value", "error D5", "Show these cards", "!error A8")
	s.shows("/packs/quiz/?finding=warning", "deck-count", "!error D5")
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "año 1 #50% {x}")
	write(t, filepath.Join(dir, "pack.yaml"), "game: egb\n")
	write(t, filepath.Join(dir, "Individual.csv"), "id,stage,kind,question,answer\n,school,remember,Who?,\nx.1,nowhere,remember,When?,Then\n")
	s := start(t, dir)
	queue := []string{"/"}
	for i := 0; i < len(queue); i++ {
		page := s.fetch(queue[i])
		// The pack is too faulty to play, which that page says.
		if page.status != http.StatusOK && !strings.HasSuffix(queue[i], "/play/") {
			t.Errorf("GET %s: %d", queue[i], page.status)
		}
		for _, to := range all(`(?:href|src)="(/[^"#]*)[#"]`, page.body) {
			if !slices.Contains(queue, to) {
				queue = append(queue, to)
			}
		}
	}
	for _, part := range []string{"/cards/IND-001", "/cards/row-", "/faces/board/", "/downloads", "/play/"} {
		if !slices.ContainsFunc(queue, func(to string) bool { return strings.Contains(to, part) }) {
			t.Errorf("no link leads to %s", part)
		}
	}
}

func TestAWrongAddressLeadsBack(t *testing.T) {
	s := start(t, folder(t, "pack.yaml", triviaPack, "q.csv", capitals))
	for path, back := range map[string]string{
		"/cards": "/", "/packs/": "/", "/packs/other/cards": "/",
		"/packs/quiz/card": "/packs/quiz/", "/packs/quiz/cards/Q-001/more": "/packs/quiz/", "/packs/quiz/cards/Q-009": "/packs/quiz/cards",
		"/packs/quiz/play/new": "/packs/quiz/play/",
	} {
		if r := s.fetch(path); r.status != http.StatusNotFound || !strings.Contains(r.body, `href="`+back+`">See what there is`) {
			t.Errorf("%s gives %d: %s", path, r.status, text(r.body))
		}
	}
	s.shows("/packs/quiz", "No findings")
}

func TestCardTellsItsCells(t *testing.T) {
	s := halfBox(t)
	s.shows("/packs/quiz/cards/IND-001", "Row 2 Individual.csv", "C2 question Who rang the bell?", "error D5", "D5 answer Row 6", "!Row 7")
	s.shows("/packs/quiz/cards?stage=kiosk", "IND-001 Individual.csv, row 3")
	if r := s.fetch("/packs/quiz/cards/IND-003"); r.status != http.StatusNotFound || !strings.Contains(r.body, "data-version") {
		t.Errorf("a missing card gives %d, or a page that would not notice its return", r.status)
	}
}

func TestDecksAndStagesAreNamedAsTheCardsPrintThem(t *testing.T) {
	t.Parallel()
	s := start(t, folder(t, "pack.yaml", triviaPack+"language: ca\n", "q.csv", capitals))
	s.shows("/packs/quiz/", "Preguntes", "!Questions")
	s.shows("/packs/quiz/cards/Q-002", "Preguntes", "!Questions", "!Multiple choice")
	s = start(t, folder(t, "pack.yaml", "game: egb\nlanguage: fr\n", "Individual.csv", "stage,question,answer\npark,Qui a écrit Candide ?,Voltaire\n"))
	s.shows("/packs/quiz/", "Parc", "!Park")
}

func TestAnotherFileIsNamedFromInsideThePack(t *testing.T) {
	t.Parallel()
	dir := folder(t, "pack.yaml", triviaPack, "a.csv", capitals, "b.csv", capitals)
	start(t, dir).shows("/packs/quiz/cards/Q-004", "See also a.csv")
}

func TestRowWithoutCardIsFound(t *testing.T) {
	s := halfBox(t)
	for _, query := range []string{"q=carousel", "finding=bad-value"} {
		found := s.cards("/packs/quiz/cards?" + query)
		if len(found) != 1 {
			t.Fatalf("%s finds %q", query, found)
		}
		s.shows("/packs/quiz/cards/"+found[0], "A row without a card", "A8 stage parque de atracciones", "bad-value")
	}
}

func TestMendedRowLeadsToItsCard(t *testing.T) {
	t.Parallel()
	for name, mended := range map[string]string{
		"reworded": strings.Replace(halfBoxRows, "parque de atracciones,remember,What went", "park,remember,Which ride went", 1),
		"moved":    strings.Replace(halfBoxRows, "parque de atracciones,", "kiosk,remember,What melted?,Ice cream\nbedroom,", 1),
	} {
		dir := folder(t, "pack.yaml", "game: egb\n", "Individual.csv", halfBoxRows)
		s := start(t, dir)
		page := all(`href="([^"#]*)[^"]*">Show the row`, s.get("/"))[0]
		save(t, filepath.Join(dir, "Individual.csv"), mended)
		s.comesToShow("/", "!bad-value")
		t.Log(name)
		s.shows(page, "IND-002", "The carousel", "!A row without a card")
	}
}

func TestNextKeepsTheFilter(t *testing.T) {
	t.Parallel()
	const rows = "question,answer\nA?,\nB?,b\nC?,\nD?,d\nE?,\n"
	sheet := filepath.Join(folder(t, "quiz.csv", rows), "quiz.csv")
	s := start(t, sheet)
	page := all(`href="([^"]*)">Q-003`, s.get("/packs/quiz/cards?finding=error&guides=on"))[0]
	want := []string{
		"/packs/quiz/cards?finding=error&guides=on&page=1",
		"/packs/quiz/cards/Q-001?finding=error&guides=on", "/packs/quiz/cards/Q-005?finding=error&guides=on",
	}
	const links = `id="(?:search|previous|next)"[^>]* href="([^"]*)"`
	if diff := cmp.Diff(want, all(links, s.get(page))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if kept := all(`type="hidden" (name="[^"]*" value="[^"]*")`, s.get(page)); !slices.Equal(kept, []string{`name="finding" value="error"`}) {
		t.Errorf("turning the guides off keeps %q", kept)
	}
	save(t, sheet, strings.Replace(rows, "C?,", "C?,c", 1))
	s.comesToShow(page, "!missing-value")
	if diff := cmp.Diff(want, all(links, s.get(page))); diff != "" {
		t.Errorf("once the card is mended (-want +got):\n%s", diff)
	}
}

func TestNoLinkLeadsToAnEmptySearch(t *testing.T) {
	s := halfBox(t)
	s.shows("/packs/quiz/?finding=deck-count", "deck-count", "!Show these cards")
	s.shows("/packs/quiz/cards", "missing-value (1)", "!deck-count")
	var searches []string
	for _, code := range all(`id="code-([^"]*)"`, s.get("/")) {
		searches = append(searches, all(`href="([^"]*/cards\?[^"]*finding=[^"]*)"`, s.get("/packs/quiz/?finding="+code))...)
	}
	s.shows(all(`href="([^"]*)">1 card with empty slots`, s.get("/"))[0], "IND-002")
	if len(searches) == 0 {
		t.Fatal("no page links to a search")
	}
	for _, search := range searches {
		if s.cards(search) == nil {
			t.Errorf("%s shows no card", search)
		}
	}
}

func TestPagesCountCardsAlike(t *testing.T) {
	box := halfBox(t)
	box.shows("/", "7 rows on 2 cards", "Individual Question 2 of 68 cards")
	box.shows("/packs/quiz/cards", "2 cards · 1 row without a card")
	luck := start(t, folder(t, "pack.yaml", "game: erudito\n", "Luck.csv", "text,effect,amount,copies\nYou win a prize.,money,100,3\nYou lose a bet.,money,-100,\n"))
	luck.shows("/", "2 rows on 4 cards", "Luck 4 cards")
	luck.shows("/packs/quiz/cards", "4 cards (2 different)")
}

func TestOnlyAGoalMakesAProgressBar(t *testing.T) {
	const widths = `<rect width="(\d+)%"`
	for game, sheet := range map[string][2]string{
		"erudito": {"Approximation.csv", "question,answer\nHow many keys has a piano?,88\n"},
		"trivia":  {"q.csv", "category,question,answer\nMusic,How many keys has a piano?,88\n"},
	} {
		s := start(t, folder(t, "pack.yaml", "game: "+game+"\n", sheet[0], sheet[1]))
		s.shows("/", "1 row on 1 card", "In the box")
		if bars := all(widths, s.get("/")); bars != nil {
			t.Errorf("one row of %s fills bars to %q", game, bars)
		}
	}
	// Of 68 cards, two are begun and one is full.
	if bars := all(widths, halfBox(t).get("/")); !strings.Contains(strings.Join(bars, " "), " 3 2 ") {
		t.Errorf("half a box fills bars to %q", bars)
	}
}

func TestFilters(t *testing.T) {
	box, quiz := halfBox(t), start(t, folder(t, "pack.yaml", triviaPack, "q.csv", capitals))
	for _, c := range []struct {
		site  site
		query string
		want  []string
	}{
		{quiz, "q=PERU", []string{"Q-001"}},
		{quiz, "q=l%C3%ADma+capital", []string{"Q-001"}},
		{quiz, "q=Peru%CC%81", []string{"Q-001"}},
		{quiz, `q="clair`, []string{"Q-003"}},
		{quiz, "q=congo", []string{"Q-002"}},
		{quiz, "q=Q-002", []string{"Q-002"}},
		{quiz, "q=q+3", []string{"Q-003"}},
		{quiz, "q=003", []string{"Q-003"}},
		{quiz, "q=lima+nile", nil},
		{quiz, "category=Geography", []string{"Q-001", "Q-002"}},
		{quiz, "kind=choice", []string{"Q-002"}},
		{box, "q=ind2", []string{"IND-002"}},
		{box, "q=___", []string{"IND-001", "IND-002"}},
		{box, "stage=park", []string{"IND-001"}},
		{box, "stage=school&kind=complete", []string{"IND-002"}},
		{box, "finding=missing-value", []string{"IND-001"}},
		{box, "finding=missing-value&stage=school", nil},
		{box, "deck=exam", nil},
	} {
		if diff := cmp.Diff(c.want, c.site.cards("/packs/quiz/cards?"+c.query)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.query, diff)
		}
	}
}

func TestPagesCoverEverythingOnce(t *testing.T) {
	const rows = 130
	sheet := "question,answer\n"
	for i := range rows {
		sheet += fmt.Sprintf("What is in box %d?,\n", i)
	}
	s := start(t, filepath.Join(folder(t, "quiz.csv", sheet), "quiz.csv"))
	for first, item := range map[string]string{
		"/packs/quiz/cards?finding=error": `id="tile-([^"]*)"`,
		"/packs/quiz/?finding=error":      `class="address">([^<]*)`,
	} {
		var items []string
		pages := 0
		for next := []string{first}; next != nil; pages++ {
			page := s.get(next[0])
			items, next = append(items, all(item, page)...), all(`rel="next" href="([^"]*)"`, page)
		}
		total := len(items)
		if slices.Sort(items); pages < 3 || total != rows || len(slices.Compact(items)) != rows {
			t.Errorf("%s lists %d items on %d pages", first, total, pages)
		}
	}
	s.shows("/packs/quiz/cards?page=999", "130 cards", "Q-121", "Q-130", "!Q-120")
	s.shows("/packs/quiz/cards?page=x", "130 cards", "Q-001", "Q-024", "!Q-025")
}

func TestPagerComesBeforeItsList(t *testing.T) {
	s := start(t, filepath.Join(folder(t, "quiz.csv", "question,answer\n"+strings.Repeat("Who?,\n", 60)), "quiz.csv"))
	for _, path := range []string{"/", "/packs/quiz/cards"} {
		before, _, found := strings.Cut(s.get(path), `rel="next"`)
		if stops := len(all(`<(a|input|select|button) `, before)); !found || stops > 25 {
			t.Errorf("on %s, Next is %d presses of Tab away", path, stops)
		}
	}
}

func TestSeveralPacks(t *testing.T) {
	s := start(t,
		folder(t, "pack.yaml", triviaPack+"title: Sound\n", "q.csv", capitals),
		folder(t, "pack.yaml", triviaPack+"title: Faulty\n", "q.csv", "question,answer\nA?,\nB?,\nC?,\nD?,\nE?,\n"))
	s.shows("/", "2 packs", "Sound", "Ready to print", "Faulty", "5 errors", "error B2", "2 more findings", "!error B6")
	s.shows("/packs/quiz-2/", "Faulty", "error B6")
}

func TestFaces(t *testing.T) {
	sheet := filepath.Join(folder(t, "quiz.csv", capitals), "quiz.csv")
	s := start(t, sheet)
	urls := func() []string { return all(`<img [^>]*src="(/packs[^"]*)"`, s.get("/packs/quiz/cards")) }
	before := urls()
	if len(before) != 6 || before[1] != before[3] || before[1] == before[5] {
		t.Fatalf("the two Geography cards should share a back: %q", before)
	}
	sound := s.fetch(before[0])
	if !strings.Contains(sound.header.Get("Cache-Control"), "immutable") || strings.Contains(sound.body, "<text") {
		t.Errorf("a face is not cached, or not drawn in outlines: %v", sound.header)
	}
	if strings.Contains(sound.body, `"guides"`) || !strings.Contains(s.get(before[0]+"&guides=on"), `"guides"`) {
		t.Error("guides do not follow the request")
	}

	// A later copy of the second row is an error that changes no text on its card.
	write(t, sheet, strings.Replace(capitals, "Lima", "Cusco", 1)+strings.Split(capitals, "\n")[2])
	s.comesToShow("/", "duplicate")
	after := urls()
	if after[0] == before[0] || !slices.Equal(after[1:6], before[1:]) {
		t.Errorf("only the edited face should have a new URL:\n%q\n%q", before, after)
	}
	if got := s.fetch(before[0]).header.Get("Cache-Control"); got != "no-store" {
		t.Errorf("the new face may be kept under the old URL: %s", got)
	}
	const alarm = `stroke="#e01010"`
	if strings.Count(s.get(after[6]), alarm) <= strings.Count(s.get(after[2]), alarm) {
		t.Error("the faulty card is not marked")
	}
}

func TestSidewaysCardStandsUpright(t *testing.T) {
	s := start(t, spanish(t, "egb"))
	for _, side := range []string{"front", "back"} {
		if face := s.get("/packs/egb-es/faces/tv/TV-001/" + side + ".svg"); !strings.Contains(face, `width="120mm" height="70mm"`) {
			t.Errorf("the %s starts %.120s", side, face)
		}
	}
	s.shows("/packs/egb-es/pieces", "30 in the box", "Quiosco × 6")
}

func TestMarkupStaysInert(t *testing.T) {
	const markup = `<script>alert(1)</script><img src=x onerror=alert(2)>`
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	s := start(t, folder(t,
		"pack.yaml", triviaPack+"title: '"+markup+"'\n",
		"q.csv", "category,question,answer,picture\n"+markup+","+markup+",\u202eyes,a.png\nArt,What is this?,That,b.svg\n",
		"a.png", picture.String()+markup,
		"b.svg", `<svg xmlns="http://www.w3.org/2000/svg">`+markup+`</svg>`))
	for _, path := range []string{"", "cards", "cards/Q-001", "downloads", "play/", "cards?q=" + url.QueryEscape(`">`+markup),
		"cards?deck=" + url.QueryEscape(markup), "downloads/cards.pdf?paper=" + url.QueryEscape(markup), "cards/" + url.PathEscape(markup)} {
		page := s.fetch("/packs/quiz/" + path).body
		if strings.Contains(page, "<script>") || strings.Contains(page, "<img src=x") || strings.Contains(page, "\u202e") || !strings.Contains(text(page), markup) {
			t.Errorf("/%s does not show markup as text:\n%s", path, page)
		}
	}
	s.shows("/", "picture-missing")
	for _, card := range []string{"Q-001", "Q-002"} {
		for d := xml.NewDecoder(strings.NewReader(s.get("/packs/quiz/faces/questions/" + card + "/front.svg"))); ; {
			token, err := d.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			must(t, err)
			if e, ok := token.(xml.StartElement); ok && !slices.Contains(strings.Fields("svg defs g path use clipPath image"), e.Name.Local) {
				t.Errorf("%s holds a <%s>", card, e.Name.Local)
			}
		}
	}
}

func TestNoFileIsServed(t *testing.T) {
	dir := folder(t, "pack.yaml", triviaPack, "q.csv", capitals, "notes.css", "private", "../outside.css", "private")
	s := start(t, dir)
	for _, path := range []string{
		"/packs/quiz/notes.css", "/packs/quiz/q.csv", "/packs/quiz/../outside.css", "/packs/%2e%2e/outside.css", "/packs/other/",
		"/packs/quiz/downloads/notes.css", "/packs/quiz/downloads/..%2foutside.css", "/packs/quiz/faces/%2e%2e/%2e%2e/outside.css",
		"/packs/quiz/faces/questions/Q-001/side.svg", "/static/..%2fshell.html", "/static/preview/..%2fpages%2fhome.html",
	} {
		if r := s.fetch(path); r.status != http.StatusNotFound || strings.Contains(r.body, "private") {
			t.Errorf("GET %s: %d", path, r.status)
		}
	}
}

func TestEveryRouteIsGuarded(t *testing.T) {
	s := start(t, folder(t, "pack.yaml", triviaPack, "q.csv", capitals))
	status := func(method, path string, change func(*http.Request)) int {
		request, err := http.NewRequest(method, s.url+path, nil)
		must(t, err)
		change(request)
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		must(t, response.Body.Close())
		return response.StatusCode
	}
	for _, path := range []string{"/", "/events", "/packs/quiz/downloads/bundle.zip", "/packs/quiz/play/"} {
		if got := status(http.MethodGet, path, func(r *http.Request) { r.Host = "example.com" }); got != http.StatusForbidden {
			t.Errorf("GET %s for a foreign host: %d", path, got)
		}
	}
	if got := status(http.MethodPost, "/packs/quiz/play/", func(r *http.Request) { r.Header.Set("Origin", "https://example.com") }); got != http.StatusForbidden {
		t.Errorf("a move from another site: %d", got)
	}
}
