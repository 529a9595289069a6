name: Check

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  tests:
    name: Tests on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    env:
      # A pull request runs what it affects. The main branch runs everything, which fills the cache for the next one.
      SCOPE: ${{ github.event_name == 'pull_request' && '--affected' || '' }}
      TURBO_SCM_BASE: ${{ github.event.pull_request.base.sha }}
      REQUIRE_SANDBOX: 1
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          node: ${{ matrix.node }}
      - name: Install bubblewrap, and let it make user namespaces
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run typecheck -- ${SCOPE:+"$SCOPE"}
      - run: npm test -- ${SCOPE:+"$SCOPE"}

  macos:
    name: The sandbox on macOS
    runs-on: macos-latest
    timeout-minutes: 30
    env:
      REQUIRE_SANDBOX: 1
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: npm test -- --filter=@verbport/sandbox

  checks:
    name: Lint, changesets and proofs
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: npm run lint
      # The release's own pull request uses the changesets up.
      - if: github.event_name == 'pull_request' && github.head_ref != 'changeset-release/main'
        run: npm run changeset -- status --since=origin/main
      - run: npm run proof -- protocol
      - run: npm run proof -- packaging
