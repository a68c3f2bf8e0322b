# Opens a pull request with the new versions and changelogs, and publishes when that is merged.
name: Release

on:
  workflow_run:
    workflows: [Checks]
    branches: [main]
    types: [completed]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm install --global npm@11 && npm ci
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: bash .ci/release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          SAMESENSE_DATA_URL: ${{ secrets.SAMESENSE_DATA_URL }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
