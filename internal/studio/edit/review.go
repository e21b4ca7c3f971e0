package edit

import (
	"net/url"
	"slices"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/diff"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// A review shows what another version of a file would change. Its query has one of:
//
//	kept             the ID of a copy to restore
//	remove           a spreadsheet to take out of the pack
//	upload, replace  an upload, and the spreadsheet that it replaces; with into and the
//	                 rest of an import's query, the upload is imported first

var reviewTemplate = parse("review")

func (q *packRequest) receiveVersion() error {
	name, err := q.chosenBook("file")
	if err != nil {
		return err
	}
	upload, err := q.receiveSheet()
	if err == nil {
		q.redirect(withQuery(q.address("review"), url.Values{"upload": {upload.ID}, "replace": {name}}), nil)
	}
	return err
}

type reviewPage struct {
	Action, Cancel, Import                   string
	Fingerprint                              string
	TakenOut                                 []string // by a restore
	Name, From                               diag.Message
	Restoring, Removing, IsOpen, EditedSince bool
	// Unreadable is set when the other version would leave a sound pack unreadable.
	Unreadable, Compared bool
	Changes              diff.Result
	Groups               []changeGroup
	OtherCells           changeGroup
	Errors               preview.FindingList
	ErrorCount           int
}

// GroupTitles sums the differences up.
func (p reviewPage) GroupTitles() (titles []diag.Message) {
	for _, g := range p.Groups {
		titles = append(titles, g.Title)
	}
	return titles
}

// Cards says which cards would change, and which would go.
func (p reviewPage) Cards() []diag.Message {
	const mostNamed = 12
	var lines []diag.Message
	named := func(cards []string) []string { return cards[:min(len(cards), mostNamed)] }
	if cards := p.Changes.Reprint; cards != nil {
		lines = append(lines, diag.Msg("studio.cards-change", "count", len(cards), "cards", named(cards), "cut", len(cards) > mostNamed))
	}
	if cards := p.Changes.Discard; cards != nil {
		lines = append(lines, diag.Msg("studio.cards-go", "count", len(cards), "cards", named(cards), "cut", len(cards) > mostNamed))
	}
	if lines == nil {
		return []diag.Message{diag.Msg("studio.no-card-changes")}
	}
	return lines
}

// changeGroup is the entries that differ in one way.
type changeGroup struct {
	Title   diag.Message
	Entries []diff.Entry
	More    int
}

func (q *packRequest) review() error {
	q.fallback = web.PackFiles.URL(q.pack.Name)
	p, err := q.proposal()
	if err != nil {
		return err
	}
	body := reviewPage{
		Action: withQuery(q.address("review"), q.form), Cancel: q.fallback, Name: describeFile(p.name), From: p.from,
		Fingerprint: q.pack.Fingerprint(p.Change), Restoring: q.form.Has("kept"), Removing: q.form.Has("remove"),
		IsOpen: q.pack.IsOpen(p.name), EditedSince: p.upload != nil && q.pack.EditedSinceSent(p.name),
	}
	if body.Restoring {
		body.TakenOut = p.Removed()
	}
	q.trying.Lock()
	defer q.trying.Unlock()
	src := q.pack.Source
	src.Translation = q.translationIn(p.name)
	before, after := build.Run(src, build.Options{NoPaper: true, Relock: true}), build.Run(p.Try(src), build.Options{Relock: true})
	body.Changes, body.Compared = project.CompareBuilds(before, after)
	if p.upload != nil {
		if err := checkKind(after, p); err != nil {
			return err
		}
	}
	if content := p.Change[pack.SettingsFile]; content != nil {
		settings, err := content()
		if err != nil {
			return err
		}
		body.Changes.Settings = q.compareSettings(settings)
	}
	found := onlyErrors(after.Findings)
	body.Errors, body.ErrorCount = preview.ListFindings(q.catalog, src.Dir, found), len(found)
	body.Unreadable = !body.Restoring && after.Pack.Partial && !before.Pack.Partial
	if after.Pack.Partial && p.upload != nil && src.Translation == "" {
		body.Import = withQuery(importPath(p.upload), url.Values{"into": {q.pack.Name}, "replace": {p.name}})
	}
	c := body.Changes
	body.Groups = slices.DeleteFunc([]changeGroup{
		group(diag.Msg("studio.rows-changed", "count", len(c.Changed)), c.Changed),
		group(diag.Msg("studio.rows-removed", "count", len(c.Removed)), c.Removed),
		group(diag.Msg("studio.rows-added", "count", len(c.Added)), c.Added),
		group(diag.Msg("diff.total-noted", "count", len(c.Noted)), c.Noted),
	}, func(g changeGroup) bool { return len(g.Entries) == 0 })
	if body.Compared && !body.Removing {
		body.OtherCells = group(diag.Msg("studio.other-cells"), compareOtherCells(q.catalog, p.Change, before.Pack, after.Pack, c.Changed))
	}
	page := q.shown.Page(web.PackFiles, body)
	page.Title, page.Version = diag.Msg("studio.differences"), "" // what is accepted is what was read
	return q.render(reviewTemplate, page)
}

// checkKind refuses a translator's workbook or a proof in the place of the questions, and the reverse.
func checkKind(r *build.Result, p proposal) error {
	after := r.Pack
	if after.Game == nil {
		return nil
	}
	if t, listed := after.TranslationInto(after.Translation); listed {
		if book, _ := after.ReadTranslation(t); book != nil && len(book.Tabs) == 0 {
			return diag.Msg("studio.not-a-translation")
		}
		return nil
	}
	for name, content := range p.Change {
		unreadable := slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.File == after.Path(name) })
		if content != nil && sheet.Readable(name) && !slices.Contains(after.Books, name) && !unreadable {
			return diag.Msg("studio.not-questions")
		}
	}
	return nil
}

func group(title diag.Message, entries []diff.Entry) changeGroup {
	const most = 500
	return changeGroup{title, entries[:min(len(entries), most)], max(0, len(entries)-most)}
}

func (q *packRequest) accept() error {
	var p proposal
	err := q.pack.Apply(func() (_ library.Change, err error) {
		if p, err = q.proposal(); err == nil && q.pack.Fingerprint(p.Change) != q.form.Get("fingerprint") {
			err = diag.Msg("studio.overtaken", "name", describeFile(p.name))
		}
		return p.Change, err
	})
	if err != nil {
		return err
	}
	if p.upload != nil {
		p.upload.Discard()
	}
	if q.form.Has("remove") {
		return q.changed(web.PackFiles, diag.Msg("studio.removed", "name", p.name))
	}
	return q.changed(web.PackFiles, diag.Msg("studio.replaced", "name", describeFile(p.name)))
}
