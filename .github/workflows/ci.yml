# Every check of .ci/run but the tests with `real_data` in their path, whose data is other people's and is not in the
# repository. See docs/development.md.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: rustup target add wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: command -v geckodriver || cargo install --locked geckodriver
      - run: .ci/run
