# What must happen now.
egb.prompt-opening: "{{.name}} rolls to see who goes first."
egb.prompt-roll: "{{.name}} rolls the die."
egb.prompt-question: "{{.reader}} reads the question to {{.name}}."
egb.prompt-rebound:
  one: "{{.name}} has 1 second to add something new to the list."
  other: "{{.name}} has {{.count}} seconds to add something new to the list."
egb.prompt-vote: "On the count of three, thumbs up if you did it. Which way is the thumb of {{.name}}?"
egb.prompt-effect: "{{.name}} reads the card and does what it says."
egb.prompt-solo: "{{.name}} takes on this challenge alone."
egb.prompt-group: "{{.name}} takes on this challenge with others. All who take part move if they succeed."
egb.prompt-guess: "Only {{.name}} may see the secret, and gives the clues. Whoever guesses it moves too."
egb.prompt-imitate: "{{.name}} does the imitation, and the others decide whether it is good enough."
egb.prompt-at-end: "{{.name}} is at the end of the stage ({{.stage}}): attempt {{.attempt}} of {{.attempts}}."
egb.prompt-free-marker:
  one: "After 1 attempt, {{.name}} takes the marker and goes on."
  other: "After {{.count}} attempts, {{.name}} takes the marker and goes on."
egb.prompt-exam:
  one: "{{.reader}} reads question {{.question}} of {{.questions}} to {{.name}}, who has {{.count}} right and needs {{.need}}."
  other: "{{.reader}} reads question {{.question}} of {{.questions}} to {{.name}}, who has {{.count}} right and needs {{.need}}."
egb.prompt-tv: "{{.name}} looks at the picture, and {{.reader}} reads the question."
egb.prompt-look:
  one: "{{.name}} has 1 second to look at the sweets."
  other: "{{.name}} has {{.count}} seconds to look at the sweets."
egb.prompt-candy:
  one: "1 of the sweets has gone. {{.name}} must name {{.need}}."
  other: "{{.count}} of the sweets have gone. {{.name}} must name {{.need}}."
egb.prompt-flip:
  one: "{{.name}} has 1 attempt to flip {{.need}} of the {{.of}} cards."
  other: "{{.name}} has {{.count}} attempts to flip {{.need}} of the {{.of}} cards."
egb.prompt-marble:
  one: "From two hand-spans away, {{.name}} has 1 shot with the marble to hit {{.need}} of the {{.of}} soldiers."
  other: "From two hand-spans away, {{.name}} has {{.count}} shots with the marble to hit {{.need}} of the {{.of}} soldiers."
egb.prompt-won: "{{.name}} has every marker and wins the game."

# Buttons.
egb.move-roll: "Roll the die"
egb.move-name: "Named one"
egb.move-stuck: "Stuck, repeated or too slow"
egb.move-thumb-up: "Thumb up"
egb.move-thumb-down: "Thumb down"
egb.move-join: "{{.name}} takes part"
egb.move-guessed: "{{.name}} guessed it"
egb.move-pass: "Passed"
egb.move-group-pass: "{{allOf .names}} passed"
egb.move-all-pass: "Everyone took part and passed"
egb.move-fail: "Failed"
egb.move-roll-again: "Take another roll"
egb.move-skip-turn: "Miss a turn"
egb.move-forward:
  one: "Move forward 1 space"
  other: "Move forward {{.count}} spaces"
egb.move-back:
  one: "Move back 1 space"
  other: "Move back {{.count}} spaces"
egb.move-attempt: "Attempt the challenge"
egb.move-ready: "Eyes closed"
egb.move-score-candy:
  one: "Named {{.count}}"
  other: "Named {{.count}}"
egb.move-score-flip:
  one: "Flipped {{.count}}"
  other: "Flipped {{.count}}"
egb.move-score-marble:
  one: "Hit {{.count}}"
  other: "Hit {{.count}}"
egb.move-take-free: "Take the marker"

# The log.
egb.roll-tied: "A tie on {{.roll}}: those players roll again."
egb.passed-over: "Card {{.card}} has nothing for {{.name}}, and is passed over."
egb.named: "{{.name}} adds one to the list."
egb.failed: "{{.name}} fails."
egb.passed: "{{.name}} meets the challenge."
egb.thumbs: "Thumbs: {{.up}} up, {{.down}} down."
egb.thumbs-tied: "The thumbs are tied, so nobody moves."
egb.moved-forward:
  one: "{{.name}} moves forward 1 space."
  other: "{{.name}} moves forward {{.count}} spaces."
egb.moved-back:
  one: "{{.name}} moves back 1 space."
  other: "{{.name}} moves back {{.count}} spaces."
egb.stayed: "{{.name}} cannot leave the stage, and stays put."
egb.will-miss: "{{.name}} will miss a turn."
egb.missed-turn: "{{.name}} misses this turn."
egb.stopped: "{{.name}} stops at the end of the stage ({{.stage}})."
egb.attempted: "{{.name}} makes attempt {{.attempt}} at the final challenge."
egb.took-away: "Taken away: {{.name}}."
egb.scored:
  one: "{{.name}} scores {{.count}}, with {{.need}} needed."
  other: "{{.name}} scores {{.count}}, with {{.need}} needed."
egb.marked: "{{.name}} takes the {{.stage}} marker."

# Why a bundle cannot be played.
egb.space-out-of-order: "space {{.space}} of the board is not in the stage that comes next"
egb.no-end-space: "the board has no end space for the stage {{quote .stage}}"
egb.no-final: "the rule figures give no final challenge for the stage {{quote .stage}}"
egb.unknown-final: "there is no final challenge called {{quote .challenge}}"
egb.too-few-candies:
  one: "the box has 1 piece in the group \"candy\", and the challenge takes {{.of}} away"
  other: "the box has {{.count}} pieces in the group \"candy\", and the challenge takes {{.of}} away"
egb.unknown-kind: "card {{.card}} of the {{.deck}} deck has the kind {{quote .kind}}, for which there is no rule"
egb.unknown-mode: "card {{.card}} of the {{.deck}} deck has the mode {{quote .mode}}, for which there is no rule"
egb.no-full-card:
  one: "the {{.deck}} deck has no card with at least 1 question"
  other: "the {{.deck}} deck has no card with at least {{.count}} questions"
egb.no-cards-for-stages:
  one: "the {{.deck}} deck has no cards for {{join \", \" .stages}}"
  other: "the {{.deck}} deck has no cards for {{join \", \" .stages}}"
