package importer

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/diag"
)

// doubt says why no mapping was accepted, and offers those that would work.
func (v *verdict) doubt(others []*verdict) *Doubt {
	d := &Doubt{Tab: v.tab.name, NoAnswers: v.hasNoAnswers()}
	if len(v.body) > 0 {
		d.Sample = cellsOf(v.body[min(1, len(v.body)-1)])
	}
	if d.NoAnswers {
		d.Message, d.Hint = v.whyNoAnswers()
		return d
	}
	fit := v.fit()
	if best := fit[0]; best.objections != nil {
		d.Message, d.Hint = best.objections[0].why, best.objections[0].hint
	} else {
		d.Message = difference(best, v.blocker)
	}
	// Flags apply to every tab, so they go with --sheet unless all are laid out alike.
	scopes := [][]*tab{v.chosen, {v.tab}}
	if len(v.chosen) == 1 || some(others, func(o *verdict) bool {
		return o.tab != v.tab && (!sameTexts(o.header, v.header) || len(o.columns) != len(v.columns))
	}) {
		scopes = scopes[1:]
	}
	const mostOffers, mostTried, window = 4, 10, 2 * strong
	var offered []*candidate
	for _, c := range atMost(fit, mostTried) {
		if len(offered) == mostOffers || c.points < fit[0].points-window {
			break
		}
		if o, tried := v.offer(c, scopes); tried != nil && !some(offered, tried.printsAs) {
			d.Offers, offered = append(d.Offers, o), append(offered, tried)
		}
	}
	for i, c := range offered {
		if d.Offers[i].Reading = c.reading(offered...); d.Offers[i].Sheet != "" && d.Hint.ID == "" {
			d.Hint = diag.Msg("import.other-tabs")
		}
	}
	if offered == nil && d.Hint.ID == "" {
		d.Hint = diag.Msg("import.one-row")
	}
	return d
}

// hasNoAnswers reports whether no mapping is worth offering: there is none, or they are
// guesses among several columns of which nothing says that any holds questions.
func (v *verdict) hasNoAnswers() bool {
	return !some(v.fit(), func(c *candidate) bool {
		return c.keys == nil || c.picked > 0 || len(c.free) < 2 || c.question == nil || c.question.role != unknown || c.with(answer) != nil ||
			some(c.columns, (*column).wordy)
	})
}

func (v *verdict) whyNoAnswers() (why, hint diag.Message) {
	told := filter(v.with(answer), (*column).told)
	rejected := slices.IndexFunc(v.ranked, func(c *candidate) bool { return c.objections != nil })
	switch {
	case len(v.fit()) > 0:
		return diag.Msg("import.not-questions"), diag.Msg("import.map-both")
	case told != nil && told[0].hint.isPlace():
		return diag.Msg("import.no-options", "column", told[0].name()), diag.Msg("import.map-them")
	case rejected >= 0:
		o := v.ranked[rejected].objections[0]
		return o.why, o.hint
	case len(v.body) == 0 && v.header.Num == 0:
		return diag.Msg("import.no-pairs"), diag.Msg("import.one-row")
	case len(v.questions()) == 0:
		return diag.Msg("import.which-question"), diag.Msg("import.map-question")
	}
	return diag.Msg("import.no-answers"), diag.Msg("import.map-answer")
}

// difference says what two good mappings disagree on.
func difference(a, b *candidate) diag.Message {
	switch ka, kb := a.key(), b.key(); {
	case a.table != b.table:
		return diag.Msg("import.which-shape")
	case a.question != b.question:
		return diag.Msg("import.which-question")
	case ka.column == nil || kb.column == nil:
		return diag.Msg("import.two-keys")
	case ka.column != kb.column:
		return diag.Msg("import.which-answer", "columns", columnList([]*column{ka.column, kb.column}))
	case ka.style == kb.style:
		return diag.Msg("import.which-options", "column", ka.column.name())
	case ka.style.isNumber() && kb.style.isNumber():
		return diag.Msg("import.zero-or-one", "column", ka.column.name())
	}
	return diag.Msg("import.text-or-place", "column", a.key().column.name())
}

func (c *candidate) printsAs(other *candidate) bool {
	return slices.EqualFunc(c.records, other.records, func(a, b record) bool {
		return a.question == b.question && a.answer == b.answer && slices.Equal(c.wrongAnswers(a), other.wrongAnswers(b))
	})
}

// offer finds the fewest flags that choose a mapping, by running the import again with them on
// each set of tabs in turn. It returns what that run accepted, or nil if no flags will do.
func (v *verdict) offer(c *candidate, scopes [][]*tab) (Offer, *candidate) {
	for _, tabs := range scopes {
		for _, complete := range []bool{false, true} {
			o := Offer{If: c.condition(), Map: c.flags(complete)}
			for _, tried := range v.try(&o, tabs) {
				if tried.tab == c.tab && tried.header.Num == c.header.Num && len(tried.records) > 0 && !differ(tried, c) {
					return o, tried
				}
			}
		}
	}
	return Offer{}, nil
}

