package pack

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// Base is what an expansion adds to: the boxes that its pack.yaml extends, taken as one.
// It is empty for any other pack.
type Base struct {
	Cards      []BaseCard // box by box, and deck by deck
	Categories []bundle.Label

	last     map[*game.Deck]int // the highest card number
	pictures map[string]*picture.Picture
}

// BaseCard is a card of a box that is already printed.
type BaseCard struct {
	bundle.Card
	Deck *game.Deck
	File string // the bundle, as findings name it
}

// IsExpansion reports whether the pack extends a box.
func (p *Pack) IsExpansion() bool { return p.Settings.Extends != nil }

// FirstCard returns the lowest number that a card of one of the pack's decks may have.
func (p *Pack) FirstCard(deck *game.Deck) int { return p.Base.last[deck] + 1 }

// readExtends takes one path or a list of them.
func readExtends(n *yamldoc.Node) (paths []Setting) {
	if n == nil {
		return nil
	}
	for _, item := range append([]*yamldoc.Node{n}, n.Items...) {
		if item.String() != "" {
			paths = append(paths, Setting{Name: cleanPath(item.String()), At: item.At})
		}
	}
	return paths
}

// baseFile is a bundle that pack.yaml names.
type baseFile struct {
	Setting
	*bundle.Bundle
}

// readBases reads the boxes that the pack extends. Without one of them, the pack's own
// card numbers would be wrong.
func (l *loader) readBases() {
	l.Base.last, l.Base.pictures = map[*game.Deck]int{}, map[string]*picture.Picture{}
	wanted := cmp.Or(l.Translation, l.Settings.Language)
	var inWanted, others []baseFile
	for _, setting := range l.Settings.Extends {
		switch b, fault := l.openBase(setting); {
		case b == nil:
			l.abandon(fault)
		case b.Manifest.Language == wanted:
			inWanted = append(inWanted, baseFile{setting, b})
		default:
			others = append(others, baseFile{setting, b})
		}
	}
	printed := map[string]*baseFile{} // by each card's and each entry's id
	for _, b := range slices.Concat(inWanted, others) {
		l.Base.Categories = append(l.Base.Categories, b.Game.Categories...)
		switch id := b.claimIDs(printed); {
		case id == "":
			if l.addBase(b.Bundle, l.Path(b.Name)); b.Manifest.Language != wanted {
				l.note("base.other-language", "file", l.Path(b.Name), "language", b.Manifest.Language)
			}
		case printed[id].Manifest.Language == b.Manifest.Language: // otherwise it is another edition of that box
			l.abandon(diag.New(diag.BadValue, b.At, "base.overlap", "file", b.Name, "other", printed[id].Name, "id", strings.TrimSpace(id)).WithHint("base.chain"))
		}
	}
	for _, deck := range l.Game.Decks {
		deck.Box = 0 // an expansion may have any number of cards
	}
}

func (l *loader) openBase(s Setting) (*bundle.Bundle, diag.Finding) {
	if !fs.ValidPath(s.Name) || strings.Contains(s.Name, ":") {
		return nil, diag.New(diag.BadValue, s.At, "base.outside", "file", s.Name).WithHint("base.copy-in")
	}
	if info, err := fs.Stat(l.owner().FS, s.Name); errors.Is(err, fs.ErrNotExist) {
		return nil, diag.New(diag.Unreadable, s.At, "base.missing", "file", s.Name).WithHint("base.copy-in")
	} else if err == nil && (info.IsDir() || !strings.EqualFold(path.Ext(s.Name), ".zip")) {
		return nil, diag.New(diag.BadValue, s.At, "base.not-a-bundle", "file", s.Name).WithHint("base.copy-in")
	}
	data, err := overlay.ReadFile(l.owner().FS, s.Name)
	var b *bundle.Bundle
	if err == nil {
		b, err = bundle.Read(bytes.NewReader(data), int64(len(data)))
	}
	if err != nil {
		return nil, diag.New(diag.Unreadable, s.At, "base.unreadable", "file", s.Name, "cause", BundleFault(s.Name, err)).WithHint("base.copy-in")
	}
	if b.Game.ID != l.Game.ID {
		return nil, diag.New(diag.BadValue, s.At, "base.other-game", "file", s.Name, "theirs", b.Game.ID, "ours", l.Game.ID).WithHint("base.same-game")
	}
	if i := slices.IndexFunc(b.Decks, func(d bundle.Deck) bool { return l.Game.Deck(d.ID) == nil }); i >= 0 {
		return nil, diag.New(diag.BadValue, s.At, "base.other-deck", "file", s.Name, "deck", b.Decks[i].ID).WithHint("base.same-schema")
	}
	return b, diag.Finding{}
}

// claimIDs records a bundle's ids, or returns one that another bundle has. An entry's is
// kept with a space before it, since an editor may name an entry after its card.
func (b *baseFile) claimIDs(printed map[string]*baseFile) (taken string) {
	for _, deck := range b.Decks {
		for _, card := range deck.Cards {
			ids := []string{card.ID}
			for _, e := range card.Entries {
				ids = append(ids, " "+e.ID)
			}
			for _, id := range ids {
				if printed[id] != nil {
					return id
				}
				printed[id] = b
			}
		}
	}
	return ""
}

func (l *loader) addBase(b *bundle.Bundle, file string) {
	for _, cards := range b.Decks {
		deck := l.Game.Deck(cards.ID)
		for _, card := range cards.Cards {
			number, _ := strconv.Atoi(card.ID[strings.LastIndex(card.ID, "-")+1:]) // a card with none takes up none
			l.Base.Cards, l.Base.last[deck] = append(l.Base.Cards, BaseCard{card, deck, file}), max(l.Base.last[deck], number)
		}
	}
	for name, data := range b.Media {
		// Only the playtest table shows these, and it can do without one.
		if p, err := picture.Open(data, picture.Options{Cache: l.Cache}); err == nil {
			l.Base.pictures[name] = p
		}
	}
}
