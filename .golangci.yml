version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - exhaustive
    - misspell
    - nolintlint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      # Spanish is part of the product, so only comments are spell-checked.
      mode: restricted
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
