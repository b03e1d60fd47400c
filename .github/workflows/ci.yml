# Every check of .ci/run but the tests with `real_data` in their path, whose data is other people's and is not in the
# repository. See docs/development.md. Once they pass on main, the site is published.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency: ci-${{ github.ref }}

jobs:
  checks:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      # The committed module's bytes are compared only with those of the compiler that made it.
      - name: Install the compiler that the module's stamp names
        run: |
          stamp=tools/build-site/assets/player.wasm.stamp
          version=$(awk '$1 == "rustc" { print $2 }' "$stamp")
          rustup toolchain install "$version" --profile minimal --target wasm32-unknown-unknown
          grep -xF "$(rustc "+$version" --version) on $(rustc "+$version" --print host-tuple)" "$stamp"
          echo "WASM_TOOLCHAIN=$(rustc "+$version" --print sysroot)" >> "$GITHUB_ENV"
      - uses: Swatinem/rust-cache@v2
      - run: command -v geckodriver || cargo install --locked geckodriver
      - run: .ci/run

  publish:
    if: github.ref == 'refs/heads/main'
    needs: checks
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
