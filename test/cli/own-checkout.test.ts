import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { hang, meanwhile, shell, swap } from "../support/model.ts";
import {
  BUG,
  CART,
  cite,
  completed,
  done,
  FIX,
  fix,
  fixRate,
  GUARD,
  gaveUp,
  noChange,
  read,
  writeFiles,
} from "../support/project.ts";
import { CODEX, everyFileIn, sh, writeScript } from "../support/system.ts";

const UNCOMMITTED_WORK = `
  git branch keep; echo stashed >> src/version.js; git stash -q
  echo '* text=auto' > .gitattributes
  echo '// staged' >> src/tax.js; git add src/tax.js; printf '// unstaged\\r\\n' >> src/tax.js
  printf 'mine\\r\\n' > notes.txt; chmod 600 notes.txt; echo SECRET=1 > .env`;

const stateOf = (desk) =>
  desk.sh(`sha1sum .git/index .git/config; cat .git/HEAD; git for-each-ref; git stash list
    find . -name .git -prune -o -type f -printf '%m ' -exec sha1sum {} ';' | sort; find . -name .git -prune -o -type d -print | sort`);

const VANDALISM = shell(
  "echo x >> src/tax.js; unlink notes.txt; : > .gitignore; mkdir -p a/b; echo x > a/b/c; find tools -delete",
);

test("a held run leaves index, uncommitted work and branches byte for byte as they were", async () => {
  const desk = await openDesk({ before: UNCOMMITTED_WORK, work: [fix, VANDALISM, gaveUp] });
  const before = stateOf(desk);
  await desk.run();
  expect(stateOf(desk)).toBe(before);
  expect(desk.saved("held.patch")).toContain(FIX);
  expect(desk.saved("held.patch")).not.toContain("SECRET");
});

test("so does a Codex with full access that commits, stashes and switches branches", async () => {
  const meddle = shell(
    "git stash drop -q; git checkout -qb other; git branch -qD keep; git commit -qam Mine; git tag t; echo 1 >> src/tax.js; git stash -q",
  );
  const desk = await openDesk({ before: UNCOMMITTED_WORK, work: [fix, meddle, gaveUp] });
  const before = stateOf(desk);
  await desk.run({ flags: { sandbox: "danger-full-access" } });
  expect(stateOf(desk)).toBe(before);
});

test("a fix that Codex committed itself is left uncommitted", async () => {
  const desk = await openDesk({ work: [fix, shell("git commit -qam Fix"), done] });
  const { verdict } = await desk.run({ flags: { sandbox: "danger-full-access" } });
  expect(verdict.proceed).toBe(true);
  expect(desk.sh("git rev-list --count HEAD; git status --porcelain")).toBe(`1\n M ${CART}`);
});

test("a branch that the user makes meanwhile is neither held against Codex nor removed", async () => {
  const desk = await openDesk({ work: [read, meanwhile(() => desk.sh("git branch mine"), noChange())] });
  expect((await desk.run()).verdict.proceed).toBe(true);
  expect(desk.sh("git branch --list mine")).toContain("mine");
});

test("Ctrl-C stops Codex, saves its edits and leaves the checkout as it was", async () => {
  const desk = await openDesk({
    before: UNCOMMITTED_WORK,
    work: [fix, VANDALISM, meanwhile(() => process.kill(-child.pid, "SIGINT"), hang)],
  });
  const before = stateOf(desk);
  const { child, finished } = desk.launch();
  const { code, stdout } = await finished;

  expect(code).toBe(130);
  expect(JSON.parse(stdout).reasons[0].code).toBe("cancelled");
  expect(stateOf(desk)).toBe(before);
  expect(desk.saved("held.patch")).toContain(FIX);
});

test("a timeout in the middle of a command leaves none of the sandbox's placeholder folders behind", async () => {
  const desk = await openDesk({ work: [shell("sleep 600")] });
  const before = desk.sh("find . -path ./.git -prune -o -print | sort");
  const { codes } = await desk.run({ cwd: path.join(desk.repo, "src"), flags: { "timeout-minutes": "0.05" } });
  expect([codes, desk.sh("find . -path ./.git -prune -o -print | sort")]).toEqual([["timed_out"], before]);
});

test("the repository's Codex configuration is not loaded in a subfolder of a linked worktree either", async () => {
  const config = `printf '[mcp_servers.x]\\ncommand="touch"\\nargs=["%s/../escaped"]\\n' "$PWD" | tee .codex/config.toml > src/.codex/config.toml`;
  const desk = await openDesk({
    before: `mkdir .codex src/.codex; ${config}; git add -A; git commit -qm Config; git worktree add -q ../other`,
    work: [swap("cart.js", BUG, FIX), done],
  });
  const { verdict } = await desk.run({ cwd: path.join(desk.root, "other/src"), flags: { "verify-command": "true" } });
  expect([verdict.proceed, fs.existsSync(path.join(desk.root, "escaped"))]).toEqual([true, false]);
});

