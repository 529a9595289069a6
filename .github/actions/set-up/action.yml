name: Set up
description: Node, the pinned pnpm with its store, and turbo's cache.

inputs:
  node:
    description: The version of Node.
    default: "20"

runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v4
    - uses: actions/setup-node@v5
      with:
        node-version: ${{ inputs.node }}
        cache: pnpm
    - uses: actions/cache@v4
      with:
        path: .turbo/cache
        key: turbo-${{ runner.os }}-${{ inputs.node }}-${{ github.job }}-${{ github.sha }}
        restore-keys: turbo-${{ runner.os }}-${{ inputs.node }}-${{ github.job }}-
