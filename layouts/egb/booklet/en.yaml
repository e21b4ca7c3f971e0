# The rules booklet. In a pack, keep only the sections that you change: see docs/booklet.md.
cover:
  subtitle: How to play
  tagline: For ${rule-min-players} to ${rule-max-players} players with a good memory
  colour: individual
  pictures:
    - {card: individual}
    - {card: everyone, side: back}
    - {card: individual, side: back}
    - {card: challenges, side: back}
    - {card: exam}

sections:
  aim:
    heading: Back to your childhood
    colour: individual
    blocks:
      - >-
        One school day lies ahead of you, in ${count-stages stage|stages}: ${stage-school}, ${stage-kiosk}, ${stage-park},
        ${stage-living-room} and ${stage-bedroom}. Questions and challenges move you along, and a test at the end of each
        stage earns you its token.
      - title: The first player to hold all ${count-stages} tokens wins
        pictures: [{piece: stage-token}]
        height: 15
        boxed: true
      - {title: In the box, list: contents}
      - {text: "You also need a marble, and something that counts seconds. A sticker on a bottle cap makes a pawn too.", small: true}

  set-up:
    heading: Setting up
    colour: school
    blocks:
      - {pictures: [{piece: board}], height: 86}
      - steps:
          - Lay out the **board** where everyone can reach it.
          - >-
            Shuffle each **deck** on its own and stack it face down, leaving room for its discards. The ${deck-tv} cards
            lie picture up. Put the cover card on the ${deck-individual} pile, and always draw from under it.
          - At the end of every stage, stack its **tokens** on the dashed circle, one for each player.
          - Keep the **sweets, flip cards, soldiers** and marble nearby, for the tests.
          - Each take a **folder** for your tokens, and put its matching **pawn** on ${board-start}.
          - All roll the **die**. The highest roll begins; if it is shared, those players roll again. Turns go round **to the right**.

  turn:
    heading: Your turn
    colour: living-room
    blocks:
      - >-
        **Roll the die and move your pawn** that many spaces, following the arrows. Pawns may share a space. The space
        that you land on says what happens next.
      - title: Blank space
        picture: {space: empty}
        text: >-
          The player on your left draws from the **${deck-individual}** pile and reads to you. Answer right and you roll
          again, as often as you keep it up. Answer wrong and your turn is over.
      - title: ${deck-everyone}
        picture: {space: everyone}
        text: Draw from that pile and read it out. The whole table takes part, and then your turn is over.
      - title: ${deck-challenges}
        picture: {space: challenge}
        text: Draw from that pile and do as it says. Then your turn is over, unless the card has you roll again.
      - title: ${board-end}
        picture: {space: end}
        text: >-
          Stop here, however much of your roll is left, and end your turn. On your next turn you take the stage’s test
          instead of rolling.
      - title: Which line do I read?
        boxed: true
        picture: {card: individual}
        width: 30
        text:
          - >-
            The cards of these decks have a line for every stage, marked with its colour and picture. Play only the line
            for **the stage of the player whose turn it is**. If a card has none, draw another.
          - Discard each card once it has been played.

  individual:
    heading: ${deck-individual}
    colour: individual
    blocks:
      - >-
        These are for you alone. The reader keeps the card out of your sight and reads all but the answer, which is
        **in bold**. A right answer earns another roll.
      - title: ${kind-remember}
        text: A straight question about the things that we grew up with.
        pictures: [{entry: individual, kind: remember}]
      - title: ${kind-odd-one-out}
        text: You hear a short list. Pick the item that does not belong with the rest.
        pictures: [{entry: individual, kind: odd-one-out}]
      - title: ${kind-complete}
        text: Words are missing from a well-known line. Fill the gap.
        pictures: [{entry: individual, kind: complete}]

  everyone:
    heading: ${deck-everyone}
    colour: everyone
    blocks:
      - Every player joins in, wherever their pawn stands. Whatever the result, the turn then passes on.
      - title: ${kind-rebound}
        steps:
          - Read out the topic, keeping any examples to yourself, and name something that fits it.
          - Going round to the right, each player has **${rule-rebound-seconds second|seconds}** to name something new.
          - The first to run out of time, repeat an answer or give a wrong one loses. **Everyone else moves forward ${rule-step space|spaces}.**
        pictures: [{entry: everyone, kind: rebound}]
        height: 27
      - title: ${kind-majority}
        steps:
          - Read out the question. Everyone holds out a fist.
          - At your signal, all show a thumb at once, up for yes and down for no. Be honest!
          - "**The larger side moves forward ${rule-step space|spaces}**, be it the yeses or the noes. If the sides are equal, nobody moves."
        pictures: [{entry: everyone, kind: majority}]
        height: 27

  challenges:
    heading: ${deck-challenges}
    colour: challenges
    blocks:
      - title: ${kind-challenge}
        text: >-
          Read it out and have a go. If it comes off, **those who did it move forward ${rule-step space|spaces}**. If not,
          nobody moves. Either way your turn ends. The card names its sort:
        points:
          - "**${mode-solo}.** You do it, and only you move."
          - "**${mode-imitate}.** You perform, and the others judge whether it was good enough."
          - "**${mode-group}.** The card says who joins you. All who took part move."
          - "**${mode-guess}.** Keep the secret word to yourself and give the clues. You move, and so does whoever guesses it."
        pictures: [{entry: challenges, kind: challenge}]
        height: 27
      - title: ${kind-effect}
        text: >-
          Luck, good or bad: you move forward or back, roll again, or miss your next turn. Only rolling again keeps
          your turn going.
        pictures: [{entry: challenges, kind: effect}]
        height: 27
      - boxed: true
        text: >-
          **When a card moves your pawn,** you draw nothing for the space that it reaches. No card takes you back out of
          your stage, or past its end.

  tests:
    heading: The end of a stage
    colour: park
    blocks:
      - boxed: true
        text: If your turn begins on the last space of a stage, do not roll. Take its test.
        points:
          - "**If you pass,** put the token in your folder and roll at once, on into the next stage."
          - "**If you fail,** your turn ends. Try again on the next one."
          - "**After ${rule-attempts failure|failures},** you begin your next turn by taking the token for free, and roll."
      - {title: "${stage-school}: the exam", pictures: [{art: scenery-school}], colour: school}
      - picture: {card: exam}
        width: 20
        text:
          - >-
            The player on your left draws from the **${deck-exam}** pile, and asks you its
            ${rule-finals-school-of question|questions} one after another.
          - You pass with **${rule-finals-school-need right answer|right answers}** or more.
      - {title: "${stage-kiosk}: the missing sweets", pictures: [{art: scenery-kiosk}], colour: kiosk}
      - text: >-
          Spread out the ${count-candy sweet|sweets} and study them for ${rule-finals-kiosk-seconds second|seconds}. Shut your
          eyes while another player hides ${rule-finals-kiosk-of} of them. Look again: you pass if you **name
          ${rule-finals-kiosk-need} that have gone**.
        pictures: [{piece: candy}]
      - {title: "${stage-park}: flipping cards", pictures: [{art: scenery-park}], colour: park}
      - text: >-
          Bend ${rule-finals-park-of flip card|flip cards} slightly and lay them picture down. Slap them with a cupped hand:
          you have ${rule-finals-park-tries try|tries} to **turn over ${rule-finals-park-need}**.
        pictures: [{piece: flip-card}]
        height: 17
      - {title: "${stage-living-room}: on the telly", pictures: [{art: scenery-living-room}], colour: living-room}
      - text: >-
          The player on your left holds up a **${deck-tv}** card with its picture towards you, and asks the question on
          the other side. **Answer it right** to pass.
        pictures: [{card: tv, side: back, turn: 90}, {card: tv, turn: 270}]
        height: 25
      - {title: "${stage-bedroom}: the last battle", pictures: [{art: scenery-bedroom}], colour: bedroom}
      - text: >-
          Stand ${rule-finals-bedroom-of soldier|soldiers} in a line, and shoot the marble from a couple of hand spans away.
          You have ${rule-finals-bedroom-tries shot|shots} to **hit ${rule-finals-bedroom-need}**. This is the last token:
          **take it, even for free, and you have won.**

  example:
    heading: A round, played out
    colour: kiosk
    blocks:
      - Ana, Bruno and Carla are in the ${stage-school} stage. Bruno sits on Ana’s right, and Carla on her left.
      - title: Ana answers, and rolls again
        picture: {space: empty}
        text: >-
          Ana lands on a blank space, so Carla draws and reads to her.[[ “${question-remember}” Ana says:
          “${answer-remember}”.]] She gets it right, and rolls again.
      - title: Everyone joins in
        picture: {space: everyone}
        text: >-
          This time she draws a ${kind-rebound}.[[ It reads: “${question-rebound}”]] Ana, Bruno and Carla each name
          something, then Ana again, but Bruno goes blank. Ana and Carla move forward ${rule-step space|spaces} and draw
          nothing there. Ana’s turn is over.
      - title: Bruno has to stop
        picture: {space: end}
        text: >-
          Bruno’s roll would carry him beyond the end of the stage. He stops on its last space, and that is all for this turn.
      - title: Carla puts on a show
        picture: {space: challenge}
        text: >-
          Carla’s card asks for an imitation. Ana and Bruno agree that it will do, so she moves forward
          ${rule-step space|spaces} and passes the die to Ana.
      - title: Bruno sits the exam
        picture: {piece: stage-token, variant: school}
        text: >-
          When his turn comes round, Bruno does not roll. Ana, on his left, reads him the exam, and he gets
          ${rule-finals-school-need} of the ${rule-finals-school-of} right. He pockets the token and rolls straight on into
          the ${stage-kiosk} stage.

  rulings:
    heading: If in doubt
    colour: bedroom
    blocks:
      - points:
          - "**A pile runs out.** Shuffle its discards to make a new one."
          - "**A card moves me to the end of my stage.** You stop there as usual, and take the test on your next turn."
          - "**I win a move while I wait at the end of a stage.** You stay put. Only the token lets you through."
          - "**A card sends me back, and I have only just entered the stage.** You go no further back than its first space."
          - "**Who took part in a group challenge?** Follow the card. Where it leaves room, the table decides."
          - >-
            **An exam card is short of questions.** You still need ${rule-finals-school-need} right. If it has fewer than
            that, draw another.
          - "**Was that answer close enough?** The other players decide."

  credits:
    heading: Credits
    colour: exam
    run-on: true
    blocks:
      - text: ["**${title}**[[ · version ${version}]]", "${credits}", "${notice}"]
      - {title: Pictures, list: picture-credits, small: true}

  summary:
    heading: At a glance
    colour: individual
    blocks:
      - "**Roll, move, and play the line for your stage.** Turns go to the right."
      - picture: {space: empty}
        width: 11
        text: "**${deck-individual}.** The player on your left reads. Right: roll again. Wrong: your turn ends."
      - picture: {space: everyone}
        width: 11
        text: "**${deck-everyone}.** ${kind-rebound}: all but the loser move ${rule-step}. ${kind-majority}: the larger side moves ${rule-step}."
      - picture: {space: challenge}
        width: 11
        text: "**${deck-challenges}.** Those who meet a challenge move ${rule-step}. An effect does what it says."
      - picture: {space: end}
        width: 11
        text: "**${board-end}.** Stop, and take the test next turn. Pass: take the token and roll. After ${rule-attempts failure|failures}, it is free."
      - title: The tests
      - picture: {piece: stage-token, variant: school}
        width: 9
        text: "**${stage-school}.** Get ${rule-finals-school-need} of ${rule-finals-school-of} exam questions right."
      - picture: {piece: stage-token, variant: kiosk}
        width: 9
        text: "**${stage-kiosk}.** Look for ${rule-finals-kiosk-seconds second|seconds}, then name ${rule-finals-kiosk-need missing sweet|missing sweets}."
      - picture: {piece: stage-token, variant: park}
        width: 9
        text: "**${stage-park}.** Flip ${rule-finals-park-need} of ${rule-finals-park-of} cards in ${rule-finals-park-tries try|tries}."
      - picture: {piece: stage-token, variant: living-room}
        width: 9
        text: "**${stage-living-room}.** Answer the question about the picture."
      - picture: {piece: stage-token, variant: bedroom}
        width: 9
        text: "**${stage-bedroom}.** Hit ${rule-finals-bedroom-need} of ${rule-finals-bedroom-of} soldiers in ${rule-finals-bedroom-tries shot|shots}."
      - {text: "**The first to hold all ${count-stages} tokens wins.**", boxed: true}