// try reads some tabs with an offer's flags, to which it adds --sheet if others are left out. It
// returns the mapping of every table, or nil if any is in doubt.
func (r request) try(o *Offer, tabs []*tab) []*candidate {
	if len(tabs) < len(r.chosen) {
		o.Sheet, r.chosen = tabs[0].name, tabs
	}
	var err error
	if r.maps, err = parseOverrides(slices.Concat(r.maps.typed, o.Map), r.game); err != nil {
		return nil
	}
	verdicts, _, err := r.decideAll()
	if all := each(verdicts, func(v *verdict) *candidate { return v.accepted }); err == nil && !slices.Contains(all, nil) {
		return all
	}
	return nil
}

// whichDeck offers the decks that can take a tab's rows.
func (r request) whichDeck(t *tab) *Doubt {
	d := &Doubt{Tab: t.name, Message: diag.Msg("import.which-deck", "game", r.game.ID), Hint: diag.Msg("import.one-tab")}
	if len(r.chosen) == 1 {
		d.Hint = diag.Msg("import.name-deck", "decks", deckIDs(r.game))
	}
	for _, deck := range r.game.Decks {
		o := Offer{If: diag.Msg("import.if-deck", "deck", deck.Name), Deck: deck.ID}
		r.deck, r.deckChosen = deck, true
		if accepted := r.try(&o, []*tab{t}); accepted != nil {
			o.Reading = accepted[0].reading()
			d.Offers = append(d.Offers, o)
		}
	}
	return d
}

// flags returns the values of --map that give a mapping. Unless they are to be complete,
// they leave out what the headers say already.
func (c *candidate) flags(complete bool) (flags []string) {
	add := func(name string, columns ...*column) {
		columns = filter(columns, func(col *column) bool { return col != nil && !col.made && len(col.from) < 2 })
		for _, span := range letters(columns...) {
			if !slices.Contains(c.maps.typed, name+"="+span) {
				flags = append(flags, name+"="+span)
			}
		}
	}
	changed := func(r role, columns ...*column) []*column {
		if !complete && !some(columns, func(col *column) bool { return col != nil && col.role != r }) {
			return nil
		}
		return columns
	}
	if c.shape != "" && c.maps.shape == "" {
		flags = append(flags, "shape="+c.shape)
	}
	if complete && c.maps.header == findHeader && c.guessed {
		flags = append(flags, "header="+strconv.Itoa(c.header.Num))
	}
	if complete || c.question != nil && c.question.role != question && !slices.Equal(c.asking(), []*column{c.question}) {
		add("question", c.question)
	}
	for _, col := range filter(c.columns, func(col *column) bool { return c.fields[col] != "" && col.role != field && !col.mapped }) {
		add(c.column(col).Family, col)
	}
	k, options, wrongs := c.key(), without(c.options.columns, c.question), c.wrongs.columns
	if k.style == separateAnswer {
		options, wrongs = nil, slices.Concat(options, wrongs)
	}
	switch {
	case k.style.isMark():
		flags = append(flags, "mark="+k.style.name)
	case k.column == nil:
	case k.style == byPattern:
		add("answer", k.column)
	case c.shape == "" || k.column.role != answer:
		add("answer-"+k.style.name, k.column)
	case complete || k.style != separateAnswer:
		flags = append(flags, "answer-as="+k.style.name)
	}
	add("option", changed(option, options...)...)
	add("wrong", changed(wrong, wrongs...)...)
	add("flag", changed(flag, k.flags...)...)
	add("other", filter(c.columns, func(col *column) bool {
		return c.roleOf(col) == own && col.used && !col.mapped && (col.role == option || complete && (col.role == answer || col.role == unknown))
	})...)
	return flags
}

// condition says when a mapping is the right one.
func (c *candidate) condition() diag.Message {
	k, options := c.key(), columnList(c.options.columns)
	var asked diag.Message
	if c.question != nil && !c.question.made && len(c.questions()) > 1 || c.question != nil && c.question.role == answer {
		asked = c.question.name()
	}
	switch plain := asked.ID == "" && k.column != nil && k.column.role == answer && c.options.columns != nil && c.options.columns[0].role == option; {
	case c.keys == nil:
		return diag.Msg("import.if-these-rows")
	case k.column == nil:
		return diag.Msg("import.if-marked", "reading", k.style.described, "question", asked)
	case plain && k.style == byNumber:
		return diag.Msg("import.if-from-one")
	case plain && k.style == byIndex:
		return diag.Msg("import.if-from-zero")
	case k.style == separateAnswer:
		return diag.Msg("import.if-answer", "column", k.column.name(), "wrong", columnList(slices.Concat(c.options.columns, c.wrongs.columns)), "question", asked)
	}
	return diag.Msg("import.if-picks", "column", k.column.name(), "reading", k.style.described, "options", options, "question", asked)
}
