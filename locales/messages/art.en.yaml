# Mistakes in SVG drawings and path data.
art.too-large: the drawing is over the limit of 4 MiB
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
art.bad-colour: "a colour is #rgb, #rrggbb, a basic name, currentColor or none"
art.not-a-choice: it can be {{anyOf .choices}}
art.negative: it cannot be negative
art.not-one-number: it should be one number with no unit
art.singular-transform: it flattens the shape to nothing
