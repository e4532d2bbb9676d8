name: Codex Rework Gate
description: Runs Codex on review comments, and holds the reworks that were reverted or never proven.
branding:
  icon: flag
  color: orange

inputs:
  mode:
    description: "`rework` reworks the waiting findings, publishes the results and sets the gate. `work` and `publish` are its two halves, for two jobs. `gate` only sorts new posts, sets the gate and records waivers. `audit` reports on the repository's records."
    default: rework
  fixes:
    description: "`push` pushes the fixes that pass their checks. `offer` shows each as a patch for `/rework apply`. `none` edits nothing, and only checks what others say they have fixed."
    default: push
  resolve-threads:
    description: "Whose threads are resolved once their rework or claim has proceeded: `none`, `bots` or `all`. It needs `contents: write`."
    default: none
  openai-api-key:
    description: The OpenAI key. Leave it out only after openai/codex-action as a set-up step, or where Codex is signed in. A job in `gate` mode uses it to sort new posts, and can do without.
  github-token:
    description: Reads the pull request and publishes. Records count only under this identity and `github-actions[bot]`, so give every job the same one.
    default: ${{ github.token }}
  push-token:
    description: Pushes the fixes in place of `github-token`. With an App's token, CI runs on them.
  sign-commits:
    description: "`true` makes the commits through GitHub's API, which signs them for a bot's token."
    default: "false"
  commit-author:
    description: The author of the commits, as `Name <address>`. With `sign-commits` GitHub names the token's own identity, and this only fills the sign-off.
    default: github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>
  signoff:
    description: "`true` adds a `Signed-off-by` line for `commit-author` to each commit."
    default: "false"
  trigger:
    description: "What starts a rework: `command`, `changes-requested` or `review-comments`. Each includes those before it."
    default: review-comments
  allow-users:
    description: Logins that count as reviewers without write access, or although they wrote the pull request. Separate them with commas or line breaks. `*` is everyone.
  allow-bot-users:
    description: The logins of bots that count as reviewers, such as `coderabbitai` or `Copilot`. Separate them with commas or line breaks. `*` is every bot.
  prepare-command:
    description: A command whose changes are kept in each fix, such as a formatter or a lockfile update. It runs before `verify-command`, in the same sandbox.
  verify-command:
    description: A command that must pass for a rework to proceed, such as `npm test`. It runs in the sandbox, without secrets.
  second-opinion:
    description: "Which fixes a fresh Codex thread checks: `always`, or `in-doubt` for only those that give cause for doubt. A report of no change is always checked."
    default: always
  ignore-paths:
    description: Generated paths, written as in `.gitignore`, separated by commas or line breaks. They are no sign of an edit, and are still committed with a fix.
  protect-paths:
    description: "Paths, written like `ignore-paths`, that a fix changes only after a person's `/rework apply`. A value replaces the default, and `!*` protects nothing."
    default: .github/, CODEOWNERS, AGENTS.md, AGENTS.override.md, CLAUDE.md, GEMINI.md, .agents/, .claude/, .codex/, .cursor/, .cursorrules
  instructions:
    description: Text that is added to Codex's prompt.
  max-attempts:
    description: How many turns Codex gets for one finding, from 1 to 10.
    default: "2"
  max-parallel:
    description: How many findings are reworked at once, from 1 to 32.
    default: "8"
  max-tokens:
    description: The tokens for one run. A finding is started only while the cost of those before it says that it fits, and the rest go on waiting.
  timeout-minutes:
    description: The time for one finding, with all its attempts and second opinions, and for each run of `verify-command` on a merged tree. Finished findings wait a quarter of it for the others. Fractions are allowed.
    default: "20"
  model:
    description: The model. Left out, Codex chooses, and the pinned version takes `gpt-6.3-astra`.
  effort:
    description: The reasoning effort, such as `low` or `high`. Left out, it is the model's default, which is `low` for that model.
  sandbox:
    description: "`workspace-write`, or `danger-full-access`, which gives up the sandbox and what it guarantees."
    default: workspace-write
  responses-api-endpoint:
    description: The whole URL of a Responses endpoint to use in place of OpenAI's.
  codex-version:
    description: An exact version of Codex to install in place of the pinned one.
  codex-path:
    description: A Codex that is installed already. Nothing is installed then.
  pr-number:
    description: The pull request, for an event that names none, such as `workflow_dispatch`.
  working-directory:
    description: Where Codex and `verify-command` start. It is the checkout or a folder in it, relative to the workspace.
  results-dir:
    description: "For `publish`: a copy of the folder that `work` gave."
  since:
    description: "For `audit`: a date such as `2026-01-31`, or a span such as `30d` or `12w`. All history is read when this is left out."
  record-authors:
    description: "For `audit`: other identities whose records count, such as `my-app[bot]`."

outputs:
  outcome:
    description: The worst outcome of this run, `process_failed` after an outage, or `skipped` when it reworked nothing.
  proceed:
    description: "`true` when this run reworked something and none of it is held."
  records:
    description: A JSON array with this run's record of each finding.
  head-sha:
    description: The pull request's head after this run.
  pending:
    description: How many findings, or posts that are not sorted yet, still need a job in `rework` mode, or in its two halves.
  evidence-dir:
    description: The evidence directory, for a later step to upload. Empty when nothing was reworked.
  results-dir:
    description: "For `work`: the folder with the results, for a job in `publish` mode. It is there however the step ends, unless there is no open pull request."
  report-dir:
    description: "For `audit`: a directory with `audit.html`, `audit.md`, `audit.json` and `audit.csv`."
  held-rate-rising:
    description: "For `audit`: `true` when the held rate of first attempts has risen by more than chance explains."
  trend:
    description: "For `audit`: one sentence on the trend."

runs:
  using: node24
  main: dist/index.js
