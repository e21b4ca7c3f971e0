package erudito

import (
	"math"
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func TestTwoToFourTeamsStartWith2000(t *testing.T) {
	g := sit(t, 4).want(0, Roll, 2000, 2000, 2000, 2000).wantFirst(0, 0).game
	for _, setup := range []rules.Setup{{Players: 1}, {Players: 5}, {Players: 2, Variant: "speed"}} {
		if _, err := g.Start(setup); err == nil {
			t.Errorf("%+v was dealt", setup)
		}
	}
}

func TestTwoDiceMoveThePawn(t *testing.T) {
	tb := sit(t, 2)
	tb.Dice = rulestest.Loaded(6, 4)
	if dice := tb.do(Roll).wantFirst(10, 0).View().Dice; !slices.Equal(dice, []int{6, 4}) {
		t.Errorf("the dice show %v", dice)
	}
}

func TestRivalAndBetComeBeforeTheQuestion(t *testing.T) {
	tb := sit(t, 3).land(plain).offers("Challenge Team 2", "Challenge Team 3")
	tb.apply(rules.Move{Kind: Challenge, Other: 2}).offers("Bet $100", "Bet $200", "Bet $300")
	if tb.View().Card != nil {
		t.Error("the card is out before the bet")
	}
	if v := tb.bet(200).want(0, Right, 1800, 2000, 1800).View(); v.Pot != 400 || v.Reader != 2 {
		t.Errorf("the pot is %d, and seat %d reads", v.Pot, v.Reader)
	}
}

func TestABetIsWithinTheSpacesLimitAndEveryTeamsMeans(t *testing.T) {
	if sit(t, 2).land(plain).Apply(rules.Move{Kind: Bet, N: 400}) == nil {
		t.Error("a bet over the limit was taken")
	}
	sit(t, 2).has(1, 200, 2).land(plain).offers("Bet $100", "Bet $200")
	sit(t, 2).has(0, 150, 0).land(plain).offers("Bet $100", "Bet $150")
	sit(t, 3).has(2, 100, 0).land(approximation).offers("Bet $100")
	sit(t, 3).has(2, 100, 0).land(plain).bet(300)
}

// The rulebook shows one card of each of these: five things to order, and five to pair.
func TestSequenceAndAssociationAreRightOrWrong(t *testing.T) {
	for space, deck := range map[int]string{plain: "sequence", association: "association"} {
		tb := sit(t, 3).land(space).bet(300).offers("Right", "Wrong")
		if card := tb.View().Card; card.Deck != deck {
			t.Errorf("space %d drew from %s", space, card.Deck)
		}
		tb.do(Right).want(0, Roll, 2300, 1700, 2000)
	}
}

func TestAWrongAnswerPaysTheRivalAndPlayPassesLeft(t *testing.T) {
	sit(t, 3).land(plain).apply(rules.Move{Kind: Challenge, Other: 2}).bet(300).do(Wrong).want(1, Roll, 1700, 2000, 2300)
}

func TestThreeTurnsAtMost(t *testing.T) {
	tb := sit(t, 2).land(plain).bet(100).do(Right).land(plain).bet(100).do(Right).want(0, Roll, 2200, 1800)
	tb.land(plain).bet(100).do(Right).want(1, Roll, 2300, 1700).land(plain).bet(100).do(Right).want(1, Roll, 2200, 1800)
}

// The rulebook's example: a team names too wide a class, and must narrow it.
func TestIncompleteGivesOneMoreChance(t *testing.T) {
	vague := func() table {
		return sit(t, 2).land(inCommon).bet(100).offers("Right", "Wrong", "Incomplete").do(Incomplete).offers("Right", "Wrong")
	}
	vague().do(Right).want(0, Roll, 2100, 1900)
	vague().do(Wrong).want(1, Roll, 1900, 2100)
}

// As in the rulebook's example, the answer is 6.17.
func TestEveryonePaysIntoAnApproximationAndTheClosestWins(t *testing.T) {
	asked := func() table {
		return sit(t, 4).land(approximation).bet(200).want(0, rules.Estimate, 1800, 1800, 1800, 1800)
	}
	asked().estimates(4, 10, 6.5, 5.8).want(1, Roll, 1800, 1800, 2600, 1800)
	asked().estimates(6, 10, 6.5, -6.17).want(0, Roll, 2600, 1800, 1800, 1800)
	for _, value := range []float64{math.NaN(), math.Inf(1)} {
		if asked().Apply(rules.Move{Kind: rules.Estimate, Value: value}) == nil {
			t.Errorf("%g was taken", value)
		}
	}
}

func TestEstimatesStayOutOfTheLogUntilAllAreIn(t *testing.T) {
	tb := sit(t, 2).land(approximation).bet(100)
	if before := len(tb.Events); len(tb.estimates(5).Events) != before {
		t.Error("the second team can read the first estimate")
	}
}

func TestTeamsEquallyCloseShareThePot(t *testing.T) {
	sit(t, 4).land(approximation).bet(100).estimates(7, 1, 7, 1).want(0, Roll, 2100, 1900, 2100, 1900)
	sit(t, 4).land(approximation).bet(100).estimates(1, 6.07, 6.27, 6.271).want(1, Roll, 1900, 2100, 2100, 1900)
}

func TestATieOnTheThirdTurnStillPassesPlay(t *testing.T) {
	tb := sit(t, 2).land(plain).bet(100).do(Right).land(plain).bet(100).do(Right)
	tb.land(approximation).bet(100).estimates(7, 7).want(1, Roll, 2200, 1800)
}

func TestTheRemainderWaitsForTheNextApproximation(t *testing.T) {
	tb := sit(t, 4).land(approximation).bet(100).estimates(7, 7, 7, 1).want(0, Roll, 2000, 2000, 2000, 1900)
	if v := tb.land(plain).bet(100).View(); v.Pot != 200 || v.Leftover != 100 {
		t.Errorf("an ordinary question is worth $%d, with $%d waiting", v.Pot, v.Leftover)
	}
	if v := tb.do(Right).want(0, Roll, 2100, 1900, 2000, 1900).land(approximation).bet(100).View(); v.Pot != 500 || v.Leftover != 0 {
		t.Errorf("the next approximation is worth $%d, with $%d waiting", v.Pot, v.Leftover)
	}
	tb.estimates(1, 1, 1, 6).want(1, Roll, 2000, 1800, 1900, 2300)
}

func TestADeckThatRunsOutIsReshuffled(t *testing.T) {
	b := testBundle(t)
	b.Deck("sequence").Cards = b.Deck("sequence").Cards[:3]
	b.Deck("sequence").Cards[1].Entries = nil
	tb := deal(t, b, rules.Setup{Players: 2})
	var drawn [3]int
	for range 6 {
		drawn[tb.land(plain).bet(100).Card]++
		tb.do(Wrong)
	}
	if drawn != [3]int{3, 0, 3} {
		t.Errorf("the cards were drawn %v times", drawn)
	}
}

func family(t *testing.T, space int) table {
	return deal(t, testBundle(t), rules.Setup{Players: 3, Variant: Family}).land(space).bet(100)
}

func TestFamilyMoreRightWins(t *testing.T) {
	for _, space := range []int{plain, association} {
		family(t, space).scores(2, 1).want(0, Roll, 2100, 1900, 2000)
		family(t, space).scores(3, 5).want(1, Roll, 1900, 2100, 2000)
	}
}

func TestFamilyTiesGoToTheFaster(t *testing.T) {
	family(t, plain).scores(3, 3).apply(rules.Move{Kind: Faster, Other: 0}).want(0, Roll, 2100, 1900, 2000)
	family(t, plain).scores(0, 0).apply(rules.Move{Kind: Faster, Other: 1}).want(1, Roll, 1900, 2100, 2000)
}

func TestFamilyInCommonGoesToTheFirstRightAnswer(t *testing.T) {
	family(t, inCommon).offers("Right", "Wrong", "Show the answer").scores(0, 1).want(1, Roll, 1900, 2100, 2000)
	family(t, inCommon).scores(1, 1).offers("Team 1 was faster", "Team 2 was faster", "Show the answer")
}

func TestFamilyApproximationIsUnchanged(t *testing.T) {
	family(t, approximation).estimates(1, 2, 6).want(1, Roll, 1900, 1900, 2200)
}

func TestFamilyNobodyHoldsTheAnswer(t *testing.T) {
	tb := deal(t, testBundle(t, luck(questionEffect, 0)), rules.Setup{Players: 2, Variant: Family}).holding().land(inCommon).bet(100)
	if v := tb.offers("Right", "Wrong", "Play luck-1: change the question", "Show the answer").View(); v.Reader != rules.NoSeat || v.Open {
		t.Errorf("seat %d holds the answer, or everyone does", v.Reader)
	}
	if !tb.do(rules.Reveal).offers("Right", "Wrong").View().Open {
		t.Error("the answer has not come out")
	}
}
