package deal

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Lock is pack.lock: the memory of which entry has which id and which slot.
type Lock struct {
	Colours []Colour // by number
	Labels  []Label  // by deck and card
	Lines   []Line   // by deck, card and slot
	// Merged is set when the file holds a git conflict, both sides of which were read.
	Merged bool
}

// Colour gives one of the editor's categories its place in the game's palette.
type Colour struct {
	Number   int // from 1
	Category string
}

// Line is the lock's record of one entry.
type Line struct {
	ID   string
	Slot Slot
	pack.Identity

	theirs bool // only the other side of a conflict has it
}

const (
	lockFormat = 1
	lockHead   = "# Written by mazo lock. Commit it: it keeps each entry's id and card when rows move or change.\n" +
		"# id, card, slot, question, answer, items and picture; separated by tabs.\n"
	noSlot = "-"
)

// Bytes returns the lock file.
func (l *Lock) Bytes() []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%sformat %d\n", lockHead, lockFormat)
	for _, c := range l.Colours {
		fmt.Fprintf(&b, "colour %d %s\n", c.Number, oneLine(c.Category))
	}
	for _, label := range l.Labels {
		fmt.Fprintf(&b, "label %s %s\n", Slot{Deck: label.Deck, Card: label.Card}.CardID(), oneLine(label.Name))
	}
	for _, line := range l.Lines {
		card, slot := noSlot, noSlot
		if line.Slot.Deck != nil {
			card, slot = line.Slot.CardID(), line.Slot.name()
		}
		fields := []string{storable(line.ID), card, slot, oneLine(line.Question), oneLine(line.Answer), oneLine(line.Rest)}
		b.WriteString(strings.TrimRight(strings.Join(fields, "\t"), "\t") + "\n")
	}
	return b.Bytes()
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// storable spells out the characters that would garble a terminal or a diff of the
// lock, as <U+001B>. Rows and lines are compared in this form.
func storable(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool {
		return r != '\n' && (unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r))
	}) {
		return s
	}
	return diag.Printable(oneLine(s))
}

func storableIdentity(i pack.Identity) pack.Identity {
	question, answer, rest := storable(i.Question), storable(i.Answer), storable(i.Rest)
	if question == i.Question && answer == i.Answer && rest == i.Rest {
		return i
	}
	return pack.NewIdentity(question, answer, rest)
}

// ParseLock reads a lock file. With findings, the lock holds the lines that could
// be read, and is nil only if the file is of a newer format. A git conflict is a
// finding too, but gives a lock that is Merged.
func ParseLock(file string, data []byte, g *game.Game) (*Lock, []diag.Finding) {
	ours, theirs, firstMark := splitConflict(strings.TrimPrefix(string(data), "\ufeff"))
	lock, findings := parseVersion(file, ours, g)
	if firstMark == 0 || lock == nil {
		return lock, findings
	}
	other, more := parseVersion(file, theirs, g)
	if other == nil {
		return nil, more
	}
	lock.merge(other)
	// The lines that git merged by itself may repeat an id or a slot of either side.
	findings = slices.DeleteFunc(append(findings, more...), func(f diag.Finding) bool {
		return f.Message.ID == "lock.repeated-id" || f.Message.ID == "lock.slot-taken"
	})
	lock.Merged = len(findings) == 0
	return lock, append(findings, diag.New(diag.BadLock, diag.Place{File: file, Line: firstMark}, "lock.conflict").WithHint("lock.settle"))
}

func parseVersion(file, version string, g *game.Game) (*Lock, []diag.Finding) {
	r := lockReader{game: g, ids: map[string]int{}, slots: map[Slot]int{}, at: diag.Place{File: file}}
	format := 0
	for text := range strings.Lines(version) {
		r.at.Line++
		text = strings.TrimRight(text, "\r\n")
		word, rest, _ := strings.Cut(text, " ")
		switch {
		case strings.Count(text, "\t") >= 2:
			r.line(strings.Split(text, "\t"))
		case strings.TrimSpace(text) == "" || text[0] == '#':
		case word == "format":
			if format, _ = strconv.Atoi(rest); format > lockFormat {
				return nil, []diag.Finding{diag.New(diag.BadLock, r.at, "lock.newer", "format", format, "newest", lockFormat).
					WithHint("lock.use-newer")}
			}
		case word == "colour":
			r.colour(rest)
		case word == "label":
			r.label(rest)
		default:
			r.fail("lock.foreign-line")
		}
	}
	// That the file is no lock at all explains every other fault.
	if format < 1 {
		r.findings, r.at.Line = nil, 1
		r.fail("lock.no-format")
	}
	return &r.lock, r.findings
}

