package export

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/quizapp"
)

// planQuiz returns the planner for a quiz app's format.
func planQuiz(format quizapp.Format) func(Job, Options) (Run, []diag.Finding) {
	return func(job Job, _ Options) (Run, []diag.Finding) {
		quiz := format.Plan(job.Result)
		summary := diag.Msg("export.questions", "count", quiz.Questions, "omitted", len(quiz.LeftOut))
		if quiz.Questions == 0 {
			summary = diag.Msg("export.no-questions")
		}
		return Run{Files: quiz.Files, Summary: summary, LeftOut: quiz.LeftOut, owns: format.Owns}, nil
	}
}
