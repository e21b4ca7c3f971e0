package protocol

import (
	"errors"
	"math/rand/v2"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/messages"
)

// host holds the match that a client is playing.
type host struct {
	manifest bundle.Manifest
	game     *engine.Game
	catalog  *diag.Catalog
	match    *engine.Match // nil until one is started or resumed
}

// operation is one value of a request's op.
type operation struct {
	do      func(*host, request) (reply, error)
	inMatch bool     // there must be a match
	needs   string   // a field that the request must have
	takes   []string // and those that it may
}

var operations = map[string]operation{
	"about":  {do: (*host).about},
	"start":  {do: (*host).start, needs: "players", takes: []string{"seed", "variant", "names"}},
	"resume": {do: (*host).resume, needs: "save"},
	"legal":  {do: (*host).legal, inMatch: true},
	"apply":  {do: (*host).apply, inMatch: true, needs: "move"},
	"bot":    {do: (*host).bot, inMatch: true, needs: "skill"},
	"view":   {do: (*host).view, inMatch: true, takes: []string{"seat"}},
	"events": {do: (*host).events, inMatch: true, takes: []string{"from"}},
	"save":   {do: (*host).save, inMatch: true},
}

var (
	errNoMatch = diag.Msg("protocol.no-match")
	errOver    = diag.Msg("protocol.over")
)

// codes name the refusals that a client can tell apart, besides bad-setup and bad-request.
var codes = map[string]error{
	"no-match": errNoMatch, "match-over": errOver, "illegal-move": engine.ErrIllegalMove,
	"damaged-save": engine.ErrDamagedSave, "newer-save": engine.ErrNewerSave, "other-bundle": engine.ErrOtherBundle,
}

func codeOf(err error) string {
	for code, cause := range codes {
		if errors.Is(err, cause) {
			return code
		}
	}
	if errors.As(err, new(engine.Message)) {
		return "bad-setup"
	}
	return "bad-request"
}

// answer carries out one line. A request that fails has changed nothing.
func (h *host) answer(line []byte) (result reply) {
	r, err := parse(line)
	switch op := operations[r.Op]; {
	case err != nil:
	case op.inMatch && h.match == nil:
		err = errNoMatch
	default:
		result, err = op.do(h, r)
	}
	if err != nil {
		return reply{ID: r.ID, Error: &refusal{codeOf(err), h.catalog.Word(diag.Cause(messages.Error(err)))}}
	}
	result.ID, result.OK = r.ID, true
	return result
}

func (h *host) about(request) (reply, error) {
	m := h.manifest
	return reply{About: &about{version, m.Game, m.Title, m.Hash, h.game.About()}}, nil
}

func (h *host) start(r request) (reply, error) {
	setup := engine.Setup{Players: r.Players, Seed: rand.Uint64N(maxSeed), Variant: r.Variant, Names: r.Names}
	if r.Seed != nil {
		setup.Seed = *r.Seed
	}
	return h.take(h.game.Start(setup))
}

func (h *host) resume(r request) (reply, error) { return h.take(h.game.Resume([]byte(r.Save))) }

// take puts a match in the place of the last, unless it could not be made.
func (h *host) take(match *engine.Match, err error) (reply, error) {
	if err != nil {
		return reply{}, err
	}
	h.match = match
	return reply{Setup: new(match.Setup())}, nil
}

func (h *host) legal(request) (reply, error) {
	choices := []choice{}
	for _, move := range h.match.Legal() {
		choices = append(choices, choice{move, h.word(h.match.Label(move))})
	}
	return reply{Legal: choices}, nil
}

func (h *host) apply(r request) (reply, error) {
	if err := h.match.Apply(r.Move); err != nil {
		return reply{}, err
	}
	return h.events(request{From: len(h.match.Moves())})
}

// bot gives the same move whenever it is asked at the same point of a match, resumed or not.
func (h *host) bot(r request) (reply, error) {
	if h.match.Over() {
		return reply{}, errOver
	}
	seed := h.match.Setup().Seed + uint64(len(h.match.Moves()))
	return reply{Move: new(engine.NewBot(r.Skill, seed).Move(h.match))}, nil
}

func (h *host) view(r request) (reply, error) {
	v := h.match.View(r.Seat)
	if r.Seat < engine.Everyone || r.Seat >= len(v.Seats) {
		return reply{}, diag.Msg("protocol.range", "field", "seat", "least", engine.Everyone, "most", len(v.Seats)-1)
	}
	return reply{View: h.wordView(v)}, nil
}

func (h *host) events(r request) (reply, error) {
	events := []event{}
	for e, line := range h.match.Log(r.From) {
		events = append(events, event{e, h.word(line)})
	}
	return reply{Events: events}, nil
}

func (h *host) save(request) (reply, error) { return reply{Save: string(h.match.Save())}, nil }
