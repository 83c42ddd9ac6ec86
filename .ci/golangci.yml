version: "2"
run:
  build-tags: [all]
  relative-path-mode: wd
linters:
  default: standard
  enable: [errorlint, nilerr, nolintlint, revive, unconvert, unparam]
  settings:
    errcheck:
      # A solution reads and prints as judges' solutions do.
      exclude-functions: [fmt.Scan, fmt.Fscan, fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*bufio.Writer).Flush]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
