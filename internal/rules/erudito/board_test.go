package erudito

import (
	"testing"

	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

const (
	buy     = "Buy a coin for $1000"
	roll    = "Roll the dice"
	carryOn = "Carry on"
)

var luck = rulestest.Luck

func TestPassingStartPaysACoinAnd500FromEachRival(t *testing.T) {
	sit(t, 3).land(lap+1).wantFirst(1, 1).want(0, Challenge, 3000, 1500, 1500)
}

func TestLandingOnStartAlsoChoosesTheCategory(t *testing.T) {
	tb := sit(t, 2).land(lap).wantFirst(0, 1).offers("sequence", "association", "in-common", "approximation")
	tb.apply(rules.Move{Kind: Choose, ID: "in-common"}).offers("Bet $100", "Bet $200", "Bet $300", "Bet $400", "Bet $500")
	if deck := tb.bet(500).View().Card.Deck; deck != "in-common" {
		t.Errorf("the card is from %s", deck)
	}
	tb.do(Right).want(0, Roll, 3000, 1000).land(lap+2).wantFirst(2, 1).want(0, Bet, 3000, 1000)
}

func TestALapPaysOnce(t *testing.T) {
	tb := sit(t, 2, luck(moveEffect, -3)).holding().land(lap+1).do(Play).wantFirst(lap-2, 1).bet(100).do(Right)
	tb.land(lap+1).wantFirst(1, 1).want(0, Bet, 2600, 1400)

	tb = sit(t, 2, luck(moveEffect, -1)).holding().do(Play).wantFirst(lap-1, 0)
	tb.land(1).wantFirst(1, 0).want(0, Bet, 2000, 2000)
}

func TestOnePurchaseBeforeTheQuestion(t *testing.T) {
	tb := sit(t, 2).has(0, 5000, 0).land(shop).do(Buy).wantFirst(shop, 1).offers("Bet $100", "Bet $200", "Bet $300")
	tb.bet(100).do(Right).want(0, Roll, 4100, 1900).offers(roll)
}

func TestOnePurchaseAfterTheQuestionRightOrWrong(t *testing.T) {
	sit(t, 2).land(shop).bet(100).offers("Right", "Wrong").do(Right).offers(carryOn, buy).do(Buy).want(0, Roll, 1100, 1900).offers(roll)
	sit(t, 2).land(shop).bet(100).do(Wrong, Buy).wantFirst(shop, 1).want(1, Roll, 900, 2100)
	sit(t, 2).has(0, 1000, 0).land(shop).bet(100).do(Wrong).want(1, Roll, 900, 2100)
}

func TestNoPurchaseWhenTheNextTurnBegins(t *testing.T) {
	tb := sit(t, 2).land(shop).bet(100).do(Wrong, Continue)
	tb.land(plain).bet(100).do(Wrong).want(0, Roll, 2000, 2000).wantFirst(shop, 0).offers(roll)
}

func TestALuckCardCanArriveAtAPurchase(t *testing.T) {
	sit(t, 2, luck(moveEffect, 1)).land(lucky).do(Play, Buy).wantFirst(shop, 1).want(0, Bet, 1000, 2000)
	sit(t, 2, luck(moveEffect, shop)).holding().do(Play).offers(roll, buy).do(Buy).offers(roll)
}

func TestALuckCardCanPayForAPurchaseAfterTheQuestion(t *testing.T) {
	tb := sit(t, 2, luck(moneyEffect, 300)).holding().has(0, 900, 0).land(shop).bet(100)
	tb.do(Wrong, Play, Buy).wantFirst(shop, 1).want(1, Roll, 100, 2100)
}

func TestALuckCardIsDrawnBeforeTheBetAndCanBeKept(t *testing.T) {
	const play = "Play luck-1: take a coin"
	tb := sit(t, 2, luck(coinEffect, 0)).land(lucky).offers("Bet $100", "Bet $200", "Bet $300", play)
	tb.bet(100).do(Wrong).offers(roll).land(plain).bet(100).do(Wrong)
	tb.offers(roll, play).do(Play).wantFirst(lucky, 1).offers(roll)
}

func TestAKeptCardIsNotReshuffled(t *testing.T) {
	b := testBundle(t, luck(coinEffect, 0))
	b.Deck("luck").Cards[0].Copies = 2
	tb := deal(t, b, rules.Setup{Players: 2})
	for range 3 {
		tb.land(lucky).bet(100).do(Right)
	}
	if hand := tb.View().Seats[0].Hand; len(hand) != 2 {
		t.Errorf("team 1 holds %d of the two copies", len(hand))
	}
}

func TestMoneyCards(t *testing.T) {
	sit(t, 3, luck(moneyEffect, 250)).land(lucky).do(Play).want(0, Challenge, 2250, 2000, 2000)
	sit(t, 3, luck(collectEffect, 200)).land(lucky).do(Play).want(0, Challenge, 2400, 1800, 1800)
}

func TestAFineIsPaidAtOnce(t *testing.T) {
	sit(t, 3, luck(moneyEffect, -300)).land(lucky).want(0, Challenge, 1700, 2000, 2000)
	sit(t, 3, luck(collectEffect, -100)).land(lucky).want(0, Challenge, 1800, 2100, 2100)
}

func TestAMoveCardChangesTheQuestionsSpace(t *testing.T) {
	sit(t, 3, luck(moveEffect, -1)).land(lucky).do(Play).bet(100).want(0, rules.Estimate, 1900, 1900, 1900)
	sit(t, 2, luck(moveEffect, lap-lucky+1)).land(lucky).do(Play).wantFirst(1, 1).want(0, Bet, 2500, 1500)
	sit(t, 2, luck(moveEffect, lucky)).holding().do(Play).wantFirst(lucky, 0).offers(roll)
	sit(t, 2, luck(moveEffect, 1)).land(lucky).bet(100).offers("Right", "Wrong")
}

func TestANewQuestionKeepsTheBet(t *testing.T) {
	b := testBundle(t, luck(questionEffect, 0))
	b.Deck("sequence").Cards = b.Deck("sequence").Cards[:2]
	for seed := range uint64(8) {
		tb := deal(t, b, rules.Setup{Players: 2, Seed: seed}).land(plain).bet(100).do(Right)
		old := tb.land(lucky).offers("Bet $100", "Bet $200", "Bet $300").bet(200).Card
		if tb.do(Play).Card == old {
			t.Error("the same question came back")
		}
		tb.do(Right).want(0, Roll, 2300, 1700)
	}
	sit(t, 2, luck(questionEffect, 0)).holding().land(inCommon).bet(100).do(Incomplete).offers("Right", "Wrong")
}

func TestARightAnswerMayTakeThePassage(t *testing.T) {
	won := func() table {
		return sit(t, 2).land(passageFrom).bet(100).do(Right).offers("Take the passage", carryOn)
	}
	won().do(Passage).wantFirst(passageTo, 0).want(0, Roll, 2100, 1900).offers(roll)
	won().do(Continue).wantFirst(passageFrom, 0).want(0, Roll, 2100, 1900)
	sit(t, 2).land(passageFrom).bet(100).do(Wrong).wantFirst(passageFrom, 0).want(1, Roll, 1900, 2100)
}

func TestAPassageOnTheThirdTurnGivesNoFourth(t *testing.T) {
	tb := sit(t, 2).land(plain).bet(100).do(Right).land(plain).bet(100).do(Right)
	tb.land(passageFrom).bet(100).do(Right, Passage).wantFirst(passageTo, 0).want(1, Roll, 2300, 1700)
}

func TestAWrongAnswerGoesBackThroughThePassage(t *testing.T) {
	sit(t, 2).land(passageTo).bet(100).do(Wrong, Buy).wantFirst(passageFrom, 1).want(1, Roll, 900, 2100)
	sit(t, 2).land(passageTo).bet(100).do(Right, Continue).wantFirst(passageTo, 0)
}

func TestOnlyATeamWithNoMoneyMaySell(t *testing.T) {
	sit(t, 2).has(0, 100, 1).offers(roll)
	sit(t, 2).has(0, 0, 2).offers(roll, "Sell a coin for $1000").do(Sell).wantFirst(0, 1).want(0, Roll, 1000, 2000)
}

func TestATeamThatMustPaySellsCoinsFirst(t *testing.T) {
	sit(t, 2).has(1, 200, 1).land(lap+1).want(0, Bet, 2500, 700)
	sit(t, 2).has(0, 0, 1).land(plain).bet(300).wantFirst(plain, 0).want(0, Right, 700, 1700)
}

func TestATeamWithNeitherMoneyNorCoinsIsOut(t *testing.T) {
	tb := sit(t, 3).has(1, 200, 0).land(lap+1).want(0, Bet, 2700, 0, 1500)
	tb.bet(100).do(Wrong).want(2, Roll, 2600, 0, 1600).land(approximation).bet(100).estimates(6, 1).want(2, Roll, 2500, 0, 1700)

	sit(t, 3).has(0, 100, 0).land(plain).bet(100).do(Right).want(0, Roll, 200, 1900, 2000)
	sit(t, 3).has(0, 100, 0).land(plain).bet(100).do(Wrong).land(plain).want(1, Bet, 0, 2100, 2000)
	sit(t, 3, luck(moneyEffect, -300)).has(0, 100, 0).land(lucky).want(1, Roll, 0, 2000, 2000)
}

func TestTheLastTeamLeftWins(t *testing.T) {
	sit(t, 2).has(0, 100, 0).land(plain).bet(100).do(Wrong).wantWinner(1)
}

func TestTheFourthCoinWinsAtOnce(t *testing.T) {
	sit(t, 2).has(0, 1000, 3).land(shop).do(Buy).wantWinner(0)
	sit(t, 2, luck(coinEffect, 0)).has(0, 100, 3).land(lucky).do(Play).wantWinner(0)
	if tb := sit(t, 2).has(0, 100, 3).land(lap + 1).wantWinner(0); tb.Teams[1].Money != 2000 {
		t.Error("the game went on to collect from the rival")
	}
}
