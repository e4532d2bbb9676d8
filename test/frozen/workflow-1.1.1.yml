name: Rework
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review]
  pull_request_review:
  pull_request_review_comment:
  issue_comment:
permissions: { contents: write, pull-requests: write, checks: write, statuses: write }
jobs:
  rework:
    if: github.event.pull_request || github.event.issue.pull_request
    runs-on: ubuntu-latest
    concurrency: rework-${{ github.event.pull_request.number || github.event.issue.number }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/codex-rework-gate@v1
        id: rework
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          # verify-command: npm test
      - uses: actions/upload-artifact@v6
        if: always() && steps.rework.outputs.evidence-dir
        with:
          name: rework-evidence-${{ github.run_attempt }}
          path: ${{ steps.rework.outputs.evidence-dir }}
