# Each completes "la pregunta tiene ...". The name of a script is Unicode's, in English.
typeset.named-script: 'texto en {{if eq .name "Arabic"}}árabe{{else if eq .name "Hebrew"}}hebreo{{else if eq .name "Thai"}}tailandés{{else}}escritura {{.name}}{{end}}'
typeset.lone-accent: "un acento suelto que no se une a su letra"
typeset.right-to-left: "texto escrito de derecha a izquierda"
typeset.hangul-letter: "una letra coreana suelta, fuera de una sílaba completa"
