package egb

import (
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func challenge(mode string) bundle.Entry {
	return bundle.Entry{Kind: "challenge", Form: bundle.FormPrompt, Mode: mode}
}

func effect(name string, amount int) bundle.Entry {
	return bundle.Entry{Kind: "effect", Form: bundle.FormEffect, Effect: name, Amount: amount}
}

var (
	rebound  = bundle.Entry{Kind: reboundKind, Form: bundle.FormPrompt}
	majority = bundle.Entry{Kind: majorityKind, Form: bundle.FormPrompt}
)

func TestTwoToSixPlay(t *testing.T) {
	g := deal(t, testBundle(t), 2).game
	for players, ok := range map[int]bool{1: false, 2: true, 6: true, 7: false} {
		if _, err := g.Start(rules.Setup{Players: players}); (err == nil) != ok {
			t.Errorf("%d players: %v", players, err)
		}
	}
}

func TestHighestRollGoesFirst(t *testing.T) {
	deal(t, testBundle(t), 3).roll(2, 5, 4).want(1, Roll, 0, 0, 0).roll(1).want(1, Right, 0, 1, 0)
}

func TestOnlyThoseTiedRollAgain(t *testing.T) {
	tb := deal(t, testBundle(t), 4).roll(5, 3, 5, 4).want(0, Roll, 0, 0, 0, 0).roll(1).want(2, Roll, 0, 0, 0, 0)
	tb.roll(1, 1, 2).roll(1).want(2, Right, 0, 0, 1, 0)
}

func TestPlayPassesRightAndTheLeftPlayerReads(t *testing.T) {
	tb := sit(t, testBundle(t), 3, school)
	for _, want := range [][2]int{{0, 2}, {1, 0}, {2, 1}} {
		if v := tb.roll(1).View(); v.Turn != want[0] || v.Reader != want[1] {
			t.Errorf("seat %d reads to seat %d", v.Reader, v.Turn)
		}
		tb.do(Wrong)
	}
	tb.want(0, Roll, 1, 1, 1)
}

func TestTheEntryIsTheOneForThePlayersStage(t *testing.T) {
	b := testBundle(t)
	for stage, label := range b.Game.Stages {
		for roll, deck := range map[int]string{1: "individual", everyoneSpace: "everyone", challengeSpace: "challenges"} {
			if card := sit(t, b, 2, stage).roll(roll).View().Card; card.Deck != deck || card.Entry().Stage != label.ID {
				t.Errorf("a %d in %s gave %+v", roll, label.ID, card.Entry())
			}
		}
	}
}

// The rulebook shows one question of each kind.
func TestARightAnswerRollsAgainAndAWrongOneEndsTheTurn(t *testing.T) {
	for _, e := range []bundle.Entry{
		{Kind: "remember", Form: bundle.FormOpen, Answer: "The second"},
		{Kind: "odd-one-out", Form: bundle.FormChoice, Options: []string{"a", "b", "c", "d"}, Correct: new(1)},
		{Kind: "complete", Form: bundle.FormCompletion, Answer: "the end"},
	} {
		b := testBundle(t)
		rulestest.Fill(b, "individual", 3, e)
		sit(t, b, 2, school).roll(1).do(Right).want(0, Roll, 1, 0).roll(3).do(Wrong).want(1, Roll, 4, 0)
	}
}

func TestACardWithNothingForTheStageIsPassedOver(t *testing.T) {
	b := testBundle(t)
	cards := b.Deck("individual").Cards
	cards[0].Entries = cards[0].Entries[1:]
	tb := sit(t, b, 2, school)
	tb.Piles[individualDeck].Stock = []int{1, 0}
	if card := tb.roll(1).View().Card.Card; card != &cards[1] || tb.count(PassedOver) != 1 {
		t.Errorf("card %s is in play", card.ID)
	}
}

func TestADeckThatRunsOutIsReshuffled(t *testing.T) {
	b := testBundle(t)
	b.Deck("individual").Cards = b.Deck("individual").Cards[:2]
	tb := sit(t, b, 3, school)
	first := tb.roll(1).Card
	if second := tb.do(Wrong).roll(1).Card; first == second || tb.count(rules.Reshuffled) != 0 {
		t.Error("a card came back before the deck ran out")
	}
	if tb.do(Wrong).roll(1).want(2, Right, 1, 1, 1).count(rules.Reshuffled) != 1 {
		t.Error("the deck was not reshuffled")
	}
}

// The rulebook's example: five answers go round three players, the third player
// is stuck on the sixth, and the second plays next.
func TestRebound(t *testing.T) {
	tb := onCard(t, 3, rebound).want(0, Name, 2, 0, 0)
	if seconds := tb.View().Seconds; seconds != 5 {
		t.Errorf("an answer may take %d seconds", seconds)
	}
	tb.do(Name, Name, Name, Name, Name).want(2, Name, 2, 0, 0).do(Fail).want(1, Roll, 3, 1, 0)
}

// The first case is the rulebook's example: only the reader's thumb is down.
func TestMajority(t *testing.T) {
	onCard(t, 3, majority).do(ThumbDown, ThumbUp, ThumbUp).want(1, Roll, 2, 1, 1)
	onCard(t, 3, majority).do(ThumbDown, ThumbUp, ThumbDown).want(1, Roll, 3, 0, 1)
	onCard(t, 2, majority).do(ThumbUp, ThumbUp).want(1, Roll, 3, 1)
}

func TestATiedMajorityMovesNobody(t *testing.T) {
	onCard(t, 4, majority).do(ThumbUp, ThumbDown, ThumbDown, ThumbUp).want(1, Roll, 2, 0, 0, 0)
}

func TestSoloAndImitationMoveThePlayer(t *testing.T) {
	for _, mode := range []string{soloMode, imitateMode} {
		onCard(t, 3, challenge(mode)).do(Pass).want(1, Roll, 4, 0, 0)
	}
}

func TestAGroupChallengeMovesAllWhoTookPart(t *testing.T) {
	onCard(t, 3, challenge(groupMode)).do(AllPass).want(1, Roll, 4, 1, 1)
	onCard(t, 2, challenge(groupMode)).do(AllPass).want(1, Roll, 4, 1)
	onCard(t, 4, challenge(groupMode)).apply(rules.Move{Kind: Join, Other: 3}).do(Pass).want(1, Roll, 4, 0, 0, 1)
}

func TestGuesserAndClueGiverBothMove(t *testing.T) {
	tb := onCard(t, 3, challenge(guessMode))
	if tb.Apply(rules.Move{Kind: Guessed, Other: 0}) == nil {
		t.Error("the clue-giver guessed their own secret")
	}
	tb.apply(rules.Move{Kind: Guessed, Other: 2}).want(1, Roll, 4, 0, 1)
}

func TestAFailedChallengeMovesNobody(t *testing.T) {
	for _, mode := range []string{soloMode, groupMode, guessMode, imitateMode} {
		onCard(t, 3, challenge(mode)).do(Fail).want(1, Roll, 3, 0, 0)
	}
}

// The first case is the rulebook's example. The second ends on an Everyone
// space, which does nothing.
func TestAMoveEffectDoesNotTriggerItsSpace(t *testing.T) {
	onCard(t, 2, effect(moveEffect, 1)).do(Obey).want(1, Roll, 4, 0)
	onCard(t, 2, effect(moveEffect, -1)).do(Obey).want(1, Roll, 2, 0)
}

func TestRollAgain(t *testing.T) {
	onCard(t, 2, effect(rollAgainEffect, 0)).do(Obey).want(0, Roll, 3, 0)
}

func TestSkipTurnCostsOneTurn(t *testing.T) {
	tb := onCard(t, 2, effect(skipTurnEffect, 0)).do(Obey)
	tb.roll(1).do(Wrong).want(1, Roll, 3, 1).roll(3).do(Wrong).want(0, Roll, 3, 4)
}

func TestACardNeverMovesAPawnOutOfItsStage(t *testing.T) {
	onCard(t, 2, effect(moveEffect, 9)).do(Obey).want(1, Roll, 6, 0).roll(1).do(Wrong).want(0, Attempt, 6, 1)

	b := testBundle(t)
	rulestest.Fill(b, "challenges", 1, effect(moveEffect, -9))
	sit(t, b, 2, kiosk).roll(challengeSpace).do(Obey).want(1, Roll, 7, 7)

	tb := onCard(t, 2, majority)
	tb.Players[1].Space = endSpace
	tb.do(ThumbUp, ThumbUp).want(1, Attempt, 3, 6)
}

func TestTheEndOfAStageStopsAPawnUntilItsNextTurn(t *testing.T) {
	tb := sit(t, testBundle(t), 2, school).roll(4).do(Right)
	tb.roll(6).want(1, Roll, 6, 0).roll(1).do(Wrong).want(0, Attempt, 6, 1)
}

func TestTheExamAsksAllFiveAndNeedsThree(t *testing.T) {
	tb := atFinal(t, testBundle(t), school).do(Attempt)
	for i, result := range []rules.MoveKind{Right, Right, Right, Wrong, Wrong} {
		if v := tb.View(); v.Card.Deck != "exam" || v.Card.Entry() != &v.Card.Card.Entries[i] || v.Reader != 1 {
			t.Fatalf("question %d is %+v", i+1, v.Card)
		}
		tb.do(result)
	}
	tb.want(0, Roll, 6, 0)
	atFinal(t, testBundle(t), school).do(Attempt, Right, Wrong, Wrong, Wrong, Right).want(1, Roll, 6, 0)
}

func TestAnExamCardTooShortToPassIsPassedOver(t *testing.T) {
	b := testBundle(t)
	cards := b.Deck("exam").Cards
	cards[0].Entries, cards[1].Entries = cards[0].Entries[:2], cards[1].Entries[:3]
	tb := atFinal(t, b, school)
	tb.Piles[examDeck].Stock = []int{1, 0}
	tb.do(Attempt, Right, Right, Right).want(0, Roll, 6, 0)
}

func TestTheCandyChallengeNeedsAllThree(t *testing.T) {
	tb := atFinal(t, testBundle(t), kiosk).do(Attempt)
	before := tb.View()
	after := tb.do(Ready).View()
	if len(before.Shown) != 10 || before.Seconds != 10 || before.Removed != nil || len(after.Shown) != 7 || len(after.Removed) != 3 {
		t.Fatalf("before: %+v\nafter: %+v", before, after)
	}
	for _, candy := range before.Shown {
		if slices.Contains(after.Shown, candy) == slices.Contains(after.Removed, candy) {
			t.Errorf("%s is in both places or neither", candy.ID)
		}
	}
	tb.apply(rules.Move{Kind: Score, N: 3}).want(0, Roll, 13, 7)
	atFinal(t, testBundle(t), kiosk).do(Attempt, Ready).apply(rules.Move{Kind: Score, N: 2}).want(1, Roll, 13, 7)
}

func TestFlipsAndSoldiersNeedThreeOfFive(t *testing.T) {
	for _, stage := range []int{park, bedroom} {
		for n := range 7 {
			tb := atFinal(t, testBundle(t), stage).do(Attempt)
			err := tb.Apply(rules.Move{Kind: Score, N: n})
			if won := tb.Players[0].Markers > stage; (err == nil) != (n <= 5) || won != (n >= 3 && n <= 5) {
				t.Errorf("%d in stage %d: won is %v, with the error %v", n, stage, won, err)
			}
		}
	}
}

func TestTheTVChallengeIsOneQuestion(t *testing.T) {
	tb := atFinal(t, testBundle(t), livingRoom).do(Attempt)
	if v := tb.View(); v.Card.Deck != "tv" || v.Reader != 1 {
		t.Errorf("seat %d reads %+v", v.Reader, v.Card)
	}
	tb.do(Right).want(0, Roll, 27, 21)
	atFinal(t, testBundle(t), livingRoom).do(Attempt, Wrong).want(1, Roll, 27, 21)
}

func TestAMarkerRollsOnIntoTheNextStage(t *testing.T) {
	v := atFinal(t, testBundle(t), livingRoom).do(Attempt, Right).roll(1).want(0, Right, 28, 21).View()
	if v.Card.Entry().Stage != "bedroom" || !slices.Equal(v.Seats[0].Markers, []string{"school", "kiosk", "park", "living-room"}) {
		t.Errorf("got %+v with %v", v.Card.Entry(), v.Seats[0].Markers)
	}
}

// failThrice ends on the next turn of player 1.
func failThrice(tb table, fail func(table)) table {
	for _, roll := range []int{1, 3, 1} {
		fail(tb.do(Attempt))
		tb.roll(roll).do(Wrong)
	}
	return tb
}

func TestTheMarkerIsFreeAfterThreeAttempts(t *testing.T) {
	tb := failThrice(atFinal(t, testBundle(t), livingRoom), func(tb table) { tb.do(Wrong) })
	tb.want(0, TakeFree, 27, 26).do(TakeFree).want(0, Roll, 27, 26)
	if p := tb.Players[0]; p.Markers != 4 || p.Attempts != 0 {
		t.Errorf("player 1 is %+v", p)
	}
}

func TestTheFifthMarkerWins(t *testing.T) {
	earned := atFinal(t, testBundle(t), bedroom).do(Attempt).apply(rules.Move{Kind: Score, N: 3})
	free := failThrice(atFinal(t, testBundle(t), bedroom), func(tb table) { tb.do(Score) }).do(TakeFree)
	for _, tb := range []table{earned, free} {
		if tb.Winner != 0 || tb.Legal() != nil {
			t.Errorf("the winner is %d, with the moves %v", tb.Winner, tb.Legal())
		}
	}
}
