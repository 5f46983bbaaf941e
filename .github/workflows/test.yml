name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # For Java's class library.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: ~/.cache/gridstep
          # It names the system, since the tools link to its libraries.
          key: tools-ubuntu-24.04-${{ hashFiles('Cargo.toml', 'scripts/lib/*.sh') }}
      # A newer linter may find new faults in old code. That must not keep the site from being published.
      - run: scripts/lint
        continue-on-error: ${{ github.event_name != 'pull_request' }}
      # Nor must a first load that is over its budget.
      - run: scripts/test --no-lint
        env:
          GRIDSTEP_OVER_BUDGET: ${{ github.event_name == 'pull_request' && 'fail' || 'warn' }}
