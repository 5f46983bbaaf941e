name: Release the terminal tool

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - name: The tag is the tool's version
        run: |
          wanted=v$(cargo pkgid gridstep | sed 's/.*@//')
          if [ "$GITHUB_REF_NAME" != "$wanted" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version in Cargo.toml needs the tag $wanted"
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  build:
    needs: version
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, targets: x86_64-unknown-linux-musl }
          - { system: macos, runner: macos-15, targets: aarch64-apple-darwin x86_64-apple-darwin }
          - { system: windows, runner: windows-2025, targets: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      SYSTEM: ${{ matrix.system }}
      TARGETS: ${{ matrix.targets }}
      # Otherwise it needs Visual C++'s runtime, which Windows does not come with.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo build --release --locked --package gridstep --target "$target"
          done
      - run: npm ci && cargo fetch --locked
      # The page links to these names, in www/checker/terminal.tsx.
      - run: |
          mkdir tool
          node scripts/lib/licences.js gridstep >tool/licences.txt
          cd tool
          case $SYSTEM in
            linux) cp ../target/*/release/gridstep . && tar czf ../gridstep-linux.tar.gz -- * ;;
            macos) lipo -create -output gridstep ../target/*/release/gridstep && tar czf ../gridstep-macos.tar.gz -- * ;;
            windows) cp ../target/*/release/gridstep.exe . && 7z a ../gridstep-windows.zip -- * ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: gridstep-*

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      actions: write
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes gridstep-*
        env:
          GH_TOKEN: ${{ github.token }}
      # So that the page links to this release.
      - run: gh workflow run pages.yml --repo "$GITHUB_REPOSITORY" --ref main
        env:
          GH_TOKEN: ${{ github.token }}
