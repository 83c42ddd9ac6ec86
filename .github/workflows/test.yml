# Runs the generator's quick tests on each system that authors use.
name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      # What `make test` runs, since Windows may have no make.
      - run: go test -trimpath -timeout 30m ./...
      - run: go run -trimpath ./cmd/pulgo check
