package edit

import (
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var filesTemplate = parse("files")

type filesPage struct {
	URL, Name, Folder   string
	Books, Translations []book
	Bases               []changedBase
	NewLanguage         menu
	MissingPictures     int
	Numbers             diag.Message // whether the cards' numbers are fixed
	NumbersFixed        bool
	ExpansionTitle      string
	Kept                []keptCopy
	OlderKept           int
}

// book is one of the pack's spreadsheets.
type book struct {
	Name, Download, Upload, Remove string
	Saved                          diag.Message
	Language                       string // of a translation
}

type keptCopy struct {
	URL        string
	Name, When diag.Message
}

func (q *packRequest) showFiles() error {
	const mostKept = 8
	r := q.shown.Latest
	body := filesPage{
		URL: q.address(""), Name: q.pack.Name, Folder: q.pack.Folder(), ExpansionTitle: q.catalog.Say("studio.expansion-title", "title", r.Pack.Settings.Title),
		NewLanguage: menu{"language", "", diag.Msg("studio.translate-into"), languages()},
	}
	taken := []string{r.Pack.Settings.Language}
	for _, name := range q.spreadsheets() {
		if b := q.book(name); b.Language == "" {
			body.Books = append(body.Books, b)
		} else {
			body.Translations, taken = append(body.Translations, b), append(taken, b.Language)
		}
	}
	body.NewLanguage.Choices = slices.DeleteFunc(body.NewLanguage.Choices, func(c choice) bool { return slices.Contains(taken, c.Value) })
	for _, f := range r.Findings {
		if f.Code == diag.PictureMissing {
			body.MissingPictures++
		}
	}
	body.Bases = q.changedBases()
	body.Numbers, body.NumbersFixed = q.numbers()
	kept := q.pack.KeptCopies()
	if all := len(kept); !q.form.Has("all") {
		// Nearly every print run leaves a copy of the lock, which would bury the workbook's.
		kept = slices.DeleteFunc(kept, func(k library.Kept) bool { return k.Name == pack.LockFile })
		kept = kept[:min(len(kept), mostKept)]
		body.OlderKept = all - len(kept)
	}
	for _, k := range kept {
		body.Kept = append(body.Kept, keptCopy{withQuery(q.address("review"), url.Values{"kept": {k.ID}}), describeFile(k.Name), moment(k.When)})
	}
	return q.render(filesTemplate, q.shown.Page(web.PackFiles, body))
}

// describeFile says what the files are that an editor never opens.
func describeFile(name string) diag.Message {
	switch name {
	case pack.SettingsFile:
		return diag.Msg("web.settings")
	case pack.LockFile:
		return diag.Msg("studio.numbers")
	}
	return diag.Verbatim(name)
}

func moment(t time.Time) diag.Message {
	t = t.Local()
	return diag.Msg("studio.moment", "year", t.Year(), "month", t.Format("01"), "day", t.Format("02"), "time", t.Format("15:04"))
}

// spreadsheets lists the pack's own, which are the only files that are opened, sent or replaced.
func (q *packRequest) spreadsheets() []string {
	p := q.shown.Latest.Pack
	names := slices.Clone(p.Books)
	for _, t := range p.Settings.Translations {
		names = append(names, t.File)
	}
	return slices.DeleteFunc(names, func(name string) bool { return !sheet.Readable(name) || !filepath.IsLocal(name) })
}

// translationIn returns the language of the translation that a file holds, or "".
func (q *packRequest) translationIn(name string) string {
	for _, t := range q.shown.Latest.Pack.Settings.Translations {
		if t.File == name {
			return t.Language
		}
	}
	return ""
}

func (q *packRequest) book(name string) book {
	query := url.Values{"file": {name}}
	b := book{Name: name, Language: q.translationIn(name), Download: withQuery(q.address("files/download"), query), Upload: withQuery(q.address("version"), query)}
	b.Remove = withQuery(q.address("review"), url.Values{"remove": {name}})
	if info, err := fs.Stat(q.pack.FS, name); err == nil {
		b.Saved = diag.Msg("studio.saved-at", "when", moment(info.ModTime()))
	}
	return b
}

// chosenBook returns the spreadsheet that the form names.
func (q *packRequest) chosenBook(field string) (string, error) {
	if name := q.form.Get(field); slices.Contains(q.spreadsheets(), name) {
		return name, nil
	}
	return "", diag.Msg("studio.not-own-file")
}

// existingBook is chosenBook for a plain file that is there, inside the pack.
func (q *packRequest) existingBook() (string, error) {
	name, err := q.chosenBook("file")
	if info, absent := fs.Stat(q.pack.FS, name); err == nil && (absent != nil || !info.Mode().IsRegular()) {
		err = diag.Msg("studio.not-own-file")
	}
	return name, err
}

// open shows a spreadsheet, a run's folder or the pack's folder in the editor's own program.
func (q *packRequest) open() error {
	target := q.pack.Folder()
	if run, ok := q.pack.Run(q.form.Get("run")); ok {
		target = q.pack.RunFolder(run)
	}
	said := diag.Msg("studio.opening-folder", "path", target)
	if q.form.Has("file") {
		name, err := q.existingBook()
		if err != nil {
			return err
		}
		// What is typed next can then be undone. A copy that fails should not keep the editor out.
		_ = q.pack.Keep(name)
		target, said = filepath.Join(q.pack.Folder(), name), diag.Msg("studio.opening-file", "name", name)
	}
	if err := q.Open(target); err != nil {
		return diag.Msg("studio.cannot-open", "path", target)
	}
	return q.done(q.back(), said)
}

func (q *packRequest) downloadBook() error {
	name, err := q.existingBook()
	if err == nil {
		_ = q.pack.NoteSent(name) // without the note, there is only no warning when the copy comes back
		web.Attach(q.w, q.pack.Name+"-"+path.Base(name))
		http.ServeFileFS(q.w, q.r, q.pack.FS, name)
	}
	return err
}
