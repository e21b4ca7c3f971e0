package edit

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/print/separate"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
)

// order is what a printing form asks for, checked.
type order struct {
	form    url.Values
	profile []byte          // of a shop's press, or nil
	print   *press.Options  // nil unless it is for paper
	export  *export.Options // nil unless it is an export; with neither, it is the bundle
}

// readOrder checks a form. The profile is one that came with it, if any.
func readOrder(p library.Pack, form url.Values, profile []byte) (order, error) {
	o, w := order{form: form, profile: profile}, findWay(form.Get("way"))
	switch {
	case w == nil:
		return o, diag.Msg("studio.bad-choice")
	case w.printOptions != nil:
		options, err := w.printOptions(form)
		o.print = &options
		if err = cmp.Or(err, o.readEarlierRuns(p)); err != nil {
			return o, err
		}
		return o, options.Check()
	case form.Has("to"):
		o.export = &export.Options{To: form.Get("to")}
		for _, t := range export.Targets { // one form has every target's options
			if t.Name == o.export.To && t.Takes("--vendor") {
				o.export.Vendor = form.Get("vendor")
			}
			if t.Name == o.export.To && t.Takes("--base-url") {
				o.export.BaseURL = strings.TrimSpace(form.Get("base-url"))
			}
		}
		return o, o.export.Check()
	}
	return o, nil
}

// readEarlierRuns gives a print order the record that it reprints against, and its colour
// profile. A reprint has the profile of its own run, so that the new cards match the old.
func (o *order) readEarlierRuns(p library.Pack) (err error) {
	profileFrom := o.form.Get("profile-from")
	if o.form.Has("since") {
		earlier, ok := p.Run(o.form.Get("since"))
		if !ok {
			return diag.Msg("studio.run-gone")
		}
		if o.print.Since, err = p.PrintRecord(earlier); err != nil {
			return err
		}
		profileFrom = earlier.ID
	}
	if earlier, ok := p.Run(profileFrom); ok && earlier.HasProfile && o.profile == nil {
		if o.profile, err = p.Profile(earlier); err != nil {
			return err
		}
	}
	if o.profile != nil {
		if o.print.Profile, err = separate.ParseProfile(o.profile); err != nil {
			return diag.Msg("studio.bad-profile", "cause", diag.Cause(err))
		}
		o.print.Profile.Name = cmp.Or(o.print.Profile.Name, "profile.icc")
	}
	return nil
}

// fixesNumbers reports whether the files put card numbers in players' hands.
func (o order) fixesNumbers() bool {
	return (o.print == nil || !o.print.Calibration) && (o.export == nil || !o.export.Target().MarksErrors)
}

func (o order) use() build.Use {
	if o.export != nil {
		return o.export.Target().Use
	}
	if o.print != nil {
		return build.ForPaper
	}
	return build.ForBundle
}

// build reads the pack for the order, with its card numbers fixed if the order needs that.
func (o order) build(ctx context.Context, p library.Pack, report progress) (*build.Result, error) {
	src, forBundle := p.Source, o.use() == build.ForBundle
	src.Translation = o.form.Get("translation")
	options := build.Options{SkipInvalid: o.form.Has("skip-invalid"), NoPaper: forBundle, Bundle: forBundle, Relock: true, Progress: report}
	r := build.Run(src, options)
	if !o.fixesNumbers() || ctx.Err() != nil {
		return r, ctx.Err()
	}
	// A run that is refused must not free the number of a row that is only away for the moment.
	if _, err := o.plan(ctx, r, ""); err != nil {
		return nil, err
	}
	if err := lock(p, build.Options{SkipInvalid: options.SkipInvalid, Progress: report}); err != nil {
		return nil, err
	}
	options.Relock, options.Locked = false, true // so a save that came in between stops the run
	return build.Run(src, options), ctx.Err()
}

// plan works out the order's files, which are for a folder.
func (o order) plan(ctx context.Context, r *build.Result, folder string) (plan project.Plan, err error) {
	switch {
	case o.print != nil:
		options := *o.print
		options.Cancelled = ctx.Err
		plan, err = project.PlanPrint(r, options)
	case o.export != nil:
		plan, err = project.PlanExport(r, folder, *o.export)
	default:
		plan.AddBundle(r)
	}
	switch {
	case err != nil:
	case len(onlyErrors(plan.Refusals)) > 0:
		err = &project.ContentError{Findings: plan.Refusals}
	case plan.Files == nil && !r.Usable(o.use()):
		err = &project.ContentError{Result: r}
	case plan.Files == nil:
		err = errors.Join(diag.Msg("studio.nothing-to-make"), joined(plan.Notes()))
	}
	return plan, err
}

func joined(messages []diag.Message) (err error) {
	for _, m := range messages {
		err = errors.Join(err, m)
	}
	return err
}
