name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Download the pinned Electron
        id: electron
        run: npx install-electron
      - name: Install Electron's libraries and enable its sandbox helper
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libgtk-3-0t64 libasound2t64 libnss3 libgbm1 libfuse2t64 xvfb xauth
          sudo apt-get install --yes fonts-liberation fonts-dejavu-core fonts-wqy-microhei
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
      - run: npm test
      # A failed test above must not hide whether the installers work.
      - name: Build each installer, install it, and win a game
        if: ${{ !cancelled() && steps.electron.outcome == 'success' }}
        run: npm run test:package
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.electron.outcome == 'success' }}
        with:
          name: HiLo-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.msi
            dist/*.zip
            dist/*.dmg
            dist/*.pkg
            dist/*.deb
            dist/*.AppImage
