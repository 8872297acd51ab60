name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      matrix:
        include:
          # The C runtime is linked in, so that the program needs nothing else installed.
          - { name: windows-x86_64, os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { name: linux-x86_64, os: ubuntu-latest, target: x86_64-unknown-linux-gnu, flags: -C target-feature=+crt-static }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin, flags: "" }
          - { name: macos-x86_64, os: macos-15-intel, target: x86_64-apple-darwin, flags: "" }
    runs-on: ${{ matrix.os }}
    env:
      NAME: h5rmg-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target "$TARGET"
      - run: cargo +stable install --locked --path . --target "$TARGET" --root installed
      - name: Make a map, to compare with the other systems'
        run: installed/bin/h5rmg generate --players 3 --seed 1 --underground -o "$NAME.h5m"
      - name: Pack
        run: |
          mkdir "$NAME"
          cp -r installed/bin/h5rmg* LICENSE README.md docs "$NAME"
          mkdir "$NAME/output"
          cp output/UBUNTU-FONT-LICENCE.txt "$NAME/output"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.NAME }}.*

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: rustup default stable
      - run: npm --prefix web ci
      - run: npm --prefix web run build
      - run: cargo build --locked
      - run: npm --prefix web test
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist/h5rmg.html

  publish:
    needs: [binary, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Every system made the same map
        run: |
          for map in ./*.h5m; do cmp "$map" h5rmg-linux-x86_64.h5m; done
          rm ./*.h5m
      - run: sha256sum h5rmg* > SHA256SUMS
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" h5rmg* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes --draft
        env:
          GH_TOKEN: ${{ github.token }}
