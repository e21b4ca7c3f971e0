package preview

import (
	"fmt"
	"testing"
)

func TestOverviewShowsEachDecksBalance(t *testing.T) {
	rows := "subject,difficulty,question,answer\n"
	for n := range 15 {
		rows += fmt.Sprintf("%s,%d,Who is q%d?,a%d\n", []string{"Maths", "Latin", "Art"}[n%3], 1+n/5, n, min(n, 13))
	}
	start(t, folder(t, "pack.yaml", "game: egb\ndeal: balanced\n", "Exam.csv", rows)).
		shows("/", "Balance Exam", "about as hard as each other", "No entry gives away", "!--redeal")

	byHand := "card,subject,difficulty,question,answer\n"
	for n := range 15 {
		byHand += fmt.Sprintf("%d,subject %d,%d,Who is q%d?,a%d\n", 1+n/5, min(n, 10), 1+n/5, n, max(n, 1))
	}
	start(t, folder(t, "pack.yaml", "game: egb\ndeal: column\n", "Exam.csv", byHand)).
		shows("/", "5 1 card 10 1 card 15 1 card", "much harder than others", "too much of one kind or subject: EX-003",
			"an entry has another's answer: EX-001", "Rows that name their card stay on it")
}
