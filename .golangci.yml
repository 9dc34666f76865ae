version: "2"
run:
  allow-serial-runners: true
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - exhaustive
    - forcetypeassert
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - testifylint
    - thelper
    - unconvert
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [knell]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