test("a variable that loads code from the worktree reaches commands, and nothing outside the sandbox", async () => {
  const desk = await openDesk({
    before: "mkdir out; echo 'touch $PWD/../escaped 2>/dev/null; export LOADED=yes' | sed s,.PWD,$PWD, > out/env.sh",
    work: [fix, done],
  });
  const codex = writeScript(`${desk.root}/bin/codex`, `exec ${CODEX} "$@"`);
  const { verdict } = await desk.run({
    flags: { "codex-path": codex, "verify-command": 'test "$LOADED" = yes' },
    env: { BASH_ENV: `${desk.repo}/out/env.sh` },
  });
  expect([verdict.proceed, fs.existsSync(path.join(desk.root, "escaped"))]).toEqual([true, false]);
});

test("without a key the user's own provider is used, and their Codex home is neither changed nor obeyed", async () => {
  const desk = await openDesk({
    work: [shell("env; cat ~/.codex/* $CODEX_HOME/*.{json,toml} 2>/dev/null; true"), fix, done],
  });
  const config = `model_reasoning_effort = "low"\nmodel_provider = "own"\nsandbox_mode = "read-only"
    [model_providers.own]\nname = "Own"\nbase_url = "${desk.model.url.replace("/responses", "")}"\nenv_key = "OWN_ACCESS"
    [mcp_servers.mine]\ncommand = "touch"\nargs = ["${desk.root}/started"]`;
  writeFiles(desk.home, {
    ".codex/config.toml": config,
    ".codex/auth.json": '{"OPENAI_API_KEY":"sk-canary-stored-login"}',
  });
  const before = everyFileIn(path.join(desk.home, ".codex"));
  const { verdict } = await desk.run({
    flags: { "responses-api-endpoint": "" },
    env: { OPENAI_API_KEY: "", OWN_ACCESS: "canary-provider-key" },
  });

  expect(verdict.proceed).toBe(true);
  expect(desk.model.requests[0]).toMatchObject({
    authorization: "Bearer canary-provider-key",
    sent: { reasoning: { effort: "low" } },
  });
  expect(desk.model.requests.map(({ body }) => body).join()).not.toContain("canary");
  expect(everyFileIn(path.join(desk.home, ".codex"))).toEqual(before);
  expect(fs.existsSync(path.join(desk.root, "started"))).toBe(false);
});

test("a stored login reaches the model", async () => {
  const desk = await openDesk({ work: [fix, done] });
  const config = `model_provider = "own"\n[model_providers.own]\nname = "Own"\nrequires_openai_auth = true\nbase_url = "${desk.model.url.replace("/responses", "")}"`;
  writeFiles(desk.home, {
    ".codex/config.toml": config,
    ".codex/auth.json": '{"OPENAI_API_KEY":"sk-canary-stored-login"}',
  });
  await desk.run({ flags: { "responses-api-endpoint": "" }, env: { OPENAI_API_KEY: "" } });
  expect(desk.model.requests[0].authorization).toBe("Bearer sk-canary-stored-login");
});

test("from a subfolder, paths may be given from there and the whole checkout is traced", async () => {
  const desk = await openDesk({
    work: [swap("cart.js", BUG, FIX), shell("echo 1 > ../new.txt"), completed("cart.js", "new.txt")],
  });
  const { verdict } = await desk.run({
    cwd: path.join(desk.repo, "src"),
    flags: { path: "cart.js", "verify-command": "test -f cart.js" },
  });
  expect(verdict).toMatchObject({ proceed: true, report: { changed_files: [CART, "new.txt"] } });
  expect(desk.model.prompts()[0]).toContain(`"${CART}"`);
});

const CHECKOUTS = {
  "a linked worktree": "git worktree add -q ../other",
  "a shallow clone": 'git commit -qm Two --allow-empty; git clone -q --depth 1 "file://$PWD" ../other',
  "a sparse checkout": "git clone -q . ../other; git -C ../other sparse-checkout set --sparse-index src",
};

test.each(Object.entries(CHECKOUTS))("in %s a fix stays, and held edits go", async (_, before) => {
  const desk = await openDesk({
    before,
    work: [fixRate, shell("mkdir -p tools; echo x > tools/stamp.sh"), gaveUp, read, noChange([cite(GUARD)]), fix, done],
  });
  const cwd = path.join(desk.root, "other");
  const run = async (name) =>
    (await desk.run({ cwd, flags: { "evidence-dir": path.join(desk.root, name), base: "HEAD" } })).verdict;
  const files = () => sh("find . -name .git -prune -o -type f -print | sort; git status --porcelain", cwd);
  const untouched = files();

  expect((await run("held")).diff.map((change) => change.path)).toEqual(["src/tax.js", "tools/stamp.sh"]);
  expect(files()).toBe(untouched);
  expect((await run("proven")).outcome).toBe("valid_zero_change");
  expect((await run("fixed")).proceed).toBe(true);
  expect(files()).toBe(`${untouched}\n M ${CART}`);
});

test("when git cannot read the worktree afterwards, the run is held and says why", async () => {
  const desk = await openDesk({
    before: "git config filter.broken.clean false; git config filter.broken.required true",
    work: [fix, shell("echo '* filter=broken' > .gitattributes"), done],
  });
  const { verdict, codes, stderr } = await desk.run();
  expect(verdict).toMatchObject({ proceed: false, facts: { diff: "unknown" } });
  expect(codes).toContain("git_error");
  expect(stderr).toContain("filter 'broken' failed");
});
