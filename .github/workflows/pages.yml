# Publishes the class site, and a zip of it, from a fork. docs/site.md has the steps.
name: Publish the class site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - run: fantan site "$RUNNER_TEMP/site"
      - name: Put a zip of the site inside it
        working-directory: ${{ runner.temp }}
        run: |
          (cd site && zip -qr ../fantan-site.zip .)
          mv fantan-site.zip site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
