# The checks and the tests. A push to main runs them by way of pages.yml.
name: Checks

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: python:3.12-bookworm # .ci/run installs Debian's packages
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: git config --global --add safe.directory '*' # one check installs from this clone
      - run: .ci/run

  python:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install -c constraints.txt -e ".[dev]"
      - run: python -m playchest.ai.warmup
      # Without CI set, a test that needs PostgreSQL or nginx is skipped where there is none.
      - run: CI='' python -m pytest -n 3 --dist worksteal --ignore tests/browser
