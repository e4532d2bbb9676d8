import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { readProjectFile } from "../support/docs.ts";
import { say } from "../support/model.ts";
import { cloneOf } from "../support/pr.ts";
import { CART, careful, done, FIX, fix, unfix, writeFiles } from "../support/project.ts";
import { CODEX, ROOT, sh, start } from "../support/system.ts";
import { reviewed } from "../support/test-world.ts";
import { FINDING, openOrchestrator } from "../support/watch.ts";

async function npm(args, cwd) {
  // The default of npm 12.
  const env = { ...process.env, npm_config_allow_git: "none" };
  const { code, stdout, stderr } = await start(["npm", ...args, "--offline"], { cwd, env }).finished;
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

const SOURCES = [
  [
    "npm pack's tarball",
    async (root) => path.join(root, await npm(["pack", "--silent", "--pack-destination", root], ROOT)),
  ],
  [
    "a git URL",
    (root) => {
      sh(
        `mkdir source; git -C ${ROOT} ls-files -z --cached --others --exclude-standard | tar -C ${ROOT} --null --ignore-failed-read -cT - | tar -xC source`,
        root,
      );
      sh("git init -q; git add -A; git commit -qm Source", path.join(root, "source"));
      return `git+file://${root}/source`;
    },
  ],
];

/** Globally: before a project's install from git, npm fetches the development dependencies, which needs the network. */
async function install(root, sourceIn) {
  const prefix = path.join(root, "global");
  const flags = /^npm install (.*) git\+/m.exec(readProjectFile("README.md"))[1].split(" ");
  await npm(["install", ...flags, "--prefix", prefix, await sourceIn(root)], root);
  return prefix;
}

test.each(SOURCES)("installed from %s, rework-gate run does a rework", async (_, sourceIn) => {
  const desk = await openDesk({ work: [fix, done] });
  const prefix = await install(desk.root, sourceIn);

  const { verdict } = await desk.run({ command: [path.join(prefix, "bin/rework-gate")] });
  expect(verdict).toMatchObject({ outcome: "changed", proceed: true });
  expect(fs.readdirSync(path.join(prefix, "lib/node_modules/codex-rework-gate"))).not.toContain("node_modules");
});

test.each(SOURCES)("installed from %s, rework-gate pr reworks a pull request", async (_, sourceIn) => {
  const world = await reviewed([[fix, done]]);
  const clone = cloneOf(world);
  const { code, stderr } = await clone.pr(["1"], {
    command: [path.join(await install(world.root, sourceIn), "bin/rework-gate")],
  });
  expect([code, clone.sh(`git show rework/pr-1:${CART}`)], stderr).toEqual([0, expect.stringContaining(FIX)]);
});

function loopIn(language) {
  return new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(readProjectFile("docs/orchestrator.md"))[1];
}

async function tsc(cwd, ...args) {
  const strict = ["--strict", "--exactOptionalPropertyTypes", "--skipLibCheck", "false", "--target", "es2022"];
  const compiled = await start([path.join(ROOT, "node_modules/.bin/tsc"), ...strict, ...args], { cwd }).finished;
  expect(compiled).toEqual({ code: 0, stdout: "", stderr: "" });
}

const TYPED_USE = `import { classify, Problem, rework, watch, type Verdict } from "codex-rework-gate";
export const verdicts: Promise<Verdict>[] = [
  rework({ finding: "x", maxAttempts: 1, line: { start: 1, end: 2 } }),
  watch({ finding: "x", command: ["true"], signal: AbortSignal.abort() }),
  classify({ log: "events.jsonl", exitCode: 0 }),
];
export const problem: Error = new Problem("Cause.", "Remedy.");
// @ts-expect-error
watch({ finding: "x" });
// @ts-expect-error
export const outcome: Verdict["outcome"] = "fine";
`;

describe.each(SOURCES)("installed from %s", (_, sourceIn) => {
  /** Its Codex reverts at first, and fixes the cart when it is resumed. */
  async function openProject() {
    const test = `grep -q 'b, 0' ${CART}`;
    const desk = await openOrchestrator({
      work: [fix, unfix, say("Done."), fix, say("The sum starts at 0 now.")],
      check: careful,
    });
    const prefix = await install(desk.root, sourceIn);
    // A program in this folder imports from the `node_modules` beside it.
    const project = path.join(prefix, "lib");
    writeFiles(project, { "package.json": '{ "type": "module", "private": true }' });
    writeFiles(desk.repo, { "package.json": JSON.stringify({ scripts: { test } }), "comment.txt": FINDING });
    fs.symlinkSync(CODEX, path.join(prefix, "bin/codex"));

    const expectLoopToFix = async (command) => {
      const env = { ...desk.env, PATH: `${prefix}/bin:${desk.env.PATH}` };
      const { code, stdout, stderr } = await start(command, { cwd: desk.repo, env }).finished;
      expect({ code, stdout }, stderr).toEqual({
        code: 0,
        stdout: expect.stringMatching(/^changed\ngit shows 1 changed file/),
      });
      expect(desk.model.prompts()).toEqual([
        expect.stringContaining(FINDING),
        expect.stringContaining("none of that edit is left"),
      ]);
      expect(desk.sh(`cat ${CART}`)).toContain(FIX);
    };
    return { project, expectLoopToFix };
  }

  test("the manual's loop in shell resumes a revert into a fix", async () => {
    const { project, expectLoopToFix } = await openProject();
    writeFiles(project, { "loop.sh": loopIn("sh") });
    await expectLoopToFix(["sh", path.join(project, "loop.sh")]);
  });

  test("the manual's loop in TypeScript does too, and the declarations need no other package", async () => {
    const { project, expectLoopToFix } = await openProject();
    writeFiles(project, { "loop.ts": loopIn("ts"), "use.ts": TYPED_USE });
    expect(fs.readdirSync(path.join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "codex-rework-gate",
    ]);
    await tsc(project, "--noEmit", "--module", "nodenext", "use.ts");
    await tsc(project, "--noEmit", "--module", "preserve", "use.ts");
    await tsc(
      project,
      "--module",
      "nodenext",
      "--typeRoots",
      `${ROOT}/node_modules/@types`,
      "--types",
      "node",
      "loop.ts",
    );
    await expectLoopToFix([process.execPath, path.join(project, "loop.js")]);

    const titles =
      'console.log(...["report", "verdict"].map((name) => require("codex-rework-gate/" + name + ".schema.json").title))';
    expect((await start([process.execPath, "-e", titles], { cwd: project }).finished).stdout).toBe("Report Verdict\n");
  });
});
