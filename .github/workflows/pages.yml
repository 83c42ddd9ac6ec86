# Checks the blog and publishes it on each push, in place of `make publish`. It does nothing
# until Source is set to "GitHub Actions" in the repository's Settings > Pages.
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
  wanted:
    runs-on: ubuntu-latest
    outputs:
      source: ${{ steps.pages.outputs.source }}
    steps:
      - id: pages
        run: |
          if source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type); then
            echo "source=$source" >> "$GITHUB_OUTPUT"
          fi
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: wanted
    if: needs.wanted.outputs.source == 'workflow'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # names in posts are held against earlier code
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
