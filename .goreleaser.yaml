# goreleaser release --snapshot --clean   builds everything into dist/
version: 2
project_name: knell

before:
  hooks:
    - go run ./internal/cli/packaging build

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs
      - { src: build/man/*, dst: man }
      - { src: build/completions/*, dst: completions }

nfpms:
  - formats: [deb]
    section: games
    maintainer: Knell maintainers
    description: |-
      terminal roguelike of timing and noise
      Hear what is about to happen, and change when it does.
    contents:
      - { src: build/man/*, dst: /usr/share/man/man6 }
      - { src: build/completions/knell.bash, dst: /usr/share/bash-completion/completions/knell }
      - { src: build/completions/_knell, dst: /usr/share/zsh/vendor-completions/_knell }
      - { src: build/completions/knell.fish, dst: /usr/share/fish/vendor_completions.d/knell.fish }
      - { src: docs, dst: /usr/share/doc/knell, type: tree }

changelog:
  disable: true
