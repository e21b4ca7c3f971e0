name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu packages Chromium only as a snap.
    container: golang:1.26-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
        env:
          GOTOOLCHAIN: auto
  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          packs: content
          strict: true
          locked: true
