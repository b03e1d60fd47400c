# Checks every pull request, and publishes the site from the default branch. In the repository's settings, set the
# source of Pages to "GitHub Actions".
name: Chests

# The git address of the tools, and the full hash of the commit to build them at. To update them, change TOOLS_REV.
env:
  TOOLS_URL: ""
  TOOLS_REV: ""

on:
  push:
  pull_request:

permissions:
  contents: read
  pages: read

# A branch's runs take turns, so they publish in the order of their pushes.
concurrency: chests-${{ github.ref }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        id: cache
        with:
          path: ~/chest-tools
          key: chest-tools-${{ env.TOOLS_REV }}
      - name: Install the tools
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup update stable
          cargo +stable install --locked --root ~/chest-tools build-db build-site \
            --git "${TOOLS_URL:?fill it in at the top of .github/workflows/chests.yml}" \
            --rev "${TOOLS_REV:?fill it in at the top of .github/workflows/chests.yml}"
      - run: echo "$HOME/chest-tools/bin" >> "$GITHUB_PATH"
      - name: Check that chests.json is what its sources give
        run: build-db --check
      - if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
        uses: actions/configure-pages@v6
        id: pages
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: build-site --out site --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" ${BASE_URL:+--base-url "$BASE_URL"}
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # Running an old commit's workflow again must not put its site over a newer one.
      - name: See whether this is still the newest commit
        id: newest
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tip=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/$GITHUB_REF_NAME" --jq .object.sha)
          echo "commit=$tip" >> "$GITHUB_OUTPUT"
      - if: steps.newest.outputs.commit == github.sha
        uses: actions/deploy-pages@v5
        id: deployment
