package edit

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var printTemplate = parse("print")

type printPage struct {
	preview.PrintForm
	URL, PackURL string
	Way          string
	Ways         []wayLink
	Bases        []changedBase
	Running      []web.Link
	Reprints     []reprint
	Runs         []runLink

	Translation, Part, ShopVendor, PictureVendor menu
	LastProfile                                  string // the latest run that had a colour profile
	ReprintWaits                                 bool   // for the pack's errors to be mended
	Exports                                      []export.Target
}

type wayLink struct {
	*way
	URL string
}

type runLink struct {
	URL, Summary string
	What, When   diag.Message
}

func (q *packRequest) showPrint() error {
	const mostRuns = 20
	runs := q.pack.Runs()
	chosen := cmp.Or(findWay(q.form.Get("way")), ways[0])
	// The form starts as it was last sent, since the printer or the shop is still the same.
	values := url.Values{}
	if i := slices.IndexFunc(runs, func(r library.Run) bool { return r.Choices.Get("way") == chosen.Name }); i >= 0 {
		for _, name := range []string{"paper", "sides", "backs-right", "backs-down", "margin", "ink-saver", "vendor", "ink-limit", "stock", "base-url"} {
			if runs[i].Choices.Has(name) {
				values[name] = runs[i].Choices[name]
			}
		}
	}
	body := printPage{PrintForm: q.shown.PrintForm(values), URL: web.Print.URL(q.pack.Name), PackURL: q.address(""), Way: chosen.Name, Reprints: q.pendingReprints(runs)}
	for _, w := range ways {
		body.Ways = append(body.Ways, wayLink{w, body.URL + "?way=" + w.Name})
	}
	for _, j := range q.jobs.of(q.pack.Name) {
		if state := j.now(); !state.Ended && !state.Cancelled {
			body.Running = append(body.Running, web.Link{Name: q.catalog.Word(j.title), URL: q.address("jobs/" + j.id)})
		}
	}
	for _, run := range runs[:min(len(runs), mostRuns)] {
		body.Runs = append(body.Runs, runLink{q.runURL(run), run.Summary, describeRun(run.Choices), moment(run.When)})
	}
	if i := slices.IndexFunc(runs, func(r library.Run) bool { return r.HasProfile }); i >= 0 {
		body.LastProfile = runs[i].ID
	}
	body.ReprintWaits = body.Reprints == nil && (body.Skipping || !body.Paper) && slices.ContainsFunc(runs, library.Run.IsPrinted)
	body.Exports = slices.DeleteFunc(slices.Clone(export.Targets), func(t export.Target) bool { return t.MarksErrors })
	body.Bases = q.changedBases()
	q.fillMenus(&body)
	return q.render(printTemplate, q.shown.Page(web.Print, body))
}

func (q *packRequest) fillMenus(body *printPage) {
	settings := q.shown.Latest.Pack.Settings
	body.Translation = menu{"translation", "", diag.Msg("studio.card-language"), []choice{named("", web.LanguageName(settings.Language))}}
	for _, t := range settings.Translations {
		body.Translation.Choices = append(body.Translation.Choices, named(t.Language, web.LanguageName(t.Language)))
	}

	body.Has[string(scene.Cards)], body.Has[string(scene.Box)] = true, true // any cards can have a tuck box
	body.Part = menu{"only", "", diag.Msg("studio.what-to-print"), []choice{{"", diag.Msg("studio.part-all")}}}
	for _, part := range parts {
		if body.Has[part.Value] {
			body.Part.Choices = append(body.Part.Choices, part)
		}
	}

	body.ShopVendor = menu{"vendor", body.Query.Get("vendor"), diag.Msg("studio.shop-vendor"), []choice{{"", diag.Msg("studio.any-shop")}}}
	for _, name := range press.VendorNames() {
		vendor, _ := press.ParseVendor(name) // it is a known name
		body.ShopVendor.Choices = append(body.ShopVendor.Choices, named(name, vendor.Title))
	}
	body.PictureVendor = menu{"vendor", body.Query.Get("vendor"), diag.Msg("studio.picture-vendor"), []choice{{"", diag.Msg("studio.cut-size")}}}
	for _, name := range export.Vendors() {
		body.PictureVendor.Choices = append(body.PictureVendor.Choices, named(name, export.VendorTitle(name)))
	}
}

// parts are those of a box that can be printed alone.
var parts = []choice{
	{string(scene.Cards), diag.Msg("studio.part-cards")},
	{string(scene.Pieces), diag.Msg("studio.part-pieces")},
	{string(scene.Board), diag.Msg("studio.part-board")},
	{string(scene.Rules), diag.Msg("studio.part-rules")},
	{string(scene.Box), diag.Msg("studio.part-box")},
}
