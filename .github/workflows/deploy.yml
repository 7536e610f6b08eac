# Builds the site in shards and publishes it on GitHub Pages. See docs/crawling.md.
name: Deploy the site

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: deploy

permissions:
  contents: read
  pages: read

jobs:
  render:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - id: pages
        uses: actions/configure-pages@v5
      - name: Render a share of the pages
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: npx mcp-risk build --site "$SITE" --shard "$SHARD"
      - uses: ./.github/actions/upload-folder
        with:
          name: site-${{ matrix.shard }}
          folder: site

  deploy:
    needs: render
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - id: pages
        uses: actions/configure-pages@v5
      - uses: actions/download-artifact@v4
        with:
          pattern: site-*
          merge-multiple: true
          path: ${{ runner.temp }}/shards
      - name: Join the shards and index them
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: |
          mkdir site
          for archive in "$RUNNER_TEMP"/shards/*.tar; do tar -xf "$archive" -C site; done
          npx mcp-risk build --site "$SITE"
      - name: Check the size against the limit of GitHub Pages
        run: |
          megabytes=$(du --summarize --apparent-size --block-size=1M site | cut -f 1)
          if [ "$megabytes" -gt 1000 ]; then
            echo "::error::The site is $megabytes MB, and GitHub Pages takes 1 GB. See docs/crawling.md."
            exit 1
          fi
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
