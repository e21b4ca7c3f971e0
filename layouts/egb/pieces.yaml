# The pieces that box.yaml lists. Lengths are millimetres.
pieces:
  stage-token:
    size: [26, 26]
    shape: circle
    values:
      school: {colour: "#3dbb6e", tint: "#b9e7c8"}
      kiosk: {colour: "#ff7eb0", tint: "#ffd0e1"}
      park: {colour: "#ffb627", tint: "#ffe4a3"}
      living-room: {colour: "#45b5f5", tint: "#bfe4fb"}
      bedroom: {colour: "#a283ee", tint: "#dbcffa"}
    front:
      recolour: $variant
      fill: $colour
      stack:
        - {at: [3, 3, 20, 20], shape: circle, fill: white, border: $ink, border-width: 0.6}
        - {at: [5.5, 5.5, 15, 15], image: stage-$variant, recolour: none}
    back:
      recolour: $variant
      fill: $tint
      stack:
        - {at: [7, 3.5, 12, 12], image: stage-$variant, recolour: none}
        - {at: [5, 15.8, 16, 3.6], text: $name, pt: 7.5, font: black, colour: $ink, align: centre}
        - {at: [9.6, 19.2, 6.8, 3], brand: logo}

  flip-card:
    size: [40, 52]
    radius: 3
    front: {stack: [{at: [-3, -3, 46, 58], image: flip-$variant}]}
    back:
      stack:
        - {at: [-3, -3, 46, 58], image: flip-back}
        - {at: [9, 5, 22, 7], brand: logo}
        - {at: [3.5, 39.5, 33, 9], radius: 1.5, fill: $ink, brand: notice, colour: white, align: centre, valign: middle}

  candy:
    size: [40, 44]
    radius: 6
    front:
      fill: "#ffe4ee"
      stack:
        - {at: [-5, -6, 50, 50], image: rays, colour: "#fff5f9"}
        - {at: [5.5, 4, 29, 29], image: candy-$variant}
        - {at: [5, 34.5, 30, 6], radius: 3, fill: $ink, text: $name, pt: 10, font: black, colour: white, align: centre, valign: middle}
        - {at: [4, 4, 9, 4.5], brand: logo, align: left}

  # From the top: the cover (34), the back with the five places (34) and the
  # pocket's flap (11), which has a tab at each end.
  folder:
    size: [164, 79]
    shape: M7 4 Q7 0 11 0 H153 Q157 0 157 4 V68 L164 70.5 V76.5 L157 79 H7 L0 76.5 V70.5 L7 68 Z
    folds: M7 34 H157 M7 68 H157 M7 68 V79 M157 68 V79
    values: &players
      star: {colour: "#ffd83d"}
      heart: {colour: "#f0483e"}
      bolt: {colour: "#a283ee"}
      moon: {colour: "#2f7fe0"}
      flower: {colour: "#ff9cc2"}
      fish: {colour: "#3dbb6e"}
    front:
      fill: $paper
      stack:
        - {at: [-3, 65, 10, 17], image: glue, stretch: true}
        - {at: [157, 65, 10, 17], image: glue, stretch: true}
        - {at: [4, -3, 156, 37], fill: $colour}
        - {at: [4, -5, 156, 40], image: confetti}
        - {at: [29, 7, 106, 18], use: folder-label}
        - at: [10.5, 34, 143, 34]
          gap: 3.25
          row:
            - each: $stages
              stack:
                - {at: [0, 1.5, 26, 5], text: $stage-name, pt: 9, font: black, colour: $ink, align: centre, valign: middle}
                - {at: [0, 7, 26, 26], shape: circle, fill: $tint, border: $colour, border-width: 0.6}
                - {at: [6.5, 9.5, 13, 13], image: stage-$stage}
    back:
      fill: $colour
      stack:
        - at: [4, -3, 156, 40]
          turn: 180
          stack:
            - {image: confetti}
            - {at: [25, 11, 106, 18], use: folder-label}
        - {at: [4, 31, 156, 40], image: confetti}
        - at: [34, 43, 96, 16]
          gap: 4
          row:
            - {each: $stages, shape: circle, fill: white, border: $ink, border-width: 0.6, pad: 2.3, image: stage-$stage}
        - {at: [11, 45, 20, 12], brand: logo}
        - {at: [34, 61, 96, 5], radius: 2.5, fill: white, pad: [0, 2], brand: notice, colour: $ink, align: centre, valign: middle}

  sticker:
    size: [22, 22]
    shape: circle
    values: *players
    front:
      fill: $colour
      stack:
        - {at: [3, 3, 16, 16], use: player-badge, foot: {size: 4, pad: [0.3, 4.4, 1], brand: logo}}

  # From the top: the tab (10), two faces (30 each) and the base (14).
  pawn:
    size: [20, 84]
    shape: M3 0 H17 L20 10 V84 H0 V10 Z
    folds: M0 10 H20 M0 40 H20 M0 70 H20
    values: *players
    front:
      fill: $colour
      stack:
        - {at: [-3, -3, 26, 13], image: glue, stretch: true}
        - {at: [0, 10, 20, 30], turn: 180, use: pawn-face}
        - {at: [0, 40, 20, 30], use: pawn-face}
        - {at: [3, 72, 14, 9], brand: logo}

  # From the top: the tab (10), two faces (48 each) and the base (14).
  soldier:
    size: [28, 120]
    shape: M3 0 H25 L28 10 V120 H0 V10 Z
    folds: M0 10 H28 M0 58 H28 M0 106 H28
    front:
      fill: "#ebe4fc"
      stack:
        - {at: [-3, -3, 34, 13], image: glue, stretch: true}
        - {at: [3, 12, 22, 43], turn: 180, image: soldier-$variant}
        - {at: [3, 61, 22, 43], image: soldier-$variant}
        - {at: [3, 108, 22, 9], brand: logo}

  # A cross of six 20 mm faces. Of each two edges that meet, one has a tab.
  die:
    size: [87, 60]
    shape: M20 0 H40 V20 L46 14 H54 L60 20 L66 14 H74 L80 20 L87 25 V35 L80 40 L74 46 H66 L60 40 L54 46 H46 L40 40 V60 H20 V40 L14 46 H6 L0 40 V20 L6 14 H14 L20 20 Z
    folds: M0 20 H80 M0 40 H80 M20 20 V40 M40 20 V40 M60 20 V40 M80 20 V40
    front: {stack: [{at: [-3, -3, 93, 66], image: die}, {at: [24, 33.7, 12, 4], brand: logo}]}

parts:
  player-badge:
    shape: circle
    fill: white
    border: $ink
    border-width: 0.6
    stack:
      - {pad: 2.2, image: player-$variant, colour: $colour}

  pawn-face:
    stack:
      - {at: [2.5, 4, 15, 15], use: player-badge}
      - {at: [2.5, 21.5, 15, 5], radius: 2.5, fill: $ink, text: $name, pt: 7.5, font: black, colour: white, align: centre, valign: middle}

  folder-label:
    radius: 3
    fill: white
    border: $ink
    border-width: 0.8
    pad: 2
    gap: 2
    row:
      - {size: 13, image: player-$variant, colour: $colour}
      - {text: $title, pt: 18, font: black, colour: $ink, align: centre, valign: middle}
      - {size: 13, image: player-$variant, colour: $colour}
