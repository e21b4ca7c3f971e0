# The figures in the rules. They travel in the bundle, where engines read them.
minPlayers: 2
maxPlayers: 6
dieSides: 6
step: 1 # spaces won by an Everyone card or a challenge
reboundSeconds: 5
attempts: 3 # at an end of stage, before its marker comes free
# The final challenge of each stage. It is passed with "need" out of "of".
finals:
  - {stage: school, challenge: exam, need: 3, of: 5}
  - {stage: kiosk, challenge: candy, need: 3, of: 3, seconds: 10}
  - {stage: park, challenge: flip, need: 3, of: 5, tries: 5}
  - {stage: living-room, challenge: tv, need: 1, of: 1}
  - {stage: bedroom, challenge: marble, need: 3, of: 5, tries: 5}
