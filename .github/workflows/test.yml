# Runs the generator's tests on each system that authors use. A change to the blog alone does not start it.
name: Test

on:
  push:
    paths: &generator
      - cmd/**
      - docs/**
      - internal/**
      - templates/builtin/**
      - test/**
      - tools/**
      - go.mod
      - go.sum
      - .github/workflows/test.yml
  pull_request:
    paths: *generator

permissions:
  contents: read

jobs:
  test:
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
      # All tests that need only Go and git. Windows may have no make.
      - run: go test -trimpath -timeout 30m ./...
      - run: go run -trimpath ./cmd/pulgo check
