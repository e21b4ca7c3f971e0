package edit

import (
	"maps"
	"net/url"
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// reprint is how the pack differs from a run that was printed, and the form that prints
// the difference.
type reprint struct {
	What, When diag.Message
	URL        string
	Form       url.Values
	Items      []diag.Message // what must be printed again
	OnlyCards  int            // how many, if they are all cards
	Removed    int
}

// reprintCache spares the printing page from laying out every card at each visit.
type reprintCache struct {
	mu     sync.Mutex
	byPack map[string]cachedReprints
}

type cachedReprints struct {
	from     *build.Result
	runs     []string
	reprints []reprint
}

// pendingReprints compares the pack with each of the last few boxes that were printed from it.
// A later run of the same things, for the same printer or shop, stands for an earlier one.
func (q *packRequest) pendingReprints(runs []library.Run) []reprint {
	const most = 6
	var latest []library.Run
	now := cachedReprints{from: q.shown.Latest}
	for _, run := range runs {
		if len(latest) < most && run.IsPrinted() && !slices.ContainsFunc(latest, func(later library.Run) bool { return covers(later, run) }) {
			latest, now.runs = append(latest, run), append(now.runs, run.ID)
		}
	}
	cache := &q.reprints
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if known := cache.byPack[q.pack.Name]; known.from == now.from && slices.Equal(known.runs, now.runs) {
		return known.reprints
	}
	for _, run := range latest {
		if r, ok := q.compareWith(run); ok {
			now.reprints = append(now.reprints, r)
		}
	}
	// That nothing has changed is worth one line, and only if it holds for every box.
	unchanged := func(r reprint) bool { return r.Items == nil && r.Removed == 0 }
	if changed := slices.DeleteFunc(slices.Clone(now.reprints), unchanged); len(changed) > 0 {
		now.reprints = changed
	} else if now.reprints != nil {
		now.reprints = now.reprints[:1]
	}
	cache.byPack[q.pack.Name] = now
	return now.reprints
}

func covers(later, earlier library.Run) bool {
	same := func(name string) bool { return later.Choices.Get(name) == earlier.Choices.Get(name) }
	includes := func(name string) bool { return same(name) || later.Choices.Get(name) == "" }
	return same("way") && same("vendor") && same("translation") && includes("only") && includes("deck")
}

// compareWith reports false if the pack cannot be printed as a run was.
func (q *packRequest) compareWith(run library.Run) (reprint, bool) {
	form := maps.Clone(run.Choices)
	form.Del("since")
	r := reprint{What: describeRun(form), When: moment(run.When), URL: web.Print.URL(q.pack.Name), Form: form}
	form.Set("since", run.ID)
	o, err := readOrder(q.pack, form, nil)
	if err != nil || o.print == nil {
		return r, false
	}
	result, src := q.shown.Latest, q.pack.Source
	if src.Translation = form.Get("translation"); src.Translation != "" {
		result = build.Run(src, build.Options{SkipInvalid: true})
	}
	if !result.Usable(build.ForPaper) || result.Skippable(build.ForPaper) && !form.Has("skip-invalid") {
		return r, false
	}
	plan, err := project.PlanPrint(result, *o.print)
	if r.Items, r.Removed = printed(plan), plan.Removed; len(r.Items) == 1 {
		r.OnlyCards = plan.Cards
	}
	return r, err == nil && plan.Refusals == nil
}
