# Runs every test, and then publishes the site that was tested: to Pages from main, and as a release from a tag.
# For Pages, set its source to "GitHub Actions" in the repository's settings.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, so that an older site cannot replace a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      # The tests use Debian's browsers, and bubblewrap needs namespaces of its own.
      image: node:20-bookworm
      options: --init --privileged --shm-size 2g
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Test, and pack the site
        run: |
          # The runner's user owns the checkout and the usual home, which Git and Firefox refuse as root.
          export HOME=/root
          git config --global --add safe.directory "$PWD"
          .ci/run
          make --old-file=dist zip
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: package-zip
          path: target/ringleader-site-*.zip
          if-no-files-found: error

  pages:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v4

  wheel:
    needs: test
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    env:
      # A fresh Windows may lack the C runtime's DLL.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - run: scripts/wheel-data.sh
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out wheels
          # So old a C library lets the program run in Gradescope's images too.
          manylinux: "2014"
      - name: Install the wheel, and use it
        run: node --test tests/packages/wheel.test.js
        env:
          RINGLEADER_WHEELS: wheels
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.os }}
          path: wheels/*.whl
          if-no-files-found: error

  release:
    needs: wheel
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --notes "CHANGELOG.md says what is new, and docs/install.md which file to take."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
