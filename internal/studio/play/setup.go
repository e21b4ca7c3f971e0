package play

import (
	"errors"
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
	Value, Label string
	skill        int
}

const person, nobody = "person", "nobody"

var occupants = []occupant{
	{person, "A person", 0},
	{"novice", "Novice bot (35% right)", 35},
	{"average", "Average bot (60% right)", 60},
	{"expert", "Expert bot (85% right)", 85},
	{nobody, "Nobody", 0},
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

func (p setupForm) check(e *snapshot) (setup rules.Setup, seats []seat, err error) {
	about := e.rules.About()
	for i, row := range p.Rows {
		who := slices.IndexFunc(occupants, func(s occupant) bool { return s.Value == row.Occupant })
		name := strings.Join(strings.Fields(row.Name), " ")
		switch {
		case row.Occupant == nobody:
			continue
		case who < 0:
			return setup, nil, fmt.Errorf("choose who takes seat %d", i+1)
		case utf8.RuneCountInString(name) > maxName:
			return setup, nil, fmt.Errorf("a name can have %d characters at most", maxName)
		case name == "" && row.Occupant == person:
			name = fmt.Sprint(about.SeatName, " ", i+1)
		case name == "":
			name = fmt.Sprint("Bot ", i+1)
		}
		if name = diag.Printable(name); slices.Contains(setup.Names, name) {
			return setup, nil, fmt.Errorf("two seats are called %s; give each a name of its own", diag.Quote(name))
		}
		setup.Names, seats = append(setup.Names, name), append(seats, seat{pawn: i, skill: occupants[who].skill})
	}
	if len(seats) < about.MinPlayers {
		return setup, nil, fmt.Errorf("fill at least %s", diag.Plural(about.MinPlayers, "seat"))
	}
	// A seed that the table picks is short, so that it is easy to note down.
	setup.Players, setup.Variant, setup.Seed = len(seats), p.Variant, rand.Uint64N(1_000_000)
	if p.Seed != "" {
		if setup.Seed, err = strconv.ParseUint(p.Seed, 10, 64); err != nil {
			return setup, nil, errors.New("the seed must be a whole number such as 42, or empty")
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
	Skipped       []string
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
