# Mistakes in box.yaml and board.yaml.
box.unknown-value: this game has no {{.key}} called {{quote .value}}
box.remove-it: remove it
box.use-one-of: use one of {{printable .choices}}
box.space-needs-key: a space of type {{quote .type}} needs a {{.key}}
box.add-key: "add {{.key}}: and its value"
box.start-not-first: the route begins here, but this is not the start space
box.put-start-first: put the start space first
box.second-start: only the first space can be the start
box.change-type: give this space another type
box.stage-out-of-order: "the stage {{quote .stage}} is out of order: it comes after {{quote .previous}} here"
box.keep-stage-order: keep each stage's spaces together, in the order {{.stages}}
box.stage-without-spaces: the board has no spaces for the stage {{quote .stage}}
box.add-spaces: "add spaces with stage: {{.stage}}, the last of them with type: end"
box.stage-without-end: the stage {{quote .stage}} stops here without its end space
box.add-end: "give this space type: end, or add one after it"
box.end-too-early: the stage {{quote .stage}} goes on after this end space
box.numbering: spaces are numbered from 0 to {{.last}} in route order
box.passage-from-nowhere: "this passage begins nowhere: there is no space {{.space}}"
box.passage-to-nowhere: "this passage leads nowhere: there is no space {{.space}}"
box.passage-backwards: a passage must lead forward, and not past the start
box.raise-to: make to higher than from; {{.numbering}}
box.passage-from-start: a passage cannot begin on the start space
box.passage-shares-space: this passage shares a space with an earlier one
box.move-one: move one of the two
box.end-without-position: a space at an end of the route needs a position
box.add-position: "add at: [x, y], in millimetres from the top left corner"
box.space-off-board: this space is off the board, which is {{.width}} by {{.height}} mm
box.move-space: move the space, or make the board's size larger
box.spaces-overlap: space {{.space}} lies on top of space {{.other}}
box.unreadable-value: "a value in this file cannot be read: {{printable .cause}}"
box.correct-value: correct the value
box.id-taken: "{{quote .id}} is already the id of a deck or a group"
box.change-group-id: give this group another id
box.variant-twice: "{{quote .group}} has two variants called {{quote .variant}}"
box.change-variant-id: give this variant another id, or raise the count of the first
box.wrong-count: "{{quote .group}} has a count of {{.stated}}, but its variants add up to {{.sum}}"
box.remove-count: remove this count, since the variants give it
