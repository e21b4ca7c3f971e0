# Mistakes in layout files, and text or pictures that do not fit them. A "what" is one of the phrases at the end.
layout.too-many-boxes: with its parts and lists written out, the layout is over the limit of 20,000 boxes
layout.use-one-svg: draw repeated ornament as one SVG
layout.too-deep: boxes are nested past the limit of 64 deep
layout.flatten: make the layout flatter
layout.far-off-piece: this box lies far off the piece
layout.lengths-in-mm: lengths are in millimetres
layout.too-much-padding: the padding is more than the box has room for
layout.reduce-padding: make pad smaller or the box larger
layout.bad-angle: "{{quote .text}} is not an angle"
layout.give-degrees: give degrees clockwise, from -360 to 360
layout.part-cycle: the part {{quote .part}} uses itself ({{.chain}})
layout.break-cycle: take one use out of that circle
layout.no-part: there is no part called {{quote .name}}
layout.define-part: "define it under parts:"
layout.size-outside-row: size and share are for a box in a row or a col, and this one is not
layout.place-with-at: place it with at; for a part, put the size beside the use
layout.board-box-needs-size: a box that is repeated over the board needs a size
layout.add-width: "add size: and its width in millimetres"
layout.at-outside-stack: at places a box in a stack, and this one is in a {{.kind}}
layout.use-size-or-share: use size or share here
layout.row-too-full: the sizes and gaps in this {{.kind}} add up to {{.total}}, and it has only {{.room}}
layout.shrink-or-share: make them smaller, or give some a share in place of a size
layout.fields-here: besides your words and colours, the fields here are {{join ", " .fields}}
layout.no-field: there is no field ${{printable .name}} here
layout.no-rule-figure: the word {{printable .word}} cites {{printable .figure}}, and the rules have no such figure
layout.figure-names: "a figure is named after its key in rules.yaml: coinPrice is rule-coin-price"
layout.field-not-a-label: "${{.field}} cannot stand here"
layout.use-a-label: a name, a colour or an angle can hold only a label, such as $kind, $stage or $colour
layout.bad-colour: "{{quote .text}} is not a colour"
layout.write-colour: write it as "#rrggbb", in quotation marks
layout.bad-shape: "{{quote .text}} is not a shape: {{.cause}}"
layout.shapes: a shape is rect, circle, arrow or SVG path data
layout.picture-over-text: this picture could cover the text at {{.place}}
layout.separate-picture: give each a box of its own, or put the picture first in the stack
layout.no-art: there is no art called {{quote .name}}
layout.save-art: save the drawing as {{printable .file}}
layout.reaches-cut: "{{.what}} is outside the safe area: it reaches the cut line"
layout.near-cut: "{{.what}} is outside the safe area: it is {{.distance}} from the cut line"
layout.keep-inside-cut: keep it 3 mm inside the cut, with pad or at
layout.line-off-piece: "{{.what}} goes outside the piece's size of {{.width}} by {{.height}}"
layout.draw-from-corner: draw it from 0,0 at the top left corner, or make size larger
layout.text-over-text: this text could print over the text at {{.place}}
layout.separate-texts: give each a box of its own, with at, or in a row or col
layout.field-not-text: "${{.field}} is not text"
layout.where-fields-go: a list goes with each, a picture with image and a road with shape
layout.no-font: there is no font called {{quote .name}}
layout.known-fonts: "the fonts are {{allOf .fonts}}; list your own under fonts: in pack.yaml"
layout.field-not-a-list: "${{.field}} is not a list"
layout.each-takes-a-list: each takes a list, such as $entries or $options
layout.describe-it: "describe it under {{.section}}: in a YAML file in {{.folder}} (see docs/layouts.md)"
layout.bad-font: "cannot use the font {{quote .name}}: {{.cause}}"
layout.use-truetype: use a single TrueType font, whose file name ends in .ttf
layout.deck-without-layout: the deck {{quote .id}} has no layout
layout.no-deck: the game has no deck {{quote .id}}
layout.piece-without-layout: the piece {{quote .id}} has no layout
layout.no-group: the game has no group of pieces {{quote .id}}
layout.piece-needs-size: the piece {{quote .id}} needs a size
layout.add-size: "add size: [width, height] in millimetres"
layout.field-never-shown: the layout of the deck {{quote .deck}} never shows ${{.field}} for a row of the kind {{quote .kind}}
layout.answers-on-front: "the cards of {{quote .game}} show their answers on the front, and have no layout with them on the back"
layout.answers-on-back: "the cards of {{quote .game}} show their answers on the back, and have no layout with them on the front"
layout.remove-answers: "delete this line"
layout.own-answers-on-front: "{{.setting}} asks for the answers on the back, but this layout of the pack's own shows them on the front"
layout.add-answers-back: "give it an answers-back whose front has neither $answer nor $options, or delete the pack's layout to use the built-in one"
layout.add-text-box: "add a box with text: ${{.field}}"
layout.box-too-small: this box of {{.width}} by {{.height}} is too small for even the shortest text at 7 pt
layout.enlarge-box: "make it larger: each line takes 3 mm"
layout.defined-twice: "{{quote .name}} is already defined at {{.place}}"
layout.rename-one: rename or remove one of the two
layout.two-kinds: one box cannot be both {{quote .first}} and {{quote .second}}
layout.make-two-boxes: make them two boxes of a stack, a row or a col
layout.key-without-effect: "{{.key}} does nothing here: it goes with {{anyOf .kinds}}"
layout.move-key: move it to the box that it is meant for; boxes inherit nothing
layout.row-unprintable: "the layout cannot print this row: {{.place}}: {{.mistake}}"
layout.no-place: this card has no place for {{.what}}, so it would not be printed
layout.give-it-a-place: empty the cell, or give it a place in the deck's layout (see docs/layouts.md)
layout.retype-lost: a character was lost there when the file was saved; type it again
layout.retype-control: it is an invisible control character; type that part of the text again
layout.replace-emoji: "replace it: emoji and other characters above U+FFFF cannot be printed in any font"
layout.add-font: "replace it, or {{if studio}}upload a font that has it in Settings{{else}}list a TrueType font that has it under fonts: in pack.yaml{{end}}"
layout.low-resolution: the picture is {{.width}} × {{.height}} pixels, which is {{.dpi}} dpi at its printed size and will look blurred
layout.use-larger-picture: use one of at least {{.width}} × {{.height}} pixels, for 300 dpi
layout.problem-in-box: "{{.problem}} ({{.place}})"
layout.shorten-or-enlarge: shorten it, or make its box larger
layout.lone-accent: "{{.what}} has {{.accent}} ({{.code}})"
layout.combine-accent: type the letter as one accented character, or leave the accent out
layout.unsupported-script: "{{.what}} has {{.script}} ({{allOf .characters}}), which mazo cannot typeset"
layout.use-latin: write it in Latin letters, or put it in a picture
layout.missing-glyph: "{{.what}} has {{allOf .characters}}, which no font can print"
layout.break-word: shorten the word, or put a space or a hyphen in it
layout.shorten-by:
  one: shorten it by {{.count}} character or more
  other: shorten it by {{.count}} characters or more
