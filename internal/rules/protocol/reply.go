package protocol

import (
	"encoding/json"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/rules/messages"
)

// reply has an error, or the one result of its operation.
type reply struct {
	ID    json.RawMessage `json:"id,omitzero"`
	OK    bool            `json:"ok"`
	Error *refusal        `json:"error,omitzero"`

	About  *about        `json:"about,omitzero"`
	Setup  *engine.Setup `json:"setup,omitzero"`
	Legal  []choice      `json:"legal,omitzero"`
	Move   *engine.Move  `json:"move,omitzero"`
	View   *view         `json:"view,omitzero"`
	Events []event       `json:"events,omitzero"`
	Save   string        `json:"save,omitzero"`
}

type refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

type about struct {
	Protocol int    `json:"protocol"`
	Game     string `json:"game"`
	Title    string `json:"title"`
	Hash     string `json:"hash"`
	engine.About
}

// The rest are the engine's types, with each message put into words. A field here hides
// the embedded one of its name.

type message struct {
	engine.Message
	Text string `json:"text"`
}

type choice struct {
	Move  engine.Move `json:"move"`
	Label message     `json:"label"`
}

type event struct {
	engine.Event
	Line message `json:"line"`
}

type view struct {
	engine.View
	Prompt message `json:"prompt"`
	Seats  []seat  `json:"seats"`
}

type seat struct {
	engine.Seat
	Hand []heldCard `json:"hand,omitempty"`
}

type heldCard struct {
	engine.Card
	Effect message `json:"effect"`
}

func (h *host) word(m engine.Message) message { return message{m, h.catalog.Word(messages.From(m))} }

func (h *host) wordView(v engine.View) *view {
	worded := &view{View: v, Prompt: h.word(v.Prompt)}
	for _, s := range v.Seats {
		place := seat{Seat: s}
		for _, card := range s.Hand {
			place.Hand = append(place.Hand, heldCard{card, h.word(card.Effect)})
		}
		worded.Seats = append(worded.Seats, place)
	}
	return worded
}
