# Builds the Windows download, and runs its trial on real Windows, where Edge makes the PDFs.
# It is for whoever hosts this repository on GitHub, and has not been run yet.
name: Windows
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-windows
      - uses: actions/upload-artifact@v4
        with: {name: windows-download, path: dist/}
  try:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - uses: actions/download-artifact@v4
        with: {name: windows-download, path: dist/}
      - run: python scripts/environment.py .venv requirements/dev.txt
      - run: .venv/Scripts/python -X utf8 -m windows.trial