layout.word-too-wide:
  one: "{{.what}} has a word that is about {{.count}} character too wide for its box at 7 pt: {{quote .word}}"
  other: "{{.what}} has a word that is about {{.count}} characters too wide for its box at 7 pt: {{quote .word}}"
layout.too-long:
  one: "{{.what}} does not fit at 7 pt: it is about {{.count}} character too long"
  other: "{{.what}} does not fit at 7 pt: it is about {{.count}} characters too long"
layout.the-question: the question
layout.the-answer: the answer
layout.the-reason: the reason
layout.the-picture: the picture
layout.the-category: the category
layout.the-mode: the mode
layout.the-effect: the effect
layout.the-option: the option
layout.the-item: the item
layout.the-example: the example
layout.the-incomplete-answer: the incomplete answer
layout.the-cut-line: the cut line
layout.the-fold-line: the fold line
layout.this-text: this text
layout.this-picture: this picture
layout.the-card-number: the card's number
layout.the-title: the pack's title
layout.the-text: the text {{quote .text}}
layout.font-lacks-style: "{{.what}} has bold or italics that the card's font lacks, and is printed without them"
layout.add-style-font: "{{if studio}}upload that face of the font in Settings{{else}}give that face of the font under brand in pack.yaml{{end}}, or take the style off the cell"
layout.fits-only-plain: "{{.what}} fits only without its bold or italics, and is printed so"
layout.shorten-or-unstyle: "shorten it a little, or take the style off the cell"
