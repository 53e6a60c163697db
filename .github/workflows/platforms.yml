# The start files and the tests on each kind of laptop. docs/installing.md says what has been run.
name: Windows, macOS and Linux

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  start:
    strategy:
      fail-fast: false
      matrix:
        os:
          - windows-latest
          - windows-11-arm
          - macos-latest
          - macos-15-intel
          - ubuntu-latest
          - ubuntu-24.04-arm
        python: ["3.11", "3.15"]
        exclude:
          - { os: windows-11-arm, python: "3.11" }
        include:
          - { os: windows-11-arm, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        working-directory: Escuela Álamo (2)
    steps:
      - uses: actions/checkout@v5
        with:
          path: Escuela Álamo (2)
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Windows'
        shell: cmd
        env:
          PY_PYTHON3: ${{ matrix.python }}
        run: call "Start Fan Tan (Windows).bat" doctor <nul
      - if: runner.os != 'Windows'
        run: '"./Start Fan Tan (Mac).command" doctor </dev/null'
      - run: python start.py site ../site

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # With CI set, a test that lacks its browser or server fails instead of being skipped.
      CI: ""
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install ".[test]"
      - run: python -m playwright install --with-deps chromium
      - run: python start.py test
