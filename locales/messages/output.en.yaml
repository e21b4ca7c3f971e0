# What a run says about its output folder and its files.
output.folder-is-pack: "{{.folder}} is a pack, and mazo writes no outputs among content; choose another folder with -o, such as -o output"
output.folder-holds-content: "the output folder {{.folder}} holds {{.file}}, and mazo writes no outputs among content; choose another folder with -o, or move that file"
output.folder-hides-content: "the output folder {{.folder}} holds {{.file}}, which its pack passes over because outputs were written there; move that file, or delete {{.folder}}/.mazo and choose another folder with -o"
output.renamed: "kept your {{.from}} as {{.to}}, because mazo did not write it or it has been changed since"
output.no-lock: "card numbers are not fixed yet, so an edit may renumber the cards; run mazo lock {{.path}} before you print"
output.no-lock-bare: "card numbers are not fixed yet, so an edit may renumber the cards; before you print, make a pack of {{.path}} with mazo import, and run mazo lock on it"
output.take-out: "take out of the box: {{allOf .names}}"
output.take-out-many: 'take out of the box: {{join ", " .names}} and {{.more}} more, which print.json lists as removed'
output.copies:
  one: "{{.count}} copy of {{.name}}"
  other: "{{.count}} copies of {{.name}}"
output.text-near-edge: "some text in {{allOf .files}} is within {{.margin}} mm of the paper's edge, which many home printers cannot reach; {{if studio}}if yours cuts it off, give a margin of {{.margin}} under “If your printer cuts off edges or shifts the backs”, or measure yours with the test sheet{{else}}use --margin {{.margin}}, or measure your printer's margin with --calibration{{end}}"
