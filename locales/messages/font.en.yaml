# Why a font cannot be used. Each follows "cannot use the font NAME:".
font.empty: the file is empty
font.postscript: it is an OpenType font with PostScript (CFF) outlines, not a TrueType font
font.collection: it is a collection of fonts (.ttc), not a single font
font.web-font: it is a web font (WOFF), not a TrueType font
font.not-truetype: it is not a TrueType font
font.cut-short: the file is cut short
font.no-outlines: it has no TrueType outlines
font.not-embeddable: its licence flags forbid embedding part of it in a PDF
font.no-unicode-map: it has no Unicode character map that a PDF can use
font.unsupported-names: its table of names is of a kind that mazo cannot embed
font.damaged-table: it is damaged (in its {{.table}} table)
font.damaged: it is damaged ({{.cause}})
