name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUST: 1.95.0

jobs:
  # Two machines build in different folders, and must give the same bytes.
  archives:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      matrix:
        folder: [first, second]
    steps:
      - uses: actions/checkout@v6
        with:
          path: ${{ matrix.folder }}
      - working-directory: ${{ matrix.folder }}
        run: |
          rustup toolchain install "$RUST" --profile minimal --no-self-update
          rustup default "$RUST"
          integrations/c/release --targets | xargs rustup target add
          integrations/c/release target/release-c
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.folder }}
          path: |
            ${{ matrix.folder }}/target/release-c/*.tar.gz
            ${{ matrix.folder }}/target/release-c/SHA256SUMS

  publish:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: diff -r first second
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The file's name has the header's version, so a tag of another version finds no file.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "$GITHUB_REF_NAME" --notes ""
          gh release upload "$GITHUB_REF_NAME" "first/curvesmith-c-${GITHUB_REF_NAME#v}.tar.gz" first/SHA256SUMS
