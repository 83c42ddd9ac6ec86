# Checks the blog and publishes it. Once, in the repository's Settings > Pages,
# set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: actions/cache@v5
        with:
          path: |
            .pulgo/cache
            ~/.cache/go-build
            ~/go/pkg/mod
          key: pulgo-${{ github.sha }}
          restore-keys: pulgo-
      # With the commit stamped in, each push would be a new pulgo, which trusts none of the cache.
      - run: go install -trimpath -buildvcs=false ./cmd/pulgo
      - run: pulgo check
      - id: pages
        uses: actions/configure-pages@v6
      - run: pulgo build --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true # for .well-known/; the action still leaves out .git and .github
      - id: deploy
        uses: actions/deploy-pages@v5
