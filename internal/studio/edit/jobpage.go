package edit

import (
	"context"
	"slices"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var jobTemplate = parse("job")

// startJob begins some work, and sends the browser to its progress.
func (q *packRequest) startJob(section web.Section, title diag.Message, work func(context.Context, progress) (outcome, error)) error {
	j := &job{pack: q.pack.Name, title: title, section: section}
	q.jobs.start(j, work)
	select {
	case <-j.ended: // a quick one needs no progress bar
	case <-time.After(300 * time.Millisecond):
	}
	q.redirect(q.address("jobs/"+j.id), nil)
	return nil
}

func (q *packRequest) findJob() (*job, error) {
	all := q.jobs.of(q.pack.Name)
	if i := slices.IndexFunc(all, func(j *job) bool { return j.id == q.r.PathValue("job") }); i >= 0 {
		return all[i], nil
	}
	return nil, diag.Msg("studio.job-gone")
}

func (q *packRequest) showJob() error {
	j, err := q.findJob()
	if err != nil {
		return err
	}
	body := struct {
		jobState
		Title    diag.Message
		Back     string
		Problem  []diag.Message
		Findings preview.FindingList
	}{jobState: j.now(), Title: j.title, Back: j.section.URL(j.pack)}
	switch found := errorsIn(body.err); {
	case body.url != "":
		q.redirect(body.url, nil)
		return nil
	case found != nil:
		body.Problem, body.Findings = explain(body.err)[:1], preview.ListFindings(q.catalog, q.pack.Dir, found)
	case body.err != nil && !body.Cancelled:
		body.Problem = explain(body.err)
	}
	page := q.shown.Page(j.section, body)
	page.Version = "" // it asks for its progress by itself
	return q.render(jobTemplate, page)
}

func (q *packRequest) cancelJob() error {
	j, err := q.findJob()
	if err != nil {
		return err
	}
	j.cancel()
	j.update(func(s *jobState) { s.Cancelled = s.Cancelled || !s.Ended })
	q.redirect(q.address("jobs/"+j.id), nil)
	return nil
}
