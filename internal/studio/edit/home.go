package edit

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

var homePage, goodbyePage = parse("home"), parse("goodbye")

func (q *request) home() error {
	q.followFolder()
	page := q.site.Page(diag.Msg("studio.home"))
	page.Data = struct {
		Folder         string
		Packs          []preview.Listed
		Game, Language menu
	}{
		q.Library.Dir, q.site.Listing(q.r),
		menu{"game", game.Default, diag.Msg("studio.game"), q.games()},
		menu{"language", q.catalog.Language(), diag.Msg("studio.card-language"), languages()},
	}
	return q.render(homePage, page)
}

// games lists the built-in games, the default one first.
func (q *request) games() (choices []choice) {
	for _, id := range game.IDs(overlay.Files{}) {
		if g, err := game.BuiltIn(id); err == nil && id == game.Default {
			choices = slices.Insert(choices, 0, named(id, g.Name.In(q.catalog.Language())))
		} else if err == nil {
			choices = append(choices, named(id, g.Name.In(q.catalog.Language())))
		}
	}
	return choices
}

// languages lists the built-in card languages, and any others given.
func languages(others ...string) (choices []choice) {
	for _, code := range slices.Concat(locale.Codes(), others) {
		if !slices.ContainsFunc(choices, func(c choice) bool { return c.Value == code }) {
			choices = append(choices, named(code, web.LanguageName(code)))
		}
	}
	return choices
}

// create starts an empty pack, or a copy of a sample.
func (q *request) create() error {
	sample, language := q.form.Has("sample"), cmp.Or(q.form.Get("language"), q.catalog.Language())
	if !slices.Contains(locale.Codes(), language) {
		return diag.Msg("language.unknown", "code", language)
	}
	untitled := q.catalog.Say("studio.untitled")
	files, err := project.PackFiles(filepath.Join(q.Library.Dir, untitled), cmp.Or(q.form.Get("sample"), q.form.Get("game")), language, sample)
	if err != nil {
		return err
	} else if sample {
		return q.addPack("", files, diag.Msg("studio.made-sample"))
	}
	return q.addPack(q.form.Get("title"), files, diag.Msg("studio.made-empty"))
}

// addPack puts a new pack in the library, and goes to it.
func (q *request) addPack(title string, files []output.File, lines ...diag.Message) error {
	name, err := q.Library.Create(strings.TrimSpace(title), files)
	if err != nil {
		return err
	}
	q.followFolder()
	return q.done(web.Overview.URL(name), lines...)
}

func (q *request) showLibrary() error {
	if err := q.Open(q.Library.Dir); err != nil {
		return diag.Msg("studio.cannot-open", "path", q.Library.Dir)
	}
	return q.done(q.back(), diag.Msg("studio.opening-folder", "path", q.Library.Dir))
}

func (q *request) switchLanguage() error {
	c, _ := diag.CatalogFor(q.form.Get("language")) // English, for one that is unknown
	web.SwitchLanguage(q.w, c)
	q.redirect(q.back(), nil)
	return nil
}

// sayGoodbye ends the studio, once the browser has had time to fetch the last page's styles.
func (q *request) sayGoodbye() error {
	time.AfterFunc(time.Second, q.quit)
	page := q.site.Page(diag.Msg("studio.closed"))
	page.Version, page.Data, page.Last = "", q.Library.Dir, true
	return q.render(goodbyePage, page)
}
