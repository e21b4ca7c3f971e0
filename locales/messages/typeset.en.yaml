# Writing that mazo cannot typeset. Each completes "the question has ...".
typeset.named-script: "{{.name}} script"
typeset.lone-accent: a separate accent that does not combine with its letter
typeset.right-to-left: a right-to-left script
typeset.hangul-letter: a Hangul letter that is not part of a whole syllable
