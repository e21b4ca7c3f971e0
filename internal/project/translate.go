package project

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/edition"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// Translated is what Translate did.
type Translated struct {
	edition.Progress
	Lock    Locked
	Path    string // of the workbook, as findings name it
	Written bool   // false if it was up to date
	Kept    string // the path that the earlier workbook now has
}

// Translate writes a pack's workbook for a translator into a language, or brings it up to
// date, and lists it in pack.yaml. It writes the lock too, since the workbook finds its
// entries by their ids.
func Translate(src pack.Source, language string, run Runner) (Translated, error) {
	if src.Bare != "" {
		return Translated{}, diag.Msg("translation.needs-pack", "path", src.Home())
	}
	r := run(src, build.Options{NoPaper: true, Relock: true})
	if !r.Usable(build.ForBundle) {
		return Translated{}, &ContentError{Result: r}
	}
	if language == r.Pack.Settings.Language {
		return Translated{}, diag.Msg("translation.same-language", "path", src.Home(), "language", language)
	}
	t, listed := r.Pack.TranslationInto(language)
	if _, faults := r.Pack.NewEdition(t); faults != nil {
		return Translated{}, &ContentError{Findings: faults}
	}
	done := Translated{Lock: Locked{Result: r, Path: src.Path(pack.LockFile)}, Path: src.Path(t.File)}
	refreshed, err := done.refresh(r, t)
	if err = cmp.Or(err, r.LockRefusal()); err != nil {
		return Translated{}, err
	}
	if !listed {
		err = listTranslation(src, t)
	}
	if err == nil {
		err = done.Lock.write()
	}
	if err == nil && refreshed != nil {
		err = done.save(refreshed)
	}
	return done, err
}

// refresh returns the workbook as it should be, or nil if it is so already.
func (done *Translated) refresh(r *build.Result, t pack.Translation) ([]byte, error) {
	if !strings.EqualFold(path.Ext(t.File), ".xlsx") {
		return nil, diag.Msg("translation.needs-xlsx", "path", done.Path)
	}
	if slices.Contains(r.Pack.Books, t.File) {
		return nil, diag.Msg("translation.holds-questions", "path", done.Path)
	}
	earlier, err := overlay.ReadFile(r.Pack.FS, t.File)
	book, faults := r.Pack.ReadTranslation(t)
	if faults != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, &ContentError{Findings: faults}
	}
	match := edition.Compare(r.Pack, r.Deal, book)
	done.Progress = match.Progress()
	changes := match.Refresh()
	if changes.Empty() {
		return nil, nil
	}
	return workbook.Translation(workbook.Source{Path: done.Path, Data: earlier}, changes)
}

// save writes the workbook, and keeps the earlier one beside it.
func (done *Translated) save(data []byte) (err error) {
	file := filepath.FromSlash(done.Path)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return output.Failure(file, err)
	}
	if _, absent := os.Lstat(file); absent == nil {
		if done.Kept, err = output.Keep(file); err != nil {
			done.Kept = ""
			return err
		}
	}
	err = output.Replace(file, output.Bytes(done.Path, data).Write)
	done.Written = err == nil
	return err
}

func listTranslation(src pack.Source, t pack.Translation) error {
	settings, err := overlay.ReadFile(src.FS, pack.SettingsFile)
	if err != nil {
		return diag.Msg("project.cannot-read", "path", src.Home(), "cause", overlay.Cause(err))
	}
	settings, ok := yamldoc.Set(settings, []string{"translations", t.Language}, t.File)
	if !ok {
		return diag.Msg("translation.list-by-hand", "path", src.Home(), "language", t.Language, "file", t.File)
	}
	return output.Replace(filepath.FromSlash(src.Home()), output.Bytes(pack.SettingsFile, settings).Write)
}
