# Text files that cannot be decoded.
charset.cut-short: the file is cut short in the middle of a character
charset.binary: "the file is damaged: it does not hold text"
charset.unknown: "the file is in an encoding that mazo cannot tell: it is not UTF-8, UTF-16 or Windows-1252"
charset.save-as-utf8-hint: open it in a text editor and save it as UTF-8
