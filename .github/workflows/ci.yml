name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

env:
  # The recorded cycles and the API listing are those of this compiler, which is also the oldest supported.
  RUST: 1.95.0
  # The weekly run, and one started by hand, take the slow forms, which include fuzzing.
  FORM: ${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && 'full' || 'run' }}

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      checks: ${{ steps.list.outputs.checks }}
    steps:
      - uses: actions/checkout@v6
      # A check that reads ../shared and nothing else could only be skipped here.
      - id: list
        run: echo "checks=$(ls .ci/checks | jq -Rnc '[inputs] - ["exchange", "targets", "vectors"]')" >>"$GITHUB_OUTPUT"

  check:
    needs: list
    name: ${{ matrix.checks }}${{ matrix.rust && ', on the newest Rust' || '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        checks: ${{ fromJSON(needs.list.outputs.checks) }}
        include:
          # A new compiler can bring a branch on a secret, or a path to a panic. These checks hold no recorded figure.
          - checks: tests firmware traces panics valgrind
            rust: stable
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: "**/requirements.txt"
      - id: rust
        env:
          TOOLCHAIN: ${{ matrix.rust || env.RUST }}
        run: |
          rustup toolchain install "$TOOLCHAIN" --profile minimal --no-self-update
          rustup default "$TOOLCHAIN"
          echo "version=$(rustc --version | cut -d' ' -f2)" >>"$GITHUB_OUTPUT"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry/index
            ~/.cargo/registry/cache
            target
            examples/*/target
          key: ${{ env.FORM }}-${{ steps.rust.outputs.version }}-${{ matrix.checks }}-${{ hashFiles('**/Cargo.lock') }}
          restore-keys: ${{ env.FORM }}-${{ steps.rust.outputs.version }}-${{ matrix.checks }}-
      - env:
          CHECKS: ${{ matrix.checks }}
        run: |
          .ci/$FORM $CHECKS
          # A job is green unless it fails, so this marks one that did not do all of its work.
          for check in $CHECKS; do
            tail -qn1 target/ci/*/"$check".log | sed -nE 's/^== (\S+ (skipped|incomplete)) .*/::warning::\1/p'
          done

  newest-stacks:
    name: stacks, at their newest releases
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: "**/requirements.txt"
      # A new release of a stack may need a new compiler.
      - run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - run: .ci/install
      - run: .ci/newest-stacks
