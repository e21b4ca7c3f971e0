package bundle

import "encoding/json"

// Format is the newest bundle format that this package reads.
const Format = 1

// Bundle is the whole content of a bundle.zip.
type Bundle struct {
	Manifest Manifest
	Game     Game
	Decks    []Deck            // in the order of Game.Decks
	Media    map[string][]byte // pictures, by the path in Entry.Picture
}

// Deck returns the deck with the given id, or nil.
func (b *Bundle) Deck(id string) *Deck {
	for i := range b.Decks {
		if b.Decks[i].ID == id {
			return &b.Decks[i]
		}
	}
	return nil
}

// Manifest is manifest.json: what the bundle is, and the hashes that prove it whole.
type Manifest struct {
	Format   int               `json:"format"`
	Game     string            `json:"game"`
	Title    string            `json:"title"`
	Language string            `json:"language"`
	Version  string            `json:"version"`
	Credits  string            `json:"credits"`
	Hash     string            `json:"hash"`  // changes when any file in Files does
	Files    map[string]string `json:"files"` // the SHA-256 of every other file, in hex
}

// Game is game.json: all about the game but its cards. Names are in the
// bundle's language.
type Game struct {
	ID         string          `json:"id"`
	Name       string          `json:"name"`
	Decks      []DeckInfo      `json:"decks"`
	Stages     []Label         `json:"stages,omitempty"` // in playing order
	Categories []Label         `json:"categories,omitempty"`
	Rules      json.RawMessage `json:"rules,omitempty"` // the figures of this game's rules
	Board      *Board          `json:"board,omitempty"`
	Pieces     []PieceGroup    `json:"pieces,omitempty"`
}

// Label is a stage or a category. Decks, spaces and entries refer to it by ID.
type Label struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Colour string `json:"colour"` // "#rrggbb"
}

// DeckInfo describes a deck.
type DeckInfo struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Colour  string `json:"colour"`
	PerCard int    `json:"perCard"` // the entries on a full card
	// OnePer is "stage" or "category" when a card has one entry for each.
	OnePer string `json:"onePer,omitempty"`
	// Stage and Category are set when the whole deck belongs to one.
	Stage    string `json:"stage,omitempty"`
	Category string `json:"category,omitempty"`
	Kinds    []Kind `json:"kinds"`
}

// Kind is one sort of entry in a deck.
type Kind struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Form Form   `json:"form"`
}

// Board is the route that pawns follow. Lengths are millimetres from the top
// left corner of the printed board.
type Board struct {
	Width    float64   `json:"width"`
	Height   float64   `json:"height"`
	Loop     bool      `json:"loop,omitempty"` // the last space leads to the first
	Spaces   []Space   `json:"spaces"`         // in route order; play starts on the first
	Passages []Passage `json:"passages,omitempty"`
}

// Space is one place on the board.
type Space struct {
	Type     string  `json:"type"` // in the game's own terms
	Stage    string  `json:"stage,omitempty"`
	Category string  `json:"category,omitempty"`
	Bet      int     `json:"bet,omitempty"` // the highest bet
	X        float64 `json:"x"`             // the centre
	Y        float64 `json:"y"`
}

// Passage is a short cut between two indexes of Board.Spaces.
type Passage struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// PieceGroup is one line of the box's contents.
type PieceGroup struct {
	ID       string  `json:"id"`
	Name     string  `json:"name"`
	Count    int     `json:"count"`
	Variants []Piece `json:"variants"` // their counts add up to Count
}

// Piece is one design within a group.
type Piece struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Count int    `json:"count"`
	Value int    `json:"value,omitempty"` // of a banknote
}

// Deck is decks/<id>.json.
type Deck struct {
	ID    string `json:"id"`
	Cards []Card `json:"cards"`
}

// Card is one printed card. Its ID is printed on it.
type Card struct {
	ID      string  `json:"id"`
	Copies  int     `json:"copies,omitempty"` // how many the deck holds, when more than one
	Entries []Entry `json:"entries"`          // top to bottom, without the empty slots
}

// Form says how an entry is asked and answered.
type Form string

// The forms. Each is listed with the fields of Entry that it adds. A later mazo
// may write others, so a client should skip an entry whose form it does not know.
const (
	FormOpen       Form = "open"
	FormChoice     Form = "choice"     // Options, Correct, Reason
	FormCompletion Form = "completion" // Answer fills the ___ in Question
	FormOrder      Form = "order"      // Items, Order
	FormMatch      Form = "match"      // Left, Right, Pairs
	FormCommon     Form = "common"     // Items, Incomplete
	FormNumber     Form = "number"     // Value, Unit
	FormPrompt     Form = "prompt"     // Mode or Examples
	FormEffect     Form = "effect"     // Effect, Amount
)

// Entry is one question, challenge or effect. Lists are in printed order, and
// indexes start at 0.
type Entry struct {
	ID    string `json:"id"`   // unique in the bundle
	Kind  string `json:"kind"` // the ID of one of its deck's Kinds
	Form  Form   `json:"form"`
	Stage string `json:"stage,omitempty"` // the ID of one of Game.Stages
	// Category is the ID of one of Game.Categories or, in a game that lists none,
	// the editor's own word, such as the subject of an exam question.
	Category string `json:"category,omitempty"`
	Question string `json:"question,omitempty"`
	Picture  string `json:"picture,omitempty"` // a key of Bundle.Media
	Answer   string `json:"answer,omitempty"`  // as printed: with its unit, or the key of an order or a match

	Options    []string `json:"options,omitempty"`
	Correct    *int     `json:"correct,omitempty"` // an index of Options
	Reason     string   `json:"reason,omitempty"`  // why that option is the answer
	Items      []string `json:"items,omitempty"`
	Order      []int    `json:"order,omitempty"` // indexes of Items, first to last
	Left       []string `json:"left,omitempty"`
	Right      []string `json:"right,omitempty"`
	Pairs      []int    `json:"pairs,omitempty"`      // for each of Left, its index in Right
	Incomplete []string `json:"incomplete,omitempty"` // answers that are too vague
	Value      *float64 `json:"value,omitempty"`      // Answer as a number
	Unit       string   `json:"unit,omitempty"`
	Mode       string   `json:"mode,omitempty"`     // who takes part in a challenge, in the game's own terms
	Examples   []string `json:"examples,omitempty"` // answers that would do
	Effect     string   `json:"effect,omitempty"`   // what the card does, in the game's own terms
	Amount     int      `json:"amount,omitempty"`   // spaces or money; negative goes back or pays

	// What no card prints.
	Difficulty *float64 `json:"difficulty,omitempty"` // higher is harder, on the scale of its deck
	Tags       []string `json:"tags,omitempty"`       // the editor's own words
	Credit     string   `json:"credit,omitempty"`     // who made Picture, and its licence

	Styles []Style `json:"styles,omitempty"` // over the printed texts, which are plain
}

// Style is a stretch of one of an entry's texts that is in italics or in bold, or a place
// where a word of it may be hyphenated. Stretches may overlap.
type Style struct {
	Field string `json:"field"`           // the text's name in JSON, such as "question" or "options"
	Index int    `json:"index,omitempty"` // of the text in a list
	// From and To count the code points before the stretch, and before its end.
	From   int  `json:"from"`
	To     int  `json:"to"`
	Italic bool `json:"italic,omitempty"`
	Bold   bool `json:"bold,omitempty"`
	Hyphen bool `json:"hyphen,omitempty"` // From and To are then equal
}
