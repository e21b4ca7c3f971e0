# The language that pack.yaml names.
language.not-a-code: "{{quote .text}} is not the code of a language"
language.use-code: "use {{anyOf .codes}}, or one with its region, such as es-MX"
language.unknown: "mazo does not know the language {{quote .code}}"
language.add-file: 'use {{anyOf .codes}}, or add the language as {{.file}} in the pack{{if not studio}}; "mazo init PACK --language {{.code}} --with-words" writes that file for you to fill in{{end}}'
# A pack's own language file.
language.misnamed-file: "this file is not read, because of its name"
language.rename-file: "rename it to {{.name}}"
language.unknown-key: "nothing prints {{quote .key}}"
language.list-length:
  one: "{{quote .key}} has 1 name, and needs {{.want}}"
  other: "{{quote .key}} has {{.count}} names, and needs {{.want}}"
language.space-names: "write every name as one word, with spaces between the names"
language.same-marks: "{{quote .mark}} would mark both decimals and thousands"
language.set-both-marks: 'give "decimal" and "thousands" different marks'
language.unknown-value: "mazo has no value to put in place of {{printable .name}}"
language.dropped-value: "the text leaves out {{.name}}, which mazo fills in"
language.follow-english: "keep each name after a $ as it is in the English text: {{printable .english}}"
# Words that are lacking.
language.lacks: "{{quote .key}} is missing; in English it is {{quote .english}}"
language.add-word: "write its translation after {{quote (print .name \":\")}}, under {{quote .section}}"
language.phrase-lacks: "{{quote .english}} has no translation into {{quote .code}}"
language.add-to-phrase: 'add "{{.code}}:" and the translation beside the other languages'
language.no-such-word: "no language file has {{quote .key}}"
language.define-word: "add {{quote .name}} under {{quote .section}} in {{printable .file}}"
