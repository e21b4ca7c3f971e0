# The rules booklet. In a pack, keep only the sections that you change: see docs/booklet.md.
cover:
  subtitle: Rules of play
  tagline: A game of knowledge and nerve for ${rule-min-players} to ${rule-max-players} players or teams
  colour: ink
  pictures:
    - {card: sequence, side: back}
    - {card: association, side: back}
    - {card: luck, side: back}
    - {card: in-common, side: back}
    - {card: approximation, side: back}

sections:
  aim:
    heading: Back what you know
    blocks:
      - >-
        How sure are you? Here you name your stake before you hear the question, and a rival has to match it. Good
        answers bring in money, and money buys coins. Play alone or in teams of any size: these rules say “team” for both.
      - picture: {piece: coin}
        width: 20
        boxed: true
        colour: gilt
        title: The aim
        text: "**The first team to hold ${rule-coins-to-win coin|coins} wins,** the moment that it gets the last of them."
      - {title: In the box, list: contents}
      - {text: Every team also needs paper and a pencil., small: true}

  set-up:
    heading: Setting up
    blocks:
      - {pictures: [{piece: board}], height: 86}
      - steps:
          - Lay out the **board**, and form ${rule-min-players} to ${rule-max-players} teams around it.
          - Each team puts a **pawn** on ${board-start} and takes **$${rule-starting-money}**, with plenty of small notes.
          - The other banknotes and all the **coins** make up the bank, which gives change at any time.
          - Shuffle each **deck** on its own and stack it face down, leaving room for its discards.
          - The team of whoever suggested the game begins. Play goes round **to the left**.
      - {pictures: [{piece: banknote}], height: 15}

  turn:
    heading: Your turn
    colour: sequence
    blocks:
      - title: Move
        picture: {space: start}
        width: 20
        text: >-
          Roll ${rule-dice die|dice} and move your pawn by the total, the way that the arrow on ${board-start} points.
          Pawns may share a space. The colour and symbol of your space give the **category** of your question.
      - title: Bet
        picture: {space: sequence}
        width: 20
        text:
          - >-
            Before any question is drawn, **choose a rival and name a bet**. The rival cannot refuse. You each put that
            amount in the pot, in the middle of the board.
          - >-
            Bets go in steps of $${rule-bet-step}. The most that you may bet is the figure on your space, and never more
            than either team has.
      - title: Answer
        picture: {card: sequence, side: back}
        width: 20
        text: >-
          Your rival draws a card of that category and reads it out, hiding the answer at its foot. Talk it over, give
          one answer, and discard the card.
      - boxed: true
        colour: gilt
        points:
          - "**Right:** take the pot and roll again. After ${rule-turns-in-a-row question|questions} in a row, play passes left even so."
          - "**Wrong:** your rival takes the pot, and play passes to the team on your left."
      - title: ${deck-approximation} is different
        picture: {space: approximation}
        width: 20
        text: On these spaces you choose no rival. You name a bet that every team can afford, and they all pay and answer.

  questions:
    heading: The questions
    colour: association
    blocks:
      - title: ${deck-sequence}
        picture: {card: sequence}
        width: 55
        text:
          - The reader says how the items are to be ordered, and reads them with their letters. Take notes if you like.
          - "**Put them all in order.** A single item out of place makes the answer wrong."
      - title: ${deck-association}
        picture: {card: association}
        width: 55
        text:
          - The reader says what links the columns, and reads them both. Each item has just one partner in the other column.
          - "**Make every pair.** A single wrong pair makes the answer wrong."
      - title: ${deck-in-common}
        picture: {card: in-common}
        width: 55
        text:
          - The reader reads out the items. **Say what they all share.**
          - >-
            If your answer is true but too broad, the reader says “incomplete”, and you have one more try. The card may
            list answers of that sort.
      - title: ${deck-approximation}
        picture: {card: approximation}
        width: 55
        text:
          - >-
            Every team pays your bet into the pot. A rival reads the question, with the answer covered, since that team
            plays too.
          - Each team writes down a number in secret, and all show them together. **The closest takes the pot,** whether over or under.
          - Teams that are equally close share it. If you won or shared, roll again as for a right answer. If not, play passes left.

  spaces:
    heading: Special spaces
    colour: in-common
    blocks:
      - You bet and answer on every space. Some give you something more.
      - title: ${board-start}
        picture: {space: start}
        width: 20
        text:
          - Each time that you complete a lap, at once take **a coin** from the bank and **$${rule-start-toll} from every rival**.
          - If you land exactly here, you also choose your category, and may bet up to $${bet-start}.
      - title: "E: buy a coin"
        picture: {space: shop}
        width: 20
        text: >-
          On arriving you may buy **one coin for $${rule-coin-price}**, before the bet or after the question, however
          you answered. The offer ends when you roll again or play passes on.
      - title: "S: ${deck-luck}"
        picture: {space: luck}
        width: 20
        text: Draw a **${deck-luck}** card before you bet. Play it now, or keep it for later.
      - title: ${board-passage}
        picture: {passage: 1}
        width: 56
        text:
          - The board has ${count-passages passage|passages}, whose arrows point from entrance to exit.
          - "**Win the question at an entrance** and you may cross to the exit. Nothing happens there: carry on as after any right answer."
          - "**Lose the question at an exit** and you must go back to the entrance."

  luck:
    heading: Luck and money
    colour: luck
    blocks:
      - title: ${deck-luck} cards
        picture: {card: luck}
        width: 52
        text: Play them only in your own turn, as many as you like, and discard them.
        points:
          - "**A coin or money:** play it at any point but between a bet and its answer."
          - "**A fine:** pay it as soon as you draw it."
          - >-
            **A move:** play it before you roll, or before you bet. If you have rolled, your question is that of the new
            space. An E there lets you buy, but an S gives no card.
          - "**A new question:** play it once the card is read and before anyone answers. The bet stands."
      - title: Getting coins
        picture: {piece: coin}
        width: 20
        text: Complete a lap, buy one on an E space, or be lucky with a card.
      - title: Running out of money
        picture: {piece: coin, side: back}
        width: 20
        text:
          - >-
            A team with no money may **sell a coin to the bank for $${rule-coin-resale}**. A team that has to pay more
            than it has must sell, and so must one with no money that is drawn into a bet.
          - >-
            A team with neither money nor coins pays what it can and **is out of the game**. If only one team is left, it wins.

  example:
    heading: A turn, played out
    colour: sequence
    blocks:
      - The Owls, the Foxes and the Hares are playing, and it is the Owls’ turn. The Foxes sit on their left.
      - title: A bold bet
        picture: {space: in-common}
        width: 20
        text: >-
          The Owls land on ${deck-in-common}, on a space marked $${bet-in-common}. They pick the Hares and bet the
          limit, so each team puts in $${bet-in-common}. The Hares read the card. The Owls’ first answer is too broad:
          “Incomplete!” They try again[[ with “${answer-in-common}”]], and take the whole pot.
      - title: Everyone has a guess
        picture: {space: approximation}
        width: 20
        text: >-
          They roll again and reach ${deck-approximation}. They name $${rule-bet-step}, and every team pays it.[[
          “${question-approximation}” The card says: ${answer-approximation}.]] The Owls’ number is the closest, so the pot is
          theirs and they roll once more.
      - title: A coin, but no luck
        picture: {space: shop}
        width: 20
        text: >-
          Now they land on an E, and pay the bank $${rule-coin-price} for a coin. They bet $${rule-bet-step} against the
          Hares and get the question wrong. The Hares take the pot, the Owls keep their coin, and the dice pass left, to
          the Foxes.
      - title: Next time round
        picture: {piece: coin}
        width: 20
        text: >-
          The Owls begin their next turn on that E, but may not buy again. Their roll takes them past ${board-start}: they
          collect another coin, and $${rule-start-toll} from each of the other teams, before they bet.

  family:
    heading: The family game
    colour: in-common
    blocks:
      - >-
        For a gentler game, you need not be perfect: only better than your rival. Bet as usual. Then read the card with
        its answer covered, and let **both teams write an answer** and call out when they have finished.
      - points:
          - "**${deck-sequence} and ${deck-association}.** The team with more items or pairs right takes the pot."
          - "**${deck-in-common}.** The team with the right answer takes it. There is no second try."
          - "**If the teams do equally well,** or equally badly, the faster one takes it."
          - "**${deck-approximation}** is played as always."
      - If you take the pot, go on as after a right answer. If your rival does, play passes left.

  rulings:
    heading: If in doubt
    colour: association
    run-on: true
    blocks:
      - points:
          - "**A pile runs out.** Shuffle its discards to make a new one. Cards that teams are keeping stay with them."
          - >-
            **A pot will not divide evenly.** Share it in steps of $${rule-bet-step}. What is left waits on the board for
            whoever wins the next ${deck-approximation}.
          - "**A team has less than $${rule-bet-step}.** The bet is all that it has."
          - "**Our last money is in the pot.** You are still in the game until that question is settled."
          - "**A card sends us back over ${board-start}.** That earns nothing, and nor does crossing it again: each lap pays once."
          - "**We win our last question in a row at a passage.** You may still cross, and then play passes on."
          - "**We cross a passage and come out on an E or an S.** You neither buy nor draw."
          - "**We lose on an E at a passage’s exit.** You may buy before you go back."

  credits:
    heading: Credits
    blocks:
      - {pictures: [{art: owl}], height: 40}
      - text: ["**${title}**[[ · version ${version}]]", "${credits}", "${notice}"]
      - {title: Pictures, list: picture-credits, small: true}

  summary:
    heading: At a glance
    blocks:
      - steps:
          - "**Roll** ${rule-dice die|dice} and move."
          - "**Choose a rival and bet,** up to the figure on your space. You both pay."
          - "**Answer.** Right: take the pot and roll again, for up to ${rule-turns-in-a-row question|questions} in a row. Wrong: your rival takes it, and play passes left."
      - {picture: {space: sequence}, width: 11, text: "**${deck-sequence}.** Put all the items in order."}
      - {picture: {space: association}, width: 11, text: "**${deck-association}.** Make all the pairs."}
      - {picture: {space: in-common}, width: 11, text: "**${deck-in-common}.** Say what they share. “Incomplete” gives one more try."}
      - {picture: {space: approximation}, width: 11, text: "**${deck-approximation}.** All pay and write a number. The closest wins."}
      - {picture: {space: start}, width: 11, text: "**${board-start}.** Each lap earns a coin, and $${rule-start-toll} from every rival."}
      - {picture: {space: shop}, width: 11, text: "**E.** You may buy one coin for $${rule-coin-price}."}
      - {picture: {space: luck}, width: 11, text: "**S.** Draw a ${deck-luck} card before you bet."}
      - {picture: {passage: 1}, width: 11, text: "**${board-passage}.** Win at the entrance: you may cross. Lose at the exit: go back."}
      - {text: "**The first to ${rule-coins-to-win coin|coins} wins.** Out of money? Sell a coin for $${rule-coin-resale}.", boxed: true, colour: gilt}
