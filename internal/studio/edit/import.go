package edit

import (
	"cmp"
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/importer"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/studio/web"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// An import has no state but its upload and its address, whose query may have:
//
//	into, replace                the pack that it goes into, and the spreadsheet that it replaces there
//	game, language, deck, sheet  as the command's flags
//	map                          likewise, and more than once
//	title                        of a new pack
//	tab                          the one that the grid shows

// importPath returns the path of the page that imports an upload.
func importPath(upload *library.Upload) string { return "/import/" + upload.ID }

func (q *request) receiveImport() error {
	upload, err := q.receiveSheet()
	if err == nil {
		q.redirect(withQuery(importPath(upload), url.Values{"into": q.form["into"]}), nil)
	}
	return err
}

// importing is an upload on its way into a pack.
type importing struct {
	*library.Upload
	file string
	into library.Pack // zero for a new pack
}

func (q *request) findImport(id string) (i importing, err error) {
	if i.Upload, err = q.Library.Upload(id); err == nil {
		i.file, err = sheetOf(i.Upload)
	}
	if name := q.form.Get("into"); name != "" && err == nil {
		i.into, err = q.findPack(name)
	}
	return i, err
}

func (i importing) isNew() bool { return i.into.FS == nil }

func (q *request) planImport(i importing) (*project.Import, error) {
	options := project.ImportOptions{Deck: q.form.Get("deck"), Sheet: q.form.Get("sheet"), Map: q.form["map"], Pictures: i.Pictures(), Catalog: q.catalog}
	options.OnlyDecks = len(options.Map) == 0
	if !i.isNew() {
		return project.PlanImport(i.file, i.into.Folder(), options)
	}
	if options.Game = q.form.Get("game"); locale.IsBuiltIn(q.form.Get("language")) {
		options.Language = q.form.Get("language")
	}
	// A folder that does not exist stands in for the pack's.
	return project.PlanImport(i.file, i.Path(".new"), options)
}

func (q *request) importTitle(i importing) string {
	name := filepath.Base(i.file)
	return cmp.Or(strings.TrimSpace(q.form.Get("title")), strings.ReplaceAll(strings.TrimSuffix(name, filepath.Ext(name)), "_", " "), name)
}

func (q *request) confirmImport() error {
	i, err := q.findImport(q.r.PathValue("upload"))
	if err != nil {
		return err
	}
	if q.form = applyMenus(q.form); q.form.Get("replace") != "" && !i.isNew() {
		q.form.Set("upload", i.ID)
		q.redirect(withQuery(web.Overview.URL(i.into.Name)+"review", q.form), nil)
		return nil
	}
	var plan *project.Import
	if i.isNew() {
		plan, err = q.planImport(i)
	} else {
		err = i.into.Apply(func() (library.Change, error) {
			if plan, err = q.planImport(i); err != nil {
				return nil, err
			}
			return library.NewChange(plan.Files()), nil
		})
	}
	if doubt, ok := errors.AsType[*importer.Doubt](err); ok {
		return doubt.Message
	} else if err != nil {
		return err
	}
	lines := []diag.Message{diag.Msg("studio.imported", "count", plan.Rows, "workbook", plan.Workbook)}
	if plan.Faulty > 0 {
		lines = append(lines, diag.Msg("studio.imported-faulty", "count", plan.Faulty))
	}
	if i.isNew() {
		err = q.addPack(q.importTitle(i), plan.Files(), lines...)
	} else {
		q.site.Reread(q.r.Context(), i.into.Name)
		err = q.done(web.Overview.URL(i.into.Name), lines...)
	}
	if err == nil {
		i.Discard()
	}
	return err
}
