# The route. The printed board and the rules engine both read this file.
size: [500, 362]
# Each type of space, with what a space of that type must say.
types:
  start: [stage]
  empty: [stage]
  everyone: [stage]
  challenge: [stage]
  end: [stage]
# In route order. A space without "at" is spread evenly between its neighbours.
spaces:
  - {type: start, stage: school, at: [31, 86]}
  - {type: empty, stage: school}
  - {type: empty, stage: school}
  - {type: challenge, stage: school}
  - {type: empty, stage: school}
  - {type: everyone, stage: school}
  - {type: empty, stage: school}
  - {type: challenge, stage: school}
  - {type: empty, stage: school}
  - {type: everyone, stage: school}
  - {type: end, stage: school, at: [469, 86]}
  - {type: empty, stage: kiosk, at: [469, 150]}
  - {type: everyone, stage: kiosk}
  - {type: empty, stage: kiosk}
  - {type: empty, stage: kiosk}
  - {type: challenge, stage: kiosk}
  - {type: empty, stage: kiosk}
  - {type: empty, stage: kiosk}
  - {type: everyone, stage: kiosk}
  - {type: empty, stage: kiosk}
  - {type: challenge, stage: kiosk}
  - {type: end, stage: kiosk, at: [31, 150]}
  - {type: empty, stage: park, at: [31, 214]}
  - {type: challenge, stage: park}
  - {type: empty, stage: park}
  - {type: empty, stage: park}
  - {type: everyone, stage: park}
  - {type: empty, stage: park}
  - {type: empty, stage: park}
  - {type: challenge, stage: park}
  - {type: empty, stage: park}
  - {type: everyone, stage: park}
  - {type: end, stage: park, at: [469, 214]}
  - {type: empty, stage: living-room, at: [469, 278]}
  - {type: everyone, stage: living-room}
  - {type: empty, stage: living-room}
  - {type: empty, stage: living-room}
  - {type: challenge, stage: living-room}
  - {type: empty, stage: living-room}
  - {type: empty, stage: living-room}
  - {type: everyone, stage: living-room}
  - {type: empty, stage: living-room}
  - {type: challenge, stage: living-room}
  - {type: end, stage: living-room, at: [31, 278]}
  - {type: empty, stage: bedroom, at: [31, 342]}
  - {type: challenge, stage: bedroom}
  - {type: empty, stage: bedroom}
  - {type: empty, stage: bedroom}
  - {type: everyone, stage: bedroom}
  - {type: empty, stage: bedroom}
  - {type: empty, stage: bedroom}
  - {type: challenge, stage: bedroom}
  - {type: empty, stage: bedroom}
  - {type: everyone, stage: bedroom}
  - {type: end, stage: bedroom, at: [469, 342]}
