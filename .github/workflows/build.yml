name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # The app carries its builder's Node and native modules, so each is built on its own system.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npm run package
      - run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm run test:packaged
      - uses: actions/upload-artifact@v4
        with:
          name: pith-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error

  command:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: '${{ matrix.node }}', cache: npm }
      - run: npm ci
      - run: npm test
      - run: npm run test:install
