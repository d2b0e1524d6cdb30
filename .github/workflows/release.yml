name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: .ci/release
      - name: Play the builds for Linux and Windows
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          for program in target/*-musl/download/pegfall target/*-windows-gnu/download/pegfall.exe; do
            .ci/other-systems play "$program"
          done
      - name: Play the build for this Mac
        if: runner.os == 'macOS'
        run: PEGFALL_PROGRAM=$PWD/target/aarch64-apple-darwin/download/pegfall cargo test --locked --test cli --test terminal -- recorded playing
      - uses: actions/upload-artifact@v4
        with:
          name: archives-${{ matrix.os }}
          path: target/archives/*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - name: Publish the archives
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --verify-tag
          --title "pegfall $GITHUB_REF_NAME"
          --notes "[What changed]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
