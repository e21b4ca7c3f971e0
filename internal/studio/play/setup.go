package play

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/quiz"
)

const maxName = 24 // characters

// occupant is one choice of who takes a seat: a person, a bot or nobody.
type occupant struct {
	Value string
	Label diag.Message
	skill int
}

const person, nobody = "person", "nobody"

var occupants = []occupant{
	{person, diag.Msg("table.person"), 0},
	{"novice", diag.Msg("table.novice", "skill", 35), 35},
	{"average", diag.Msg("table.average", "skill", 60), 60},
	{"expert", diag.Msg("table.expert", "skill", 85), 85},
	{nobody, diag.Msg("table.nobody"), 0},
}

// setupForm is the set-up form's fields, as typed.
type setupForm struct {
	Rows          []setupFormRow // one for each pawn
	Variant, Seed string
}

type setupFormRow struct{ Name, Occupant string }

// readSetupForm reads the posted fields. With none, it seats as few people
// as can play.
func readSetupForm(form url.Values, about rules.About) setupForm {
	p := setupForm{Variant: form.Get("variant"), Seed: strings.TrimSpace(form.Get("seed"))}
	for i := range about.MaxPlayers {
		row := setupFormRow{Name: form.Get(fmt.Sprint("name", i+1)), Occupant: form.Get(fmt.Sprint("seat", i+1))}
		if len(form) == 0 && i < about.MinPlayers {
			row.Occupant = person
		} else if row.Occupant == "" {
			row.Occupant = nobody
		}
		p.Rows = append(p.Rows, row)
	}
	return p
}

// check turns the form into a setup. The catalog names the seats that were given no name.
func (p setupForm) check(e *snapshot, c *diag.Catalog) (setup rules.Setup, seats []seat, err error) {
	about := e.rules.About()
	for i, row := range p.Rows {
		who := slices.IndexFunc(occupants, func(s occupant) bool { return s.Value == row.Occupant })
		name := strings.Join(strings.Fields(row.Name), " ")
		switch {
		case row.Occupant == nobody:
			continue
		case who < 0:
			return setup, nil, diag.Msg("table.no-occupant", "seat", i+1)
		case utf8.RuneCountInString(name) > maxName:
			return setup, nil, diag.Msg("table.long-name", "most", maxName)
		case name == "" && row.Occupant != person:
			name = c.Say("table.unnamed-bot", "seat", i+1)
		case name == "" && about.Teams:
			name = c.Say("table.unnamed-team", "seat", i+1)
		case name == "":
			name = c.Say("table.unnamed-player", "seat", i+1)
		}
		if name = diag.Printable(name); slices.Contains(setup.Names, name) {
			return setup, nil, diag.Msg("table.same-name", "name", name)
		}
		setup.Names, seats = append(setup.Names, name), append(seats, seat{pawn: i, skill: occupants[who].skill})
	}
	if len(seats) < about.MinPlayers {
		return setup, nil, diag.Msg("table.too-few-seats", "count", about.MinPlayers)
	}
	// A seed that the table picks is short, so that it is easy to note down.
	setup.Players, setup.Variant, setup.Seed = len(seats), p.Variant, rand.Uint64N(1_000_000)
	if p.Seed != "" {
		if setup.Seed, err = strconv.ParseUint(p.Seed, 10, 64); err != nil {
			return setup, nil, diag.Msg("table.bad-seed")
		}
	}
	return setup, seats, nil
}

// setupPage is the form that starts a game.
type setupPage struct {
	Game          string // the id of the game that starting would end, if any
	Unfinished    bool
	Problem       string
	Title, Board  string
	Backs         []string // of a few cards, to show in place of a board
	IsQuiz        bool
	About         rules.About
	Rows          []setupRow
	Occupants     []occupant
	Variants      []string // with "" for the standard game, unless that is the only one
	Variant, Seed string
	QuizLength    int
	Skipped       []diag.Message
	MaxNameLength int
}

type setupRow struct {
	setupFormRow
	Pawn pawn
}

func (e *snapshot) setupPage(p setupForm) setupPage {
	page := setupPage{
		Title: e.bundle.Manifest.Title, Board: e.nthURL("board", 0), IsQuiz: e.isQuiz, About: e.rules.About(),
		Occupants: occupants, Variant: p.Variant, Seed: p.Seed, QuizLength: quiz.Usual, Skipped: e.skipped, MaxNameLength: maxName,
	}
	for i, row := range p.Rows {
		page.Rows = append(page.Rows, setupRow{row, e.pawn(i)})
	}
	for _, deck := range e.bundle.Decks {
		for i := 0; i < len(deck.Cards) && len(page.Backs) < 3; i += 1 + len(deck.Cards)/3 {
			page.Backs = append(page.Backs, e.cardURL(&rules.Drawn{Deck: deck.ID, Card: &deck.Cards[i]}, scene.Back, false))
		}
	}
	if page.About.Variants != nil {
		page.Variants = append([]string{""}, page.About.Variants...)
	}
	return page
}
