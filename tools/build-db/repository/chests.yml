# Checks every pull request, and publishes the site from the default branch. In the repository's settings, set the
# variable CHEST_TOOLS to the git address of the tools, and the source of Pages to "GitHub Actions".
name: Chests

on:
  push:
  pull_request:

permissions:
  contents: read
  pages: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Find the tools
        id: tools
        env:
          TOOLS: ${{ vars.CHEST_TOOLS }}
        run: |
          git ls-remote --exit-code "${TOOLS:?set the repository variable CHEST_TOOLS}" HEAD > "$RUNNER_TEMP/head"
          echo "commit=$(head -n 1 "$RUNNER_TEMP/head" | cut -f 1)" >> "$GITHUB_OUTPUT"
          echo "$HOME/chest-tools/bin" >> "$GITHUB_PATH"
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/chest-tools
          key: chest-tools-${{ steps.tools.outputs.commit }}
      - name: Install the tools
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          TOOLS: ${{ vars.CHEST_TOOLS }}
          COMMIT: ${{ steps.tools.outputs.commit }}
        run: |
          rustup update stable
          cargo +stable install --locked --root ~/chest-tools --git "$TOOLS" --rev "$COMMIT" build-db build-site
      - name: Check that chests.json is what its sources give
        run: build-db --check
      - if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
        uses: actions/configure-pages@v5
        id: pages
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: build-site --out site --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" ${BASE_URL:+--base-url "$BASE_URL"}
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deployment
