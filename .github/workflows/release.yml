# While there are changesets, keeps a pull request open that turns them into versions and changelogs.
# Once that is merged, publishes. Needs the secret NPM_TOKEN, and the setting that lets Actions open pull requests.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: ./.github/actions/set-up
      # The tests build what is published, and nothing is published unless they pass.
      - run: npm test
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run changeset -- publish
          commit: Set the versions of the next release
          title: Release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
