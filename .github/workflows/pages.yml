# Publishes the site. ci.yml calls this once its checks have passed.
name: Pages

on: workflow_call

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v6
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 run --locked -p build-site -- --base-url "$BASE_URL" --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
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
