name: Build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests of online play make network namespaces.
      options: --privileged
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./kiln package
      - uses: actions/upload-artifact@v4
        with:
          name: web-linux-windows
          path: |
            dist/*.zip
            dist/*.tar.gz
            dist/*-store
            dist/site

  # These two download each library's upstream release.
  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: ./kiln package macos
      - run: lipo dist/lava.app/Contents/MacOS/lava -verify_arch arm64 x86_64
      - run: node tools/check_hashes.js build/portable/bin
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*-macos.zip

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
          pacboy: gcc:p cmake:p ninja:p nodejs:p
      - run: ./kiln build portable
      - run: cp build/runtime/host/bin/*.dll build/portable/bin
      - run: node tools/check_hashes.js build/portable/bin
