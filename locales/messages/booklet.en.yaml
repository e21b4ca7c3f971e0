# The rules booklet.
booklet.no-section: the booklet has no section called {{quote .name}}
booklet.no-reference: there is no figure, count or name called {{quote .name}} for the booklet to cite
booklet.no-colour: "{{quote .name}} is not a deck, a stage, a category or a colour"
booklet.no-kind: this deck has no kind called {{quote .name}}
booklet.no-variant: this group of pieces has no variant called {{quote .name}}
booklet.no-space: the board has no type of space or category called {{quote .name}}
booklet.no-passage: there is no passage {{.number}}, since the board has {{.has}}
booklet.count-passages: count the passages of board.yaml from 1
booklet.no-subject: this picture does not say what to show
booklet.name-subject: give it one of card, entry, piece, space, passage or art
booklet.unpaired: the mark {{quote .mark}} in this text has no partner
booklet.pair-marks: "write **bold**, [[optional words]] and ${name}"
booklet.use-one-of: use one of {{printable .choices}}
booklet.see-manual: docs/booklet.md lists the names that a booklet can use
booklet.note-language: "the rules booklet is in {{quote .used}}, because there is none in {{quote .wanted}}; to translate it, write {{.file}}{{if not studio}}, starting from the copy that mazo init --with-layouts makes{{end}}"
booklet.note-misfit: "there is no rules booklet, because the built-in one cites {{quote .name}}, which this pack's version of the game lacks; to have one, rewrite the sections that cite it in {{.file}}"
booklet.note-unprintable: "in the rules booklet, {{.problem}}; {{.hint}}"
booklet.pages:
  one: "{{.count}} page of rules"
  other: "{{.count}} pages of rules"
