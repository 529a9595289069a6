# While there are changesets, keeps a pull request open that turns them into versions and changelogs.
# Once that is merged, publishes. Needs the setting that lets Actions open pull requests.
# npm trusts this workflow once it is named as each package's trusted publisher. That can only be done for a package
# that exists, so a package's first version needs the secret NPM_TOKEN.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write
  id-token: write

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
        with:
          node: "24" # Trusted publishing needs npm 11.5.1.
      # The tests build what is published, and nothing is published unless they pass.
      - run: npm test
      - uses: changesets/action@v1
        with:
          version: node scripts/set-versions.mjs
          publish: node scripts/publish.mjs
          commit: Set the versions of the next release
          title: Release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
