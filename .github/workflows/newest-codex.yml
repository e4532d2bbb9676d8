name: Newest Codex
on:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:
permissions: { contents: read }
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/prepare
      - run: npm ci
      - run: npm install --no-save @openai/codex@latest && npx codex --version
      - run: .ci/offline npm test
