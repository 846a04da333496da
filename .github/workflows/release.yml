# Builds the libraries and the program on each system, and packs them together. A version's tag also drafts a release.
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

env:
  CARGO_INCREMENTAL: 0
  # The web build uses unstable flags, which a later Rust may drop.
  RUSTUP_TOOLCHAIN: 1.94.0

jobs:
  libraries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Each desktop target is built on its own kind of machine, where `libraries` also runs the golden hashes.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-linux-android, runner: ubuntu-24.04 }
          - { target: aarch64-linux-android, runner: ubuntu-24.04 }
          - { target: aarch64-apple-ios, runner: macos-15 }
          - { target: aarch64-apple-ios-sim, runner: macos-15 }
          - { target: wasm32-unknown-emscripten, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    env:
      TRIPLE: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rust-src --target "$TRIPLE" --no-self-update
      - name: Install Zig's linker, which has an older glibc
        if: endsWith(matrix.target, '-linux-gnu')
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.17.1
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - name: Install Emscripten
        if: endsWith(matrix.target, '-emscripten')
        run: |
          git clone --depth 1 --branch 4.0.9 https://github.com/emscripten-core/emsdk.git "$RUNNER_TEMP/emsdk"
          "$RUNNER_TEMP/emsdk/emsdk" install 4.0.9
          "$RUNNER_TEMP/emsdk/emsdk" activate 4.0.9
          echo "EMCC=$RUNNER_TEMP/emsdk/upstream/emscripten/emcc" >>"$GITHUB_ENV"
      - run: cargo xtask libraries "$TRIPLE"
      - uses: actions/upload-artifact@v5
        with:
          name: libraries-${{ matrix.target }}
          path: target/libraries
          if-no-files-found: error

  packages:
    needs: libraries
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v6
        with:
          pattern: libraries-*
          merge-multiple: true
          path: libraries
      - run: cargo xtask package --strict --from libraries
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: ls "target/package/Gripline.${GITHUB_REF_NAME#v}.nupkg"
      - uses: actions/upload-artifact@v5
        with:
          name: packages
          path: target/package
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: packages
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
