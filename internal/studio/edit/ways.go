package edit

import (
	"errors"
	"net/url"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// way is one of the paths on the printing page.
type way struct {
	Name        string
	Title, Help diag.Message
	// printOptions reads the form of a way that ends on paper. The others end in a bundle
	// or, if their form has "to", in an export.
	printOptions func(url.Values) (press.Options, error)
}

var ways = []*way{
	{"home", diag.Msg("studio.way-home"), diag.Msg("studio.way-home-help"), homeOptions},
	{"shop", diag.Msg("studio.way-shop"), diag.Msg("studio.way-shop-help"), shopOptions},
	{"app", diag.Msg("studio.way-app"), diag.Msg("studio.way-app-help"), nil},
	{"proof", diag.Msg("studio.way-proof"), diag.Msg("studio.way-proof-help"), nil},
}

func findWay(name string) *way {
	if i := slices.IndexFunc(ways, func(w *way) bool { return w.Name == name }); i >= 0 {
		return ways[i]
	}
	return nil
}

func homeOptions(form url.Values) (press.Options, error) {
	o, err := preview.HomeOptions(form)
	if o.Calibration = form.Has("calibration"); o.Calibration {
		o.Decks, o.InkSaver = nil, false
		return o, err
	}
	errs := [3]error{err}
	o.Only, errs[1] = press.ParseOnly(form.Get("only"))
	o.Stock, errs[2] = press.ParseStock(form.Get("stock"))
	return o, errors.Join(errs[:]...)
}

func shopOptions(form url.Values) (press.Options, error) {
	o := press.Options{Shop: true}
	var errs [4]error
	o.Only, errs[0] = press.ParseOnly(form.Get("only"))
	o.Vendor, errs[1] = press.ParseVendor(form.Get("vendor"))
	o.InkLimit, errs[2] = press.ParseInkLimit(form.Get("ink-limit"))
	o.Stock, errs[3] = press.ParseStock(form.Get("stock"))
	return o, errors.Join(errs[:]...)
}

// describeRun names a run after the form that asked for it.
func describeRun(form url.Values) diag.Message {
	var what diag.Message
	if w := findWay(form.Get("way")); w != nil {
		what = w.Title
	}
	var details []diag.Message
	if form.Has("calibration") {
		return diag.Msg("studio.test-sheet")
	}
	for _, t := range export.Targets {
		if t.Name == form.Get("to") {
			what = t.Title
		}
	}
	for _, part := range parts {
		if part.Value == form.Get("only") {
			details = append(details, part.Text)
		}
	}
	if code := form.Get("translation"); code != "" {
		details = append(details, diag.Verbatim(web.LanguageName(code)))
	}
	if form.Has("since") {
		details = append(details, diag.Msg("studio.reprint"))
	}
	return diag.Msg("studio.run-name", "what", what, "details", details)
}
