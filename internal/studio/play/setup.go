package play

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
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
	Rows    []setupFormRow `json:"rows"` // one for each pawn
	Variant string         `json:"variant"`
	Seed    string         `json:"seed"`
}

type setupFormRow struct {
	Name     string `json:"name"`
	Occupant string `json:"occupant"`
}

// who returns an index of occupants, or -1.
func (row setupFormRow) who() int {
	return slices.IndexFunc(occupants, func(o occupant) bool { return o.Value == row.Occupant })
}

// seats lists the places that are taken.
func (p setupForm) seats() (seats []seat) {
	for i, row := range p.Rows {
		if who := row.who(); who >= 0 && row.Occupant != nobody {
			seats = append(seats, seat{pawn: i, skill: occupants[who].skill})
		}
	}
	return seats
}

// readSetupForm reads the posted fields. With none, it seats as few people
// as can play.
func readSetupForm(form url.Values, about engine.About) setupForm {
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
func (p setupForm) check(e *snapshot, c *diag.Catalog) (setup engine.Setup, err error) {
	about := e.game.About()
	for i, row := range p.Rows {
		name := strings.Join(strings.Fields(row.Name), " ")
		switch {
		case row.Occupant == nobody && name != "":
			return setup, diag.Msg("table.name-without-seat", "seat", i+1, "name", name)
		case row.Occupant == nobody:
			continue
		case row.who() < 0:
			return setup, diag.Msg("table.no-occupant", "seat", i+1)
		case utf8.RuneCountInString(name) > maxName:
			return setup, diag.Msg("table.long-name", "most", maxName)
		case name == "" && row.Occupant != person:
			name = c.Say("table.unnamed-bot", "seat", i+1)
		case name == "" && about.Teams:
			name = c.Say("table.unnamed-team", "seat", i+1)
		case name == "":
			name = c.Say("table.unnamed-player", "seat", i+1)
		}
		if name = diag.Printable(name); slices.Contains(setup.Names, name) {
			return setup, diag.Msg("table.same-name", "name", name)
		}
		setup.Names = append(setup.Names, name)
	}
	if len(setup.Names) < about.MinPlayers {
		return setup, diag.Msg("table.too-few-seats", "count", about.MinPlayers)
	}
	// A seed that the table picks is short, so that it is easy to note down.
	setup.Players, setup.Variant, setup.Seed = len(setup.Names), p.Variant, rand.Uint64N(1_000_000)
	if p.Seed != "" {
		if setup.Seed, err = strconv.ParseUint(p.Seed, 10, 64); err != nil {
			return setup, diag.Msg("table.bad-seed")
		}
	}
	return setup, nil
}

// setupPage is the form that starts a game.
type setupPage struct {
	Game            string // the id of the game that starting would end, if any
	Unfinished      bool
	Problem, Notice string
	Title, Board    string
	Backs           []string // of a few cards, to show in place of a board
	IsQuiz          bool
	About           engine.About
	Rows            []setupRow
	Occupants       []occupant
	Variants        []string // with "" for the standard game, unless that is the only one
	Variant, Seed   string
	Skipped         []diag.Message
	MaxNameLength   int
}

type setupRow struct {
	setupFormRow
	Pawn pawn
}

func (e *snapshot) setupPage(p setupForm) setupPage {
	page := setupPage{
		Title: e.bundle.Manifest.Title, Board: e.nthURL("board", 0), IsQuiz: e.isQuiz, About: e.game.About(),
		Occupants: occupants, Variant: p.Variant, Seed: p.Seed, Skipped: e.skipped, MaxNameLength: maxName,
	}
	for i, row := range p.Rows {
		page.Rows = append(page.Rows, setupRow{row, e.pawn(i)})
	}
	for _, deck := range e.bundle.Decks {
		for i := 0; i < len(deck.Cards) && len(page.Backs) < 3; i += 1 + len(deck.Cards)/3 {
			page.Backs = append(page.Backs, e.cardURL(deck.ID, deck.Cards[i].ID, scene.Back, ""))
		}
	}
	if page.About.Variants != nil {
		page.Variants = append([]string{""}, page.About.Variants...)
	}
	return page
}
