# Las cajas en las que se guarda un juego.
carton.help-stock: "el grosor de una carta en `MM`, con el que se calculan las cajas"
carton.bad-stock: "{{if studio}}indica{{else}}--stock admite{{end}} el grosor de una carta en milímetros, entre 0.1 y 2, y no {{quote .text}}"
carton.too-long: "{{quote .text}} no cabe en su sitio de la caja"
carton.shorten: "acórtalo"
carton.left-out: "no se ha creado shop/box.pdf: {{.cause}}"
carton.no-glyph: "no se puede imprimir {{quote .text}} en la caja, porque ninguna fuente tiene {{quote .characters}}"
