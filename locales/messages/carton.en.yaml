# The boxes that a game is kept in.
carton.help-stock: "the thickness of one card in `MM`, by which boxes are sized"
carton.bad-stock: "{{if studio}}give{{else}}--stock takes{{end}} the thickness of one card in millimetres, from 0.1 to 2, and not {{quote .text}}"
carton.too-long: "{{quote .text}} does not fit its place on the box"
carton.shorten: "shorten it"
carton.left-out: "there is no shop/box.pdf: {{.cause}}"
carton.no-glyph: "{{quote .text}} cannot be printed on the box, since no font has {{quote .characters}}"