type lockReader struct {
	game     *game.Game
	at       diag.Place
	lock     Lock
	ids      map[string]int // to the line that has it
	slots    map[Slot]int
	findings []diag.Finding
}

func (r *lockReader) fail(id string, args ...any) {
	r.findings = append(r.findings, diag.New(diag.BadLock, r.at, id, args...).WithHint("lock.recover"))
}

func (r *lockReader) colour(text string) {
	digits, category, _ := strings.Cut(text, " ")
	if n, err := strconv.Atoi(digits); err == nil && n > 0 && category != "" {
		r.lock.Colours = append(r.lock.Colours, Colour{n, categoryKey(category)})
		return
	}
	r.fail("lock.bad-colour")
}

func (r *lockReader) label(text string) {
	card, name, _ := strings.Cut(text, " ")
	if deck, number := findCard(r.game, card); deck != nil && name != "" {
		r.lock.Labels = append(r.lock.Labels, Label{deck, number, labelKey(name)})
		return
	}
	r.fail("lock.foreign-line")
}

func (r *lockReader) line(fields []string) {
	fields = append(fields, "", "", "")
	line := Line{ID: storable(fields[0]), Identity: storableIdentity(pack.NewIdentity(fields[3], fields[4], fields[5]))}
	if first, used := r.ids[line.ID]; used {
		r.fail("lock.repeated-id", "id", line.ID, "line", first)
		return
	}
	if line.ID == "" {
		r.fail("lock.no-id")
		return
	}
	r.ids[line.ID] = r.at.Line
	if slot, ok := findSlot(r.game, fields[1], fields[2]); !ok && fields[1] != noSlot {
		r.fail("lock.no-such-slot", "game", r.game.Name, "card", fields[1], "slot", fields[2])
	} else if first, taken := r.slots[slot]; taken {
		r.fail("lock.slot-taken", "slot", fields[2], "card", fields[1], "line", first)
	} else if ok {
		line.Slot, r.slots[slot] = slot, r.at.Line
	}
	r.lock.Lines = append(r.lock.Lines, line)
}

// findCard returns the deck and number of a card such as "IND-012", or a nil deck.
func findCard(g *game.Game, card string) (*game.Deck, int) {
	code, digits, _ := strings.Cut(card, "-")
	n, err := strconv.Atoi(digits)
	if i := slices.IndexFunc(g.Decks, func(d *game.Deck) bool { return d.Code == code }); i >= 0 && err == nil && n > 0 {
		return g.Decks[i], n
	}
	return nil, 0
}

func findSlot(g *game.Game, card, name string) (Slot, bool) {
	d, n := findCard(g, card)
	for i := 0; d != nil && i < d.PerCard; i++ {
		if slot := (Slot{d, n, i}); slot.name() == name {
			return slot, true
		}
	}
	return Slot{}, false
}

// LockOf returns the lock that would have dealt a bundle of the game. A bundle
// does not say which slots of a part-filled card are empty, unless stages or
// categories do, so such a card's entries are taken to be at its top.
func LockOf(b *bundle.Bundle, g *game.Game) *Lock {
	lock, numbers := &Lock{}, map[string]int{}
	if len(g.Categories) == 0 {
		lock.Colours = ColoursOf(b.Game.Categories, g.Palette)
	}
	for _, c := range lock.Colours {
		numbers[c.Category] = c.Number
	}
	for _, deck := range b.Decks {
		d := g.Deck(deck.ID)
		if d == nil {
			continue
		}
		for _, card := range deck.Cards {
			for i := range card.Entries {
				e := &card.Entries[i]
				name := strconv.Itoa(i + 1)
				if d.Slots != nil {
					name = slotLabel(d, e)
				} else if d.ByOwnCategory() && numbers[e.Category] > 0 {
					name = strconv.Itoa(numbers[e.Category])
				}
				slot, _ := findSlot(g, card.ID, name)
				lock.Lines = append(lock.Lines, Line{ID: storable(e.ID), Slot: slot, Identity: storableIdentity(pack.Identify(e, d.Kind(e.Kind)))})
			}
		}
	}
	return lock
}
