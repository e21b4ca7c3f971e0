# The look of the rules booklet, whose pages are 148 × 210 mm. Its text is in booklet/.
words:
  booklet-title-font: serif

parts:
  booklet-cover:
    fill: $ink
    stack:
      - {use: booklet-frame}
      - {at: [62, 13, 24, 24], shape: circle, fill: $parchment, border: $gilt, border-width: 0.8, stack: [{pad: 3.5, image: owl, colour: $ink}]}
      - {at: [15, 39, 118, 26], text: $title, pt: 34, font: serif, bold: true, caps: true, colour: $parchment, align: centre, valign: middle}
      - {at: [39, 64, 70, 7], image: rule, colour: $gilt}
      - {at: [20, 71, 108, 8], text: $subtitle, pt: 14, font: serif, caps: true, colour: $parchment, align: centre, valign: middle}
      - {at: [39, 165, 70, 7], image: rule, colour: $gilt}
      - {at: [15, 172, 118, 13], text: $tagline, pt: 13, font: serif, colour: $parchment, align: centre, valign: middle}
      - {at: [52, 187, 44, 12], brand: logo, align: centre}
  booklet-frame:
    stack:
      - {at: [5, 5, 138, 200], border: $gilt, border-width: 0.8}
      - {at: [6.8, 6.8, 134.4, 196.4], border: $gilt, border-width: 0.25}
  booklet-heading:
    pad: 0.3
    stack:
      - {fill: $colour}
      - {pad: 1, stack: [{border: $gilt, border-width: 0.3}]}
      - {pad: [2.8, 4], text: $heading, pt: 15, font: serif, bold: true, caps: true, colour: $on-colour, align: centre, valign: middle}
  booklet-page:
    fill: $card-paper
    stack:
      - {at: [6, 6, 136, 195], border: $gilt, border-width: 0.3}
      - {at: [70, 197, 8, 8], shape: circle, fill: $ink, border: $gilt, border-width: 0.5, text: $page, pt: 10, font: serif, bold: true, colour: $parchment, align: centre, valign: middle}
  booklet-spare:
    fill: $parchment
    stack:
      - {use: booklet-frame}
      - {at: [49, 72, 50, 50], image: owl, colour: $ink}
      - {at: [39, 126, 70, 7], image: rule, colour: $gilt}
