package importer

import "slices"

// openAnswers finds a column that holds the answer itself, alone or beside wrong ones.
func openAnswers(m mapping) (all []mapping) {
	open := func(m mapping, c *column, options optionSet) {
		all = append(all, m.withKey(options, key{style: separateAnswer, column: c}))
	}
	// One column may always be right, and the others wrong.
	alwaysRight := func(c *column, run []*column) {
		guess := m
		guess.wrongs = optionSet{columns: slices.Concat(m.wrongs.columns, without(run, c))}
		open(guess, c, optionSet{})
	}
	stated := m.filledWith(answer)
	for _, c := range filter(stated, func(c *column) bool { return !c.told() || c.hint == byText }) {
		open(m, c, m.options)
		if m.options.mayBeRightToo(c) {
			open(m, c, optionSet{})
		} else if run := m.headsOptions(); run != nil && run[0] == c && m.options.columns == nil {
			alwaysRight(c, run)
		}
		if q := m.question; q != nil && swapped(q, c) {
			turned := m
			turned.question = c
			open(turned, q, m.options)
		}
	}
	if stated != nil {
		return all
	}
	run := filter(m.options.columns, func(c *column) bool { return c.texts != nil })
	if run == nil && m.wrongs.columns == nil {
		run = filter(m.afterQuestion(m.free), func(c *column) bool {
			return !c.constant() && !c.likeScores() && !c.likeRowNumbers() && !c.onlyFillers()
		})
		if gap := slices.IndexFunc(run, func(c *column) bool { return c.index > run[0].index+1 && !m.columns[c.index-1].used }); gap > 1 {
			run = run[:gap] // an empty column ends the options
		}
	}
	if len(run) > 1 && m.rearranged.ID == "" {
		alwaysRight(run[0], run)
		alwaysRight(run[len(run)-1], run)
	}
	for _, c := range filter(m.free, m.mayBeAnswers) {
		open(m.withCategoryBeside(c), c, m.options)
	}
	return all
}

// mayBeAnswers reports whether a free column is full enough to be more than notes.
func (t *table) mayBeAnswers(c *column) bool {
	return !c.onlyFillers() && (c.header != "" || c.full() || t.header.Num == 0 && c.fill > 0.25)
}

// withCategoryBeside takes a column whose few names never occur among the answers for their category.
func (m mapping) withCategoryBeside(answers *column) mapping {
	for _, c := range without(m.free, answers) {
		fewer := !answers.repeats() || c.distinct*3 <= answers.distinct || answers.share(isTruth) == 1
		if len(c.texts) > 4 && c.likeCategories() && !c.constant() && fewer && !overlap(c, answers) {
			m.give(c, "category")
		}
	}
	return m
}

func overlap(a, b *column) bool {
	return distinct(slices.Concat(a.texts, b.texts)) < a.distinct+b.distinct
}

// mayBeRightToo reports whether options may be other ways to be right, as "Answer 2" and
// "Alternative" may.
func (s optionSet) mayBeRightToo(answers *column) bool {
	if s.columns == nil || s.columns[0].mapped || s.columns[0].made || answers.has(rightWord) {
		return false
	}
	return s.columns[0].has(answerWord) || len(s.columns) == 1 && !s.columns[0].has(plural)
}

// swapped reports whether questions and answers seem to be under each other's
// headers. In Jeopardy the answers are questions, so that counts only when the
// question column holds short texts, such as "Lima".
func swapped(q, a *column) bool {
	return q.role == question && !q.mapped && !a.mapped && !q.made && q.texts != nil && q.asks < 0.5 && q.sentences < 0.5 &&
		(a.asks > 0.5 || a.index < q.index && q.fill >= a.fill && a.sentences > 0.7)
}
