version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - misspell
    - nolintlint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        workers:
          files: ["!**/internal/parallel/**"]
          deny:
            - pkg: golang.org/x/sync/errgroup
              desc: use parallel.Group, or a panic in a worker ends the studio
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
