import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PINNED_VERSION } from "../../src/codex/binary.ts";
import { refuseUnsupportedPlatform } from "../../src/system/platform.ts";
import { EVERYTHING, TOKEN } from "../support/github/state.ts";
import { done, fix, noChange, read, writeFiles } from "../support/project.ts";
import { API_KEY, CODEX, ROOT, writeScript } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const NO_KEY = { "openai-api-key": "", "responses-api-endpoint": "" };

async function worldWithFinding() {
  const world = await openWorld({ work: [fix, done] });
  world.pull.thread("reviewer", FINDING);
  return world;
}

test.each([
  ["a missing key", { inputs: NO_KEY }, /no OpenAI key.* Set `openai-api-key`/],
  [
    "a wrong input",
    { inputs: { trigger: "always" } },
    /`trigger` cannot be "always"\. Use one of: command, changes-requested, review-comments/,
  ],
  ["a missing checkout", { checkout: false }, /no git checkout.* Add actions\/checkout/],
  ["an event with no pull request", { event: "push" }, /push event has no open pull request\. .*`pr-number`/],
  [
    "a pull request that does not exist",
    { inputs: { "pr-number": "9" } },
    /found nothing when asked to read pull request 9\. Check/,
  ],
  ["a token that is not valid", { inputs: { "github-token": "expired-token" } }, /rejected the token.* Give a token/],
  ["a Codex that is not there", { inputs: { "codex-path": "/no/codex" } }, /no Codex at \/no\/codex\. Correct/],
  [
    "credentials persisted by checkout v4",
    { before: "git config http.https://github.com/.extraheader 'AUTHORIZATION: basic eDp5'" },
    /keeps a credential.* Set `persist-credentials: false`/,
  ],
  [
    "credentials persisted by checkout v6",
    {
      before: `git config -f ../saved http.extraheader 'AUTHORIZATION: basic eDp5'; git config "includeIf.gitdir:$PWD/.git.path" "$PWD/../saved"`,
    },
    /keeps a credential.* Set `persist-credentials: false`/,
  ],
  [
    "a token in the remote's URL",
    { before: "git remote add other https://x:hunter2@example.com/a.git" },
    /keeps a credential in git's configuration \(remote\.\*\.url\)/,
  ],
  ...["contents", "pull-requests", "statuses"].map((lacks) => [
    `no ${lacks}: write`,
    { lacks },
    new RegExp(`The token (may not|cannot) .* Grant \`${lacks}: write\``),
  ]),
])(
  "%s gives one line with the cause and the remedy, before any token is spent",
  async (_, { lacks, ...options }, message) => {
    const { wake, github, model, pull } = await worldWithFinding();
    github.tokens[TOKEN].writes = EVERYTHING.filter((permission) => permission !== lacks);
    const { code, errors } = await wake(options);

    expect(code).toBe(1);
    expect(errors).toEqual([expect.stringMatching(message)]);
    expect(errors[0]).not.toContain("%0A");
    expect(model.requests).toEqual([]);
    expect(pull.gate).not.toBe("success");
  },
);

test("inputs may come in any case, width and line ends", async () => {
  const { wake } = await worldWithFinding();
  const inputs = {
    mode: "Rework　",
    trigger: "REVIEW-COMMENTS\r\n",
    "max-attempts": "２",
    "pr-number": "#1",
    "sign-commits": "False",
    "openai-api-key": `${API_KEY}\r\n`,
  };
  expect((await wake({ event: "workflow_dispatch", inputs })).outputs.proceed).toBe("true");
});

test.each([
  ["win32", "x64"],
  ["darwin", "arm64"],
  ["linux", "s390x"],
])("%s %s is refused", (platform, arch) => {
  expect(() => refuseUnsupportedPlatform(platform, arch)).toThrow(/cannot run on .* Use Linux/);
});

