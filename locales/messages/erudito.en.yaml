# Money is written as the banknotes print it, $100, in every language.

# What must happen now.
erudito.prompt-roll: "{{.name}} rolls the dice: turn {{.turn}} of at most {{.turns}}."
erudito.prompt-category: "{{.name}} is on Start, and chooses the category."
erudito.prompt-rival: "{{.deck}}: {{.name}} chooses a rival."
erudito.prompt-bet: "{{.deck}}: {{.name}} sets the bet against {{.rival}}."
erudito.prompt-bet-all: "{{.deck}}: {{.name}} sets the bet that every team pays."
erudito.prompt-question: "{{.reader}} reads the card to {{.name}}."
erudito.prompt-complete: "{{.name}} has one more chance to be specific."
erudito.prompt-estimate: "Every team writes down a number. What did {{.name}} write?"
erudito.prompt-score: "Both teams write their answer and say when they finish. How did {{.name}} do?"
erudito.prompt-faster: "The teams are level. Which finished first?"
erudito.prompt-buy: "{{.name}} may still buy a coin here."
erudito.prompt-passage:
  one: "{{.name}} may take the passage forward 1 space."
  other: "{{.name}} may take the passage forward {{.count}} spaces."
erudito.prompt-won:
  one: "{{.name}} has 1 coin and wins the game."
  other: "{{.name}} has {{.count}} coins and wins the game."
erudito.prompt-last-team: "{{.name}} is the last team left and wins the game."

# Buttons.
erudito.move-roll: "Roll the dice"
erudito.move-challenge: "Challenge {{.name}}"
erudito.move-bet: "Bet ${{.amount}}"
erudito.move-incomplete: "Incomplete"
erudito.move-estimate: "Enter the number"
erudito.move-score:
  one: "{{.count}} right"
  other: "{{.count}} right"
erudito.move-faster: "{{.name}} was faster"
erudito.move-play: "Play {{.card}}: {{.effect}}"
erudito.move-buy: "Buy a coin for ${{.amount}}"
erudito.move-sell: "Sell a coin for ${{.amount}}"
erudito.move-passage: "Take the passage"
erudito.move-continue: "Carry on"

# What a luck card does. Each stands by itself after a colon.
erudito.effect-coin: "take a coin"
erudito.effect-question: "change the question"
erudito.effect-forward:
  one: "move forward 1 space"
  other: "move forward {{.count}} spaces"
erudito.effect-back:
  one: "move back 1 space"
  other: "move back {{.count}} spaces"
erudito.effect-take: "take ${{.amount}} from the bank"
erudito.effect-pay-bank: "pay the bank ${{.amount}}"
erudito.effect-collect: "collect ${{.amount}} from each rival"
erudito.effect-pay-rivals: "pay each rival ${{.amount}}"

# The log.
erudito.lapped: "{{.name}} reaches Start and takes a coin."
erudito.staked: "{{.name}} bets ${{.amount}} against {{.rival}}."
erudito.staked-all: "{{.name}} bets ${{.amount}} against every team."
erudito.too-vague: "{{.name}} gives an incomplete answer."
erudito.scored:
  one: "{{.name}} has {{.count}} right."
  other: "{{.name}} has {{.count}} right."
erudito.quicker: "{{.name}} was faster."
erudito.estimated: "{{.name}} says {{.guess}}."
erudito.took-pot: "{{.name}} takes ${{.amount}} from the pot."
erudito.left-over:
  one: "${{.count}} stays on the board for the next approximation."
  other: "${{.count}} stays on the board for the next approximation."
erudito.received: "{{.name}} takes ${{.amount}} from the bank."
erudito.paid: "{{.name}} pays {{.rival}} ${{.amount}}."
erudito.paid-bank: "{{.name}} pays the bank ${{.amount}}."
erudito.bought: "{{.name}} buys a coin for ${{.amount}}."
erudito.sold: "{{.name}} sells a coin for ${{.amount}}."
erudito.played: "{{.name}} plays a luck card: {{.effect}}."
erudito.no-luck: "{{.name}} gets no luck card, because the teams hold them all."
erudito.passage-forward:
  one: "{{.name}} goes forward 1 space through the passage."
  other: "{{.name}} goes forward {{.count}} spaces through the passage."
erudito.passage-back:
  one: "{{.name}} goes back 1 space through the passage."
  other: "{{.name}} goes back {{.count}} spaces through the passage."
erudito.went-out: "{{.name}} has neither money nor coins, and is out."

# Why a bundle cannot be played.
erudito.not-a-loop: "the board must be a loop that begins with its start space"
erudito.bet-range: "space {{.space}} of the board needs a highest bet from 1 to {{.most}}"
erudito.unknown-category: "space {{.space}} of the board has the category {{quote .category}}, for which there is no rule"
erudito.bad-passage: "the passage from {{.from}} to {{.to}} must lead forward, and not touch the start space"
erudito.wrong-form: "card {{.card}} of the {{.deck}} deck must hold one entry, of the form {{quote .form}}"
erudito.no-number: "card {{.card}} of the {{.deck}} deck has no number for its answer"
erudito.amount-too-large: "card {{.card}} of the {{.deck}} deck has an amount past the limit of {{.most}}"
