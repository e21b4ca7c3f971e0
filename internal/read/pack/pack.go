// Package pack reads a pack's spreadsheets into entries: cells to JSON, JSON
// through its kind's schema, and every value keeping the cell that it came from.
package pack

import (
	"errors"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Pack is what an editor keeps, read whole.
type Pack struct {
	Source
	Settings Settings
	Language *locale.Language // of the cards; never nil
	Game     *game.Game       // nil when the pack does not get that far
	Dealing  Dealing
	Brand    Brand
	Books    []string // the spreadsheets that were read, by their names in FS
	Tables   []*Table
	Entries  []*Entry                    // in file and row order, faulty ones included
	Pictures map[string]*picture.Picture // by bundle.Entry.Picture; its Base's too
	Base     Base
	Drafts   int
	Notes    []diag.Message // what the report should say that is no fault
	// Partial is set when rows may be missing from Entries, so that nothing can
	// be concluded from their absence.
	Partial bool

	// overlooked holds the spreadsheets that were passed over, perhaps against the editor's wish.
	overlooked []string
	titleRows  []titleRow
	draftRows  []sheet.Row
}

type loader struct {
	*Pack
	findings   []diag.Finding
	unreadTabs []unreadTab
	pictures   *pictureSet
	rows       int
	progress   func(rows int)
	copies     []string // the annotated copies met so far
	// ignoredCards is the header of a card column that has values, and that the pack does not read.
	ignoredCards diag.Place
}

// Load reads a pack, calling progress now and then with the rows read so far.
// The Pack is never nil, and holds all that could be read.
func Load(src Source, progress func(rows int)) (*Pack, []diag.Finding) {
	l := &loader{Pack: &Pack{Source: src, Language: locale.Find(locale.Default)}, pictures: newPictureSet(src), progress: progress}
	l.Settings = Settings{Game: src.Game, Title: src.Name}
	if src.owner().Bare == "" {
		if l.Settings, l.findings = readSettings(src.owner()); l.findings == nil {
			l.Game, l.findings = game.Load(src.Files(), l.Settings.Game)
		}
		if l.Game == nil {
			l.Partial = true
			return l.Pack, l.findings
		}
		l.chooseDealing()
		if l.setLanguage(l.Settings.Language); l.IsExpansion() {
			l.readBases()
		}
	}
	if l.Settings.Language == "" && slices.Contains(locale.Codes(), locale.Base(src.Language)) {
		l.setLanguage(src.Language)
	}
	names, passed, err := src.spreadsheets()
	if err != nil {
		l.abandon(overlay.Finding(diag.Unreadable, diag.Place{File: src.Dir}, diag.Msg("pack.this-folder"), err))
	}
	names = slices.DeleteFunc(names, l.Settings.isTranslation)
	for _, file := range passed {
		l.passOver(file)
	}
	// Annotated copies come last, since the other files decide whether one is needed.
	if !l.readEach(names, l.readOriginal) || !l.readEach(l.copies, l.readCopy) {
		// Checking a part of so many rows would only delay the refusal.
		l.Entries, l.Partial = nil, true
		return l.Pack, []diag.Finding{diag.Of(diag.TooLarge, diag.Place{File: src.Home()}, errTooManyRows, diag.Msg("pack.split"))}
	}
	l.reportUnreadTabs()
	if len(l.Books) == 0 && !l.Partial {
		l.abandon(diag.New(diag.Unreadable, diag.Place{File: src.Home()}, "pack.no-spreadsheet").
			WithHint("pack.add-spreadsheet"))
	}
	if l.Settings.Language == "" {
		l.setLanguage(locale.Default)
	}
	if l.Game != nil {
		l.settleSlots()
		l.noteCardColumn()
		l.readBrand(l.Settings.brand)
	}
	l.findings = append(l.findings, l.pictures.attach()...)
	l.Pictures = l.pictures.loaded
	maps.DeleteFunc(l.Base.pictures, func(name string, _ *picture.Picture) bool { return l.Pictures[name] != nil })
	maps.Copy(l.Pictures, l.Base.pictures)
	return l.Pack, l.findings
}

// abandon reports something that leaves rows unread.
func (l *loader) abandon(f diag.Finding) {
	l.findings = append(l.findings, f)
	l.Partial = true
}

func unreadable(at diag.Place, err error) diag.Finding {
	if cause, ok := errors.AsType[*sheet.Error](err); ok {
		return cause.Finding(at.File)
	}
	return overlay.Finding(diag.Unreadable, at, overlay.ThisFile, err)
}

func (l *loader) note(id string, args ...any) { l.Notes = append(l.Notes, diag.Msg(id, args...)) }

func (s Source) open(name string) (*sheet.Book, error) {
	data, err := overlay.ReadFile(s.FS, name)
	if err != nil {
		return nil, err
	}
	return sheet.Open(name, data)
}

// readEach opens files in turn, and reports whether they kept within the limit of rows.
func (l *loader) readEach(names []string, read func(name string, book *sheet.Book) error) bool {
	for _, name := range names {
		book, err := l.open(name)
		if err == nil {
			err = read(name, book)
			_ = book.Close() // nothing was written, so nothing can be lost
		}
		if errors.Is(err, errTooManyRows) {
			return false
		} else if kind, ok := errors.AsType[*ownBook](err); ok {
			l.setAside(name, kind)
		} else if err != nil {
			l.abandon(unreadable(diag.Place{File: l.Path(name)}, err))
		}
	}
	return true
}

func (l *loader) readOriginal(name string, book *sheet.Book) error {
	if book.Annotated {
		l.copies = append(l.copies, name)
		return nil
	}
	return l.readBook(name, book)
}

func (l *loader) readBook(name string, book *sheet.Book) error {
	l.Books = append(l.Books, name)
	if l.Game == nil && !l.chooseGame(name, book) {
		return nil
	}
	for _, tab := range book.Tabs {
		t := &Table{At: diag.Place{File: l.Path(name), Sheet: tab.Name}, Deck: l.deckOf(name, tab, len(book.Tabs)), file: name}
		if err := l.readTab(t, tab); err != nil {
			return err
		}
	}
	return nil
}

// chooseGame settles a bare spreadsheet's game.
func (l *loader) chooseGame(name string, book *sheet.Book) bool {
	if l.Settings.Game == "" {
		var tabs []string
		for _, tab := range book.Tabs {
			tabs = append(tabs, tab.Name)
		}
		if slices.Equal(tabs, []string{""}) {
			tabs[0] = stem(name)
		}
		l.Settings.Game = game.Guess(tabs)
	}
	g, findings := game.Load(l.Files(), l.Settings.Game)
	for _, f := range findings {
		l.abandon(f)
	}
	if l.Game = g; g != nil {
		l.chooseDealing()
	}
	return g != nil
}

// deckOf returns the deck that a tab is for, or nil.
func (l *loader) deckOf(file string, tab *sheet.Tab, tabs int) *game.Deck {
	if len(l.Game.Decks) == 1 {
		return l.Game.Decks[0]
	}
	if d := l.Game.DeckNamed(tab.Name); d != nil || tabs > 1 {
		return d
	}
	// Google Sheets and LibreOffice save a tab as "book - Tab.csv" and "book-Tab.csv".
	name := stem(file)
	for i := range name {
		if i == 0 || name[i] == '-' {
			if d := l.Game.DeckNamed(name[i:]); d != nil {
				return d
			}
		}
	}
	return nil
}