test("the pinned Codex is installed once there is work, and then reused from the tool cache", async () => {
  const { root, pull, wake, model } = await openWorld({ work: [fix, done] });
  // Stands in for the registry: it installs the copy that the tests have, of which npm's cache knows nothing.
  const installs = path.join(root, "installs");
  writeScript(
    `${root}/bin/npm`,
    `[[ "$*" = *offline* ]] && exit 1; echo "\${@: -1} $(env | grep -c canary)" >> ${installs}; mkdir -p "$3/node_modules"; ln -s ${ROOT}/node_modules/@openai "$3/node_modules/@openai"`,
  );
  const options = { inputs: { "codex-path": "" }, env: { PATH: `${root}/bin:${process.env.PATH}` } };

  await wake(options);
  expect(fs.existsSync(installs)).toBe(false);
  expect(model.requests).toEqual([]);
  for (const outcome of ["changed", "no_change_unverified"]) {
    pull.thread("reviewer", FINDING);
    expect((await wake(options)).outputs.outcome).toBe(outcome);
  }
  expect(fs.readFileSync(installs, "utf8")).toBe(`@openai/codex@${PINNED_VERSION} 0\n`);
});

test("after openai/codex-action as a set-up step, its Codex and its proxy are used", async () => {
  const { prepareJob, model } = await worldWithFinding();
  const job = prepareJob({
    inputs: { ...NO_KEY, "codex-path": "" },
    env: { PATH: `${path.dirname(CODEX)}:${process.env.PATH}` },
  });
  const provider = `name = "Proxy"\nbase_url = "${model.url.replace("/responses", "")}"\nwire_api = "responses"`;
  writeFiles(job.home, { ".codex/config.toml": `model_provider = "set-up"\n[model_providers.set-up]\n${provider}\n` });
  const { outputs, log } = await job.begin().finished;
  expect(outputs.proceed, log).toBe("true");
  expect(log).not.toContain("Installing");
});

/** A sandbox that starts only once `sudo sysctl` has been run. */
function restrictedMachine(root) {
  const realSandbox = fs.realpathSync(`${ROOT}/node_modules/@openai/codex-linux-${process.arch}/vendor`);
  const help = '[ "$1" = --help ] && { echo "--argv0 --perms --as-pid-1 --ro-bind-fd"; exit; }';
  writeScript(
    `${root}/bin/bwrap`,
    `${help}\n[ -e ${root}/sudo-ran ] && exec ${realSandbox}/*/codex-resources/bwrap "$@"\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1`,
  );
  writeScript(`${root}/bin/sudo`, `echo "$*" > ${root}/sudo-ran`);
  return `${root}/bin:${process.env.PATH}`;
}

test("on a GitHub-hosted runner the sandbox is prepared", async () => {
  const { root, wake } = await worldWithFinding();
  const { outputs } = await wake({ env: { PATH: restrictedMachine(root), RUNNER_ENVIRONMENT: "github-hosted" } });
  expect(outputs.proceed).toBe("true");
  expect(fs.readFileSync(`${root}/sudo-ran`, "utf8")).toMatch(/^-n sysctl .*apparmor_restrict_unprivileged_userns=0/);
});

test("with danger-full-access, a proof and its checks work where the sandbox cannot start", async () => {
  const { root, wake, model } = await worldWithFinding();
  model.play({ work: [read, noChange()] });
  const { outputs } = await wake({
    env: { PATH: restrictedMachine(root) },
    inputs: { sandbox: "danger-full-access", "verify-command": "true" },
  });
  expect(outputs.outcome).toBe("valid_zero_change");
});

test("elsewhere sudo is not tried: no token is spent, and the findings go on waiting", async () => {
  const { root, wake, pull, model } = await worldWithFinding();
  pull.thread("reviewer", "And the rate.", { path: "src/tax.js", line: 1 });
  const { errors } = await wake({ env: { PATH: restrictedMachine(root), RUNNER_ENVIRONMENT: "self-hosted" } });
  expect(errors).toEqual([expect.stringMatching(/sandbox cannot start.*uid map.*Allow unprivileged user namespaces/)]);
  expect({ gate: pull.gate, requests: model.requests }).toEqual({ gate: "pending", requests: [] });
  expect(fs.existsSync(`${root}/sudo-ran`)).toBe(false);
});
