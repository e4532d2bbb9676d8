name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions: { contents: read }
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/prepare
      - uses: mamba-org/setup-micromamba@v2
      - run: CHROMIUM=$(command -v google-chrome) bash .ci/run
