version: "2"
run:
  build-tags: [all]
  relative-path-mode: wd
linters:
  default: standard
  enable: [errorlint, lll, nilerr, nolintlint, revive, unconvert, unparam]
  settings:
    lll:
      line-length: 130
      tab-width: 4
    errcheck:
      # A solution reads and prints as judges' solutions do.
      exclude-functions: [fmt.Scan, fmt.Fscan, fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*bufio.Writer).Flush]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
