- id: mazo-validate
  name: mazo validate
  description: Checks packs of trivia questions. Name them in args, with any flags.
  language: golang
  entry: mazo validate
  # A pack is checked whole, and a deleted picture breaks it as an edited row does.
  pass_filenames: false
  always_run: true
