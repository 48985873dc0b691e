# A portable Windows zip and a macOS app; neither needs admin rights.
# This recipe has been checked with actionlint, but it has never been run.
name: Portable builds

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-2022, triplet: x64-windows-static-md}
          - {os: macos-14, triplet: arm64-osx}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtcharts qthttpserver qtwebsockets

      - name: Build the libraries
        run: |
          git clone --depth 1 https://github.com/microsoft/vcpkg
          cmake -S packaging/portable -B build/libraries -G Ninja -DCMAKE_INSTALL_PREFIX="$PWD/libraries"
          cmake --build build/libraries

      - name: Build
        run: |
          cmake -S . -B build/release -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
            -DCMAKE_TOOLCHAIN_FILE=vcpkg/scripts/buildsystems/vcpkg.cmake -DVCPKG_MANIFEST_DIR=packaging/portable \
            -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} -DCMAKE_PREFIX_PATH="$PWD/libraries"
          cmake --build build/release
          cmake --install build/release --prefix dist

      - name: Add Qt for Windows
        if: runner.os == 'Windows'
        run: |
          windeployqt --release --translations ko,en dist/bin/outbox-console.exe
          cp "$QT_ROOT_DIR/translations/qtbase_ko.qm" dist/bin/translations
          cp "$VCToolsRedistDir"/x64/Microsoft.VC143.CRT/*.dll LICENSE dist/bin
          (cd dist/bin && 7z a ../../outbox-console-Windows.zip .)

      - name: Add Qt for macOS
        if: runner.os == 'macOS'
        run: |
          mkdir -p dist/outbox-console.app/Contents/translations
          cp "$QT_ROOT_DIR/translations/qtbase_ko.qm" dist/outbox-console.app/Contents/translations
          macdeployqt dist/outbox-console.app -codesign=-
          ditto -c -k --keepParent dist/outbox-console.app outbox-console-macOS.zip

      - uses: actions/upload-artifact@v4
        with:
          name: outbox-console-${{ runner.os }}
          path: outbox-console-${{ runner.os }}.zip
