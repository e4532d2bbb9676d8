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
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/prepare
      - uses: mamba-org/setup-micromamba@v3
      - run: CHROMIUM=$(command -v google-chrome) bash .ci/run
  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      # The tests' scripts use GNU's flags. The gate must not need them, so `cp` and `ps` stay the system's.
      - run: |
          brew install --quiet coreutils findutils gnu-sed
          mkdir "$RUNNER_TEMP/gnu"
          for tool in find sed sha1sum truncate; do ln -s "$(command -v "g$tool")" "$RUNNER_TEMP/gnu/$tool"; done
          echo "$RUNNER_TEMP/gnu" >> "$GITHUB_PATH"
      - run: npm ci
      - run: npm test -- test/watch/own-codex test/watch/any-command test/cli/classify test/audit/trend test/audit/fair-rates
