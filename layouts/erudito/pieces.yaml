# The pieces that box.yaml lists. Lengths are millimetres.
# These are in locales/, for each language.
language-words: [banknote-bank]

pieces:
  coin:
    size: [32, 32]
    shape: circle
    front: {fill: "#8a6620", stack: [{at: [2, 2, 28, 28], image: coin-heads}]}
    back: {fill: "#8a6620", stack: [{at: [2, 2, 28, 28], image: coin-tails}, {at: [11, 22.5, 10, 4.5], brand: logo}]}

  banknote:
    size: [88, 39]
    values:
      "100": {colour: "#1f6650", tint: "#cfe6d9", emblem: team-quill}
      "500": {colour: "#1b3568", tint: "#b9c8e6", emblem: team-globe}
      "1000": {colour: "#8c1f30", tint: "#e3a9a9", emblem: owl}
    front:
      fill: $tint
      pad: 3
      foot: {size: 4.7, pad: [0.4, 6, 0], use: brand-foot}
      stack:
        - rigid: true
          stack:
            - {image: banknote, colour: $colour}
            - {at: [11.5, 9.9, 13, 13], image: $emblem, colour: $colour}
            - {at: [33.5, 5, 42, 5], text: $banknote-bank, pt: 9, font: serif, bold: true, caps: true, colour: $colour, align: centre, valign: middle}
            - {at: [33.5, 10.8, 42, 15], text: $name, pt: 35, font: serif, bold: true, colour: $colour, align: centre, valign: middle}

  # From the top: the tab (10), two faces (32 each) and the base (15).
  pawn:
    size: [22, 89]
    shape: M3 0 H19 L22 10 V89 H0 V10 Z
    folds: M0 10 H22 M0 42 H22 M0 74 H22
    values:
      quill: {colour: "#8c1f30"}
      globe: {colour: "#2563a8"}
      hourglass: {colour: "#4b2663"}
      column: {colour: "#2f8467"}
    front:
      fill: $colour
      stack:
        - {at: [-3, -3, 28, 13], image: glue, stretch: true}
        - {at: [0, 10, 22, 32], turn: 180, use: pawn-face}
        - {at: [0, 42, 22, 32], use: pawn-face}
        - {at: [3, 76, 16, 10], brand: logo}

  # A cross of six 20 mm faces. Of each two edges that meet, one has a tab.
  die:
    size: [87, 60]
    shape: M20 0 H40 V20 L46 14 H54 L60 20 L66 14 H74 L80 20 L87 25 V35 L80 40 L74 46 H66 L60 40 L54 46 H46 L40 40 V60 H20 V40 L14 46 H6 L0 40 V20 L6 14 H14 L20 20 Z
    folds: M0 20 H80 M0 40 H80 M20 20 V40 M40 20 V40 M60 20 V40 M80 20 V40
    front: {stack: [{at: [-3, -3, 93, 66], image: die}, {at: [24, 33.7, 12, 4], brand: logo}]}

parts:
  pawn-face:
    stack:
      - {image: pawn}
      - {at: [4.8, 8.5, 12.4, 12.4], image: team-$variant, colour: $colour}
