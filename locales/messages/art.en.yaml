# Mistakes in SVG drawings and path data.
art.too-large: the drawing is over the limit of 4 MiB, with its copies written out
art.simplify: simplify its paths
art.not-svg: "this is not an SVG drawing: {{printable .cause}}"
art.save-again: save it again from a drawing program, as plain SVG
art.no-root: it has no <svg> element
art.wrong-root: it starts with <{{.element}}>
art.no-viewbox: "<svg> needs a viewBox of four numbers, such as viewBox=\"0 0 100 100\""
art.too-deep: groups are nested past the limit of 64 deep
art.ungroup: ungroup them
art.unknown-element: mazo does not draw the SVG element <{{printable .element}}>
art.unknown-attribute: mazo does not draw the SVG attribute {{quote .attribute}}
art.use-subset: save the drawing as plain SVG with presentation attributes, and turn its text and effects into paths
art.bad-element: "this <{{.element}}> cannot be drawn: {{.cause}}"
art.move-inside: move it inside the viewBox
art.bad-attribute: "{{.attribute}}={{quote .value}} cannot be drawn: {{.cause}}"
art.correct-value: correct the value
art.too-far: it reaches too far outside the drawing
art.missing-number: a number is missing at its end
art.not-a-number: a number should stand at {{quote .text}}
art.bad-arc-flags: an arc's two flags must each be 0 or 1
art.no-command-after-close: a command should follow Z
art.no-initial-move: a path starts with M
art.bad-transform:
  one: "{{quote .name}} with {{.count}} number is not a transform"
  other: "{{quote .name}} with {{.count}} numbers is not a transform"
art.bad-colour: "a colour is #rgb, #rrggbb, rgb(), a name, currentColor or none"
art.not-a-choice: it can be {{anyOf .choices}}
art.negative: it cannot be negative
art.not-one-number: it should be one number, with no unit or one such as px or mm
art.singular-transform: it flattens the shape to nothing
art.unknown-selector: "mazo does not follow the style selector {{quote .selector}}"
art.no-target: "the drawing refers to {{quote .reference}}, which is not in it"
art.has-text: "the drawing has text, which needs its font"
art.outline-text: "turn it into paths: Create Outlines in Illustrator, Object to Path in Inkscape, or Outline Text when exporting from Figma"
art.has-picture: "the drawing has a picture of pixels in it"
art.export-png: "remove the picture or, for a brand's logo or back, export the whole as PNG"
art.has-gradient: "mazo does not draw gradients"
art.has-pattern: "mazo does not draw pattern fills"
art.has-opacity: "mazo does not draw shapes with an opacity under 100%"
art.use-flat-colours: "use flat, opaque colours or, for a brand's logo or back, export it as PNG"
art.has-effect: "mazo does not draw the SVG effect {{quote .effect}}"
art.complex-clip: "mazo does not draw a clip path that has even-odd holes, clipped parts or relative units"
art.flatten: "remove it or turn it into plain paths or, for a brand's logo or back, export the drawing as PNG"
