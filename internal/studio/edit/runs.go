package edit

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

func (q *packRequest) runURL(run library.Run) string {
	return q.address("runs/" + url.PathEscape(run.ID))
}

func (q *packRequest) startRun() error {
	profile, err := q.receiveProfile()
	if err != nil {
		return err
	}
	o, err := readOrder(q.pack, q.form, profile)
	if err != nil {
		return err
	}
	return q.startJob(web.Print, describeRun(q.form), func(ctx context.Context, report progress) (outcome, error) {
		run, err := q.makeRun(ctx, o, report)
		if err != nil {
			return outcome{}, err
		}
		return outcome{url: q.runURL(run)}, nil
	})
}

// receiveProfile reads the shop's form, the only one that can have a file.
func (q *packRequest) receiveProfile() ([]byte, error) {
	if !strings.HasPrefix(q.r.Header.Get("Content-Type"), "multipart/") {
		return nil, nil
	}
	files, err := q.receive()
	if err != nil {
		return nil, err
	}
	defer files.Discard()
	_, data, err := files.read("profile")
	return data, err
}

// makeRun writes an order's files and records them. If it fails, it leaves none.
func (q *packRequest) makeRun(ctx context.Context, o order, report progress) (library.Run, error) {
	r, err := o.build(ctx, q.pack, report)
	if err != nil {
		return library.Run{}, err
	}
	run, err := q.pack.NewRun(q.catalog.Word(describeRun(o.form)))
	if err != nil {
		return run, err
	}
	plan, err := o.plan(ctx, r, q.pack.RunFolder(run))
	if err == nil {
		err = q.pack.Deliver(ctx, &run, plan)
	}
	if err == nil {
		run.Choices, run.Summary = o.form, q.catalog.Word(summarise(o, r, plan))
		notes := slices.Concat(r.Skipped(o.use()), plan.Notes())
		for _, base := range q.changedBases() {
			notes = append(notes, diag.Msg("studio.base-changed", "base", base.Title))
		}
		for _, note := range notes {
			run.Notes = append(run.Notes, web.Within(q.pack.Dir, q.catalog.Word(note)))
		}
		err = q.pack.Record(run, o.profile)
	}
	if err != nil {
		q.pack.Abandon(run)
	}
	return run, err
}

func summarise(o order, r *build.Result, plan project.Plan) diag.Message {
	switch {
	case o.export != nil:
		return plan.Summary
	case o.print == nil:
		_, cards := build.Count(r.Content(build.ForBundle))
		return diag.Msg("done.cards", "count", cards)
	case o.print.Calibration:
		return diag.Message{}
	}
	if printed(plan) == nil {
		return diag.Message{}
	}
	var sheets diag.Message
	if plan.Sheets > 0 {
		sheets = diag.Msg("done.sheets", "count", plan.Sheets, "paper", o.print.Paper.Name())
	}
	return diag.Msg("done.printed", "items", printed(plan), "sheets", sheets, "unchanged", plan.Unchanged)
}

// printed lists what a print run has.
func printed(plan project.Plan) (items []diag.Message) {
	if plan.Cards > 0 {
		items = append(items, diag.Msg("done.cards", "count", plan.Cards))
	}
	if plan.Pieces > 0 {
		items = append(items, diag.Msg("done.pieces", "count", plan.Pieces))
	}
	if plan.RulesPages > 0 {
		items = append(items, diag.Msg("studio.the-rules"))
	}
	return items
}
