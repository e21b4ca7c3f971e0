package edit

import (
	"strings"
	"testing"
)

func TestAQuizIsNotSimulated(t *testing.T) {
	t.Parallel()
	const why = "no pacing to measure"
	s := startQuiz(t, "egb/pack.yaml", "game: egb\n")
	for pack, want := range map[string]bool{"quiz": false, "egb": true} {
		if offered := strings.Contains(s.get("/packs/"+pack+"/").body, `/pacing"`); offered != want {
			t.Errorf("the bar of %s offers Pacing: %v", pack, offered)
		}
	}
	if p := s.get("/packs/quiz/pacing").says(why); strings.Contains(p.text(), "Simulate") {
		t.Errorf("the page offers a simulation: %s", p.text())
	}
	s.post("/packs/quiz/pacing", "players", "2", "games", "1000").finished().says(why)
}
