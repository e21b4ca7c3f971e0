# The look of the rules booklet, whose pages are 148 × 210 mm. Its text is in booklet/.
words:
  booklet-title-font: black

parts:
  booklet-cover:
    fill: $colour
    stack:
      - {at: [-56, -8, 260, 260], image: rays, colour: $tint}
      - {at: [-3, -3, 156, 40], image: confetti}
      - {at: [13.5, 18, 124, 44], radius: 7, fill: $ink}
      - {at: [12, 16, 124, 44], radius: 7, fill: "#f0483e", border: $ink, border-width: 1, pad: 5, text: $title, pt: 44, font: black, colour: white, align: centre, valign: middle}
      - {at: [29, 57, 90, 12], radius: 6, fill: white, border: $ink, border-width: 0.8, pad: [1, 5], text: $subtitle, pt: 15, font: black, caps: true, colour: $ink, align: centre, valign: middle}
      - {at: [0, 184, 148, 26], fill: $ink}
      - {at: [-3, 165, 154, 19.5], image: scenery-park, recolour: park}
      - {at: [0, 164.6, 148, 0.8], fill: $ink}
      - {at: [10, 185.5, 128, 8], text: $tagline, pt: 12, bold: true, colour: white, align: centre, valign: middle}
      - {at: [52, 194.5, 44, 11], brand: logo, align: centre}
  booklet-heading:
    stack:
      - {pad: [1.2, 0.1, 0.1, 1.2], stack: [{radius: 3.5, fill: $ink}]}
      - pad: [0.3, 1.2, 1.2, 0.3]
        stack:
          - {radius: 3.5, fill: $colour, border: $ink, border-width: 0.6, pad: [2.8, 5, 1.9, 5], text: $heading, pt: 17, font: black, colour: $on-colour, valign: middle}
  booklet-page:
    stack:
      - {at: [0, 201, 148, 9], fill: $colour}
      - {at: [0, 200.7, 148, 0.6], fill: $ink}
      - {at: [70, 197, 8, 8], shape: circle, fill: white, border: $ink, border-width: 0.6, text: $page, pt: 10, font: black, colour: $ink, align: centre, valign: middle}
  booklet-spare:
    fill: $colour
    stack:
      - {at: [-56, -25, 260, 260], image: rays, colour: $tint}
      - {at: [12, 94, 124, 22], gap: 3.5, row: [{each: $stages, use: booklet-stage}]}
  booklet-stage: {shape: circle, fill: white, border: $ink, border-width: 0.7, recolour: $stage, stack: [{pad: 3, image: stage-$stage}]}
